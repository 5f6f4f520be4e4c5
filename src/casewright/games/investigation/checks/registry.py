"""The list of checks. A function in any module of this folder joins it by `@check(RULE)`."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from casewright.findings.finding import Finding
from casewright.findings.rule import Rule
from casewright.findings.source_rules import UNDECIDED
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.prover.survey import Survey
from casewright.source.tree import Trail

Check: TypeAlias = Callable[[Compiled, Survey], Iterable[Finding]]

CHECKS: dict[Rule, Check] = {}


def check(rule: Rule) -> Callable[[Check], Check]:
    return lambda function: CHECKS.setdefault(rule, function)


def undecided(case: Compiled, trail: Trail, whether: str) -> Finding:
    """What a check reports when the prover raises `OutOfTime`."""
    message = f"Time ran out before it was settled whether {whether}."
    return case.source.finding(UNDECIDED, trail, message, "Allow more time with `--timeout`.", key=True)
