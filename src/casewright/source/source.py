"""A typed case that still knows where each of its values was written."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from casewright.findings.finding import Finding, Location
from casewright.findings.rule import Rule
from casewright.findings.wording import nearest
from casewright.source.case_fields import CaseFields
from casewright.source.paths import Folder
from casewright.source.tree import Table, Trail, locate, match_key

Model = TypeVar("Model", bound=CaseFields, covariant=True)


@dataclass(frozen=True)
class Document:
    """All that was read for one case, includes merged, before it is typed."""

    path: Path
    folder: Folder
    root: Table
    numbers: Mapping[str, int] = field(default_factory=dict)
    """Printed numbers that a lock file or a compiled case has fixed, by folded name."""
    included: tuple[Path, ...] = ()
    is_whole: bool = True
    """False if an included file could not be read."""


@dataclass(frozen=True)
class Source(Generic[Model]):
    model: Model
    document: Document
    dropped: frozenset[Trail] = frozenset()
    """Faulty values that the model leaves out, so that the rest can still be examined."""

    def written(self, trail: Trail) -> Trail:
        return as_written(trail, self.dropped) if self.dropped else trail

    def lost(self, trail: Trail) -> bool:
        """Whether the model lacks this value only because it was faulty, and has been reported."""
        return bool(self.dropped) and matched(self.written(trail)) in self.dropped

    def may_hide(self, trail: Trail) -> bool:
        """Whether a field was lost, in whole or in part, or an unknown key beside it may be its misspelling."""
        if not self.dropped:
            return False
        trail = matched(self.written(trail))
        beside = any(each[:-1] == trail[:-1] and nearest(str(each[-1]), [str(trail[-1])]) for each in self.dropped)
        return beside or any(each[: len(trail)] == trail for each in self.dropped)

    def locate(self, trail: Trail, *, key: bool = False) -> Location:
        return locate(self.document.root, self.written(trail), key=key)

    def finding(
        self, rule: Rule, trail: Trail, message: str, help: str, *, key: bool = False, **details: object
    ) -> Finding:
        """A finding about the value at the end of a trail, or about its key."""
        subject = self.model.subject_of(self.written(trail))
        return rule.at(self.locate(trail, key=key), subject, message, help, **details)


def as_written(trail: Trail, dropped: Container[Trail]) -> Trail:
    """Turns a trail into the model into one into the document, whose lists still hold the dropped items."""
    steps: Trail = ()
    for step in trail:
        position = 0
        while isinstance(step, int) and position <= step:
            step += matched((*steps, position)) in dropped
            position += 1
        steps += (step,)
    return steps


def matched(trail: Trail) -> Trail:
    """What all spellings of a trail have in common."""
    return tuple(match_key(step) if isinstance(step, str) else step for step in trail)
