"""Which tests need a count to fall far, and by how much."""

from collections import defaultdict
from functools import reduce
from itertools import count
from operator import or_
from typing import NamedTuple

from casewright.games.bits import as_bits, members
from casewright.games.investigation.machine.conditions import (
    COMPARE,
    AtLeast,
    Compare,
    Condition,
    During,
    Exactly,
    Not,
    State,
    atoms,
)
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.prover.relaxed.relaxation import Relaxer
from casewright.games.investigation.prover.relaxed.tasks import AllOf, Formula, cards_in

FAR = 6
"""A count that must fall by less is left to the other engines."""


class Fall(NamedTuple):
    counter: int
    amount: int
    """The least by which it must fall."""


class Falls(Relaxer):
    """In its needs, each far fall is a card of its own."""

    def __init__(self, machine: Machine, state: State) -> None:
        super().__init__(machine, state)
        self.cards = defaultdict[Fall, int](count(len(machine.flags)).__next__)

    def named_in(self, need: Formula) -> list[Fall]:
        named = set(cards_in(need))
        return [fall for fall, card in self.cards.items() if card in named]

    def fall(self, test: Compare, is_wanted: bool) -> Fall | None:
        """None unless it is far."""
        start = self.state.counters[test.counter]
        values = (test.number - 1, test.number, max(start, test.number + 1))
        amount = start - max(each for each in values if COMPARE[test.sign](each, test.number) == is_wanted)
        is_place = bool(self.machine.counters[test.counter].values)
        return None if amount < FAR or is_place else Fall(test.counter, amount)

    def helping(self, test: Condition) -> list[Fall]:
        """Those that can make a test hold, though it may hold without them."""
        falls = (self.fall(atom, helps) for atom, helps in atoms(test) if isinstance(atom, Compare))
        return list(dict.fromkeys(filter(None, falls)))

    def implied(self, test: Condition, spaces: int) -> tuple[Formula, int]:
        """The falls without which a test holds on none of some spaces, and those of them on which it may hold.

        Unlike `need`, this sees that `coins = 1 and coins > 1` never holds, and what is left of a test at each time.
        """
        needs: list[Formula] = []
        for counter in dict.fromkeys(fall.counter for fall in self.helping(test)):
            start = self.state.counters[counter]
            numbers = (atom.number for atom, _ in atoms(test) if isinstance(atom, Compare) and atom.counter == counter)
            # Any other value compares as the next higher of these does, or else as the highest.
            values = sorted({number + step for number in numbers for step in (-1, 0, 1) if number + step >= 0})
            possible = {
                value: as_bits(space for space in members(spaces) if _truth(test, space, counter, value) is not False)
                for value in values
            }
            spaces = reduce(or_, possible.values())
            highest = max((value for value in values if possible[value]), default=values[-1])
            if highest < values[-1] and start - highest >= FAR:
                needs.append(self.cards[Fall(counter, start - highest)])
        return AllOf(tuple(needs)), spaces

    def _count(self, test: Compare, is_wanted: bool) -> Formula:
        return self.cards[fall] if (fall := self.fall(test, is_wanted)) else super()._count(test, is_wanted)


def _truth(test: Condition, space: int, counter: int, value: int) -> bool | None:
    """In Kleene's logic, where all is unknown but the time and one count."""
    if isinstance(test, During):
        return bool(test.spaces >> space & 1)
    if isinstance(test, Compare) and test.counter == counter:
        return COMPARE[test.sign](value, test.number)
    if isinstance(test, Not):
        return None if (truth := _truth(test.part, space, counter, value)) is None else not truth
    if isinstance(test, AtLeast | Exactly):
        truths = [_truth(part, space, counter, value) for part in test.parts]
        counts = range(truths.count(True), len(truths) - truths.count(False) + 1)
        fits = {count >= test.count if isinstance(test, AtLeast) else count == test.count for count in counts}
        return fits.pop() if len(fits) == 1 else None
    return None
