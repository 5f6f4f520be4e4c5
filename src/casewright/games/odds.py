"""Figures that come from counting plays, with their 95% confidence intervals."""

import math
import statistics
from dataclasses import dataclass

DEFAULT_PLAYS = 10_000
DEFAULT_SEED = 1

Z = statistics.NormalDist().inv_cdf(0.975)
_DIGITS = 4


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class SkillOdds:
    """How often a model player solves the case, whose moves are useful with the chance `skill` and else guesses."""

    skill: float
    plays: int
    solved: Estimate


def share(hits: int, count: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    part, spread = hits / count, Z**2 / count
    centre = (part + spread / 2) / (1 + spread)
    margin = math.sqrt(part * (1 - part) * spread + spread**2 / 4) / (1 + spread)
    values = part, max(0.0, centre - margin), min(1.0, centre + margin)
    return Estimate(*(round(value, _DIGITS) for value in values))


def percent(estimate: Estimate) -> str:
    """Never 0% or 100% for what happened only seldom, or not always."""
    value = estimate.value
    return "<1%" if 0 < value < 0.01 else ">99%" if 0.99 < value < 1 else f"{value:.0%}"


def percent_and_interval(estimate: Estimate) -> str:
    return f"{percent(estimate)} ({100 * estimate.low:.0f}–{100 * estimate.high:.0f})"
