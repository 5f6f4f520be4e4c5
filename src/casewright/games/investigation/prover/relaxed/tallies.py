"""For a test that needs a count to fall far: the selection of leads, with a row that adds up what they spend.

Clause learning cannot see that there is no time to spend thirty coins. The selection stands for a play up to the
moment of the test, with the one edge by which each card left the deck.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import takewhile
from random import Random
from typing import NamedTuple

from casewright.games.deadline import OutOfTime
from casewright.games.investigation.machine.conditions import (
    Compare,
    Condition,
    Flag,
    all_of,
    atoms,
    conjuncts,
)
from casewright.games.investigation.machine.model import Add, Effect, Lead, Machine, Raise, simple_effects
from casewright.games.investigation.machine.reach import brought_by, depth_first
from casewright.games.investigation.prover.cpsat import Literal, Model
from casewright.games.investigation.prover.goals import Goal
from casewright.games.investigation.prover.relaxed.falls import Fall, Falls
from casewright.games.investigation.prover.relaxed.relaxation import Relaxation
from casewright.games.investigation.prover.relaxed.selection import Limits, Selection
from casewright.games.investigation.prover.relaxed.tasks import (
    ALWAYS,
    AllOf,
    AnyOf,
    Edge,
    Formula,
    Task,
    cards_in,
    enough_alone,
    holds,
    sure_to_bring,
)

_MOST_EFFORT, _EFFORT_TO_GUESS = 1.0, 0.1
"""In CP-SAT's deterministic time."""
SMALL_CASE = 100
"""With no more leads, a solver needs no word of how soon a count can fall."""
_PRICE_OF_A_SPACE, _SURCHARGES = 4, (0, 0, 2, 4, 8, 30)
"""Most surcharges only break ties, and a few force another route."""


class _Sums(NamedTuple):
    """A test, as a need among whose cards are falls."""

    need: Formula
    by: int
    testing: frozenset[int]
    """The cards at whose reading it may be made, rather than between two moves."""
    edges: list[Edge]
    """Those that a play can use before it."""


