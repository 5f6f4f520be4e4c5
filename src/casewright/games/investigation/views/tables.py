"""Rows and words that the terminal and the report share."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from casewright.games.investigation.core.play import answered
from casewright.games.investigation.core.plot import Lead, Plot
from casewright.games.investigation.core.prover import Play

if TYPE_CHECKING:
    from casewright.games.investigation.core.balance import LeadBalance, QuestionBalance

MORE_TIME = "Allow more time with `--timeout`."


class Spell(NamedTuple):
    """A row of a play: its opening, one lead, or a stretch of waiting."""

    time: str
    move: Lead | str
    minutes: str
    read: list[int]
    answers: str
    """The questions that can now be answered for the first time."""


def spells(plot: Plot, play: Play) -> Iterator[Spell]:
    opening, start, known = play.turns[0], 0, set[str]()
    for move, grouped in groupby(play.turns, key=lambda turn: turn.move or ("Start" if turn is opening else "Wait")):
        turns = list(grouped)
        state = turns[-1].after
        new = [question.name for question in answered(plot, state) if question.name not in known]
        minutes = "" if turns[0] is opening else str((state.now - start) * plot.step)
        yield Spell(plot.clock(start), move, minutes, [card for turn in turns for card in turn.read], ", ".join(new))
        known.update(new)
        start = state.now


def earliest_words(question: QuestionBalance | None) -> str:
    return "undecided" if question is None else (question.earliest or "any time") if question.answerable else "never"


def last_time_words(lead: LeadBalance | None) -> str:
    return "undecided" if lead is None else (lead.last_time or "any time") if lead.in_a_solution else "never"
