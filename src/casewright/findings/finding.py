"""Findings, the places they point at, and the order in which a reader gets them."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from casewright.findings.edits import Edit, Set, Trail
from casewright.findings.wording import capitalised, listed

Severity = Literal["error", "warning", "note"]
Verdict = Literal["solvable", "unsolvable", "unknown", "invalid"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")


@dataclass(frozen=True)
class Location:
    """A place in a source, counted from 1. In a spreadsheet the line is the row."""

    file: str
    line: int = 1
    column: int = 1
    width: int = 1
    excerpt: str | None = field(default=None, compare=False)
    """The whole line or cell, where its text is at hand."""
    sheet: str | None = None
    cell: str | None = None

    def __str__(self) -> str:
        if self.cell:
            return f"{self.file}:{self.sheet}!{self.cell}" if self.sheet else f"{self.file}:{self.cell}"
        return f"{self.file}:{self.line}:{self.column}"

    @property
    def order(self) -> tuple[str, str, int, int]:
        return self.file, self.sheet or "", self.line, self.column


class Subject(str):
    """A thing in a case, such as `card:7`, `lead:3.1` or `case`. It is text too, as JSON and the card graph need."""

    __slots__ = ()

    @classmethod
    def of(cls, sort: str, name: object) -> "Subject":
        return cls(f"{sort}:{name}")

    @classmethod
    def of_lead(cls, card: str, position: int) -> "Subject":
        return cls(f"lead:{card}.{position + 1}")

    @property
    def sort(self) -> str:
        return self.partition(":")[0]

    @property
    def name(self) -> str:
        return self.partition(":")[2]

    @property
    def origin(self) -> tuple[str, int] | None:
        """For a lead: the name of its card, and its position there from 0."""
        card, _, number = self.name.rpartition(".")
        return (card, int(number) - 1) if self.sort == "lead" and number.isdecimal() else None


@dataclass(frozen=True)
class Cause:
    """The finding that another one only follows from."""

    rule: str
    subject: Subject


class Gap(NamedTuple):
    """Something that is still to write: a whole thing, a field of it, or what its `todo` says."""

    thing: Subject
    field: str = ""
    todo: str = ""
    may_be_a_slip: bool = False
    """Whether the name of a missing thing is so like another that it counts as a mistake."""


@dataclass(frozen=True)
class Repair:
    """One edit that is proved to end a finding."""

    subject: str
    field: str
    value: str
    before: str
    location: Location
    trail: Trail = dataclasses.field(default=(), compare=False, repr=False)

    def as_fix(self, *, is_sure: bool) -> "Fix":
        edits = (Set(self.trail, int(self.value) if self.value.isdecimal() else self.value),)
        return Fix(f"{self.subject}.{self.field}", self.before, self.value, self.location, edits, True, is_sure)


class Fix(NamedTuple):
    """An edit that would mend a finding."""

    field: str
    """Its subject and field, such as `lead:3.2.until`."""
    before: str
    after: str
    location: Location
    edits: tuple[Edit, ...]
    is_proved: bool
    is_sure: bool
    """Whether it has no rival."""


@dataclass(frozen=True)
class Finding:
    """One thing that a rule found, in the writer's words."""

    rule: str
    severity: Severity
    subject: Subject
    location: Location
    message: str
    help: str
    caused_by: Cause | None = None
    repairs: tuple[Repair, ...] | Literal["unknown"] | None = None
    """None where repairs were not sought, and "unknown" where time ran out."""
    details: Mapping[str, object] = field(default_factory=dict, hash=False)
    """The evidence of particular rules, such as a `play` or a `conflict`."""
    invalidates: bool = False
    """Whether this makes the verdict `invalid`."""
    why_no_repair: str = field(default="No single change to a time, a duration or a count mends this.", repr=False)
    """What a reader is told if `repairs` is empty."""
    trail: Trail = field(default=(), compare=False, repr=False)
    """The keys that lead to the value in the case's model, where they are known."""
    corrections: tuple[Fix, ...] = field(default=(), compare=False, repr=False)
    """What its "did you mean" proposes."""
    gap: Gap | None = field(default=None, compare=False, repr=False)
    """What is still to write, if that is all that is wrong."""

    @property
    def fixes(self) -> tuple[Fix, ...]:
        """Its corrections, and then its repairs."""
        repairs = self.repairs if isinstance(self.repairs, tuple) else ()
        return (*self.corrections, *(repair.as_fix(is_sure=len(repairs) == 1) for repair in repairs))

    @property
    def as_cause(self) -> Cause:
        return Cause(self.rule, self.subject)


