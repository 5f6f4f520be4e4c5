"""The diagrams of an investigation."""

from dataclasses import replace

from casewright.findings.errors import UsageError
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.deadline import Deadline
from casewright.games.investigation.core.story import Story
from casewright.games.investigation.views.diagrams.board import Board
from casewright.games.investigation.views.diagrams.evidence import evidence_graph
from casewright.games.investigation.views.diagrams.leads import lead_graph
from casewright.games.investigation.views.diagrams.routes import Routes
from casewright.games.investigation.views.diagrams.solution import solution_graph
from casewright.games.investigation.views.diagrams.timetable import timetable
from casewright.games.replies import Proof
from casewright.render.diagrams import Diagram, DiagramRequest
from casewright.source.names import canonical


def diagram(story: Story, request: DiagramRequest, proof: Proof, deadline: Deadline) -> Diagram:
    board, plot = Board(story, proof), story.plot
    centre = None if request.around is None else _card_called(board, request.around)
    if request.view == "timetable":
        if not plot.is_timed:
            raise UsageError("This case has no timeline, so it has no timetable.")
        leads = [lead for lead in plot.leads if centre in (None, lead.origin, lead.target)]
        return timetable(board, leads, Routes(plot, deadline))
    if request.view == "evidence":
        network = evidence_graph(board, centre)
    elif request.view == "solution":
        network = solution_graph(board, Routes(plot, deadline))
    else:
        network = lead_graph(board)
    if centre is None:
        return network
    near = network.around(board.card_id(centre), len(network.nodes) if request.view == "evidence" else 2)
    return replace(near, subtitle=f"Around {story.card_words(centre)} · {near.subtitle}")


def _card_called(board: Board, typed: str) -> int:
    """A card by its id or subject or, failing that, by the number that it is printed with."""
    name, story = canonical(typed.strip().removeprefix("card:")), board.story
    by_number = {board.number(card): card for card in range(len(story.plot.cards))}
    card = board.card_named(name)
    if card is None and name not in by_number:
        help = did_you_mean(name, story.plot.cards, "Give the id or the number of a card.")
        raise UsageError(f"This case has no card {quoted(name)}. {help}")
    return by_number[name] if card is None else card
