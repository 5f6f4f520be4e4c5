"""Which leads are useful: those on a shortest way to evidence that a question which is not a bonus still lacks.

A way counts the spaces of its leads. It leaves out journeys, and what one lead may do to another: the player
looks at the state after a move to see that.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple, TypeAlias

import networkx as nx

from casewright.games.bits import as_bits, members
from casewright.games.investigation.analyses.proofs.routes import minimal_clues
from casewright.games.investigation.analyses.tuning.recall import memoised
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import (
    ALWAYS,
    COMPARE,
    AtLeast,
    Compare,
    Condition,
    During,
    Exactly,
    Flag,
    Not,
    Settles,
    State,
    all_of,
    any_of,
    atoms,
    conjuncts,
)
from casewright.games.investigation.machine.model import (
    TARGET_IS_OUT,
    Add,
    Clause,
    Machine,
    Raise,
    Take,
    simple_effects,
)
from casewright.games.investigation.machine.reach import depth_first
from casewright.games.investigation.mechanics.places import ELSEWHERE

Way: TypeAlias = tuple[float, int]
"""Its length, and its leads as bits. Ways of one length are joined."""

KnownWays: TypeAlias = dict[object, dict[object, Way]]
"""What the versions of one case have in common: by all that a search depends on, its answers."""

_StepLeft: TypeAlias = tuple[float, list[int], Sequence[Condition], int]
"""Its length, the cards that it lacks, the tests that fail, and its lead."""

_ARRIVED: Way = 0, 0
NO_WAY: Way = math.inf, 0
_MOST_OTHER_ARGUMENTS = 8


def needs_more_than_waiting(clause: Clause) -> bool:
    """Whether it takes more than waiting or travelling to pass this part of a guard."""
    return clause.reason is not ELSEWHERE and not isinstance(clause.condition, During)


class _Step(NamedTuple):
    """How a card can come: by a lead, a draw or an event."""

    length: int
    cards: tuple[int, ...]
    """Those that it needs outright."""
    tests: tuple[Condition, ...]
    """All else that it needs."""
    lead: int
    drawer: int
    """Both are bits. A card draws only as it is read."""


class Usefulness:
    """Shortest ways in a relaxation of the machine, in which no move undoes or shuts another."""

    def __init__(self, machine: Machine, known: KnownWays) -> None:
        self.machine, self._known = machine, known
        self._raisers = defaultdict[int, list[int]](list)
        self._changers = defaultdict[int, dict[int, int]](dict)
        """By counter, what each card adds to it."""
        self._steps = defaultdict[int, list[_Step]](list)
        for space, event in machine.events.items():
            self._add_step(event, space, ALWAYS)
        for index, lead in enumerate(machine.leads):
            clauses = (
                each for each in lead.guard if needs_more_than_waiting(each) and each.reason is not TARGET_IS_OUT
            )
            self._add_step(lead.target, max(lead.cost, 1), all_of(each.condition for each in clauses), lead=1 << index)
        for index, card in enumerate(machine.cards):
            for effect, tests in simple_effects(card.effects):
                if isinstance(effect, Take):
                    self._add_step(effect.card, 0, all_of([Flag(index), *tests]), drawer=1 << index)
                elif isinstance(effect, Raise):
                    self._raisers[effect.flag].append(index)
                elif isinstance(effect, Add):
                    self._changers[effect.counter][index] = effect.amount
        self._sufficient_clues, self._too_late = cache(_sufficient_clues), cache(self._too_late_on)
        # What all the finders have found for the state that `ways` is being asked about.
        self._searched, self._found = 0, dict[int, Way]()

    def _add_step(self, card: int, length: int, needs: Condition, lead: int = 0, drawer: int = 0) -> None:
        cards, tests = list[int](), list[Condition]()
        for part in conjuncts(needs):
            if isinstance(part, Flag) and part.index < len(self.machine.cards):
                cards.append(part.index)
            else:
                tests.append(part)
        self._steps[card].append(_Step(length, tuple(cards), tuple(tests), lead, drawer))

    @cached_property
    def _inputs(self) -> list[int]:
        """By card, those that its steps name."""
        every = (self._steps[card] for card in range(len(self.machine.cards)))
        return [
            as_bits(each for step in steps for each in (*step.cards, *self._cards_for(all_of(step.tests))))
            for steps in every
        ]

    @cached_property
    def _users(self) -> list[int]:
        cards = range(len(self.machine.cards))
        return [as_bits(user for user in cards if self._inputs[user] >> card & 1) for card in cards]

    @cached_property
    def _ranks(self) -> dict[int, int]:
        """A topological order, but for loops."""
        graph = nx.from_dict_of_lists(dict(enumerate(map(members, self._inputs))), nx.DiGraph)
        return {card: rank for rank, card in enumerate(nx.dfs_postorder_nodes(graph))}

    @cached_property
    def _finders(self) -> list[tuple[int, int, Callable[[State, int], Way]]]:
        return list(map(self._finder, dict.fromkeys(conjuncts(self.machine.solution))))

    def ways(self, state: State, without: int = 0) -> list[Way]:
        """For each piece of evidence, the shortest ways that do without some leads. Not all are in hand yet."""
        shut = self._too_late(state.now) | without
        self._searched, self._found = state.flags, {}
        return [
            _ARRIVED if state.flags & enough else find(state, shut & leads) for enough, leads, find in self._finders
        ]

    def _too_late_on(self, space: int) -> int:
        """The leads that have closed, and those whose card would be laid beyond the last space."""
        left = self.machine.clock.last - space
        return as_bits(
            index
            for index, lead in enumerate(self.machine.leads)
            if not lead.sieve.spaces >> space or any(type(each) is Take and each.delay > left for each in lead.effects)
        )

    def _finder(self, wanted: Condition) -> tuple[int, int, Callable[[State, int], Way]]:
        """The cards of which any one meets a condition, the leads that bear on it, and a memoised search for it."""
        named = list(self._cards_for(wanted))
        behind = depth_first(named, lambda card: members(self._inputs[card]))
        steps, cards = [step for at in behind for step in self._steps[at]], [self.machine.cards[at] for at in behind]
        flags = as_bits([*behind, *(flag for card in cards for flag in (card.laid, card.gone) if flag is not None)])
        tests = [wanted, *(test for step in steps for test in step.tests)]
        options = wanted.parts if isinstance(wanted, AtLeast) and wanted.count == 1 else [wanted]
        enough = as_bits(option.index for option in options if isinstance(option, Flag))
        sees_time = any(isinstance(test, During) for test, _ in atoms(all_of(tests)))
        key = wanted, tuple(cards), *(tuple(self._steps[at]) for at in behind), sees_time and self.machine.clock.last
        find = memoised(partial(self._shortest, wanted, as_bits(named)), tests, flags, self._known.setdefault(key, {}))
        return enough, sum(step.lead for step in steps), find

    def _shortest(self, wanted: Condition, cards: int, state: State, shut: int) -> Way:
        """`cards` are those that the condition names. This is the hottest loop of a simulation."""
        if wanted.holds(state):
            return _ARRIVED
        found, steps = self._found, self._steps_towards(cards, state, shut)
        order, stale = sorted(steps, key=self._ranks.__getitem__), as_bits(steps)
        unsettled = stale
        while stale:
            for card in order:
                if not stale >> card & 1:
                    continue
                stale ^= 1 << card
                least, best = known = found.get(card, NO_WAY)
                for length, unread, failing, leads in steps[card]:
                    for each in unread:
                        more, others = found.get(each, NO_WAY)
                        length, leads = length + more, leads | others
                    if failing and length <= least and length < math.inf:
                        more, others = self._way_to_all(failing, state, found, True)
                        length, leads = length + more, leads | others
                    if length <= least and length < math.inf:
                        least, best = length, leads | best if length == least else leads
                if (least, best) != known:
                    found[card] = least, best
                    stale |= self._users[card] & unsettled
        return self._way(wanted, state, found)

    def _steps_towards(self, cards: int, state: State, shut: int) -> dict[int, list[_StepLeft]]:
        """For these cards and all that they need, unless searched: the steps that are left."""
        steps: dict[int, list[_StepLeft]] = {}
        flags = state.flags
        while cards := cards & ~self._searched:
            card = cards.bit_length() - 1
            self._searched |= 1 << card
            if play.is_in_deck(self.machine, flags, card):
                left = steps[card] = []
                for length, needed, tests, lead, drawer in self._steps[card]:
                    if not (lead & shut or drawer & flags):
                        failing = tests and [test for test in tests if not test.holds(state)]
                        left.append((length, [each for each in needed if not flags >> each & 1], failing, lead))
                        for each in needed:
                            cards |= 1 << each
                        cards |= self._inputs[card] if failing else 0
            elif (gone := self.machine.cards[card].gone) is None or not flags >> gone & 1:
                self._found[card] = _ARRIVED  # It is unread, so it lies on the timeline.
        return steps

    def _way(self, condition: Condition, state: State, found: dict[int, Way], should_hold: bool = True) -> Way:
        """To make a condition hold, or fail. `found` has the way to each card that is unread."""
        if type(condition) is Flag and should_hold and condition.index < len(self.machine.cards):
            return _ARRIVED if state.flags >> condition.index & 1 else found.get(condition.index, NO_WAY)
        if isinstance(condition, Not):
            return self._way(condition.part, state, found, not should_hold)
        if isinstance(condition, AtLeast):
            count = condition.count if should_hold else len(condition.parts) - condition.count + 1
            if count == len(condition.parts):
                return self._way_to_all(condition.parts, state, found, should_hold)
            return _best([self._way(part, state, found, should_hold) for part in condition.parts], count)
        if isinstance(condition, During):
            spaces = condition.spaces if should_hold else ~condition.spaces
            return _ARRIVED if (spaces & (2 << self.machine.clock.last) - 1) >> state.now else NO_WAY
        if condition.holds(state) == should_hold:
            return _ARRIVED
        if isinstance(condition, Exactly):
            held = [(part, part.holds(state)) for part in condition.parts]
            lacking = condition.count - sum(holds for _, holds in held)
            parts = [(part, holds) for part, holds in held if not lacking or holds == (lacking < 0)]
            return _best([self._way(part, state, found, not holds) for part, holds in parts], abs(lacking) or 1)
        if isinstance(condition, Settles):
            return self._way(self._sufficient_clues(condition), state, found)
        if isinstance(condition, Flag):
            raisers = self._raisers[condition.index] if should_hold else []
            return _best([found.get(raiser, NO_WAY) for raiser in raisers], 1)
        assert isinstance(condition, Compare)
        if self.machine.counters[condition.counter].values:
            return _ARRIVED
        return _best([self._by_counting(condition, state, found, should_hold, sign) for sign in (1, -1)], 1)

    def _way_to_all(self, parts: Sequence[Condition], state: State, found: dict[int, Way], should_hold: bool) -> Way:
        length, leads = 0.0, 0
        for part in parts:
            more, others = self._way(part, state, found, should_hold)
            if more == math.inf:
                return NO_WAY
            length, leads = length + more, leads | others
        return length, leads

    def _by_counting(self, test: Compare, state: State, found: dict[int, Way], should_hold: bool, sign: int) -> Way:
        """By as many as it takes of the nearest cards that raise a count, or that lower it."""
        amounts, count = self._changers[test.counter], state.counters[test.counter]
        cards = [card for card, amount in amounts.items() if amount * sign > 0 and card in found]
        cards.sort(key=found.__getitem__)
        for number, card in enumerate(cards, 1):
            count = max(0, count + amounts[card])
            if COMPARE[test.sign](count, test.number) == should_hold:
                return _best([found[each] for each in cards], number)
        return NO_WAY

    def _cards_for(self, condition: Condition) -> Iterator[int]:
        for test, helps in atoms(condition):
            if isinstance(test, Settles):
                yield from self._cards_for(self._sufficient_clues(test))
            elif isinstance(test, Compare):
                yield from self._changers[test.counter]
            elif isinstance(test, Flag) and helps:
                yield from self._raisers[test.index]


def _best(ways: list[Way], count: int) -> Way:
    """The way to any `count` of several things: the sum of the shortest."""
    if count <= 0 or count > len(ways):
        return _ARRIVED if count <= 0 else NO_WAY
    if len(ways) == 1:
        return ways[0] if ways[0][0] < math.inf else NO_WAY
    ways.sort()
    length, leads, longest = 0.0, 0, ways[count - 1][0]
    if longest == math.inf:
        return NO_WAY
    for at, (more, others) in enumerate(ways):
        if at < count:
            length += more
        if more <= longest:
            leads |= others
    return length, leads


def _sufficient_clues(test: Settles) -> Condition:
    """One set of clues that settles a question, or else a set that does without one of them."""
    known = {clue: any_of(map(Flag, members(cards))) for clue, cards in test.clues if cards}
    every = frozenset(known)
    others = (every - {clue} for clue in minimal_clues(test, every)[:_MOST_OTHER_ARGUMENTS])
    found = dict.fromkeys(minimal_clues(test, clues) for clues in (every, *others) if test.are_enough(clues))
    return any_of(all_of(known[clue] for clue in clues) for clues in found)
