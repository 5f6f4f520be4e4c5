"""Estimates how players fare who do not know the case, by seeded plays."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from casewright.games.deadline import Deadline
from casewright.games.investigation.core import play
from casewright.games.investigation.core.needs import ALWAYS
from casewright.games.investigation.core.plot import Lead, Plot

_Z = statistics.NormalDist().inv_cdf(0.975)
_DIGITS = 4

Habit = Callable[[Plot, list[Lead]], list[Lead]]
"""Of the leads that can be followed, those among which a player picks at random."""


def _expiring_first(plot: Plot, leads: list[Lead]) -> list[Lead]:
    closing = [(plot.closes(lead), lead) for lead in leads if lead.until is not None and plot.expires(lead)]
    soonest = min((space for space, _ in closing), default=None)
    return [lead for space, lead in closing if space == soonest] or leads


HABITS: dict[str, Habit] = {"random": lambda _, leads: leads, "expiring-first": _expiring_first}


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class PlayerOdds:
    """How one kind of player fares. Either kind waits only when no lead can be followed."""

    player: str
    plays: int
    solved: Estimate
    score: Estimate
    scores: dict[str, Estimate]
    """By score, the share of plays that end with it."""
    questions: dict[str, Estimate]
    lead_minutes: Estimate
    waiting_minutes: Estimate


def simulate(plot: Plot, player: str, plays: int, seed: int, deadline: Deadline) -> PlayerOdds | None:
    """Stops early, with fewer plays, when time runs out."""
    chance, habit = random.Random(f"{player}/{seed}"), HABITS[player]
    offered: list[list[Lead]] = [[] for _ in plot.cards]
    for lead in plot.leads:
        offered[lead.origin].append(lead)
    scores, busy, answers, solved = list[int](), list[int](), Counter[str](), 0
    required = set(plot.required)
    while len(scores) < plays and not deadline.has_passed:
        if len(scores) % 500 == 0:
            deadline.progress(f"Simulating the {player} player: {len(scores):,} of {plays:,}")
        if (ending := _one_play(plot, offered, habit, chance, deadline)) is None:
            break
        answered = play.answered(plot, ending[0])
        answers.update(question.name for question in answered)
        solved += required.issubset(answered)
        scores.append(sum(question.points for question in answered))
        busy.append(ending[1] * plot.step)
    if not (count := len(scores)):
        return None
    return PlayerOdds(
        player=player,
        plays=count,
        solved=_share(solved, count),
        score=_mean(scores),
        scores={str(score): _share(times, count) for score, times in sorted(Counter(scores).items())},
        questions={question.name: _share(answers[question.name], count) for question in plot.questions},
        lead_minutes=_mean(busy),
        waiting_minutes=_mean([plot.last * plot.step - minutes for minutes in busy]),
    )


def _one_play(
    plot: Plot, offered: Sequence[Sequence[Lead]], habit: Habit, chance: random.Random, deadline: Deadline
) -> tuple[play.State, int] | None:
    """The state in which a play ends, and the spaces that it spent on leads."""
    turn, on_table, busy = play.opening(plot), list[Lead](), 0
    while (state := turn.after).now < plot.last:
        if deadline.has_passed:
            return None
        now, held = state.now, state.held
        for card in turn.read:
            on_table += offered[card]
        # For speed, only the leads that pass these simple tests are put to the rules.
        on_table = [
            lead for lead in on_table if not held >> lead.target & 1 and (lead.until is None or now <= lead.until)
        ]
        choices = [
            lead
            for lead in on_table
            if lead.opens <= now <= plot.last - lead.cost
            and (lead.requires is ALWAYS or play.is_open(plot, state, lead))
        ]
        if not choices and not plot.is_timed:
            break
        move = chance.choice(habit(plot, choices)) if choices else None
        busy += move.cost if move else 0
        turn = play.take(plot, state, move)
    return turn.after, busy


def _share(hits: int, count: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    share, spread = hits / count, _Z**2 / count
    centre = (share + spread / 2) / (1 + spread)
    margin = math.sqrt(share * (1 - share) * spread + spread**2 / 4) / (1 + spread)
    return _rounded(share, max(0.0, centre - margin), min(1.0, centre + margin))


def _mean(values: Sequence[int]) -> Estimate:
    mean = statistics.fmean(values)
    margin = _Z * statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0
    return _rounded(mean, mean - margin, mean + margin)


def _rounded(*values: float) -> Estimate:
    return Estimate(*(round(value, _DIGITS) for value in values))
