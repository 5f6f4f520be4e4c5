"""The fastest solution, step by step."""

from collections.abc import Iterator

from casewright.games.investigation.core.prover import Play
from casewright.games.investigation.views.diagrams.board import Board
from casewright.games.investigation.views.tables import MORE_TIME, spells
from casewright.render.report import Entry, Figure, Link, Section, Table


def solution_section(board: Board, fastest: Play | None) -> Section:
    plot, title = board.plot, "Solution"
    if board.proof.verdict != "solvable" or not plot.required:
        return Section(title, ())
    if fastest is None:
        return Section(title, (f"Time ran out before the fastest solution was proved. {MORE_TIME}",))
    headings, rows = ("Time", "Move", "Minutes", "Reads", "Answers"), tuple(_rows(board, fastest))
    if not plot.is_timed:
        untimed = tuple((row[1], *row[3:]) for row in rows)
        return Section(title, (Table("A solving play", (headings[1], *headings[3:]), untimed),))
    finish, spare = plot.clock(fastest.finish), (plot.last - fastest.finish) * plot.step
    note = f"It solves the case at {finish}, and it is proved that no play does so sooner."
    figures = (Figure(finish, "fastest solution"), Figure(f"{spare} min", "to spare"))
    return Section(title, (Table("The fastest solving play", headings, rows, note),), figures)


def _rows(board: Board, play: Play) -> Iterator[tuple[Entry, ...]]:
    for time, move, minutes, read, answers in spells(board.plot, play):
        words = move if isinstance(move, str) else Link(board.lead_label(move), board.card_id(move.target))
        yield time, words, minutes, "; ".join(map(board.card_name, read)), answers
