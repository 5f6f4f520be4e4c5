"""Estimates how players fare who do not know the case, by seeded plays."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from casewright.games.bits import as_bits
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import State
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.machine.moves import MoveFinder
from casewright.games.investigation.mechanics.windows import expires

_Z = statistics.NormalDist().inv_cdf(0.975)
_DIGITS = 4

PLAYERS = ("random", "expiring-first")
"""Both pick at random among the leads that they can follow; the second among those that expire soonest, if any do."""


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class PlayerOdds:
    """How one kind of player fares. Either kind waits or travels only when no lead can be followed."""

    player: str
    plays: int
    solved: Estimate
    score: Estimate
    scores: dict[str, Estimate]
    """By score, the share of plays that end with it."""
    questions: dict[str, Estimate]
    lead_minutes: Estimate
    waiting_minutes: Estimate


def simulate(machine: Machine, player: str, plays: int, seed: int, deadline: Deadline) -> PlayerOdds | None:
    """Stops early, with fewer plays, when time runs out."""
    chance, table = random.Random(f"{player}/{seed}"), _Table(machine, player == "expiring-first")
    scores, answers, solved = list[int](), Counter[str](), 0
    busy, waiting = list[int](), list[int]()
    with suppress(OutOfTime):
        for number in range(plays):
            deadline.enforce()
            if number % 500 == 0:
                deadline.progress(f"Simulating the {player} player: {number:,} of {plays:,}")
            end, on_leads, waited = table.play(chance, deadline)
            answered = play.answered(machine, end)
            answers.update(question.name for question in answered)
            if sum(not question.is_bonus for question in answered) == len(machine.required):
                solved += 1
            scores.append(sum(question.points for question in answered))
            busy.append(on_leads * machine.clock.step)
            waiting.append(waited * machine.clock.step)
    if not (count := len(scores)):
        return None
    return PlayerOdds(
        player=player,
        plays=count,
        solved=_share(solved, count),
        score=_mean(scores),
        scores={str(score): _share(times, count) for score, times in sorted(Counter(scores).items())},
        questions={question.name: _share(answers[question.name], count) for question in machine.questions},
        lead_minutes=_mean(busy),
        waiting_minutes=_mean(waiting),
    )


class _Table:
    def __init__(self, machine: Machine, is_hurried: bool) -> None:
        self.machine, self.finder, self.opening = machine, MoveFinder(machine.actions), play.opening(machine).after
        self.leads = (1 << len(machine.leads)) - 1
        closings: dict[int, list[int]] = {}
        for index, lead in enumerate(machine.leads):
            if is_hurried and expires(lead, machine):
                closings.setdefault(lead.sieve.spaces.bit_length(), []).append(index)
        self.expiring = [as_bits(closings[space]) for space in sorted(closings)]

    def play(self, chance: random.Random, deadline: Deadline) -> tuple[State, int, int]:
        """The state in which one play ends, and the spaces that it spent on leads and on waiting."""
        state, busy, waited = self.opening, 0, 0
        while legal := self.finder.legal_bits(state):
            choices = next(
                (soonest for leads in self.expiring if (soonest := legal & leads)), legal & self.leads or legal
            )
            if legal & self.leads or choices & choices - 1:
                for _ in range(int(chance.random() * choices.bit_count())):
                    choices &= choices - 1
            move = self.machine.actions[(choices & -choices).bit_length() - 1]
            if legal & self.leads:
                busy += move.cost
            elif move is self.machine.wait:
                waited += 1
            if not move.cost:
                deadline.enforce()
            state = play.take(self.machine, state, move).after
        return state, busy, waited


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
