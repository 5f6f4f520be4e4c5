"""The typed card graph. An edge runs from what is had to what it helps to get.

A card, a clue and an `any` node need one of their ways in; a lead, a question and an `all` node need every one.
So a card's descendants only bound what it lets players read.
"""

import networkx as nx

from casewright.games.investigation.core.needs import ALWAYS, AllOf, Need, cards_in
from casewright.games.investigation.core.plot import Plot


def card_graph(plot: Plot) -> "nx.DiGraph[str]":
    graph: nx.DiGraph[str] = nx.DiGraph()
    cards = [f"card:{name}" for name in plot.cards]
    finale = set(plot.finale)
    for index, card in enumerate(cards):
        graph.add_node(card, type="card", start=index == plot.start, finale=index in finale)
    for card, drawn in zip(cards, plot.draws, strict=True):
        graph.add_edges_from(((card, cards[each]) for each in drawn), role="draws")
    for name, clue in plot.clues.items():
        graph.add_node(f"clue:{name}", type="clue")
        graph.add_edges_from(((cards[card], f"clue:{name}") for card in cards_in(clue)), role="reveals")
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
