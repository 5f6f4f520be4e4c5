"""Traces what is out of reach back to the finding that it follows from."""

from graphlib import CycleError, TopologicalSorter

from casewright.findings.catalogue.investigation import DEAD_LEAD, UNANSWERABLE_QUESTION, UNREACHABLE_CARD
from casewright.findings.catalogue.source import DANGLING_REFERENCE
from casewright.findings.finding import Cause
from casewright.games.investigation.core.graph import Outline, outline
from casewright.games.investigation.core.plot import Plot
from casewright.games.investigation.core.story import Story

_RULES = {"card": UNREACHABLE_CARD, "lead": DEAD_LEAD, "question": UNANSWERABLE_QUESTION}


def root_causes(story: Story, failures: set[str]) -> dict[str, Cause]:
    """For the subject of each unreachable card, dead lead and unanswerable question, the finding at the root of it.

    A root is its own cause. Of several roots, the first in the source is named.
    """
    graph, places = outline(story.plot), source_order(story)
    blame = _blame(story.plot, graph, failures)
    roots: dict[str, Cause] = {}
    for circle in _circles(blame):
        causes = [roots[before] for node in circle for before in blame[node] if before in roots]
        causes += (_dangling(node) for node in circle if node.startswith("any:") and not graph.ways_in[node])
        # A key locked in its own safe is the fault of the lead that asks for it.
        own = sorted(failures.intersection(circle), key=lambda node: (not node.startswith("lead:"), places[node]))
        if causes:
            roots |= dict.fromkeys(circle, min(causes, key=lambda cause: places[cause.subject]))
        elif own:
            roots |= dict.fromkeys(circle, Cause(_RULES[own[0].partition(":")[0]].name, own[0]))
    return {subject: roots[subject] for subject in failures}


def _circles(blame: dict[str, list[str]]) -> list[list[str]]:
    """The groups of nodes that explain each other, causes first. Most often each node stands alone."""
    try:
        return [[node] for node in TopologicalSorter(blame).static_order()]
    except CycleError:
        import networkx as nx

        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(blame)
        graph.add_edges_from((before, node) for node in blame for before in blame[node])
        circles = nx.condensation(graph)
        return [sorted(circles.nodes[circle]["members"]) for circle in nx.topological_sort(circles)]


def source_order(story: Story) -> dict[str, tuple[int, int]]:
    plot = story.plot
    return {
        **{f"card:{name}": (index, -1) for index, name in enumerate(plot.cards)},
        **{lead.subject: (lead.origin, lead.position) for lead in plot.leads},
        **{f"question:{each.name}": (len(plot.cards), index) for index, each in enumerate(plot.questions)},
    }


def _blame(plot: Plot, graph: Outline, failures: set[str]) -> dict[str, list[str]]:
    """By node, those before it in the card graph whose failure is enough to explain its own."""
    out_of_play = {f"card:{plot.cards[card]}" for card in plot.finale}
    never_open = {lead.subject for lead in plot.leads if lead.opens > plot.closes(lead)} & failures

    def is_missing(node: str) -> bool:
        """Whether a node fails even with every card that can be read. A lead is asked only of a lost card."""
        shape = graph.nodes[node]["type"]
        if shape in ("card", "lead", "event"):
            return shape == "lead" or node in failures or node in out_of_play
        return (any if shape == "all" else all)(map(is_missing, graph.ways_in[node]))

    blame: dict[str, list[str]] = {}
    todo = sorted(failures)
    while todo:
        if (node := todo.pop()) not in blame:
            stands_alone = node in never_open or node in out_of_play
            blame[node] = [] if stands_alone else list(filter(is_missing, graph.ways_in[node]))
            todo += blame[node]
    return blame


def _dangling(node: str) -> Cause:
    """A name that points at nothing is an `any` with no parts, named after the subject that holds it."""
    return Cause(DANGLING_REFERENCE.name, node.removeprefix("any:").partition("/")[0])
