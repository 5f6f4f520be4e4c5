"""The names that a case gives its things, where each is used, and which of them may be typed at a place.

All of it is read from the tree, so it serves a draft as well as a sound case.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from casewright.games.interface import Case
from casewright.source.editing.sites import Site, mentions_in, sites_in
from casewright.source.model.shapes import Shape, Slot, Written, shape_of
from casewright.source.names import caseless, fold, unaccented
from casewright.source.prose.text import plain
from casewright.source.tree import Scalar, Table, Trail, find, match_key

TITLES = ("title", "name", "ask")
"""The fields by which a thing is known to a reader."""
_OPEN_REFERENCE = re.compile(r"\[\[([^\[\]|\n]*)\Z")
_COMPARED = re.compile(r"([\w-]+)[\w.:-]*\s*[!=<>≠≤≥]+\s*\Z")
_LONGEST_TERM = 100
# A half-typed expression is tried with each, and with its brackets closed.
_ENDINGS = ("", " = 1", " then x", " = 1 then x", " = x")


class Named(NamedTuple):
    sort: str
    name: str
    title: str
    """Blank if it has none."""
    trail: Trail


class Completion(NamedTuple):
    """`text` takes the place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str
    sort: str = ""
    """Blank for a word of the grammar."""
    title: str = ""


