"""Runs every check on a case."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from casewright.findings.finding import Finding
from casewright.findings.source_rules import UNDECIDED, UNSOLVABLE
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.checks.causes import OUT_OF_REACH, with_causes
from casewright.games.investigation.checks.dead_leads import DEAD_LEAD
from casewright.games.investigation.checks.reach import UNANSWERABLE_QUESTION
from casewright.games.investigation.checks.registry import CHECKS, Check
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Flag
from casewright.games.investigation.machine.reach import finale_cards
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.investigation.prover.context import Engine
from casewright.games.investigation.prover.endings import ending_with
from casewright.games.investigation.prover.engines import ENGINES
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
            survey.extend(asked.briefly())
            if not asked.is_cheap:
                survey.extend(asked)
            findings = [finding for check in checks for finding in check(case, survey)]
            if deadline.has_passed or not (survey.wants_more or any(each.rule == UNDECIDED.name for each in findings)):
                break
        findings = with_causes(case, findings)
        findings = _with_repairs(case, prover, findings) if repairs else _offering_repairs(case, findings)
    return Proof(survey.verdict, tuple(findings))


def failures(case: Compiled, deadline: Deadline) -> list[Finding]:
    """The findings about what is out of reach."""
    return [finding for finding in prove(case, deadline).findings if finding.rule in OUT_OF_REACH]


def _checks(*, notes: bool) -> list[Check]:
    """The survey has settled which leads are dead, and that check only explains. So it comes late, and notes last."""
    for module in iter_modules([str(Path(__file__).parent)]):
        import_module(f"{__package__}.{module.name}")
    rules = sorted(CHECKS, key=lambda rule: (rule.severity == "note", rule is DEAD_LEAD, rule.name))
    return [CHECKS[rule] for rule in rules if notes or rule.severity != "note"]


def _offering_repairs(case: Compiled, findings: list[Finding]) -> list[Finding]:
    """Points to `--repairs` where the fault lies in no one line."""

    def offering(finding: Finding) -> Finding:
        if finding.rule not in (UNSOLVABLE.name, UNANSWERABLE_QUESTION.name) or finding.caused_by:
            return finding
        offer = "`--repairs` looks for a single change to a time, a duration or a count that mends it."
        return replace(finding, help=f"{finding.help} {offer}")

    return list(map(offering, findings)) if case.machine.clock.is_timed or case.machine.counters else findings


def _with_repairs(case: Compiled, prover: Prover, findings: list[Finding]) -> list[Finding]:
    from casewright.games.investigation.analyses.proofs.repairs import repairs_for

    def mended(finding: Finding) -> Finding:
        if finding.rule != UNSOLVABLE.name and (finding.rule not in OUT_OF_REACH or finding.caused_by):
            return finding
        prover.deadline.progress(f"Proving repairs for {finding.subject}")
        try:
            return replace(
                finding, repairs=repairs_for(case, prover, finding.subject, partial(_can_reach, finding.subject))
            )
        except OutOfTime:
            return replace(finding, repairs="unknown")

    return list(map(mended, findings))


def _can_reach(subject: str, prover: Prover) -> bool:
    machine = prover.machine
    tests = [
        *([machine.solution] if subject == "case" else []),
        *(lead.open for lead in machine.leads if lead.subject == subject),
        *(question.needs for question in machine.questions if question.subject == subject),
    ]
    if not tests:
        card = machine.flags.index(subject)
        tests = [ending_with(machine, card) if card in finale_cards(machine) else Flag(card)]
    return any(prover.find(Goal(test)) for test in tests)
