"""Runs every check on a case."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from casewright.findings.catalogue.source import UNDECIDED
from casewright.findings.finding import Finding
from casewright.games.deadline import Deadline
from casewright.games.investigation.checks.causes import OUT_OF_REACH, with_causes
from casewright.games.investigation.checks.mending import offering_repairs, with_repairs
from casewright.games.investigation.checks.registry import CHECKS, Check
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.prover import Prover
from casewright.games.investigation.prover.engines import ENGINES
from casewright.games.investigation.prover.situation import Engine
from casewright.games.investigation.prover.survey import Survey
from casewright.games.replies import Proof


def prove(
    case: Compiled,
    deadline: Deadline,
    *,
    notes: bool = False,
    repairs: bool = False,
    engines: Sequence[Engine] = ENGINES,
) -> Proof:
    """All checks get the cheap engines before any gets a solver, so one hard goal cannot starve the easy ones."""
    prover = Prover(case.machine, deadline, engines=engines)
    survey, checks = Survey(prover), _checks(notes=notes)
    with case.within(deadline):
        for asked in (prover.cheaply(), prover):
            survey.extend(asked)
            findings = [finding for check in checks for finding in check(case, survey)]
            if deadline.has_passed or not (survey.wants_more or any(each.rule == UNDECIDED.name for each in findings)):
                break
        findings = with_causes(case, findings)
        findings = with_repairs(case, prover, findings) if repairs else offering_repairs(case, findings)
    return Proof(survey.verdict, tuple(findings))


def failures(case: Compiled, deadline: Deadline) -> list[Finding]:
    """The findings about what is out of reach."""
    return [finding for finding in prove(case, deadline).findings if finding.rule in OUT_OF_REACH]


def _checks(*, notes: bool) -> list[Check]:
    """Notes come last, so that time runs out on them first."""
    for module in iter_modules([str(Path(__file__).parent)]):
        import_module(f"{__package__}.{module.name}")
    rules = sorted(CHECKS, key=lambda rule: (rule.severity == "note", rule.name))
    return [CHECKS[rule] for rule in rules if notes or rule.severity != "note"]
