"""The typed card graph. An edge runs from what is had to what it helps to get.

A card, a clue and an `any` node need one of their ways in; a lead, a question and an `all` node need every one.
So a card's descendants only bound what it lets players read.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from casewright.games.investigation.core.needs import ALWAYS, AllOf, Need, cards_in
from casewright.games.investigation.core.plot import Plot

if TYPE_CHECKING:
    import networkx as nx


@dataclass
class Outline:
    """The graph as plain maps, for `check`: importing networkx takes longer than proving a small case."""

    nodes: dict[str, dict[str, object]] = field(default_factory=dict)
    ways_in: dict[str, dict[str, str]] = field(default_factory=dict)
    """By node, the role of the edge from each node before it."""

    def add_node(self, node: str, **attributes: object) -> None:
        self.nodes[node], self.ways_in[node] = attributes, {}

    def add_edge(self, before: str, node: str, role: str) -> None:
        self.ways_in[node][before] = role


def card_graph(plot: Plot) -> "nx.DiGraph[str]":
    import networkx as nx

    plain = outline(plot)
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(plain.nodes.items())
    graph.add_edges_from((a, b, {"role": role}) for b, ways in plain.ways_in.items() for a, role in ways.items())
    return graph


def outline(plot: Plot) -> Outline:
    graph = Outline()
    cards = [f"card:{name}" for name in plot.cards]
    finale = set(plot.finale)
    for index, card in enumerate(cards):
        graph.add_node(card, type="card", start=index == plot.start, finale=index in finale)
    for card, drawn in zip(cards, plot.draws, strict=True):
        for each in drawn:
            graph.add_edge(card, cards[each], role="draws")
    for name, clue in plot.clues.items():
        graph.add_node(f"clue:{name}", type="clue")
        for each in cards_in(clue):
            graph.add_edge(cards[each], f"clue:{name}", role="reveals")
    for space, target in plot.events.items():
        event = f"event:{plot.clock(space)}"
        graph.add_node(event, type="event", time=plot.clock(space))
        graph.add_edge(cards[plot.start], event, role="starts")
        graph.add_edge(event, cards[target], role="gives")

    def node_of(need: Need, name: str) -> str:
        if isinstance(need, int):
            return cards[need]
        if not isinstance(need, AllOf) and need.name in plot.clues:
            return f"clue:{need.name}"
        word = "all" if isinstance(need, AllOf) else "any"
        graph.add_node(f"{word}:{name}", type=word)
        for number, part in enumerate(need.parts, 1):
            graph.add_edge(node_of(part, f"{name}/{number}"), f"{word}:{name}", role="part")
        return f"{word}:{name}"

    for lead in plot.leads:
        window = {"from": lead.opens or None, "until": lead.until}
        times = {key: None if space is None else plot.clock(space) for key, space in window.items()}
        graph.add_node(lead.subject, type="lead", minutes=lead.cost * plot.step if plot.is_timed else None, **times)
        if lead.requires != ALWAYS:
            graph.add_edge(node_of(lead.requires, lead.subject), lead.subject, role="requires")
        graph.add_edge(cards[lead.origin], lead.subject, role="offers")
        graph.add_edge(lead.subject, cards[lead.target], role="gives")
    for question in plot.questions:
        subject = f"question:{question.name}"
        graph.add_node(subject, type="question", points=question.points, bonus=question.is_bonus)
        graph.add_edge(node_of(question.needs, subject), subject, role="needs")
    return graph
