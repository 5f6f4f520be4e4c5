"""Turns proved repairs and "did you mean" into edits that can be chosen."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path

from casewright.findings.catalogue.source import DANGLING_REFERENCE
from casewright.findings.finding import CheckResult, Finding, Location, Repair
from casewright.findings.wording import Suggestion
from casewright.source.editing.sites import sites
from casewright.source.editing.uses import Use
from casewright.source.editing.yaml_edits import Edit, Editor
from casewright.source.names import fold, is_name
from casewright.source.text import placed_references
from casewright.workflows.edit.draft import Draft
from casewright.workflows.loading.games import game


@dataclass(frozen=True)
class Offer:
    field: str
    """Its subject and field, such as `lead:3.2.until`."""
    before: str
    after: str
    location: Location
    findings: tuple[Finding, ...]
    """Those that it ends."""
    edits: tuple[Edit, ...]
    """None for a value in a spreadsheet."""
    is_proved: bool
    is_sure: bool
    """Whether it has no rival."""
    name: str = ""
    """What `--apply` knows it by: its field, and its value too if an earlier offer has that field."""


def offers(draft: Draft, result: CheckResult) -> list[Offer]:
    """Slips of the pen first, since they may be the cause of all else. One that ends several findings comes once."""
    finder = _Finder(draft, result.kind)
    suggested = [offer for finding in result.findings for offer in finder.suggested(finding)]
    proved = [offer for finding in result.findings for offer in finder.proved(finding)]
    merged: dict[tuple[str, str, str, str], Offer] = {}
    for offer in (*suggested, *proved):
        key = offer.field, offer.location.file, fold(offer.before), offer.after
        if first := merged.get(key):
            findings, edits = first.findings + offer.findings, first.edits + offer.edits
            offer = replace(first, findings=findings, edits=edits, is_sure=first.is_sure and offer.is_sure)
        merged[key] = offer
    named: dict[str, Offer] = {}
    for number, offer in enumerate(merged.values(), 1):
        choices = offer.field, f"{offer.field}={offer.after}", f"{offer.field}={offer.after}.{number}"
        name = next(choice for choice in choices if choice not in named)
        named[name] = replace(offer, name=name)
    return list(named.values())


class _Finder:
    def __init__(self, draft: Draft, kind: str | None) -> None:
        self.draft, self.kind = draft, kind
        self._files: dict[str, tuple[Editor, list[tuple[int, int]], dict[tuple[int, int], list[Use]]]] = {}

    def suggested(self, finding: Finding) -> Iterator[Offer]:
        help, place = finding.help, finding.location
        if not isinstance(help, Suggestion):
            return
        uses = [] if place.cell else self._uses_at(place)
        words = self._words(uses[0], place, help.written) if uses else []
        for meant in (help.meant, *help.rivals) if words or place.cell else ():
            # A slip in what an anchor holds is a slip wherever that is used.
            edits = tuple(Edit(use.slot, start, word, meant) for use in uses for start, word in words)
            field = f"{finding.subject}.{_field_of(uses[0]) if uses else help.written}"
            is_sure = help.is_sure and not (finding.rule == DANGLING_REFERENCE.name and self._is_in_use(meant))
            yield Offer(field, help.written, meant, place, (finding,), edits, is_proved=False, is_sure=is_sure)

    def _is_in_use(self, name: str) -> bool:
        """Whether something points at this name already. Then `diary` may well be meant beside `dairy`."""
        return self._mentions[fold(name)] != 1

    @cached_property
    def _mentions(self) -> Counter[str]:
        case = self.draft.load().case
        return Counter(fold(site.name) for site in (sites(case.source) if case else ()))

    def proved(self, finding: Finding) -> Iterator[Offer]:
        repairs = finding.repairs if isinstance(finding.repairs, tuple) else ()
        for repair in repairs:
            edits = () if repair.location.cell else self._edits(repair)
            if edits or repair.location.cell:
                field, is_sure = f"{repair.subject}.{repair.field}", len(repairs) == 1
                yield Offer(field, repair.before, repair.value, repair.location, (finding,), edits, True, is_sure)

    def _edits(self, repair: Repair) -> tuple[Edit, ...]:
        """A repair is proved for one use of a value, though an anchor may give it several."""
        assert self.kind is not None
        subject_of, key = game(self.kind).model_type.subject_of, fold(repair.field.rpartition(".")[2])
        uses = [use for use in self._uses_at(repair.location) if not use.slot.is_key]

        def fit(use: Use) -> tuple[bool, ...]:
            trail = use.slot.trail
            return not use.is_aside, fold(subject_of(trail)) == fold(repair.subject), trail[-1] == key

        if not uses:
            return ()
        use = max(uses, key=fit)
        return (Edit(use.slot, len(use.text) - len(use.text.lstrip()), use.text.strip(), repair.value),)

    def _uses_at(self, place: Location) -> list[Use]:
        """Those of the key or value that begins at this place, or last before it."""
        if place.file not in self._files:
            editor = self.draft.editor(Path(place.file))
            by_start: dict[tuple[int, int], list[Use]] = {}
            for use in editor.uses.values():
                if use.text:
                    by_start.setdefault((use.node.line, use.node.column), []).append(use)
            self._files[place.file] = editor, sorted(by_start), by_start
        _, starts, by_start = self._files[place.file]
        index = bisect_right(starts, (place.line, place.column))
        return sorted(by_start[starts[index - 1]], key=lambda use: use.is_aside) if index else []

    def _words(self, use: Use, place: Location, written: str) -> list[tuple[int, str]]:
        """Where the text has this word: in its `[[links]]`, or else just where the finding points."""
        if fold(use.text) == fold(written):
            return [(use.text.index(use.text.strip()), use.text.strip())]
        if "[[" in use.text:
            return [(start, name) for start, name in placed_references(use.text) if fold(name) == fold(written)]
        file = self._files[place.file][0].file
        spans = file.spelling(use.node.line, use.node.column, use.text).spans
        position = file.position(place.line, place.column)
        words = [(start, word) for start, word in _names_in(use.text) if fold(word) == fold(written)]
        return [(start, word) for start, word in words if spans[start][0] == position] or words


def _names_in(text: str) -> Iterator[tuple[int, str]]:
    start = 0
    for is_a_name, characters in groupby(text, is_name):
        word = "".join(characters)
        if is_a_name:
            yield start, word
        start += len(word)


def _field_of(use: Use) -> str:
    return next(step for step in reversed(use.slot.trail) if isinstance(step, str))
