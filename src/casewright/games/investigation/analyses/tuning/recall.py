"""The tests of the interpreter, memoised, for simulations that make millions of moves.

An answer is keyed by just those parts of a state that it depends on, so it serves very many states.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import TypeVar

from casewright.games.bits import members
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
    Machine,
)
from casewright.games.investigation.machine.play import MoveFinder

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
    function: Callable[..., Result],
    conditions: Sequence[Condition],
    more_flags: int = 0,
    answers: dict[object, Result] | None = None,
) -> Callable[..., Result]:
    """Memoises a function that sees no more of a state than these conditions and flags do, and its other arguments."""
    tests = [test for condition in conditions for test, _ in atoms(condition)]
    counters = {test.counter for test in tests if isinstance(test, Compare)}
    counts = itemgetter(*counters) if counters else None
    mask, sees_time = _flags_in(conditions) | more_flags, any(isinstance(test, During) for test in tests)
    known = {} if answers is None else answers

    def look_up(state: State, *beside: object) -> Result:
        key = state.flags & mask, counts and counts(state.counters), sees_time and state.now, beside
        try:
            return known[key]
        except KeyError:
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            result = known[key] = function(state, *beside)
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

    banded = [[(band_of(clause), clause) for clause in action.guard if counts(clause)] for action in actions]

    def finder(band: int | None) -> tuple[Callable[[State], int], list[Condition]]:
        guards = (tuple(clause for own, clause in guard if own == band) for guard in banded)
        kept = [replace(action, guard=guard) for action, guard in zip(actions, guards, strict=True)]
        return MoveFinder(kept).legal_bits, [action.legal for action in kept]

    counting, timely = (memoised(*finder(band)) for band in (None, _BANDS))
    # These are memoised in line, since a call would take longer than all else that they do.
    bands = [(_flags_in(tests), dict[int, int](), find) for find, tests in map(finder, range(_BANDS))]

    def passed(state: State) -> int:
        found: int = counting(state) & timely(state)
        flags = state.flags
        for mask, known, find in bands:
            try:
                found &= known[flags & mask]
            except KeyError:
                if len(known) >= _MOST_REMEMBERED:
                    known.clear()
                found &= known.setdefault(flags & mask, find(state))
        return found

    return passed


class QuickPlay:
    """Moves are known by their index among the machine's actions, and sets of them are ints."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.opening = machine, play.opening(machine).after
        self.leads = (1 << len(machine.leads)) - 1
        self.legal = passing(machine.actions)
        self.is_solved = memoised(machine.solution.holds, [machine.solution])

    def after(self, state: State, move: int) -> State:
        """The state after a legal move."""
        return play.make(self.machine, state, self.machine.actions[move], [])
