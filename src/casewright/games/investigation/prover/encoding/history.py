"""What has happened by some instant of a play, and so which conditions hold then."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Compare,
    Condition,
    During,
    Flag,
    Not,
    State,
    conjuncts,
)
from casewright.games.investigation.prover.cpsat import FALSE, TRUE, Affine, Literal, Model, terms_of


class Instant(NamedTuple):
    space: Affine
    tick: Affine | None
    """That of the last thing that happened. None is the end of play, which sees everything."""


class Change(NamedTuple):
    happens: Literal
    tick: Affine
    amount: Affine | None = None
    """What it adds to its counter."""


def ranges(spaces: int) -> Iterator[tuple[int, int]]:
    """The first and the last space of each run in a set."""
    while spaces:
        first = (spaces & -spaces).bit_length() - 1
        carried = spaces + (1 << first)
        yield first, (carried & -carried).bit_length() - 2
        spaces &= carried


class History:
    """Every change must have been entered before the first test is made."""

    def __init__(self, model: Model, start: State) -> None:
        self.model, self.start = model, start
        self.flags: dict[int, list[Change]] = defaultdict(list)
        self.counters: dict[int, list[Change]] = defaultdict(list)
        self.positions: dict[int, Callable[[int, Instant], Literal]] = {}
        """For a counter that journeys set: whether it has a value at an instant."""
        self.compared: set[int] = set()
        """The variables of the ticks whose order matters."""

    def require(self, condition: Condition, at: Instant, when: Literal) -> None:
        """As `holds`, but one way only, which takes fewer variables."""
        model = self.model
        for part in conjuncts(condition):
            if isinstance(part, Flag) and at.tick and len(changes := self._raisings(part)) == 1:
                model.some([changes[0].happens], [when])
                self.order(changes[0].tick, at.tick, [when])
            elif isinstance(part, Not) and isinstance(part.part, Flag) and at.tick and self._raisings(part.part):
                for change in self._raisings(part.part):
                    self.order(at.tick.plus(1), change.tick, [when, change.happens])
            else:
                model.some([self.holds(part, at)], [when])

    def holds(self, condition: Condition, at: Instant) -> Literal:
        model = self.model
        match condition:
            case Flag(index) if self.start.flags >> index & 1:
                return TRUE
            case Flag(index):
                return model.any_of(self._is_seen(change, at) for change in self.flags[index])
            case Not(part):
                return ~self.holds(part, at)
            case AtLeast(count, parts):
                literals = [self.holds(part, at) for part in parts]
                if count in (1, len(parts)):
                    return model.any_of(literals) if count == 1 else model.all_of(literals)
                return ~model.is_at_most(((literal, 1) for literal in literals), count - 1)
            case During(spaces):
                space = terms_of(at.space)
                return model.any_of(self._is_within(space, first, last) for first, last in ranges(spaces))
            case Compare():
                return self._compares(condition, at)
        raise AssertionError(condition)

    def count(self, counter: int, at: Instant) -> list[tuple[int, int]]:
        """The value of a counter, as a sum."""
        model, terms = self.model, [(TRUE, self.start.counters[counter])]
        for change in self.counters[counter]:
            assert change.amount
            is_seen = self._is_seen(change, at)
            if not change.amount.factor:
                terms.append((is_seen, change.amount.offset))
            elif is_seen != FALSE:
                part = Affine(model.integer(model.bounds(change.amount)[0], 0))
                model.equal(part, change.amount, [is_seen])
                model.between(terms_of(part), 0, 0, [~is_seen])
                terms += terms_of(part)
        return terms

    def order(self, first: Affine, second: Affine, when: list[Literal]) -> None:
        self.note_compared(first, second)
        self.model.in_order(first, second, when)

    def note_compared(self, one: Affine, other: Affine) -> None:
        if one.variable != other.variable:
            self.compared |= {one.variable, other.variable}

    def _raisings(self, flag: Flag) -> list[Change]:
        return [] if self.start.flags >> flag.index & 1 else self.flags[flag.index]

    def _is_seen(self, change: Change, at: Instant) -> Literal:
        if at.tick is None:
            return change.happens
        self.note_compared(change.tick, at.tick)
        return self.model.all_of((change.happens, self.model.is_in_order(change.tick, at.tick)))

    def _compares(self, test: Compare, at: Instant) -> Literal:
        if test.counter in self.positions:
            is_there = self.positions[test.counter](test.number, at)
            return is_there if test.sign == "=" else ~is_there
        count = self.count(test.counter, at)
        if test.sign in ("=", "!="):
            is_equal = self._is_within(count, test.number, test.number)
            return is_equal if test.sign == "=" else ~is_equal
        is_low = self.model.is_at_most(count, test.number if test.sign in ("<=", ">") else test.number - 1)
        return is_low if test.sign.startswith("<") else ~is_low

    def _is_within(self, terms: list[tuple[int, int]], low: int, high: int) -> Literal:
        return self.model.all_of((~self.model.is_at_most(terms, low - 1), self.model.is_at_most(terms, high)))
