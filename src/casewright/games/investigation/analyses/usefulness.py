"""Which leads are useful: those on a shortest way to evidence that a question which is not a bonus still lacks.

A way counts the spaces of its leads. It leaves out journeys, and what one lead may do to another.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import TypeAlias

import networkx as nx

from casewright.games.bits import as_bits, members
from casewright.games.investigation.analyses.recall import remembered
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import (
    ALWAYS,
    AtLeast,
    Compare,
    Condition,
    During,
    Flag,
    Not,
    Settles,
    State,
    all_of,
    any_of,
    atoms,
    conjuncts,
)
from casewright.games.investigation.machine.effects import Add, Raise, Take, simple_effects
from casewright.games.investigation.machine.model import TARGET_IS_OUT, Clause, Machine
from casewright.games.investigation.mechanics.places import ELSEWHERE

Way: TypeAlias = tuple[float, int]
"""Its length, and its leads as bits. Ways of one length are joined."""

_ARRIVED: Way = 0, 0
_NO_WAY: Way = math.inf, 0
_MOST_OTHER_ARGUMENTS = 8


def is_beyond_walking(clause: Clause) -> bool:
    """Whether it takes more than waiting or travelling to get past this part of a guard."""
    return clause.reason is not ELSEWHERE and not isinstance(clause.condition, During)


class Usefulness:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._raisers, self._gainers = defaultdict[int, list[Flag]](list), defaultdict[int, list[Flag]](list)
        written: list[tuple[int, int, int, Condition]] = [(card, at, 0, ALWAYS) for at, card in machine.events.items()]
        for index, lead in enumerate(machine.leads):
            clauses = (each for each in lead.guard if is_beyond_walking(each) and each.reason is not TARGET_IS_OUT)
            written.append((lead.target, max(lead.cost, 1), 1 << index, all_of(each.condition for each in clauses)))
        for index, card in enumerate(machine.cards):
            for effect, tests in simple_effects(card.effects):
                if isinstance(effect, Take):
                    written.append((effect.card, 0, 0, all_of([Flag(index), *tests])))
                elif isinstance(effect, Raise):
                    self._raisers[effect.flag].append(Flag(index))
                elif isinstance(effect, Add) and effect.amount > 0:
                    self._gainers[effect.counter].append(Flag(index))
        self._steps = defaultdict[int, list[tuple[int, int, Condition]]](list)
        for target, length, bit, needs in written:
            self._steps[target].append((length, bit, needs))
        self._arguments, self._too_late = cache(_arguments), cache(self._too_late_on)
        self._askers: list[Callable[[State], int]] | None = None

    def ways(self, state: State) -> list[int]:
        """For each piece of evidence, the leads of the shortest ways to it. Not all of them are in hand yet."""
        if self._askers is None:
            self._askers = list(map(self._asker, dict.fromkeys(conjuncts(self.machine.solution))))
        return [leads for ask in self._askers if (leads := ask(state))]

    def _too_late_on(self, space: int) -> int:
        return as_bits(index for index, lead in enumerate(self.machine.leads) if not lead.sieve.spaces >> space)

    def _asker(self, wanted: Condition) -> Callable[[State], int]:
        graph: nx.DiGraph[int] = nx.DiGraph()
        graph.add_node(-1)
        todo = [(-1, card) for card in self._cards_for(wanted)]
        while todo:
            later, card = todo.pop()
            if card not in graph:
                todo += ((card, each) for *_, needs in self._steps[card] for each in self._cards_for(needs))
            graph.add_edge(later, card)
        order = list(nx.dfs_postorder_nodes(graph, -1))[:-1]
        steps, cards = [step for card in order for step in self._steps[card]], [self.machine.cards[at] for at in order]
        flags = as_bits([*order, *(flag for card in cards for flag in (card.laid, card.gone) if flag is not None)])
        find = partial(self._shortest, wanted, order, not nx.is_directed_acyclic_graph(graph))
        leads = sum(bit for _, bit, _ in steps)

        @cache
        def while_open(too_late: int) -> Callable[[State], int]:
            return remembered(partial(find, too_late), [wanted, *(needs for *_, needs in steps)], flags)

        return lambda state: while_open(self._too_late(state.now) & leads)(state)

    def _shortest(self, wanted: Condition, order: Sequence[int], has_loops: bool, too_late: int, state: State) -> int:
        if wanted.holds(state):
            return 0
        found = {card: _ARRIVED for card in order if self._is_on_its_way(state, card)}
        in_deck = [card for card in order if play.is_in_deck(self.machine, state.flags, card)]
        while True:
            reached = len(found)
            for card in in_deck:
                ways = []
                for length, lead, needs in self._steps[card]:
                    if not lead & too_late:
                        before, leads = self._way(needs, state, found)
                        ways.append((before + length, leads | lead))
                if (way := _best(ways, 1)) != _NO_WAY:
                    found[card] = way
            if not has_loops or len(found) == reached:
                return self._way(wanted, state, found)[1]

    def _is_on_its_way(self, state: State, index: int) -> bool:
        card = self.machine.cards[index]
        is_gone = card.gone is not None and state.flags >> card.gone & 1
        return (
            card.laid is not None and bool(state.flags >> card.laid & 1) and not is_gone and not state.has_read(index)
        )

    def _way(self, condition: Condition, state: State, found: dict[int, Way], should_hold: bool = True) -> Way:
        """To make a condition hold, or fail. `found` has the way to each card that is unread."""
        if type(condition) is Flag and should_hold and condition.index < len(self.machine.cards):
            return _ARRIVED if state.flags >> condition.index & 1 else found.get(condition.index, _NO_WAY)
        if isinstance(condition, Not):
            return self._way(condition.part, state, found, not should_hold)
        if isinstance(condition, AtLeast):
            count = condition.count if should_hold else len(condition.parts) - condition.count + 1
            return _best([self._way(part, state, found, should_hold) for part in condition.parts], count)
        if isinstance(condition, During) or condition.holds(state) == should_hold:
            return _ARRIVED
        if isinstance(condition, Settles):
            return self._way(self._arguments(condition), state, found)
        if isinstance(condition, Flag):
            givers = self._raisers[condition.index] if should_hold else []
        elif self.machine.counters[condition.counter].values:
            return _ARRIVED
        else:
            givers = self._gainers[condition.counter] if state.counters[condition.counter] <= condition.number else []
        return _best([found.get(giver.index, _NO_WAY) for giver in givers], 1)

    def _cards_for(self, condition: Condition) -> Iterator[int]:
        for test, helps in atoms(condition):
            if isinstance(test, Settles):
                yield from self._cards_for(self._arguments(test))
            elif isinstance(test, Compare):
                yield from (giver.index for giver in self._gainers[test.counter])
            elif isinstance(test, Flag) and helps:
                yield from (giver.index for giver in self._raisers[test.index])


def _best(ways: list[Way], count: int) -> Way:
    """The way to some of several things."""
    if count <= 0 or count > len(ways):
        return _ARRIVED if count <= 0 else _NO_WAY
    if len(ways) == 1:
        return ways[0] if ways[0][0] < math.inf else _NO_WAY
    ways.sort()
    length, leads, longest = 0.0, 0, ways[count - 1][0]
    if longest == math.inf:
        return _NO_WAY
    for at, (more, others) in enumerate(ways):
        if at < count:
            length += more
        if more <= longest:
            leads |= others
    return length, leads


def _arguments(test: Settles) -> Condition:
    """One set of clues that settles a question, or else a set that does without one of them."""

    def are_enough(clues: int) -> bool:
        return test.are_enough(frozenset(test.clues[index][0] for index in members(clues)))

    def argument(clues: int) -> int:
        for index in reversed(members(clues)):
            if are_enough(clues ^ 1 << index):
                clues ^= 1 << index
        return clues

    every = as_bits(index for index, (_, cards) in enumerate(test.clues) if cards)
    others = (every ^ 1 << index for index in members(argument(every))[:_MOST_OTHER_ARGUMENTS])
    found = dict.fromkeys(argument(clues) for clues in (every, *others) if are_enough(clues))
    known = [any_of(map(Flag, members(cards))) for _, cards in test.clues]
    return any_of(all_of(known[index] for index in members(clues)) for clues in found)
