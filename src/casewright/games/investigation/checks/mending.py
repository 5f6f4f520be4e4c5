"""Adds to findings what would mend them."""

from dataclasses import replace
from functools import partial

from casewright.findings.catalogue.source import UNSOLVABLE
from casewright.findings.finding import Finding
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.checks.causes import OUT_OF_REACH
from casewright.games.investigation.checks.reach import UNANSWERABLE_QUESTION
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Flag
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.investigation.prover.endings import ways_to_end


def offering_repairs(case: Compiled, findings: list[Finding]) -> list[Finding]:
    """Points to `--repairs` where the fault lies in no one line."""

    def offering(finding: Finding) -> Finding:
        if finding.rule not in (UNSOLVABLE.name, UNANSWERABLE_QUESTION.name) or finding.caused_by:
            return finding
        offer = "`--repairs` looks for a single change to a time, a duration or a count that mends it."
        return replace(finding, help=f"{finding.help} {offer}")

    return list(map(offering, findings)) if case.machine.clock.is_timed or case.machine.counters else findings


def with_repairs(case: Compiled, prover: Prover, findings: list[Finding]) -> list[Finding]:
    from casewright.games.investigation.analyses.repairs import repairs_for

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
        *(question.needs for question in machine.questions if f"question:{question.name}" == subject),
    ]
    if not tests:
        card = machine.flags.index(subject)
        tests = [test for each, test in ways_to_end(machine, prover.deadline) if each == card] or [Flag(card)]
    return any(prover.find(Goal(test)) for test in tests)
