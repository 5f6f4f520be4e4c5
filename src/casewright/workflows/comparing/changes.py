"""Every value that differs between two versions. It reads the canonical source, and so knows no field by name."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

from casewright.findings.wording import with_number
from casewright.games.interface import Case
from casewright.source.tree import Trail

_LONGEST_VALUE = 70
_LEAD_IN = 20
Item = TypeVar("Item")


class Change(NamedTuple):
    trail: Trail
    """Into the new source or, for what was removed, into the old. It may end in `(order)` or `(number)`."""
    old: Any
    new: Any
    """Either is None where the value is absent, or left at its default."""


def _content(case: Case) -> dict[str, Any]:
    """What a case says, without its comments, its layout and its division into files."""
    source = case.source.model.as_source(case.source.document.folder.root)
    source.pop("include", None)
    return source


def changes(old: Case, new: Case) -> list[Change]:
    """Those to the whole case come first, and reworded cards last: the list of reprints names them anyway."""

    def rank(change: Change) -> tuple[bool, bool]:
        is_on_a_card = change.trail[0] in new.source.model.includable
        return is_on_a_card, is_on_a_card and all(isinstance(side, str) and " " in side for side in change[1:])

    return sorted([*_between(_content(old), _content(new), ()), *_renumbered(old, new)], key=rank)


def surplus(items: Iterable[Item], others: Iterable[Item], key: Callable[[Item], Hashable]) -> list[Item]:
    """A difference of multisets: each of `others` cancels the first item with the same key."""
    spare, left = Counter(map(key, others)), []
    for item in items:
        spare[key(item)] -= 1
        if spare[key(item)] < 0:
            left.append(item)
    return left


def _renumbered(old: Case, new: Case) -> Iterator[Change]:
    for section in new.source.model.includable:
        for name in getattr(new.source.model, section):
            before, after = old.numbers.get(name), new.numbers.get(name)
            if before and after and before != after:
                yield Change((section, name, "(number)"), before, after)


def _between(old: Any, new: Any, trail: Trail) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        yield from _between_maps(old, new, trail)
    elif isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict) for item in (*old, *new)):
        yield from _between_lists(old, new, trail)
    elif old != new:
        yield Change(trail, old, new)


def _between_maps(old: dict[str, Any], new: dict[str, Any], trail: Trail) -> Iterator[Change]:
    for key in old | new:
        yield from _between(old.get(key), new.get(key), (*trail, key))
    before, after = [key for key in old if key in new], [key for key in new if key in old]
    if before != after:
        yield Change((*trail, "(order)"), before, after)


def _between_lists(old: list[Any], new: list[Any], trail: Trail) -> Iterator[Change]:
    """Items are paired by content, so that one new lead does not seem to change all that follow it."""
    matcher = SequenceMatcher(None, list(map(json.dumps, old)), list(map(json.dumps, new)))
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        pairs = zip_longest(range(old_start, old_end), range(new_start, new_end)) if tag != "equal" else ()
        for was, now in pairs:
            if now is None:
                yield Change((*trail, was), old[was], None)
            else:
                yield from _between(None if was is None else old[was], new[now], (*trail, now))


def place_words(trail: Trail, numbers: Mapping[str, int]) -> str:
    steps = [str(step + 1) if isinstance(step, int) else step for step in trail]
    if steps[0] == "cards" and steps[1:]:
        steps[1] = with_number(steps[1], numbers.get(steps[1]))
    return " › ".join(steps)


def change_words(change: Change, numbers: Mapping[str, int]) -> str:
    place = place_words(change.trail, numbers)
    old, new = _written(change.old), _written(change.new)
    if change.old is None:
        return f"{place}: added {_excerpt(new)}"
    if change.new is None:
        return f"{place}: removed {_excerpt(old)}"
    is_long = max(len(old), len(new)) > _LONGEST_VALUE
    alike = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    start = max(0, alike - _LEAD_IN) if is_long else 0
    return f"{place}: {_excerpt(old, start)} → {_excerpt(new, start)}"


def _written(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_written, value)) + "]"
    return str(value).lower() if isinstance(value, bool) else str(value).replace("\n", " ¶ ")


def _excerpt(text: str, start: int = 0) -> str:
    """Long texts are shown from just before their first difference."""
    end = start + _LONGEST_VALUE
    return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")
