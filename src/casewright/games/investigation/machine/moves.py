"""Finds all legal moves of a state at once, for those who make very many moves."""

from collections.abc import Sequence
from functools import cache

from casewright.games.bits import members
from casewright.games.investigation.machine.conditions import ALWAYS, State
from casewright.games.investigation.machine.model import Action


class MoveFinder:
    """Tests the guards of some actions side by side: a set of actions is an int, one bit an action."""

    def __init__(self, actions: Sequence[Action]) -> None:
        self.actions = actions
        self._needing: dict[int, int] = {}
        self._forbidding: dict[int, int] = {}
        self._by_spaces: dict[int, int] = {}
        self._with_more_to_test = 0
        for index, action in enumerate(actions):
            set_flags, clear_flags, spaces, rest = action.sieve
            for flags, table in ((set_flags, self._needing), (clear_flags, self._forbidding)):
                for flag in members(flags):
                    table[flag] = table.get(flag, 0) | 1 << index
            self._by_spaces[spaces] = self._by_spaces.get(spaces, 0) | 1 << index
            if rest is not ALWAYS:
                self._with_more_to_test |= 1 << index
        self._bytes = max([*self._needing, *self._forbidding], default=0) // 8 + 1
        self._tested_flags = (1 << 8 * self._bytes) - 1
        self._shut_by = [dict[int, int]() for _ in range(self._bytes)]
        self._timely = cache(self._timely_on)

    def legal_bits(self, state: State) -> int:
        shut = 0
        for position, byte in enumerate((state.flags & self._tested_flags).to_bytes(self._bytes, "little")):
            known = self._shut_by[position]
            if byte not in known:
                known[byte] = self._shut_by_byte(position, byte)
            shut |= known[byte]
        found: int = self._timely(state.now) & ~shut
        for index in members(found & self._with_more_to_test):
            if not self.actions[index].sieve.rest.holds(state):
                found ^= 1 << index
        return found

    def legal(self, state: State) -> list[Action]:
        return [self.actions[index] for index in members(self.legal_bits(state))]

    def _timely_on(self, space: int) -> int:
        return sum(actions for spaces, actions in self._by_spaces.items() if spaces >> space & 1)

    def _shut_by_byte(self, position: int, byte: int) -> int:
        shut = 0
        for bit in range(8):
            table = self._forbidding if byte >> bit & 1 else self._needing
            shut |= table.get(8 * position + bit, 0)
        return shut
