"""The lead graph with the fastest solution picked out."""

from dataclasses import replace

from casewright.games.investigation.views.diagrams.board import CARD, CLUE_CARD, Board
from casewright.games.investigation.views.diagrams.leads import DRAW, LEAD, TIMED_LEAD, lead_graph
from casewright.games.investigation.views.diagrams.routes import Routes
from casewright.render.diagrams import Edge, Line, Look, Network, Node

READ = Look("read on the way", "green", "bold")
FOLLOWED = Look("followed", "green", "bold")
UNUSED = Look("not in this play", "faint")


def solution_graph(board: Board, routes: Routes) -> Network:
    network, plot = lead_graph(board), board.plot
    play = routes.fastest(plot.solution)
    if play is None:
        why = "No play solves it" if routes.is_settled(plot.solution) else "Time ran out before the fastest was proved"
        return replace(network, subtitle=f"{why}, so no solution is marked · {network.subtitle}")
    read = {board.card_id(card) for turn in play.turns for card in turn.read}
    steps = {
        lead.subject: Line(f"step {number}" + f" at {plot.clock(play.time_of(lead))}" * plot.is_timed, "green")
        for number, lead in enumerate(play.leads, 1)
    }

    def node(plain: Node) -> Node:
        if plain.look not in (CARD, CLUE_CARD):
            return plain
        return replace(plain, look=READ) if plain.id in read else replace(plain, look=UNUSED)

    def edge(plain: Edge) -> Edge:
        if plain.id in steps:
            return replace(plain, look=FOLLOWED, lines=(*plain.lines, steps[plain.id]))
        if plain.look in (LEAD, TIMED_LEAD):
            return replace(plain, look=UNUSED, lines=tuple(Line(line.text) for line in plain.lines))
        is_unused_draw = plain.look == DRAW and plain.source not in read
        return replace(plain, look=replace(DRAW, tone="faint", meaning="")) if is_unused_draw else plain

    summary = f"The fastest solution ends at {plot.clock(play.finish)}" if plot.is_timed else "A solution"
    nodes, edges = tuple(map(node, network.nodes)), tuple(map(edge, network.edges))
    return replace(network, subtitle=f"{summary} · {network.subtitle}", nodes=nodes, edges=edges)
