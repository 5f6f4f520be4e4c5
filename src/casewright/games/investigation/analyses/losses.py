"""Finds the move at which a game was lost. Every answer is proved, by a solving play or by the prover."""

import random
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.skill import SkilledPlayer, effort
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import State
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover import Goal, Prover

_QUICK_TRIES = 100
_QUICK_SKILL = 0.9
_MOST_KNOWN_PLAYS = 40


class Losses:
    """What is learnt of a state serves every game that passes through it."""

    def __init__(self, player: SkilledPlayer, deadline: Deadline) -> None:
        self.player, self.machine, self.deadline = player, player.machine, deadline
        self._prover = Prover(self.machine, deadline)
        self._can_win: dict[State, bool] = {}
        self._known_plays: deque[list[Lead]] = deque(maxlen=_MOST_KNOWN_PLAYS)
        self._tries = int(_QUICK_TRIES / effort(self.machine))
        self._roll = random.Random(0).random

    def settle(self, games: Sequence[Sequence[State]]) -> None:
        """Every game gets the cheap means before any gets a solver, so that one hard game cannot starve the rest."""
        with suppress(OutOfTime):
            for means in (self._by_playing_on, self._by_bounds, self._by_proof):
                for number, states in enumerate(games, 1):
                    self.deadline.enforce()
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
        for _ in range(self._tries):
            onward = self.player.states(state, _QUICK_SKILL, self._roll, self.deadline)
            if any(map(self._can_win.get, onward)) or play.is_solved(self.machine, onward[-1]):
                self._note_wins([state])
                return True
        return False

    def _by_bounds(self, states: Sequence[State]) -> None:
        self._halve(states, is_cheap=True)

    def _by_proof(self, states: Sequence[State]) -> None:
        self._halve(states, is_cheap=False)

    def _halve(self, states: Sequence[State], *, is_cheap: bool) -> None:
        low, high = self._bounds(states)
        while high - low > 1:
            middle = (low + high + 1) // 2
            is_lost = self._ask(states[middle], is_cheap=is_cheap) is False
            low, high = (low, middle) if is_lost else (middle, high)

    def _wins_like_a_known_play(self, state: State) -> bool:
        """The leads of a play that took a solver often serve another game too."""
        steering, first = self._prover.situation.steering, play.Turn(None, (), state)
        for leads in self._known_plays:
            self.deadline.enforce()
            if any(self.player.quick.is_solved(turn.after) for turn in steering.following(first, leads, None, 0)):
                self._note_wins([state])
                return True
        return False

    def _ask(self, state: State, *, is_cheap: bool) -> bool | None:
        """None if these means cannot tell."""
        if not is_cheap and self._wins_like_a_known_play(state):
            return True
        prover = self._prover.at(state)
        try:
            found = (prover.cheaply() if is_cheap else prover).find(Goal(self.machine.solution))
        except OutOfTime:
            self.deadline.enforce()
            return None
        self._can_win[state] = found is not None
        if found:
            self._note_wins(turn.after for turn in found.turns)
            self._known_plays.appendleft(found.leads)
        return found is not None

    def _note_wins(self, states: Iterable[State]) -> None:
        self._can_win.update(dict.fromkeys(states, True))