@dataclass(frozen=True)
class CheckResult:
    """The verdict on one case, with its findings: causes first, then the gravest, then in source order."""

    path: str
    kind: str | None
    verdict: Verdict
    findings: tuple[Finding, ...]
    remark: str = ""
    """What a reader must know beside the verdict, such as what is not modelled."""

    def count(self, severity: Severity) -> int:
        return sum(1 for finding in self.findings if finding.severity == severity)


def in_reading_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Sorts findings as `CheckResult` holds them, without repeats."""
    unique = {(found.rule, found.subject, found.location, found.message): found for found in findings}

    def rank(finding: Finding) -> tuple[object, ...]:
        return finding.caused_by is not None, SEVERITIES.index(finding.severity), finding.location.order

    return tuple(sorted(unique.values(), key=rank))


def under_their_causes(findings: Iterable[Finding]) -> list[tuple[Finding, list[Finding]]]:
    """Pairs each finding that stands alone with its consequences. One whose cause is hidden stands alone."""
    groups: list[tuple[Finding, list[Finding]]] = []
    consequences: dict[Cause | None, list[Finding]] = {}
    for finding in findings:
        if finding.caused_by in consequences:
            consequences[finding.caused_by].append(finding)
        else:
            groups.append((finding, []))
            consequences.setdefault(finding.as_cause, groups[-1][1])
    return groups


def cell_name(row: int, column: int) -> str:
    """A spreadsheet's name for a cell, such as `AB7`."""
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


class Task(NamedTuple):
    """One line of the list: things of one sort that lack the same."""

    sort: str
    field: str
    todo: str
    findings: dict[Subject, list[Finding]]
    """By thing, those that ask for it, each followed by its consequences."""

    @property
    def first(self) -> Finding:
        return next(iter(self.findings.values()))[0]

    @property
    def words(self) -> str:
        """Such as "`minutes` of leads 1.1 and 2.3"."""
        names = [thing.name if thing.name[:1].isdigit() else f"`{thing.name}`" for thing in self.findings]
        things = "the case" if self.sort == "case" else f"{self.sort}{'s' if names[1:] else ''} {listed(names)}"
        words = f"`{self.field}` of {things}" if self.field else things
        if self.todo == "true":
            return f"The rest of {words}"
        return capitalised(f"{words}: {self.todo}" if self.todo else words)


def mistakes_and_tasks(findings: Sequence[Finding]) -> tuple[list[Finding], list[Task]]:
    """Every finding is in just one of the two. Both keep their order."""
    tasks: dict[tuple[str, str, str], Task] = {}
    gathered: set[int] = set()
    spellings: dict[str, Subject] = {}
    for finding, consequences in under_their_causes(findings):
        if (gap := finding.gap) and not gap.may_be_a_slip:
            key = gap.thing.sort, gap.field, gap.todo
            thing = spellings.setdefault(gap.thing.casefold(), gap.thing)
            tasks.setdefault(key, Task(*key, {})).findings.setdefault(thing, []).extend((finding, *consequences))
            gathered.update(map(id, (finding, *consequences)))
    return [finding for finding in findings if id(finding) not in gathered], list(tasks.values())
