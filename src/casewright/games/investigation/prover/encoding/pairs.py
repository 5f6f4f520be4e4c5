"""A small model of travel, for long timelines and many places."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from casewright.games.investigation.machine.conditions import Condition
from casewright.games.investigation.machine.model import Action
from casewright.games.investigation.prover.cpsat import TRUE, Affine, Literal, Solution, constant, terms_of
from casewright.games.investigation.prover.encoding.effects import Ticks
from casewright.games.investigation.prover.encoding.travel import Travel


class _Stop(NamedTuple):
    happens: Literal
    place: int | None
    arrives: Affine
    leaves: Affine
    travelled: Affine
    """The spaces spent on journeys before it."""


class Pairs(Travel):
    """Of any two leads that have a place, one comes first, with the quickest journeys between them.

    It takes no account of nights, nor of other tests of the place, so it may allow what the rules do not.
    """

    is_exact = False

    def plan(self, journeys: Sequence[Action], ticks: Ticks, goal: Condition) -> None:
        model, steering, counter = self.model, self.steering, self.steering.place_counter
        assert counter is not None
        self.history.positions[counter] = lambda _place, _at: model.boolean()
        self._first, self._last = self.history.start.counters[counter], steering.place_of(goal)
        start = _Stop(TRUE, self._first, constant(self.now), constant(self.now), constant(0))
        end = _Stop(TRUE, self._last, self.finish, self.finish, self._new_distance())
        stops = [
            _Stop(step.happens, place, step.space, step.space.plus(step.move.cost), self._new_distance())
            for step in self.leads
            if (place := steering.place_of(step.move.legal)) is not None
        ]
        self._go(start, end, TRUE)
        for stop in stops:
            self._go(start, stop, TRUE)
            self._go(stop, end, TRUE)
        for one, other in combinations(stops, 2):
            is_first = model.boolean()
            self._go(one, other, is_first)
            self._go(other, one, ~is_first)
        self._no_overlap()
        self.travelled = terms_of(end.travelled)

    def _new_distance(self) -> Affine:
        """Where leads take no time, the time itself says all."""
        return Affine(self.model.integer(0, self.by - self.now)) if self.has_costly_leads else constant(0)

    def _go(self, one: _Stop, other: _Stop, when: Literal) -> None:
        assert one.place is not None
        conditions = [when, one.happens, other.happens]
        route = [] if other.place is None else self.steering.routes.get((one.place, other.place))
        if route is None:
            self.model.some([], conditions)
            return
        spaces = sum(journey.cost for journey in route)
        self.model.in_order(one.leaves.plus(spaces), other.arrives, conditions)
        if self.has_costly_leads:
            self.model.in_order(one.travelled.plus(spaces), other.travelled, conditions)

    def _timetable(self, solution: Solution) -> list[tuple[int, Action]]:
        """Each journey sets out as soon as the lead before it is over."""
        timetable: list[tuple[int, Action]] = []
        here = self._first
        for step in [*self._made(solution), None]:
            there = self.steering.place_of(step.move.legal) if step else self._last
            if there is not None:
                timetable += [(self.now, journey) for journey in self.steering.routes.get((here, there), ())]
                here = there
            timetable += [(solution.value(step.space), step.move)] if step else []
        return timetable