class Tallies:
    def __init__(self, relaxation: Relaxation) -> None:
        self._relaxation, self.machine, self.state = relaxation, relaxation.machine, relaxation.state
        self._falls = Falls(self.machine, self.state)
        self._longest = max((action.cost for action in self.machine.actions), default=0)
        self._soonest: dict[tuple[Fall, frozenset[int]], int] = {}
        self._bounded: set[tuple[Lead, int]] = set()
        """With the number of edges at the time, since a lead is bounded again once some are ruled out."""

    def is_hopeless(self, goal: Goal) -> bool:
        """On the way, it works out how long the leads of the earliest route must wait for their counts."""
        relaxation, size = self._relaxation, len(self._relaxation.whole.edges)
        route = partial(relaxation.route_to, _test_of(goal))
        while lead := next((at.lead for at in route() if at.lead and (at.lead, size) not in self._bounded), None):
            self._bounded.add((lead, size))
            if space := self._earliest(Goal(lead.open, avoids=frozenset([lead]))):
                relaxation.hold_back(lead, space)
        demand = relaxation.demand(goal)
        return relaxation.is_hopeless(demand) or self._earliest(goal) > demand.by

    def soonest(self, test: Compare, goal: Goal) -> int:
        """A space before which no test, not even that of a goal's reading, sees a count as low as this one asks."""
        if len(self.machine.leads) <= SMALL_CASE or (fall := self._falls.fall(test, True)) is None:
            return 0
        sums = self._anywhere(self._falls.cards[fall], goal)
        if (fall, sums.testing) not in self._soonest:
            self._soonest[fall, sums.testing] = self._quickest(sums)
        # A test may come as its move begins.
        return self._soonest[fall, sums.testing] - self._longest

    def bears_on(self, goal: Goal) -> bool:
        """Whether a far fall is among the goal's own needs."""
        return bool(self._falls.named_in(self._sums(goal).need))

    def selections_in(self, model: Model, goal: Goal, seen_low: list[tuple[Compare, list[Literal]]]) -> list[Selection]:
        """Adds to a model the selection for the goal's test or, failing that, one for each count at its lowest."""
        if self.bears_on(goal):
            return [self._selection(self._sums(goal), model)]
        # Two counts need never be low at once, so they share no selection.
        by_counter = defaultdict[int, list[tuple[int, list[Literal]]]](list)
        for test, when in seen_low:
            if fall := self._falls.fall(test, True):
                by_counter[fall.counter].append((self._falls.cards[fall], when))
        selections = []
        for cards in by_counter.values():
            selections.append(self._selection(self._anywhere(AnyOf((ALWAYS, *dict(cards))), goal), model))
            for card, when in cards:
                model.some([selections[-1].level(card)], when)
        return selections

    def far_tests(self, goal: Goal) -> list[Condition]:
        """Those that a far fall may help: the goal's own, and those that its earliest route cannot pass without."""
        route = (edge.lead.open for edge in self._relaxation.route_to(_test_of(goal)) if edge.lead)
        tests = [_test_of(goal), *(test for test in route if self.bears_on(Goal(test)))]
        return list(filter(self._falls.helping, tests))

    def selections(self, goal: Goal, tests: list[Condition], placed: Container[Lead | None]) -> Iterator[set[Lead]]:
        """Leads that may reach the goal, and spend enough for these tests. Those that have a place cost a space more.

        A selection may clash with what the sums leave out, so the next pays more for some of what they would share.
        """
        sums, chance, dearer = self._sums(goal), Random(0), Counter[Edge]()
        spent = (AnyOf(tuple(self._falls.cards[fall] for fall in self._falls.helping(test))) for test in tests)
        sums = sums._replace(need=AllOf((sums.need, *spent)))
        with suppress(OutOfTime):
            while True:
                selection = self._selection(sums)
                selection.model.minimise(
                    (used, _PRICE_OF_A_SPACE * (edge.cost + (edge.lead in placed)) + dearer[edge])
                    for edge, used in selection.used.items()
                )
                if (solution := selection.model.solve(_EFFORT_TO_GUESS)) is None:
                    return
                edges = [edge for edge, used in selection.used.items() if solution.holds(used)]
                yield {edge.lead for edge in edges if edge.lead}
                dearer = Counter({edge: 2 * price // 3 for edge, price in dearer.items()})
                dearer.update({edge: chance.choice(_SURCHARGES) for edge in edges if edge.lead or not edge.is_exact})

    def _earliest(self, goal: Goal) -> int:
        """A space before which no play reaches the goal. It is 0 if the goal has no count that must fall far."""
        if (sums := self._sums(goal)).by < self.state.now:
            return self.machine.clock.last + 1
        return self._quickest(sums) if self._falls.named_in(sums.need) else 0

    def _sums(self, goal: Goal) -> _Sums:
        relaxation, test, now = self._relaxation, _test_of(goal), self.state.now
        demand, edges = relaxation.demand(goal), [edge for edge in self._edges() if edge.lead not in goal.avoids]
        if goal.reads is None:
            barred, arrival = sure_to_bring(relaxation.whole, enough_alone(demand.lacks))
            # A card that must stay unread may still be laid, and paid for.
            edges = [
                edge for edge in edges if edge.card not in barred or self.machine.cards[edge.card].laid is not None
            ]
            first, by, early, testing = relaxation.earliest_space(test) or 0, arrival - 1, 0, frozenset[int]()
        else:
            card, early = goal.reads.card, self._longest
            if self.state.has_read(card):
                return _Sums(ALWAYS, demand.by, frozenset(), edges)
            edges = [edge for edge in edges if not edge.lead or holds(edge.needs, ~(1 << card))]
            # A card may be read as a move begins, but the sums count all of that move.
            first = (relaxation.earliest_space(Flag(card)) or 0) - early
            by, testing = sure_to_bring(relaxation.whole, [card])[1] + early, frozenset([card])
        falls, spaces = self._falls.implied(test, self.machine.clock.between(max(first, now), min(by, demand.by)))
        by = min(by, demand.by, spaces.bit_length() - 1 + early) if spaces else -1
        return _Sums(AllOf((self._falls.need(test), falls)), by, testing, edges)

    def _anywhere(self, need: Formula, goal: Goal) -> _Sums:
        """For any test of a play: of a lead, of a draw, or of the goal."""
        testing = self._testing | {goal.reads.card} if goal.reads else self._testing
        return _Sums(need, self.machine.clock.last, testing, self._edges())

    @cached_property
    def _testing(self) -> frozenset[int]:
        """The cards whose draws test a count. With those that assume something, most goals share their sums."""
        return frozenset(self.machine.assumes).union(
            index
            for index, card in enumerate(self.machine.cards)
            for _, tests in simple_effects(card.effects)
            if any(isinstance(atom, Compare) for atom, _ in atoms(all_of(tests)))
        )

    def _edges(self) -> list[Edge]:
        return [edge for edge in self._relaxation.whole.edges if edge.opens <= edge.closes]

    def _quickest(self, sums: _Sums) -> int:
        """A space before which no play has made the move in which it passes the test.

        If none does, not even the beginning of a move that ends there lies on the timeline.
        """
        selection, limits = self._selection(sums), Limits(self.state.now, sums.by)
        with suppress(OutOfTime):
            solution = selection.solve(limits, _MOST_EFFORT)
            return selection.least(solution, limits) if solution else self.machine.clock.last + 1 + self._longest
        return self.state.now

    def _selection(self, sums: _Sums, model: Model | None = None) -> Selection:
        now, falls, cards = self.state.now, self._falls.named_in(sums.need), self._falls.cards
        changes = {
            counter: {edge: _least_change(self.machine, edge, counter, sums.testing) for edge in sums.edges}
            for counter, _ in falls
        }
        # A lead that neither spends nor leads to anything that does can only raise a play's sum.
        spending = [edge.card for each in changes.values() for edge, change in each.items() if change < 0]
        edges = _behind([*cards_in(sums.need), *spending], Task(now, sums.by, ALWAYS, sums.edges))
        fallen = (Edge(cards[fall], None, ALWAYS, now, now) for fall in falls)
        task = Task(now, max(sums.by, now), sums.need, [*edges, *fallen])
        selection = Selection(task, now, self._relaxation.deadline, model=model)
        for fall in falls:
            terms = [(selection.used[edge], changes[fall.counter][edge]) for edge in edges]
            rise = sum(max(change, 0) for _, change in terms)
            selection.at_most([*terms, (selection.level(cards[fall]), rise + fall.amount)], rise)
        self._keep_to_choices(selection)
        self._bring_what_must_come(selection, edges, sums.testing)
        return selection

    def _keep_to_choices(self, selection: Selection) -> None:
        """Leads that raise a count and need it to be below a number. Only a `choose` does that, and it never falls."""
        rivals = defaultdict[tuple[int, int], list[int]](list)
        for lead, used in ((edge.lead, used) for edge, used in selection.used.items() if edge.lead):
            for test in conjuncts(lead.legal):
                if isinstance(test, Compare) and test.sign == "<" and Add(test.counter, 1) in lead.effects:
                    rivals[test.counter, test.number].append(used)
        for (counter, most), leads in rivals.items():
            selection.at_most(((each, 1) for each in leads), max(most - self.state.counters[counter], 0))

    def _bring_what_must_come(self, selection: Selection, edges: list[Edge], testing: frozenset[int]) -> None:
        """Events and draws bring gains that nobody asked for, unless they belong to the move that the test is in."""
        machine, by = self.machine, selection.task.by
        for edge in edges:
            comes = selection.level(edge.card)
            if edge.lead or not edge.is_exact:
                continue
            if edge.source is None:
                selection.at_most([(selection.finish, 1), (comes, -by)], edge.opens + self._longest - 1)
            elif machine.cards[edge.source].laid is None and testing.isdisjoint(brought_by(machine, [edge.source])):
                selection.at_most([(selection.level(edge.source), 1), (comes, -1)], 0)


def _behind(cards: list[int], task: Task) -> list[Edge]:
    """The draws and events, and the leads on any route to these cards."""
    kept = set(depth_first(cards, lambda card: (each for edge in task.edges_to.get(card, ()) for each in edge.named)))
    return [edge for edge in task.edges if edge.card in kept or not edge.lead]


def _test_of(goal: Goal) -> Condition:
    return all_of((Flag(goal.reads.card), goal.reads.test)) if goal.reads else goal.test


def _least_change(machine: Machine, edge: Edge, counter: int, testing: Container[int]) -> int:
    """Every loss that may come with an edge, and the gains that are made before any test can see the count."""

    def amounts(effects: Iterable[Effect]) -> list[int]:
        return [each.amount for each, _ in simple_effects(effects) if isinstance(each, Add) and each.counter == counter]

    card = machine.cards[edge.card]
    losses = (min(each, 0) for each in amounts((*card.effects, *(edge.lead.effects if edge.lead else ()))))
    sure = card.effects if card.laid is None and edge.card not in testing else ()
    gains = (max(each, 0) for each in amounts(takewhile(lambda effect: isinstance(effect, Add | Raise), sure)))
    return sum(losses) + sum(gains)
