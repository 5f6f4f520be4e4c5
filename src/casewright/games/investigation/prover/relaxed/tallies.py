"""For a test that needs a count to fall far: the selection of leads, with a row that adds up what they spend.

Clause learning cannot see that there is no time to spend thirty coins. The selection stands for a play up to the
moment of the test, with the one edge by which each card left the deck.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from random import Random
from typing import TypeAlias

from casewright.games.deadline import OutOfTime
from casewright.games.investigation.machine.conditions import (
    COMPARE,
    AtLeast,
    Compare,
    Condition,
    During,
    Flag,
    Not,
    all_of,
    any_of,
    conjuncts,
)
from casewright.games.investigation.machine.model import Add, Effect, Lead, Machine, Raise, simple_effects
from casewright.games.investigation.machine.reach import brought_by
from casewright.games.investigation.prover.goals import Goal
from casewright.games.investigation.prover.relaxed.relaxation import Relaxation, Relaxer
from casewright.games.investigation.prover.relaxed.selection import Limits, Selection
from casewright.games.investigation.prover.relaxed.tasks import ALWAYS, Edge, Formula, Task, cards_in

FAR = 6
"""A count that must fall by less is left to the other engines."""
_MOST_EFFORT = 1.0
"""In CP-SAT's deterministic time."""

_MOST_SELECTIONS, _LEADS_FOR_ONE_AVOIDED = 10, 16

_Fall: TypeAlias = tuple[int, int]
"""A counter, and the least by which it must fall."""


