"""Estimates how players fare who read nothing, by seeded plays."""

import random
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from casewright.games.bits import as_bits
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.recall import QuickPlay, picked, remembered
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import State
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.mechanics.windows import expires
from casewright.games.odds import Estimate, mean, share

PLAYERS = ("random", "expiring-first")
"""Both pick at random among the leads that they can follow; the second among those that expire soonest, if any do."""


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


def simulate(quick: QuickPlay, player: str, plays: int, seed: int, deadline: Deadline) -> PlayerOdds | None:
    """Stops early, with fewer plays, when time runs out."""
    machine, chance = quick.machine, random.Random(f"{player}/{seed}")
    table = _Table(quick, by_closing(machine) if player == "expiring-first" else [])
    answered_in = remembered(partial(play.answered, machine), [question.needs for question in machine.questions])
    scores, answers, solved = list[int](), Counter[str](), 0
    busy, waiting = list[int](), list[int]()
    with suppress(OutOfTime):
        for number in range(plays):
            deadline.enforce()
            if number % 500 == 0:
                deadline.progress(f"Simulating the {player} player: {number:,} of {plays:,}")
            end, on_leads, waited = table.play(chance.random)
            answered = answered_in(end)
            if quick.is_solved(end):
                solved += 1
            answers.update([question.name for question in answered])
            scores.append(sum([question.points for question in answered]))
            busy.append(on_leads * machine.clock.step)
            waiting.append(waited * machine.clock.step)
    if not (count := len(scores)):
        return None
    return PlayerOdds(
        player=player,
        plays=count,
        solved=share(solved, count),
        score=mean(scores),
        scores={str(score): share(times, count) for score, times in sorted(Counter(scores).items())},
        questions={question.name: share(answers[question.name], count) for question in machine.questions},
        lead_minutes=mean(busy),
        waiting_minutes=mean(waiting),
    )


def by_closing(machine: Machine) -> list[int]:
    """The leads that expire, in sets that close together, the soonest first."""
    closings: dict[int, list[int]] = {}
    for index, lead in enumerate(machine.leads):
        if expires(lead, machine):
            closings.setdefault(lead.sieve.spaces.bit_length(), []).append(index)
    return [as_bits(closings[space]) for space in sorted(closings)]


def first_among(moves: int, preferred: list[int]) -> int:
    """Those of some moves that are in the first set which has any of them, or else all."""
    for each in preferred:
        if moves & each:
            return moves & each
    return moves


class _Table:
    def __init__(self, quick: QuickPlay, preferred: list[int]) -> None:
        self.quick, self.preferred = quick, preferred
        self.costs = [action.cost for action in quick.machine.actions]

    def play(self, roll: Callable[[], float]) -> tuple[State, int, int]:
        """The state in which one play ends, and the spaces that it spent on leads and on waiting."""
        quick, machine = self.quick, self.quick.machine
        state, busy, waited = quick.opening, 0, 0
        while legal := quick.legal(state):
            if leads := legal & quick.leads:
                move = picked(first_among(leads, self.preferred) if self.preferred else leads, roll())
                busy += self.costs[move]
            else:
                move = picked(legal, roll()) if legal.bit_count() > 1 else legal.bit_length() - 1
                if machine.actions[move] is machine.wait:
                    waited += 1
            state = quick.after(state, move)
        return state, busy, waited
