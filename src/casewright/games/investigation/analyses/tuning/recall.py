"""The interpreter, memoised, for simulations that make millions of moves.

An answer is keyed by just those parts of a state that it depends on, so it serves very many states.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import TypeVar

from casewright.games.bits import as_bits, members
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
from casewright.games.investigation.machine.model import (
    Action,
    Clause,
    Effect,
    Machine,
    Raise,
    Take,
    simple_effects,
    taken,
)
from casewright.games.investigation.machine.play import MoveFinder
from casewright.games.investigation.machine.reach import brought_by

Result = TypeVar("Result")
_MOST_REMEMBERED = 50_000
_BANDS = 4


def _flags_in(conditions: Iterable[Condition]) -> int:
    flags = 0
    for test, _ in (each for condition in conditions for each in atoms(condition)):
        if isinstance(test, Flag):
            flags |= 1 << test.index
        elif isinstance(test, Settles):
            for _, cards in test.clues:
                flags |= cards
    return flags


def memoised(
    function: Callable[[State], Result], conditions: Sequence[Condition], more_flags: int = 0
) -> Callable[..., Result]:
    """Memoises a function that sees no more of a state than these conditions and flags do.

    If it sees something beside the state, that is given as a second argument.
    """
    tests = [test for condition in conditions for test, _ in atoms(condition)]
    counters = {test.counter for test in tests if isinstance(test, Compare)}
    counts = itemgetter(*counters) if counters else None
    mask, sees_time = _flags_in(conditions) | more_flags, any(isinstance(test, During) for test in tests)
    known: dict[object, Result] = {}

    def look_up(state: State, beside: int = 0) -> Result:
        key = state.flags & mask, counts and counts(state.counters), sees_time and state.now, beside
        try:
            return known[key]
        except KeyError:
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            result = known[key] = function(state)
            return result

    return look_up


def passing(actions: Sequence[Action], counts: Callable[[Clause], bool] = lambda _: True) -> Callable[[State], int]:
    """Finds the actions, one bit each, that pass those clauses of their guards which count."""
    clauses = [clause for action in actions for clause in action.guard if counts(clause)]
    width = _flags_in(clause.condition for clause in clauses).bit_length() // _BANDS + 1

    def band_of(clause: Clause) -> int | None:
        """A clause that tests only flags goes with those about nearby flags, of which play sees few patterns."""
        set_flags, clear_flags, spaces, rest = sieve(clause.condition)
        if rest is not ALWAYS:
            return None
        return _BANDS if spaces != -1 else min(members(set_flags | clear_flags), default=0) // width

    def finder(band: int | None) -> tuple[Callable[[State], int], list[Condition]]:
        kept = [
            replace(
                action, guard=tuple(clause for clause in action.guard if counts(clause) and band_of(clause) == band)
            )
            for action in actions
        ]
        return MoveFinder(kept).legal_bits, [action.legal for action in kept]

    bands = [memoised(*finder(band)) for band in (None, *range(_BANDS + 1))]

    def passed(state: State) -> int:
        found = -1
        for find in bands:
            found &= find(state)
        return found

    return passed


class QuickPlay:
    """A memoised interpreter. Moves are known by their index among the machine's actions, and sets of them are ints."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.opening = machine, play.opening(machine).after
        self.leads = (1 << len(machine.leads)) - 1
        self.legal = passing(machine.actions)
        self.is_solved = memoised(machine.solution.holds, [machine.solution])
        layable = [index for index, card in enumerate(machine.cards) if card.laid is not None]
        self._seen_by_arrivals = self._seen_by([Take(card) for card in layable])
        self._known: list[dict[int, tuple[int, dict[object, State]]]] = [{} for _ in machine.actions]
        self._room = _MOST_REMEMBERED

    def after(self, state: State, move: int) -> State:
        """The state after a legal move."""
        now, flags, counters, laid = state
        mask, known = self._known[move].get(now) or self._new_table(move, now)
        key = flags & mask, counters, laid
        made = known.get(key)
        if made is None:
            made = play.take(self.machine, state, self.machine.actions[move]).after
            if self._room:
                self._room -= 1
                known[key] = made._replace(flags=made.flags & mask)
        # The constructor of a named tuple is slow.
        return tuple.__new__(State, (made[0], flags | made[1], made[2], made[3]))

    def _new_table(self, move: int, now: int) -> tuple[int, dict[object, State]]:
        """For a move on a space: the flags that it depends on, and an empty table of its results."""
        action, events = self.machine.actions[move], self.machine.events
        passed = (Take(events[space]) for space in range(now + 1, now + action.cost + 1) if space in events)
        self._known[move][now] = self._seen_by([*action.effects, *passed]) | self._seen_by_arrivals, {}
        return self._known[move][now]

    def _seen_by(self, effects: Sequence[Effect]) -> int:
        """Every flag that some effects, or those of the cards that they bring, may test or raise."""
        brought = brought_by(self.machine, taken(effects))
        cards = [self.machine.cards[index] for index in brought]
        flags = as_bits([*brought, *(flag for card in cards for flag in (card.laid, card.gone) if flag is not None)])
        for effect, tests in simple_effects([*effects, *(effect for card in cards for effect in card.effects)]):
            flags |= _flags_in(tests)
            if isinstance(effect, Raise):
                flags |= 1 << effect.flag
        return flags


def picked(moves: int, roll: float) -> int:
    """One of some moves, by a roll from 0 up to 1."""
    for _ in range(int(roll * moves.bit_count())):
        moves &= moves - 1
    return (moves & -moves).bit_length() - 1
