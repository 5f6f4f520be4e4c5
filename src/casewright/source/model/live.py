"""Live text: checks each `[[reference]]` of a case, and puts what it prints in its place.

This is done to the model, before it is compiled, so whatever shows or checks a text sees the printed words. Only a bare
`[[card]]` stays, since cards are numbered afterwards.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from casewright.findings.finding import Finding
from casewright.findings.rule import Rule
from casewright.findings.source_rules import DANGLING_REFERENCE, INVALID_FIELD, STALE_TEXT
from casewright.findings.wording import Help, Suggestion, listed, quoted
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.documents import Markdown, guarded
from casewright.source.model.fields import with_values
from casewright.source.model.source import LIKE_A_SLIP, MOST_DANGLING, STAND_IN, Model, Names, Source, unwritten
from casewright.source.names import fold, is_name
from casewright.source.prose.text import Prose, Reference, plain, references
from casewright.source.prose.whole_words import comparable
from casewright.source.tree import Trail, match_key

_LONGEST_NAME = 500
_DEEPEST = 8
_MOST_PLACED = 200
_OPENING = re.compile(r"(?<!\\)\[\[ *(\w+):[^\n]{0,30}")


class LiveValue(NamedTuple):
    """What one reference prints."""

    text: str
    """With its marks. A name may hold references of its own."""
    trail: Trail
    """Where it lies in the model."""
    value: str = ""
    """How it is written after `=`, unless that is how it prints."""
    accepts: Callable[[str], bool] = lambda _: False
    """Whether something else after `=` means the same."""
    is_allowed_at: Callable[[Trail], bool] = lambda _: True
    also: tuple[str, ...] = ()
    """Other ways to write a name."""
    is_alias: bool = False
    """Whether the same value is listed under another name too."""


LiveValues = Mapping[str, LiveValue]
"""All of one sort, by what follows the colon."""


def fill(source: Source[Model], values_of: Callable[[str], LiveValues]) -> tuple[Source[Model], list[Finding]]:
    """`values_of` is given a prefix of the model's `live_sorts`. A faulty reference stays, or prints its own words."""
    filler = _Filler(source, values_of)
    filled = {
        trail: text.filled(printed)
        for trail, text in source.texts
        if "[[" in text and not source.model.is_literal(trail) and (printed := filler.text(text, trail)) != text
    }
    return replace(source, model=with_values(source.model, filled)) if filled else source, filler.findings


def reference_key(name: str) -> str:
    """What two spellings of a name after the colon have in common."""
    return ".".join(match_key(step.strip()) for step in name.split("."))


