"""Rows and words that the terminal and the report share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from casewright.findings.wording import columns
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.machine.play import Play, answered
from casewright.games.odds import Estimate, SkillOdds, percent_and_interval

if TYPE_CHECKING:
    from casewright.games.investigation.analyses.tuning.balance import LeadBalance, QuestionBalance
    from casewright.render.report import DataPoint, LineChart

MORE_TIME = "Allow more time with `--timeout`."


class PlayRow(NamedTuple):
    """A row of a play: its opening, one lead, one journey, or a stretch of waiting."""

    time: str
    move: Lead | str
    minutes: str
    read: list[int]
    answers: str
    """The questions that can now be answered for the first time."""


def play_rows(case: Compiled, play: Play) -> Iterator[PlayRow]:
    machine, start, known = case.machine, play.turns[0].after.now, set[str]()
    for move, grouped in groupby(play.turns, key=lambda turn: turn.move):
        turns = list(grouped)
        state = turns[-1].after
        new = [question.name for question in answered(machine, state) if question.name not in known]
        minutes = str((state.now - start) * machine.clock.step) if move else ""
        read = [card for turn in turns for card in turn.read]
        yield PlayRow(machine.clock.time(start), _shown(move), minutes, read, ", ".join(new))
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


MODEL = (
    "This is a model, not a forecast. Skill is the chance that a move follows, or makes for, a lead in hand that is on "
    "a shortest way to missing evidence and throws none away; any other move is a guess. The players stop once they "
    "can answer, never misread a card, and work out a code at no cost once they hold what it requires. Compare "
    "versions by it."
)
TOO_LARGE = "A case this large gets odds by skill only with more `--plays`."

WIDTH = 100
_FULL_BAR = 30


def paragraph(words: str) -> list[str]:
    return wrap(words, WIDTH)


def text_of(lines: Iterable[str]) -> str:
    return "\n".join(lines) + "\n"


def bar(estimate: Estimate) -> str:
    return "█" * round(estimate.value * _FULL_BAR)


def skill_rows(curve: Sequence[SkillOdds]) -> list[str]:
    rows = [[f"{each.skill:.0%}", percent_and_interval(each.solved), bar(each.solved)] for each in curve]
    return columns([["Skill", "Solves", ""], *rows], right=(0, 1))


def reading(x: float, estimate: Estimate) -> DataPoint:
    from casewright.render.report import DataPoint

    return DataPoint(x, estimate.value, percent_and_interval(estimate), (estimate.low, estimate.high))


def skill_chart(curve: Sequence[SkillOdds], marks: tuple[tuple[float, str], ...] = ()) -> LineChart:
    from casewright.render.report import Curve, LineChart

    return LineChart(
        "The chance of solving, by skill",
        "Skill",
        (Curve("Solves the case", tuple(reading(each.skill, each.solved) for each in curve)),),
        x_labels={each.skill: f"{each.skill:.0%}" for each in curve},
        y_format="{:.0%}",
        full=1,
        marks=marks,
        note=f"{MODEL} The band is the 95% confidence interval of {curve[0].plays:,} plays for each skill.",
    )
