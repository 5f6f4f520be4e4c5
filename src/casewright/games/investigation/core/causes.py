"""Traces what is out of reach back to the finding that it follows from."""

import networkx as nx

from casewright.findings.catalogue.investigation import DEAD_LEAD, UNANSWERABLE_QUESTION, UNREACHABLE_CARD
from casewright.findings.catalogue.source import DANGLING_REFERENCE
from casewright.findings.finding import Cause
from casewright.games.investigation.core.story import Story

_RULES = {"card": UNREACHABLE_CARD, "lead": DEAD_LEAD, "question": UNANSWERABLE_QUESTION}


def root_causes(story: Story, failures: set[str]) -> dict[str, Cause]:
    """For the subject of each unreachable card, dead lead and unanswerable question, the finding at the root of it.

    A root is its own cause. Of several roots, the first in the source is named.
    """
    graph, places = story.graph, source_order(story)
    blame = _blame(story, failures)
    circles = nx.condensation(blame)
    roots: dict[int, Cause | None] = {}
    for circle in nx.topological_sort(circles):
        members = sorted(circles.nodes[circle]["members"])
        inherited = [root for before in circles.predecessors(circle) if (root := roots[before])]
        inherited += (
            _dangling(node) for node in members if graph.nodes[node]["type"] == "any" and not graph.pred[node]
        )
        # A key locked in its own safe is the fault of the lead that asks for it.
        own = sorted(failures.intersection(members), key=lambda node: (not node.startswith("lead:"), places[node]))
        roots[circle] = min(inherited, key=lambda cause: places[cause.subject], default=None)
        if not inherited and own:
            roots[circle] = Cause(_RULES[graph.nodes[own[0]]["type"]].name, own[0])
    return {subject: root for subject in failures if (root := roots[circles.graph["mapping"][subject]])}


def source_order(story: Story) -> dict[str, tuple[int, int]]:
    plot = story.plot
    return {
        **{f"card:{name}": (index, -1) for index, name in enumerate(plot.cards)},
        **{lead.subject: (lead.origin, lead.position) for lead in plot.leads},
        **{f"question:{each.name}": (len(plot.cards), index) for index, each in enumerate(plot.questions)},
    }


def _blame(story: Story, failures: set[str]) -> "nx.DiGraph[str]":
    """The edges of the card graph along which one failure is enough to explain another."""
    graph, plot = story.graph, story.plot
    out_of_play = {f"card:{plot.cards[card]}" for card in plot.finale}
    missing = {node for node in failures if node.startswith("card:")} | out_of_play

    def is_missing(node: str) -> bool:
        """Whether a condition fails even with every card that can be read."""
        shape = graph.nodes[node]["type"]
        if shape == "card":
            return node in missing
        return (any if shape == "all" else all)(map(is_missing, graph.pred[node]))

    never_open = {lead.subject for lead in plot.leads if lead.opens > plot.closes(lead)} & failures
    blame: nx.DiGraph[str] = nx.DiGraph()
    todo = sorted(failures)
    blame.add_nodes_from(todo)
    while todo:
        node = todo.pop()
        if node in never_open or node in out_of_play:
            continue
        for before in graph.pred[node]:
            if (
                before in failures
                or before.startswith("lead:")
                or (not before.startswith("event:") and is_missing(before))
            ):
                if before not in blame:
                    todo.append(before)
                blame.add_edge(before, node)
    return blame


def _dangling(node: str) -> Cause:
    """A name that points at nothing is an `any` with no parts, named after the subject that holds it."""
    return Cause(DANGLING_REFERENCE.name, node.removeprefix("any:").partition("/")[0])
