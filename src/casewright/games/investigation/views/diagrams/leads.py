"""The lead graph: every card, and every lead, draw and event that gives one."""

from collections.abc import Iterator
from dataclasses import replace

import networkx as nx

from casewright.games.investigation.views.diagrams.board import UNSETTLED, Board, terms
from casewright.render.diagrams import Edge, Line, Look, Network, Node
from casewright.source.names import fold

LEAD = Look("lead")
TIMED_LEAD = Look("lead with a window", "amber")
DRAW = Look("draw", "blue", "double")
DEAD = Look("dead lead", "red", "dashed", head="cross")
STRANDED = Look("on an unreachable card", "faint", "dotted")
BROKEN = Look("left out of play", "red", "dotted", head="dot")
MISSING = Look("missing card", "red", "dotted", "pill")

_LONGEST_OPENING = 4


def lead_graph(board: Board) -> Network:
    return _LeadGraph(board).network()


class _LeadGraph:
    """Reads the source and not only the plot, so that what points at nothing is seen too."""

    def __init__(self, board: Board) -> None:
        self.board, self.plot = board, board.plot
        self.leads = {lead.subject: lead for lead in self.plot.leads}
        self.nodes = {node.id: node for node in map(board.card_node, range(len(self.plot.cards)))}

    def network(self) -> Network:
        edges = tuple(edge for card in range(len(self.plot.cards)) for edge in (*self._draws(card), *self._leads(card)))
        self._mark_broken_events()
        network = Network(self.board.title, self.board.summary, tuple(self.nodes.values()), edges, self._opening(edges))
        graph, start = network.as_graph(), self.board.card_id(self.plot.start)
        graph.add_edges_from((start, self.board.card_id(card)) for card in self.board.event_times)
        met = nx.single_source_shortest_path_length(graph, start)
        return replace(network, nodes=tuple(self.nodes[name] for name in dict.fromkeys([*met, *self.nodes])))

    def _opening(self, edges: tuple[Edge, ...]) -> tuple[str, ...]:
        """The start card and the first few that it draws one by one, as long as nothing else joins them."""
        card, names = self.plot.start, [self.board.card_id(self.plot.start)]
        while self.plot.draws[card] and len(names) < _LONGEST_OPENING:
            card = self.plot.draws[card][0]
            longer = {*names, self.board.card_id(card)}
            joining = sum(edge.source != edge.target and {edge.source, edge.target} <= longer for edge in edges)
            if len(longer) == len(names) or joining > len(names):
                break
            names.append(self.board.card_id(card))
        return tuple(names)

    def _draws(self, card: int) -> Iterator[Edge]:
        source, drawn = self.board.card_id(card), set(map(self.board.card_id, self.plot.draws[card]))
        for target in dict.fromkeys(map(self._target, self.board.story.written_card(card).draw)):
            yield Edge(source, target, DRAW if target in drawn else BROKEN)

    def _leads(self, card: int) -> Iterator[Edge]:
        board = self.board
        for position, written in enumerate(board.story.written_card(card).leads, 1):
            subject = f"lead:{self.plot.cards[card]}.{position}"
            lead, has_window = self.leads.get(subject), (written.opens, written.until) != (None, None)
            lines = [Line(terms(written), "amber" if has_window else None)] if self.plot.is_timed else []
            if lead and (condition := board.condition(lead)):
                lines.append(Line(condition))
            lines += board.flags(subject)
            look = self._lead_look(card, subject) or (TIMED_LEAD if has_window else LEAD)
            target = self._target(written.card)
            yield Edge(board.card_id(card), target, look, board.words(written.label), tuple(lines), subject)

    def _lead_look(self, card: int, subject: str) -> Look | None:
        if subject not in self.leads:
            return BROKEN
        if self.board.is_impossible(subject):
            return DEAD
        if self.board.is_undecided(subject):
            return UNSETTLED
        return STRANDED if self.board.is_impossible(self.board.card_id(card)) else None

    def _mark_broken_events(self) -> None:
        timeline = self.board.story.model.timeline
        for minute, name in timeline.events.items() if timeline else ():
            if self.board.card_named(name) not in self.board.event_times:
                node, time = self.nodes[self._target(name)], str(minute)
                lines = (*node.lines, Line(f"event at {time}"), *self.board.flags(f"event:{time}"))
                self.nodes[node.id] = replace(node, lines=lines)

    def _target(self, name: str) -> str:
        if (card := self.board.card_named(name)) is not None:
            return self.board.card_id(card)
        missing = f"missing:{fold(name)}"
        return self.nodes.setdefault(missing, Node(missing, f"No card {name}", MISSING)).id
