"""Finds what has become of each part of a list or a map in a later version of it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from difflib import SequenceMatcher

from casewright.source.model.fields import ASIDES
from casewright.workflows.merging.values import Step, Value

_ALIKE = 0.6
Pairs = dict[Step, Step]
"""By its step in the earlier version, that of each part that is still there."""


def match(base: Value, side: Value, other: Value) -> Pairs:
    """What is new in both `side` and `other` is taken for an addition of both, and not for something changed."""
    if "map" in (base.form, side.form):
        kept: Pairs = {step: step for step in base.parts if step in side.parts}
        return kept | {old: new for old, new in renamed(base, side).items() if new not in other.parts}
    pairs = _equal_items(base, side)
    shared = {part.meaning for part in other.parts.values()} - {part.meaning for part in base.parts.values()}
    olds = {step: part for step, part in base.parts.items() if step not in pairs}
    taken = set(pairs.values())
    news = {step: part for step, part in side.parts.items() if step not in taken and part.meaning not in shared}
    pairs |= _likeliest(olds, news, _likeness)
    # A plain item has nothing else to be known by than its neighbours.
    gaps = _gaps(side, news, {new: old for old, new in pairs.items()})
    for above, steps in _gaps(base, olds, {old: old for old in pairs}).items():
        pairs |= zip(steps, gaps[above], strict=False)
    return pairs


def renamed(base: Value, side: Value) -> Pairs:
    """The entries of a map that have another key."""
    gone = {step: part for step, part in base.parts.items() if step not in side.parts}
    return _likeliest(gone, {step: part for step, part in side.parts.items() if step not in base.parts}, _sameness)


def is_same_item(one: Value, other: Value) -> bool:
    """For two that were added to a list, one on each side."""
    return one.meaning == other.meaning or bool(_identity(one) and _identity(one) == _identity(other))


def _equal_items(base: Value, side: Value) -> Pairs:
    places: defaultdict[Hashable, list[Step]] = defaultdict(list)
    for step, part in side.parts.items():
        places[part.meaning].append(step)
    return {step: places[part.meaning].pop(0) for step, part in base.parts.items() if places[part.meaning]}


def _likeliest(olds: dict[Step, Value], news: dict[Step, Value], score: Callable[[Value, Value], float]) -> Pairs:
    scored = [(score(olds[old], news[new]), old, new) for old in olds for new in news]
    pairs: Pairs = {}
    for likeness, old, new in sorted(scored, key=lambda each: -each[0]):
        if likeness and old not in pairs and new not in pairs.values():
            pairs[old] = new
    return pairs


def _likeness(old: Value, new: Value) -> float:
    """Two leads are one if they share their words or their card. Sharing a cost or a place is not enough."""
    if old.is_prose and new.is_prose:
        return ratio if (ratio := _ratio(old, new)) >= _ALIKE else 0
    shared = _identity(old) & _identity(new)
    return len(shared) + _ratio(old, new) if shared else 0


def _identity(item: Value) -> set[tuple[Step, Hashable]]:
    def identifies(key: Step, part: Value) -> bool:
        """A hidden lead has its code, or the card to show, in place of words."""
        is_secret = key not in ASIDES and (part.shape.kind == "word" or part.shape.sorts == ("card",))
        return part.is_prose or is_secret or key in item.as_fields.required

    return {(key, part.meaning) for key, part in item.parts.items() if part.meaning and identifies(key, part)}


def _ratio(old: Value, new: Value) -> float:
    before, after = (" ".join(sorted(str(fact.meaning) for fact in each.facts())).split() for each in (old, new))
    return SequenceMatcher(None, before, after).ratio()


def _sameness(old: Value, new: Value) -> float:
    """A thing is renamed if it keeps a text and most of what it says. An event is moved if it keeps its card."""
    if old.form != "fields":
        is_amount = old.form == "single" and old.key is not None and bool(old.key.sorts)
        return old.meaning == new.meaning and not is_amount
    if not old.texts & new.texts:
        return 0
    before, after = old.facts(), new.facts()
    kept, *sizes = (sum(len(str(fact.meaning)) for fact in facts) for facts in (before & after, before, after))
    return share if (share := kept / max(sizes)) >= _ALIKE else 0


def _gaps(holder: Value, loose: Iterable[Step], matched: Pairs) -> defaultdict[Step | None, list[Step]]:
    """The plain items that have no match, by the base's step of the last item above them that has one."""
    gaps: defaultdict[Step | None, list[Step]] = defaultdict(list)
    above = None
    for step, part in holder.parts.items():
        if step in matched:
            above = matched[step]
        elif step in loose and isinstance(part.typed, str):
            gaps[above].append(step)
    return gaps
