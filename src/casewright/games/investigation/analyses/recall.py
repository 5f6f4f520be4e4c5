"""Remembers what the interpreter said, for those who make millions of moves.

An answer is filed under just those parts of a state that could have borne on it, so it serves very many states.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import TypeVar

from casewright.games.bits import as_bits
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import (
    ALWAYS,
    Compare,
    Condition,
    During,
    Flag,
    Settles,
    State,
    atoms,
    sieve,
)
from casewright.games.investigation.machine.effects import Effect, Raise, Take, simple_effects, taken
from casewright.games.investigation.machine.model import Action, Clause, Machine
from casewright.games.investigation.machine.moves import MoveFinder
from casewright.games.investigation.machine.reach import brought_by

Result = TypeVar("Result")
_MOST_REMEMBERED = 50_000


def flags_in(conditions: Iterable[Condition]) -> int:
    flags = 0
    for test, _ in (each for condition in conditions for each in atoms(condition)):
        if isinstance(test, Flag):
            flags |= 1 << test.index
        elif isinstance(test, Settles):
            for _, cards in test.clues:
                flags |= cards
    return flags


def remembered(
    function: Callable[[State], Result], conditions: Sequence[Condition], more_flags: int = 0
) -> Callable[[State], Result]:
    """For a function that sees no more of a state than these conditions and flags do."""
    tests = [test for condition in conditions for test, _ in atoms(condition)]
    counters = {test.counter for test in tests if isinstance(test, Compare)}
    counts = itemgetter(*counters) if counters else None
    mask, sees_time = flags_in(conditions) | more_flags, any(isinstance(test, During) for test in tests)
    known: dict[object, Result] = {}

    def recalled(state: State) -> Result:
        key = state.flags & mask, counts and counts(state.counters), sees_time and state.now
        try:
            return known[key]
        except KeyError:
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            result = known[key] = function(state)
            return result

    return recalled


def passing(actions: Sequence[Action], counts: Callable[[Clause], bool] = lambda _: True) -> Callable[[State], int]:
    """Finds the actions, one bit each, that pass those clauses of their guards which count."""

    def with_only(is_plain: bool) -> list[Action]:
        def is_kept(clause: Clause) -> bool:
            return counts(clause) and (sieve(clause.condition).rest is ALWAYS) == is_plain

        return [replace(action, guard=tuple(filter(is_kept, action.guard))) for action in actions]

    plain, others = MoveFinder(with_only(True)).legal_bits, with_only(False)
    rest = remembered(MoveFinder(others).legal_bits, [action.legal for action in others])
    return lambda state: plain(state) & rest(state)


class QuickPlay:
    """Moves are known by their index among the machine's actions, and sets of them are ints."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.opening = machine, play.opening(machine).after
        self.leads = (1 << len(machine.leads)) - 1
        self.legal = passing(machine.actions)
        self.is_solved = remembered(machine.solution.holds, [machine.solution])
        self._seen_by_time = self._seen_by([Take(card) for card in self._may_come_by_time()])
        self._masks: list[int | None] = [None] * len(machine.actions)
        self._known: dict[object, State] = {}

    def after(self, state: State, move: int) -> State:
        """The state after a legal move."""
        now, flags, counters, laid = state
        mask = self._masks[move]
        if mask is None:
            mask = self._masks[move] = self._seen_by(self.machine.actions[move].effects) | self._seen_by_time
        key = move, now, flags & mask, counters, laid
        known = self._known.get(key)
        if known is None:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            made = play.take(self.machine, state, self.machine.actions[move]).after
            known = self._known[key] = made._replace(flags=made.flags & mask)
        # Twice as quick as the constructor.
        return tuple.__new__(State, (known[0], flags | known[1], known[2], known[3]))

    def _may_come_by_time(self) -> list[int]:
        cards = self.machine.cards
        return [*self.machine.events.values(), *(index for index, card in enumerate(cards) if card.laid is not None)]

    def _seen_by(self, effects: Sequence[Effect]) -> int:
        """Every flag that some effects, or those of the cards that they bring, may test or raise."""
        brought = brought_by(self.machine, taken(effects))
        cards = [self.machine.cards[index] for index in brought]
        flags = as_bits([*brought, *(flag for card in cards for flag in (card.laid, card.gone) if flag is not None)])
        for effect, tests in simple_effects([*effects, *(effect for card in cards for effect in card.effects)]):
            flags |= flags_in(tests)
            if isinstance(effect, Raise):
                flags |= 1 << effect.flag
        return flags


def picked(moves: int, roll: float) -> int:
    """One of some moves, by a roll from 0 up to 1."""
    for _ in range(int(roll * moves.bit_count())):
        moves &= moves - 1
    return (moves & -moves).bit_length() - 1
