"""Finds the move at which a game was lost. Every answer is proved, by a solving play or by the prover."""

import random
from collections.abc import Iterable, Sequence
from contextlib import suppress

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.skill import SkilledPlayer
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import State
from casewright.games.investigation.prover import Goal, Prover

_QUICK_TRIES = 30
_QUICK_SKILL = 0.95


class Losses:
    """What is learnt of a state serves every game that passes through it."""

    def __init__(self, player: SkilledPlayer, deadline: Deadline) -> None:
        self.player, self.machine, self.deadline = player, player.machine, deadline
        self._prover = Prover(self.machine, deadline)
        self._can_win: dict[State, bool] = {}
        self._roll = random.Random(0).random

    def settle(self, games: Sequence[Sequence[State]]) -> None:
        """Every game gets the cheap means before any gets a solver, so that one hard game cannot starve the rest."""
        with suppress(OutOfTime):
            for means in (self._by_playing_on, self._by_bounds, self._by_proof):
                for number, states in enumerate(games, 1):
                    self.deadline.progress(f"Finding where each game was lost: {number:,} of {len(games):,}")
                    means(states)

    def is_settled(self, states: Sequence[State]) -> bool:
        open_until, lost_from = self._bounds(states)
        return lost_from - open_until == 1

    def lost_at(self, states: Sequence[State]) -> int | None:
        """For a game that is settled. In a case that cannot be solved at all, it is the first move."""
        move = max(1, self._bounds(states)[1])
        return move if move < len(states) else None

    def _bounds(self, states: Sequence[State]) -> tuple[int, int]:
        """The last state that is known to be open, and the first that is known to be lost."""
        known = [self._can_win.get(state) for state in states]
        open_until = max((at for at, can_win in enumerate(known) if can_win), default=-1)
        return open_until, known.index(False) if False in known else len(states)

    def _by_playing_on(self, states: Sequence[State]) -> None:
        self._note_wins(state for state in states if self.player.quick.is_solved(state))
        low, high = self._bounds(states)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self._wins_by_playing(states[middle]) else (low, middle)

    def _wins_by_playing(self, state: State) -> bool:
        for _ in range(_QUICK_TRIES):
            self.deadline.enforce()
            onward = self.player.states(state, _QUICK_SKILL, self._roll)
            if any(map(self._can_win.get, onward)) or play.is_solved(self.machine, onward[-1]):
                self._note_wins([state])
                return True
        return False

    def _by_bounds(self, states: Sequence[State]) -> None:
        self._halve(states, is_cheap=True)

    def _by_proof(self, states: Sequence[State]) -> None:
        self._halve(states, is_cheap=False)

    def _halve(self, states: Sequence[State], *, is_cheap: bool) -> None:
        """The loss is seldom far past the last state from which a win is known, so the probe strides up from there."""
        (low, high), stride = self._bounds(states), 1
        while high - low > 1:
            probe = min(low + stride, (low + high) // 2)
            can_win = self._ask(states[probe], is_cheap=is_cheap)
            if can_win is False:
                high = probe
            else:
                low, stride = probe, stride * 2

    def _ask(self, state: State, *, is_cheap: bool) -> bool | None:
        """None if these means cannot tell."""
        prover = self._prover.at(state)
        try:
            found = (prover.cheaply() if is_cheap else prover).find(Goal(self.machine.solution))
        except OutOfTime:
            self.deadline.enforce()
            return None
        self._can_win[state] = found is not None
        self._note_wins(turn.after for turn in (found.turns if found else ()))
        return found is not None

    def _note_wins(self, states: Iterable[State]) -> None:
        self._can_win.update(dict.fromkeys(states, True))
