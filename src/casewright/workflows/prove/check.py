"""Checks one case."""

from collections.abc import Iterable
from dataclasses import dataclass

from casewright.findings.finding import CheckResult, Finding, in_reading_order
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.replies import Proof
from casewright.workflows.loading.ignoring import is_ignored
from casewright.workflows.loading.load import LoadResult


@dataclass(frozen=True)
class Checked:
    result: CheckResult
    proof: Proof
    """Every finding, even those that the case ignores: a diagram still shows an ignored dead lead as dead."""


def check_case(
    loaded: LoadResult, deadline: Deadline, *, notes: bool = False, repairs: bool = False, more: Iterable[Finding] = ()
) -> Checked:
    """`more` are findings from elsewhere, such as those of printing, to be reported with the rest."""
    case, path = loaded.case, loaded.path.as_posix()
    if case is None:
        return Checked(CheckResult(path, loaded.kind, "invalid", loaded.findings), Proof("invalid", loaded.findings))
    proof = case.prove(deadline, notes=notes, repairs=repairs)
    every = in_reading_order([*loaded.findings, *proof.findings, *more])
    result = CheckResult(path, loaded.kind, proof.verdict, reported(case, every), case.remark)
    return Checked(result, Proof(proof.verdict, every))


def reported(case: Case, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The findings that the case does not `ignore`."""
    return tuple(each for each in findings if not is_ignored(each, case.source.model))
