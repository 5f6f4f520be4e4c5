"""Rows and words that the terminal and the report share."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.machine.play import Play, answered

if TYPE_CHECKING:
    from casewright.games.investigation.analyses.balance import LeadBalance, QuestionBalance

MORE_TIME = "Allow more time with `--timeout`."


class Spell(NamedTuple):
    """A row of a play: its opening, one lead, one journey, or a stretch of waiting."""

    time: str
    move: Lead | str
    minutes: str
    read: list[int]
    answers: str
    """The questions that can now be answered for the first time."""


def spells(case: Compiled, play: Play) -> Iterator[Spell]:
    machine, start, known = case.machine, play.turns[0].after.now, set[str]()
    for move, grouped in groupby(play.turns, key=lambda turn: turn.move):
        turns = list(grouped)
        state = turns[-1].after
        new = [question.name for question in answered(machine, state) if question.name not in known]
        minutes = str((state.now - start) * machine.clock.step) if move else ""
        read = [card for turn in turns for card in turn.read]
        yield Spell(machine.clock.time(start), _shown(move), minutes, read, ", ".join(new))
        known.update(new)
        start = state.now


def _shown(move: Action | None) -> Lead | str:
    if move is None or isinstance(move, Lead):
        return move or "Start"
    verb, _, place = move.name.partition(":")
    return f"{verb.capitalize()} to {place}" if place else verb.capitalize()


def earliest_words(question: QuestionBalance | None) -> str:
    if question is None:
        return "undecided"
    return (question.earliest or "any time") if question.answerable else "never"


def last_time_words(lead: LeadBalance | None) -> str:
    if lead is None:
        return "undecided"
    return (lead.last_time or "any time") if lead.in_a_solution else "never"
