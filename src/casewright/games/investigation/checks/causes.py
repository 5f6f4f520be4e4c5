"""Traces what is out of reach back to the finding that it follows from."""

from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from dataclasses import replace

import networkx as nx

from casewright.findings.finding import Cause, Finding, Subject
from casewright.findings.source_rules import DANGLING_REFERENCE, UNSOLVABLE
from casewright.games.investigation.checks.dead_leads import DEAD_LEAD, spaces_of
from casewright.games.investigation.checks.reach import UNANSWERABLE_QUESTION, UNREACHABLE_CARD
from casewright.games.investigation.compiled import Compiled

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
    blame = _blame(case, failures)
    circles = nx.condensation(blame)
    roots: dict[str, Cause] = {}
    for circle in (sorted(circles.nodes[each]["members"]) for each in nx.topological_sort(circles)):
        causes = [roots[before] for node in circle for before in blame.pred[node] if before in roots]
        causes += (_dangling(node) for node in circle if Subject(node).sort == "any" and not case.graph.pred[node])
        # A key locked in its own safe is the fault of the lead that asks for it.
        own = sorted(failures & set(circle), key=lambda node: (Subject(node).sort != "lead", places[node]))
        if causes:
            roots |= dict.fromkeys(circle, min(causes, key=lambda cause: places[cause.subject]))
        elif own:
            roots |= dict.fromkeys(circle, Cause(_RULES[Subject(own[0]).sort], Subject(own[0])))
    return {subject: roots[subject] for subject in failures}


def _source_order(case: Compiled) -> dict[str, tuple[int, int]]:
    machine = case.machine
    return {
        **{Subject.of("card", card.name): (index, -1) for index, card in enumerate(machine.cards)},
        **{lead.subject: (lead.origin, lead.position) for lead in machine.leads},
        **{each.subject: (len(machine.cards), index) for index, each in enumerate(machine.questions)},
    }


def _blame(case: Compiled, failures: AbstractSet[str]) -> "nx.DiGraph[str]":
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

    blame: nx.DiGraph[str] = nx.DiGraph()
    todo, seen = sorted(failures), set[str]()
    while todo:
        if (node := todo.pop()) in seen:
            continue
        seen.add(node)
        blame.add_node(node)
        if node not in has_no_room and node not in out_of_play:
            causes = list(filter(is_missing, helpers(node)))
            blame.add_edges_from((cause, node) for cause in causes)
            todo += causes
    return blame


def _dangling(node: str) -> Cause:
    """A name that points at nothing is an `any` with no parts, named after the subject that holds it."""
    return Cause(DANGLING_REFERENCE.name, Subject(Subject(node).name.partition("/")[0]))
