"""The odds of the model players, as text and as a chart."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import TYPE_CHECKING

from casewright.findings.wording import columns
from casewright.games.odds import Estimate, SkillOdds, percent_and_interval

if TYPE_CHECKING:
    from casewright.render.report import LineChart, Reading

MODEL = (
    "This is a model, not a forecast. Skill is the chance that a move follows, or makes for, a lead in hand that is on "
    "a shortest way to missing evidence and throws none away; any other move is a guess. The players stop once they "
    "can answer, never misread a card, and work out a code at no cost once they hold what it requires. Compare "
    "versions by it."
)
TOO_LARGE = "A case this large gets odds by skill only with more `--plays`."

_WIDTH = 100
_FULL_BAR = 30


def paragraph(words: str) -> list[str]:
    return wrap(words, _WIDTH)


def text_of(lines: Iterable[str]) -> str:
    return "\n".join(lines) + "\n"


def bar(estimate: Estimate) -> str:
    return "█" * round(estimate.value * _FULL_BAR)


def skill_rows(curve: Sequence[SkillOdds]) -> list[str]:
    rows = [[f"{each.skill:.0%}", percent_and_interval(each.solved), bar(each.solved)] for each in curve]
    return columns([["Skill", "Solves", ""], *rows], right=(0, 1))


def reading(x: float, estimate: Estimate) -> Reading:
    from casewright.render.report import Reading

    return Reading(x, estimate.value, percent_and_interval(estimate), (estimate.low, estimate.high))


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
