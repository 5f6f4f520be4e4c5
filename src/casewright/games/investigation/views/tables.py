"""Rows and words that the terminal and the report share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Action
from casewright.games.investigation.machine.play import Play, answered
from casewright.games.odds import Estimate, SkillOdds, percent_and_interval

if TYPE_CHECKING:
    from casewright.games.investigation.analyses.tuning.balance import LeadBalance, QuestionBalance
    from casewright.render.report import DataPoint, LineChart

MORE_TIME = "Allow more time with `--timeout`."
RAN_OUT = f"Time ran out before all was settled. {MORE_TIME}"
MODEL = (
    "This is a model, not a forecast. Skill is the chance that a move follows, or makes for, a lead in hand that is on "
    "a shortest way to missing evidence and throws none away; any other move is a guess. The players stop once they "
    "can answer, never misread a card, and work out a code at no cost once they hold what it requires. Compare "
    "versions by it."
)
TOO_LARGE = "A case this large gets odds by skill only with more `--plays`."

WIDTH = 100
_FULL_BAR = 30


class PlayRow(NamedTuple):
    """A row of a play: its opening, one lead, one journey, or a stretch of waiting."""

    time: str
    move: Action | None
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
        yield PlayRow(machine.clock.time(start), move, minutes, read, ", ".join(new))
        known.update(new)
        start = state.now


def question_cells(question: QuestionBalance | None, name_leads: Callable[[Sequence[str]], str]) -> tuple[str, str]:
    """Its earliest time, and the leads that it cannot do without."""
    if question is None or not question.answerable:
        return "never" if question else "undecided", ""
    return question.earliest or "any time", name_leads(question.indispensable) or "none"


def spaces_by_time(case: Compiled) -> dict[str | None, int]:
    """To sort the times of a `Balance`, which are text as in its JSON."""
    clock = case.machine.clock
    return {clock.time(space): space for space in range(clock.last + 1)}


def last_time_words(lead: LeadBalance | None) -> str:
    if lead is None:
        return "undecided"
    return (lead.last_time or "any time") if lead.in_a_solution else "never"


def paragraph(words: str) -> list[str]:
    return wrap(words, WIDTH)


def text_of(*blocks: Sequence[str]) -> str:
    """With a blank line between blocks of lines. Empty ones are left out."""
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def bar(estimate: Estimate) -> str:
    return "█" * round(estimate.value * _FULL_BAR)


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
