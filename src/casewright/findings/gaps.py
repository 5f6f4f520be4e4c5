"""Gathers what is still to write into one short list, apart from the mistakes."""

from collections.abc import Sequence
from typing import NamedTuple

from casewright.findings.finding import Finding, Subject, under_their_causes
from casewright.findings.wording import capitalised, listed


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
