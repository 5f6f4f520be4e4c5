"""The fastest solution, step by step."""

from collections.abc import Iterator
from itertools import groupby

from casewright.games.investigation.core.play import Turn, answered
from casewright.games.investigation.core.prover import Play
from casewright.games.investigation.views.diagrams.board import Board
from casewright.games.investigation.views.report.tightness import MORE_TIME
from casewright.render.report import Entry, Figure, Link, Section, Table


def solution_section(board: Board, fastest: Play | None) -> Section:
    plot, title = board.plot, "Solution"
    if board.proof.verdict != "solvable" or not plot.required:
        return Section(title, ())
    if fastest is None:
        return Section(title, (f"Time ran out before the fastest solution was proved. {MORE_TIME}",))
    headings, rows = ("Time", "Minutes", "Move", "Reads", "Answers"), tuple(_rows(board, fastest))
    if not plot.is_timed:
        return Section(title, (Table("A solving play", headings[2:], tuple(row[2:] for row in rows)),))
    finish, spare = plot.clock(fastest.finish), (plot.last - fastest.finish) * plot.step
    note = f"It solves the case at {finish}, and it is proved that no play does so sooner."
    figures = (Figure(finish, "fastest solution"), Figure(f"{spare} min", "to spare"))
    return Section(title, (Table("The fastest solving play", headings, rows, note),), figures)


def _rows(board: Board, play: Play) -> Iterator[tuple[Entry, ...]]:
    plot, known = board.plot, set[str]()
    for start, spell in _spells(play):
        move, state = spell[0].move, spell[-1].after
        new = [question.name for question in answered(plot, state) if question.name not in known]
        known.update(new)
        reads = ", ".join(board.card_name(card) for turn in spell for card in turn.read)
        is_opening = spell[0] is play.turns[0]
        words = Link(board.lead_label(move), board.card_id(move.target)) if move else "Start" if is_opening else "Wait"
        yield (
            plot.clock(start),
            "" if is_opening else str((state.now - start) * plot.step),
            words,
            reads,
            ", ".join(new),
        )


def _spells(play: Play) -> Iterator[tuple[int, list[Turn]]]:
    """The opening, each lead and each stretch of waiting, with the space on which it begins."""
    start = 0
    for _, grouped in groupby(play.turns, key=lambda turn: turn.move or turn is play.turns[0]):
        turns = list(grouped)
        yield start, turns
        start = turns[-1].after.now