class _Filler:
    def __init__(self, source: Source[CaseFields], values_of: Callable[[str], LiveValues]) -> None:
        self.source, self.sorts, self.values_of = source, source.model.live_sorts, cache(values_of)
        self.by_key = cache(lambda sort: {reference_key(name): each for name, each in self.values_of(sort).items()})
        self.names = cache(lambda sort: Names(self.sorts[sort].noun, self.values_of(sort)))
        self.findings: list[Finding] = []
        self.reported: set[tuple[Trail, str]] = set()
        self.printed: dict[tuple[Trail, str], str] = {}
        self.open: list[Trail] = []
        """The texts that are being filled, each of which prints the next."""

    def text(self, text: str, trail: Trail) -> str:
        if (trail, text) not in self.printed:
            self.open.append(trail)
            pieces, position = list[str](), 0
            for reference in references(text):
                self._check_closed(text[position : reference.start], trail)
                pieces += text[position : reference.start], self._piece(reference, text, trail)
                position = reference.end
            self._check_closed(text[position:], trail)
            self.printed[trail, text] = "".join(pieces) + text[position:]
            self.open.pop()
        return self.printed[trail, text]

    def _piece(self, reference: Reference, text: str, trail: Trail) -> str:
        printed = self._resolved(reference, trail)
        if reference.words is not None:
            return reference.words
        if printed is None:
            return text[reference.start : reference.end]
        if not reference.sort:
            return f"[[{reference.name}]]"
        return guarded(printed) if isinstance(text, Markdown) else printed

    def _resolved(self, reference: Reference, trail: Trail) -> str | None:
        sort = reference.sort
        found = self.by_key(sort).get(reference_key(reference.name)) if sort in self.sorts else None
        if found is None:
            self._dangling(reference, trail)
            return None
        if not found.is_allowed_at(trail):
            message = f"`[[{reference.target}]]` would give the answer away here."
            self._report(INVALID_FIELD, reference, trail, message, f"It prints {self.sorts[sort].prints}.")
            return None
        if reference.words is not None and reference.value is None:
            return ""
        if not isinstance(found.text, Prose):
            if found.trail in self.source.document.holes:
                return STAND_IN
            printed = found.text
        elif found.trail in self.open or len(self.open) > _DEEPEST:
            message = f"`[[{reference.target}]]` prints a name that is made of itself, or of too many others."
            self._report(DANGLING_REFERENCE, reference, trail, message, "Write one of the names out.")
            return None
        elif len(printed := self.text(found.text, found.trail)) > _LONGEST_NAME:
            message = f"`[[{reference.target}]]` prints a name of more than {_LONGEST_NAME} characters."
            self._report(DANGLING_REFERENCE, reference, trail, message, "Shorten the name.")
            return None
        if reference.value is not None and not self.source.lost(found.trail):
            self._check_value(reference, trail, found, plain(printed))
        return printed

    def _check_value(self, reference: Reference, trail: Trail, found: LiveValue, printed: str) -> None:
        written, value = reference.value or "", found.value or printed
        if comparable(written) not in (comparable(value), comparable(printed)) and not found.accepts(written):
            words = f"The words {quoted(reference.words, 200)} stand" if reference.words else "This text stands"
            message = f"{words} for {quoted(written)}, but `{reference.target}` is {quoted(value)}."
            self._report(STALE_TEXT, reference, trail, message, f"Bring the words up to date, then write `={value}`.")

    def _dangling(self, reference: Reference, trail: Trail) -> None:
        if (trail, fold(reference.target)) in self.reported or self._may_be_lost(reference):
            return
        self.reported.add((trail, fold(reference.target)))
        if len(self.reported) == MOST_DANGLING + 1:
            message = "From here on, more `[[links]]` point at nothing than are listed."
            self._report(DANGLING_REFERENCE, reference, trail, message, "Mend the others, and check again.")
        elif len(self.reported) <= MOST_DANGLING:
            sort = self.sorts.get(reference.sort)
            unknown = f"`[[{reference.target}]]` means nothing in this kind of case."
            message = f"There is no {sort.noun} `{reference.name}`." if sort else unknown
            self._report(DANGLING_REFERENCE, reference, trail, message, self._help(reference, trail))
            if not reference.sort and is_name(reference.name) and not self.source.model.is_taken(reference.name):
                self.findings.append(unwritten(self.findings.pop(), self.source.model.linked, reference.name))

    def _help(self, reference: Reference, trail: Trail) -> Help:
        sort, name = reference.sort, reference.name
        if not sort and "=" in name:
            return "A card's number takes no value after `=`. Let it print, as in `[[safe]]`."
        for other in self.sorts:
            found = self.by_key(other).get(reference_key(name))
            if found and found.is_allowed_at(trail):
                meant = f"{other}:{name}" if other else name
                return Suggestion(f"Did you mean `{meant}`?", reference.target, meant, is_sure=False)
        if sort not in self.sorts:
            return f"There is {listed([f'`[[{each.example}]]`' for each in self.sorts.values()])}."
        written = f"`[[{self.sorts[sort].example}]]` prints {self.sorts[sort].prints}."
        otherwise = f"Add it, correct the name or reword the text. {written}"
        if not sort:
            return self.names(sort).did_you_mean(name, self.names(sort).how_to_mend)
        # A thing that has been cut is as likely as a slip.
        help = self.names(sort).did_you_mean(name, otherwise, LIKE_A_SLIP)
        if not isinstance(help, Suggestion):
            return help
        meant, *rivals = (f"{sort}:{each}" for each in (help.meant, *help.rivals))
        return Suggestion(f"Did you mean `{meant}`?", reference.target, meant, tuple(rivals), help.is_sure)

    def _may_be_lost(self, reference: Reference) -> bool:
        """Whether a fault that has been reported may hide the thing, so that its name would only seem to dangle."""
        source, sort = self.source, self.sorts.get(reference.sort)
        if sort is None:
            return False
        trails = [("include",), (sort.section, reference.name.partition(".")[0]), *((key,) for key in sort.rests_on)]
        return not source.document.is_whole or source.lost((sort.section,)) or any(map(source.may_hide, trails))

    def _check_closed(self, between: str, trail: Trail) -> None:
        for opening in _OPENING.finditer(between):
            if fold(opening[1]) in self.sorts and len(self.findings) < MOST_DANGLING:
                message = f"{quoted(opening[0])} would print as it is, brackets and all."
                help = "End it with `]]`, and put no brackets inside. To print it, write `\\[[`."
                self.findings.append(self.source.finding(DANGLING_REFERENCE, trail, message, help))

    def _report(self, rule: Rule, reference: Reference, trail: Trail, message: str, help: Help) -> None:
        # Lines have been joined since the text was typed, so its places are not those of the file.
        typed = references(self.source.typed(trail)) if len(self.findings) < _MOST_PLACED else ()
        same = (each for each in typed if (each.target, each.value) == (reference.target, reference.value))
        within = next(((each.start, each.end - each.start) for each in same), None)
        self.findings.append(self.source.finding(rule, trail, message, help, within=within))
