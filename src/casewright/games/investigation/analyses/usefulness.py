"""Which leads are useful: those on some way to evidence that a question which is not a bonus still lacks."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial

from casewright.games.bits import as_bits, members
from casewright.games.investigation.analyses.recall import remembered
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Compare,
    Condition,
    During,
    Flag,
    Not,
    Settles,
    State,
    all_of,
)
from casewright.games.investigation.machine.effects import Add, Raise, Take, simple_effects
from casewright.games.investigation.machine.model import Clause, Machine
from casewright.games.investigation.mechanics.places import ELSEWHERE

_MOST_OTHER_ARGUMENTS = 8


def is_beyond_walking(clause: Clause) -> bool:
    """Whether it takes more than waiting or travelling to get past this part of a guard."""
    return clause.reason is not ELSEWHERE and not isinstance(clause.condition, During)


class Usefulness:
    """Works back from the questions to the cards in hand. Sets of cards and of leads are ints."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._raisers, self._gainers = defaultdict[int, int](int), defaultdict[int, int](int)
        self._telling = cache(_telling_clues)
        ways = defaultdict[int, list[tuple[int, Condition]]](list)
        for index, lead in enumerate(machine.leads):
            ways[lead.target].append((1 << index, all_of(c.condition for c in lead.guard if is_beyond_walking(c))))
        for index, card in enumerate(machine.cards):
            for effect, tests in simple_effects(card.effects):
                if isinstance(effect, Take):
                    ways[effect.card].append((0, all_of([Flag(index), *tests])))
                elif isinstance(effect, Raise):
                    self._raisers[effect.flag] |= 1 << index
                elif isinstance(effect, Add) and effect.amount > 0:
                    self._gainers[effect.counter] |= 1 << index
        self._ways = {card: [(lead, self._asker(needs)) for lead, needs in each] for card, each in ways.items()}
        self._wanted = self._asker(machine.solution)
        self._too_late = cache(self._too_late_on)

    def leads(self, state: State) -> int:
        """Not all of them are in hand yet."""
        seen = todo = self._wanted(state)
        useful, too_late = 0, self._too_late(state.now)
        while todo:
            card = todo.bit_length() - 1
            todo ^= 1 << card
            if not play.is_in_deck(self.machine, state.flags, card):
                continue
            for lead, lacking in self._ways.get(card, ()):
                if not lead & too_late:
                    more = lacking(state) & ~seen
                    useful, seen, todo = useful | lead, seen | more, todo | more
        return useful

    def _too_late_on(self, space: int) -> int:
        return as_bits(index for index, lead in enumerate(self.machine.leads) if not lead.sieve.spaces >> space)

    def _asker(self, condition: Condition) -> Callable[[State], int]:
        return remembered(partial(self._lacking, condition), [condition])

    def _lacking(self, condition: Condition, state: State, should_hold: bool = True) -> int:
        """The cards that would bring a condition nearer to holding, or to failing."""
        if condition.holds(state) == should_hold:
            return 0
        cards = 0
        if isinstance(condition, Not):
            cards = self._lacking(condition.part, state, not should_hold)
        elif isinstance(condition, AtLeast):
            for part in condition.parts:
                cards |= self._lacking(part, state, should_hold)
        elif isinstance(condition, Flag) and should_hold:
            cards = self._raisers[condition.index]
        elif isinstance(condition, Compare) and state.counters[condition.counter] <= condition.number:
            cards = self._gainers[condition.counter]
        elif isinstance(condition, Settles):
            for revealers in self._telling(condition):
                if not state.flags & revealers:
                    cards |= revealers
        return cards


def _telling_clues(test: Settles) -> list[int]:
    """The cards of each clue in one argument that settles a question, and in those that do without a clue of it."""
    revealers = [cards for _, cards in test.clues]

    def are_enough(clues: int) -> bool:
        return test.are_enough(frozenset(test.clues[index][0] for index in members(clues)))

    def argument(clues: int) -> int:
        if not are_enough(clues):
            return 0
        for index in reversed(members(clues)):
            if are_enough(clues ^ 1 << index):
                clues ^= 1 << index
        return clues

    every = as_bits(index for index, cards in enumerate(revealers) if cards)
    telling = argument(every)
    for index in members(telling)[:_MOST_OTHER_ARGUMENTS]:
        telling |= argument(every ^ 1 << index)
    return [revealers[index] for index in members(telling)]
