"""Runs every check on a case, and traces what is out of reach back to the finding that it follows from."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import networkx as nx

from casewright.findings.finding import Cause, Finding, Subject
from casewright.findings.source_rules import DANGLING_REFERENCE, UNDECIDED, UNSOLVABLE
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.checks.reach import DEAD_LEAD, UNANSWERABLE_QUESTION, UNREACHABLE_CARD, spaces_of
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

_BRIEF_PASSES = 8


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
            # Hard goals take turns, since the play for one often serves another.
            for brief in [] if asked.is_cheap else [asked.briefly()] * _BRIEF_PASSES:
                if not survey.is_whole:
                    survey.extend(brief)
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


_RULES = {"card": UNREACHABLE_CARD.name, "lead": DEAD_LEAD.name, "question": UNANSWERABLE_QUESTION.name}
OUT_OF_REACH = frozenset(_RULES.values())
_AMBIGUOUS = "ambiguous-answer"
_HELPS = frozenset({"offers", "gives", "draws", "reveals", "requires", "needs", "part", "if"})


def with_causes(case: Compiled, findings: list[Finding]) -> list[Finding]:
    failures = {finding.subject for finding in findings if finding.rule in OUT_OF_REACH}
    if not failures:
        return findings
    places = _source_order(case)
    ambiguous = {finding.subject: finding.as_cause for finding in findings if finding.rule == _AMBIGUOUS}
    roots = _root_causes(case, failures, places) | ambiguous
    fatal = [roots[each.subject] for each in case.machine.required if each.subject in roots]

    def traced(finding: Finding) -> Finding:
        if finding.rule == UNSOLVABLE.name:
            return replace(finding, caused_by=min(fatal, key=lambda cause: places[cause.subject], default=None))
        if finding.rule in OUT_OF_REACH and roots[finding.subject] != finding.as_cause:
            return replace(finding, caused_by=roots[finding.subject])
        return finding

    return list(map(traced, findings))


def _root_causes(case: Compiled, failures: AbstractSet[str], places: dict[str, tuple[int, int]]) -> dict[str, Cause]:
    """A root is its own cause. Of several roots, the first in the source is named."""
    caused = _cause_graph(case, failures)
    components = nx.condensation(caused)
    roots: dict[str, Cause] = {}
    for component in (sorted(components.nodes[each]["members"]) for each in nx.topological_sort(components)):
        causes = [roots[before] for node in component for before in caused.pred[node] if before in roots]
        causes += (_dangling(node) for node in component if Subject(node).sort == "any" and not case.graph.pred[node])
        # A key locked in its own safe is the fault of the lead that asks for it.
        own = sorted(failures & set(component), key=lambda node: (Subject(node).sort != "lead", places[node]))
        if causes:
            roots |= dict.fromkeys(component, min(causes, key=lambda cause: places[cause.subject]))
        elif own:
            roots |= dict.fromkeys(component, Cause(_RULES[Subject(own[0]).sort], Subject(own[0])))
    return {subject: roots[subject] for subject in failures}


def _source_order(case: Compiled) -> dict[str, tuple[int, int]]:
    machine = case.machine
    return {
        **{Subject.of("card", card.name): (index, -1) for index, card in enumerate(machine.cards)},
        **{lead.subject: (lead.origin, lead.position) for lead in machine.leads},
        **{each.subject: (len(machine.cards), index) for index, each in enumerate(machine.questions)},
    }


def _cause_graph(case: Compiled, failures: AbstractSet[str]) -> "nx.DiGraph[str]":
    """The part of the card graph along which one failure is enough to explain the next."""
    graph, machine = case.graph, case.machine
    out_of_play = {machine.flags[card] for card in case.finale} - failures
    has_no_room = {lead.subject for lead in machine.leads if lead.subject in failures and not spaces_of(lead)}

    def helpers(node: str) -> Iterator[str]:
        return (before for before, edge in graph.pred[node].items() if edge["role"] in _HELPS)

    def is_missing(node: str) -> bool:
        """Whether a node fails even with every card that can be read. A lead is asked only of a lost card."""
        sort = graph.nodes[node]["type"]
        if sort in ("card", "lead"):
            return sort == "lead" or node in failures or node in out_of_play
        lacking = sum(map(is_missing, helpers(node)))
        if sort in ("all", "deduction"):
            return lacking > 0
        spare = len(graph.pred[node]) - graph.nodes[node].get("count", 1)
        return sort in ("any", "some", "clue") and lacking > spare

    caused: nx.DiGraph[str] = nx.DiGraph()
    todo, seen = sorted(failures), set[str]()
    while todo:
        if (node := todo.pop()) in seen:
            continue
        seen.add(node)
        caused.add_node(node)
        if node not in has_no_room and node not in out_of_play:
            causes = list(filter(is_missing, helpers(node)))
            caused.add_edges_from((cause, node) for cause in causes)
            todo += causes
    return caused


def _dangling(node: str) -> Cause:
    """A name that points at nothing is an `any` with no parts, named after the subject that holds it."""
    return Cause(DANGLING_REFERENCE.name, Subject(Subject(node).name.partition("/")[0]))