class Tallies(Relaxer):
    """Each count that must fall far is needed as a card of its own, which comes once enough is spent."""

    def __init__(self, relaxation: Relaxation) -> None:
        super().__init__(relaxation.machine, relaxation.state)
        self._relaxation = relaxation
        self._cards: dict[_Fall, int] = {}
        self._soonest: dict[_Fall, int] = {}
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
        for counter, amount in self._cards.keys() - self._soonest.keys():
            test = Compare(counter, "<=", self.state.counters[counter] - amount)
            self._soonest[counter, amount] = self._earliest(Goal(test))
        demand = relaxation.demand(goal)
        return relaxation.is_hopeless(demand) or self._earliest(goal) > demand.by

    def timed(self, test: Condition, is_wanted: bool = True) -> Condition:
        """The same test between two moves, with what is known of how late each count falls."""
        if isinstance(test, Not) and self._soonest:
            return Not(self.timed(test.part, not is_wanted))
        if isinstance(test, AtLeast) and self._soonest:
            return replace(test, parts=tuple(self.timed(part, is_wanted) for part in test.parts))
        if isinstance(test, Compare) and (space := self._soonest.get(self._fall(test, is_wanted))):
            is_late = During(self.machine.clock.between(space, self.machine.clock.last))
            return all_of((test, is_late)) if is_wanted else any_of((test, Not(is_late)))
        return test

    def selections(self, goal: Goal) -> Iterator[set[Lead]]:
        """Ever more leads, among which a play may be that spends enough for the goal and for its earliest route.

        The quickest selection may clash with what the sums leave out, so each further one does without some of it.
        """
        route = [edge.lead for edge in self._relaxation.route_to(_test_of(goal)) if edge.lead]
        goal = replace(goal, test=all_of((goal.test, *(lead.open for lead in route if self._falls(lead.open)))))
        chance, kept, avoided = Random(0), list[Lead](), goal.avoids
        for _ in range(_MOST_SELECTIONS):
            if more := [lead for lead in self._quickest(replace(goal, avoids=avoided))[1] if lead not in kept]:
                yield set(kept := kept + more)
            if not (others := [lead for lead in kept if lead not in route]):
                return
            avoided = goal.avoids.union(chance.sample(others, 1 + len(others) // _LEADS_FOR_ONE_AVOIDED))

    def _earliest(self, goal: Goal) -> int:
        """A space before which no play reaches the goal. It is 0 if the goal has no count that must fall far."""
        return self._quickest(goal)[0]

    def _quickest(self, goal: Goal) -> tuple[int, list[Lead]]:
        """That space, and the leads of the best selection that was found."""
        relaxation, now, reading = self._relaxation, self.state.now, goal.reads.card if goal.reads else None
        if not (falls := self._falls(test := _test_of(goal))):
            return 0, []
        edges = [edge for edge in relaxation.whole.edges if edge.opens <= edge.closes and edge.lead not in goal.avoids]
        fallen = (Edge(card, None, ALWAYS, now, now) for card in falls.values())
        task = Task(now, max(relaxation.demand(goal).by, now), self.need(test), [*edges, *fallen])
        selection = Selection(task, now, relaxation.deadline)
        for (counter, amount), card in falls.items():
            changes = [(selection.used[edge], _least_change(self.machine, edge, counter, reading)) for edge in edges]
            rise = sum(max(change, 0) for _, change in changes)
            selection.at_most([*changes, (selection.level(card), rise + amount)], rise)
        self._keep_to_choices(selection)
        self._bring_what_must_come(selection, edges, reading)
        with suppress(OutOfTime):
            if (solution := selection.solve(limits := Limits(now, task.by), _MOST_EFFORT)) is None:
                return task.by + 1, []
            leads = [edge.lead for edge in edges if edge.lead and solution.holds(selection.used[edge])]
            return selection.least(solution, limits), leads
        return now, []

    def _falls(self, test: Condition) -> dict[_Fall, int]:
        """Those that a test names, each with its card."""
        named = set(cards_in(self.need(test)))
        return {fall: card for fall, card in self._cards.items() if card in named}

    def _count(self, test: Compare, is_wanted: bool) -> Formula:
        counter, fall = self._fall(test, is_wanted)
        if fall < FAR or self.machine.counters[counter].values:
            return super()._count(test, is_wanted)
        return self._cards.setdefault((counter, fall), len(self.machine.flags) + len(self._cards))

    def _fall(self, test: Compare, is_wanted: bool) -> _Fall:
        count = self.state.counters[test.counter]
        values = (test.number - 1, test.number, max(count, test.number + 1))
        return test.counter, count - max(each for each in values if COMPARE[test.sign](each, test.number) == is_wanted)

    def _keep_to_choices(self, selection: Selection) -> None:
        """Leads that raise a count and need it to be below a number. Only a `choose` does that, and it never falls."""
        rivals = defaultdict[tuple[int, int], list[int]](list)
        for lead, used in ((edge.lead, used) for edge, used in selection.used.items() if edge.lead):
            for test in conjuncts(lead.legal):
                if isinstance(test, Compare) and test.sign == "<" and Add(test.counter, 1) in lead.effects:
                    rivals[test.counter, test.number].append(used)
        for (counter, most), leads in rivals.items():
            selection.at_most(((each, 1) for each in leads), max(most - self.state.counters[counter], 0))

    def _bring_what_must_come(self, selection: Selection, edges: list[Edge], reading: int | None) -> None:
        """Events and draws bring gains that nobody asked for, unless they belong to the move that the test is in."""
        machine, by = self.machine, selection.task.by
        longest = max((action.cost for action in machine.actions), default=0)
        for edge in edges:
            comes = selection.level(edge.card)
            if edge.lead or not edge.is_exact:
                continue
            if edge.source is None:
                selection.at_most([(selection.finish, 1), (comes, -by)], edge.opens + longest - 1)
            elif machine.cards[edge.source].laid is None and reading not in brought_by(machine, [edge.source]):
                selection.at_most([(selection.level(edge.source), 1), (comes, -1)], 0)


def _test_of(goal: Goal) -> Condition:
    return all_of((Flag(goal.reads.card), goal.reads.test)) if goal.reads else goal.test


def _least_change(machine: Machine, edge: Edge, counter: int, reading: int | None) -> int:
    """Every loss that may come with an edge, and the gains that are made before any test can see the count."""

    def amounts(effects: Iterable[Effect]) -> list[int]:
        return [each.amount for each, _ in simple_effects(effects) if isinstance(each, Add) and each.counter == counter]

    card = machine.cards[edge.card]
    losses = (min(each, 0) for each in amounts((*card.effects, *(edge.lead.effects if edge.lead else ()))))
    sure = card.effects if card.laid is None and edge.card != reading else ()
    gains = (max(each, 0) for each in amounts(takewhile(lambda effect: isinstance(effect, Add | Raise), sure)))
    return sum(losses) + sum(gains)
