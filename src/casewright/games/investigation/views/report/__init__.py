"""An investigation's part of the report."""

from casewright.findings.wording import counted
from casewright.games.deadline import Deadline
from casewright.games.investigation.core.balance import balance
from casewright.games.investigation.core.prover import Play
from casewright.games.investigation.core.story import Story
from casewright.games.investigation.views.diagrams.board import Board
from casewright.games.investigation.views.diagrams.evidence import evidence_graph
from casewright.games.investigation.views.diagrams.leads import lead_graph
from casewright.games.investigation.views.diagrams.routes import Routes
from casewright.games.investigation.views.diagrams.timetable import timetable
from casewright.games.investigation.views.report.details import Details
from casewright.games.investigation.views.report.solution import solution_section
from casewright.games.investigation.views.report.tightness import balance_section, essential_leads
from casewright.games.investigation.views.tables import MORE_TIME
from casewright.games.replies import Proof
from casewright.render.report import Figure, Part, Picture, Section

_PLAYS = 2_000
_MOST_ROWS = 300


def sections(story: Story, proof: Proof, deadline: Deadline) -> list[Section]:
    """Each analysis gets half of the time that is left, so that a slow one cannot starve the next."""
    board, plot = Board(story, proof), story.plot
    fastest = Routes(plot, _half_of(deadline)).fastest(plot.solution) if proof.verdict == "solvable" else None
    routes = Routes(plot, _half_of(deadline))
    deadline.progress("Finding the fastest way to each card")
    details = Details(board, routes)
    essential = essential_leads(plot, fastest, _half_of(deadline)) if fastest and plot.required else None
    return [
        _graph_section(board, details, fastest),
        solution_section(board, fastest),
        _timetable_section(board, routes),
        _evidence_section(board, details),
        balance_section(board, balance(plot, _half_of(deadline), plays=_PLAYS), essential),
    ]


def _half_of(deadline: Deadline) -> Deadline:
    return Deadline(deadline.remaining / 2, deadline.progress)


def _graph_section(board: Board, details: Details, fastest: Play | None) -> Section:
    network, plot = lead_graph(board), board.plot
    tours = (details.solution(fastest),) if fastest and plot.required else ()
    counts = {"card": len(plot.cards), "lead": board.lead_count, "question": len(plot.questions)}
    figures = (Figure(*counted(number, noun).split()) for noun, number in counts.items())
    return Section("Lead graph", (Picture(network, details.of_cards, tours),), tuple(figures))


def _evidence_section(board: Board, details: Details) -> Section:
    network = evidence_graph(board)
    picture = Picture(network, details.of_cards | details.of_questions())
    return Section("Evidence", (picture,) if network.nodes else ())


def _timetable_section(board: Board, routes: Routes) -> Section:
    plot, leads = board.plot, list(board.plot.leads)
    if not (plot.is_timed and leads):
        return Section("Timetable", ())
    parts: list[Part] = [
        "A bar is the time in which a lead is open. A diamond is the first time at which any play is ready for it."
    ]
    if len(leads) > _MOST_ROWS:
        leads.sort(key=lambda lead: (not board.is_impossible(lead.subject), plot.closes(lead)))
        del leads[_MOST_ROWS:]
        parts.append(
            f"Only {_MOST_ROWS} leads are shown: the dead ones, and those that close first. "
            "`graph --view timetable` draws them all."
        )
    chart = timetable(board, leads, routes)
    if not all(routes.is_settled(lead.needs) for lead in leads):
        parts.append(f"Time ran out before every arrival was proved. {MORE_TIME}")
    return Section("Timetable", (*parts, Picture(chart)))