@dataclass(frozen=True)
class CaseNames:
    game: type[Case]
    root: Table

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.game.model_type)

    @cached_property
    def sites(self) -> list[Site]:
        return list(sites_in(self.game.model_type, self.shape, self.root))

    @cached_property
    def things(self) -> dict[tuple[str, str], Named]:
        """By sort and folded name. What is named but defined nowhere is not among them."""
        things: dict[tuple[str, str], Named] = {}
        for site in filter(self.defines, self.sites):
            key, title = (site.sorts[0], fold(site.name)), self._title_at(site.slot)
            first = things.setdefault(key, Named(site.sorts[0], site.name, title, site.slot.trail))
            if title and not first.title:
                things[key] = first._replace(title=title)
        return things

    def title_of(self, sort: str, name: str) -> str | None:
        """Its title, or else its name. None if there is no such thing."""
        thing = self.things.get((sort, fold(name)))
        return thing and (thing.title or thing.name)

    def uses(self, sort: str, name: str) -> list[Site]:
        return [site for site in self.sites if sort in site.sorts and fold(site.name) == fold(name)]

    def complete(self, slot: Slot, text: str, offset: int) -> list[Completion]:
        """What may be typed after so many characters of a value or a key, the likeliest first."""
        shape = self._single_at(slot)
        before, after = text[:offset], text[offset:]
        if shape.kind == "name" or shape.choices:
            found = [*self._named(0, len(text), shape.sorts), *(Completion(0, len(text), w) for w in shape.choices)]
            own = self._members(slot.trail[:2])
            return _matching(before, sorted(found, key=lambda each: (each.sort, fold(each.text)) not in own))
        start = len(re.sub(r"[\w-]+\Z", "", before))
        end = len(text) - len(re.sub(r"\A[\w-]+", "", after))

        def sorts_after(head: str, endings: tuple[str, ...]) -> set[str]:
            closing = ")" * (head.count("(") - head.count(")"))
            texts = (f"{head}x{each}" for ending in endings for each in (ending + closing, closing + ending))
            found = (mentions_in(self.game.model_type, Written(slot, shape, each, None)) for each in texts)
            return {sort for mentions in found for each in mentions if each.start == len(head) for sort in each.sorts}

        if shape.kind == "expression":
            sorts = sorts_after(text[:start], _ENDINGS)
            words = [word for word in self.game.forms().keywords if sorts_after(f"{text[:start]}{word} ", _ENDINGS)]
        elif shape.kind in ("prose", "document") and (reference := _OPEN_REFERENCE.search(before)):
            sorts = sorts_after(text[reference.start() : start], ("]]",))
            words = [f"{word}:" for word in self.game.model_type.live_sorts if word and start == reference.start(1)]
        else:
            return []
        found = [*self._named(start, end, tuple(sorts)), *(Completion(start, end, word) for word in words)]
        if compared := _COMPARED.search(before[max(start - _LONGEST_TERM, 0) : start]):
            # `hour =` takes the options of the hour, and no others.
            holders = (each for (_, name), each in self.things.items() if name == fold(compared[1]))
            own = {member for holder in holders if holder.sort in sorts for member in self._members(holder.trail)}
            limited = {sort for sort, _ in own}
            found = [each for each in found if each.sort not in limited or (each.sort, fold(each.text)) in own]
        return _matching(before[start:], found)

    def _members(self, trail: Trail) -> set[tuple[str, str]]:
        """The names that come into being within one thing, such as the options of an unknown."""
        inside = (site for site in self.sites if site.slot.trail[:2] == trail and site.slot.trail[2:])
        return {(site.sorts[0], fold(site.name)) for site in inside if self.defines(site)}

    def _single_at(self, slot: Slot) -> Shape:
        shape = self.shape.at(slot.trail[:-1]).as_map if slot.is_key else self.shape.at(slot.trail)
        while shape.parts:
            shape = shape.parts[0]
        return shape

    def _named(self, start: int, end: int, sorts: tuple[str, ...]) -> Iterator[Completion]:
        wanted = (each for each in self.things.values() if each.sort in sorts)
        return (Completion(start, end, each.name, each.sort, each.title) for each in wanted)

    def defines(self, site: Site) -> bool:
        keys = [step for step in site.slot.trail if isinstance(step, str)]
        return len(site.sorts) == 1 and (
            len(site.slot.trail) == 2 if site.slot.is_key else site.node is not None and keys[-1] in self._defining
        )

    @cached_property
    def _defining(self) -> tuple[str, ...]:
        return self.game.forms().defining

    def _title_at(self, slot: Slot) -> str:
        _, value = find(self.root, slot.trail)
        if isinstance(value, Table):
            return " ".join(as_read(next(filter(None, map(value.text_of, TITLES)), ""), self._printed).split())
        is_title = slot.is_key and isinstance(value, Scalar) and self.shape.at(slot.trail).kind == "prose"
        return as_read(value.text or "") if is_title and isinstance(value, Scalar) else ""

    def _printed(self, reference: str) -> str:
        """So that a card with the title `[[cast:otto]]` is known by the name that it prints."""
        word, _, name = reference.partition(":")
        sort = self.game.model_type.live_sorts.get(fold(word)) if name else None
        section = sort and self.root.get(sort.section)
        thing = section.get(match_key(name)) if isinstance(section, Table) else None
        return as_read(thing.text_of("name") or "") or reference if isinstance(thing, Table) else reference


def as_read(prose: str, printed: Callable[[str], str] = str) -> str:
    """Without its marks, and with the words or the value that live text was written with. No case is needed."""
    return plain(prose, lambda reference: printed(re.split("[|=]", reference)[-1]))


def name_for(title: str) -> str:
    """The id that a tidy writer would give a thing with this title."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", unaccented(caseless(as_read(title)))))
    return "-".join(words[1:5] if words[1:] and words[0] in ("the", "a", "an") else words[:4])


def _matching(typed: str, completions: list[Completion]) -> list[Completion]:
    """Those that begin with what was typed, and then those whose name or title holds it."""
    wanted = unaccented(caseless(typed.strip()))

    def rank(each: Completion) -> int:
        name, title = (unaccented(caseless(text)) for text in (each.text, each.title))
        fits = (wanted in (name, title) and wanted, name.startswith(wanted), each.sort and wanted in f"{name} {title}")
        return next((at for at, does in enumerate(fits) if does), -1)

    return sorted((each for each in completions if rank(each) >= 0), key=rank)
