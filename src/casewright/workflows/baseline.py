"""The findings that a repository has agreed to live with, so that only new ones fail."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from casewright.findings.errors import UsageError
from casewright.findings.finding import CheckResult, Finding, Subject
from casewright.findings.source_rules import UNDECIDED, UNSOLVABLE
from casewright.findings.wording import counted
from casewright.games.interface import Case
from casewright.source.files import DISK, relative
from casewright.source.limits import Unreadable
from casewright.source.names import fold
from casewright.workflows.outputs import write_file


class Known(NamedTuple):
    """What stays the same of a finding while the source is edited around it."""

    rule: str
    subject: str


class EntryJson(TypedDict):
    case: str
    rule: str
    subject: str


class BaselineJson(TypedDict):
    """What `check --update-baseline` writes. `case` is relative to the file."""

    format: Literal[1]
    findings: list[EntryJson]


def known_as(findings: Iterable[Finding], case: Case | None) -> tuple[Known, ...]:
    return tuple(Known(finding.rule, fold(_stable_subject(finding.subject, case))) for finding in findings)


def _stable_subject(subject: Subject, case: Case | None) -> str:
    """A subject that is a place in a list, as `lead:3.1` is, is called by where it leads: `lead:3 to card:7`."""
    if not (case and subject.origin):
        return subject
    targets = sorted(case.graph.successors(subject)) if subject in case.graph else []
    return " to ".join([Subject.of(subject.sort, subject.origin[0]), *targets])


def is_conclusive(result: CheckResult) -> bool:
    """Whether a finding that is missing from the result is known to be absent from the case."""
    return result.verdict != "invalid" and all(finding.rule != UNDECIDED.name for finding in result.findings)


def _may_hide(finding: Finding) -> bool:
    return not finding.invalidates and finding.rule not in (UNSOLVABLE.name, UNDECIDED.name)


@dataclass
class Baseline:
    path: Path
    cases: dict[str, Counter[Known]]

    @classmethod
    def read(cls, path: Path, *, may_be_new: bool = False) -> Self:
        baseline = cls(path, {})
        if not path.exists():
            if may_be_new:
                return baseline
            raise UsageError(f"There is no baseline {path}. Add --update-baseline to write it.")
        try:
            entries = TypeAdapter(BaselineJson).validate_json(DISK.read_utf8(path))["findings"]
        except (Unreadable, ValidationError):
            raise UsageError(f"{path} is not a baseline of format 1. Mend it, or name a new file.") from None
        for entry in entries:
            baseline.cases.setdefault(entry["case"], Counter())[Known(entry["rule"], entry["subject"])] += 1
        return baseline

    def applied(self, result: CheckResult, known: Sequence[Known]) -> CheckResult:
        """The result without its old findings. If there are more of a sort than before, any may be new: all stay."""
        grown = Counter(known) - self.cases.get(self._name(result), Counter())
        pairs = zip(result.findings, known, strict=True)
        shown = tuple(finding for finding, name in pairs if name in grown or not _may_hide(finding))
        hidden = len(result.findings) - len(shown)
        remark = f"The baseline hides {counted(hidden, 'finding')}. {result.remark}" if hidden else result.remark
        return replace(result, findings=shown, remark=remark.strip())

    def record(self, result: CheckResult, known: Sequence[Known]) -> None:
        found = Counter(name for finding, name in zip(result.findings, known, strict=True) if _may_hide(finding))
        kept = Counter[Known]() if is_conclusive(result) else self.cases.get(self._name(result), Counter())
        self.cases[self._name(result)] = found | kept

    def write(self) -> None:
        """One finding a line, sorted, so that branches merge. Cases that are gone are dropped."""
        entries = (
            json.dumps(EntryJson(case=case, rule=rule, subject=subject), ensure_ascii=False)
            for case, known in sorted(self.cases.items())
            if (self.path.parent / case).exists()
            for rule, subject in sorted(known.elements())
        )
        lines = ",".join(f"\n  {entry}" for entry in entries)
        write_file(self.path, f'{{"format": 1, "findings": [{lines}\n]}}\n', "update")

    def _name(self, result: CheckResult) -> str:
        return relative(Path(result.path).resolve(), self.path.parent)
