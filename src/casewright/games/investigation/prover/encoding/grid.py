"""The exact model of travel."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from casewright.games.bits import members
from casewright.games.investigation.machine.conditions import Condition
from casewright.games.investigation.machine.model import Action
from casewright.games.investigation.prover.cpsat import FALSE, TRUE, Affine, Literal, constant
from casewright.games.investigation.prover.encoding.effects import COSTLY, Ticks
from casewright.games.investigation.prover.encoding.history import Instant
from casewright.games.investigation.prover.encoding.travel import Step, Travel


class Grid(Travel):
    """A literal for each move on each space, and for each place on each space."""

    def plan(self, journeys: Sequence[Action], ticks: Ticks, goal: Condition) -> None:
        model, counter = self.model, self.steering.place_counter
        assert counter is not None
        self._is_on = cache(self._new_is_on)
        for journey in journeys:
            for space in members(
                journey.sieve.spaces & self.steering.machine.clock.between(self.now, self.by - journey.cost)
            ):
                tick = ticks.at(constant(space), COSTLY)
                self.journeys.append(Step(journey, model.boolean(), constant(space), tick, tick))
        self._places = self._follow_places(counter)
        self.history.positions[counter] = cache(self._is_at)
        self._share_out_spaces()
        self.travelled = [(step.happens, step.move.cost) for step in self.journeys]
        self._visit_places(counter)

    def _follow_places(self, counter: int) -> dict[int, list[Literal]]:
        """By space, a literal for each place: whether the investigator is there on reaching that space."""
        model, count = self.model, len(self.steering.machine.counters[counter].values)
        changes: dict[tuple[int, int | None], list[tuple[Literal, int]]] = defaultdict(list)
        for step in self.journeys:
            here, there = self.steering.ends_of(step.move)
            changes[step.space.offset, here].append((step.happens, -1))
            changes[step.space.offset, there].append((step.happens, 1))
        places = {
            self.now: [TRUE if place == self.history.start.counters[counter] else FALSE for place in range(count)]
        }
        for space in range(self.now, self.by):
            places[space + 1] = [model.boolean() for _ in range(count)]
            for place, (was, is_now) in enumerate(zip(places[space], places[space + 1], strict=True)):
                model.between([(was, 1), (is_now, -1), *changes[space, place]], 0, 0)
                model.between([(was, 1), *(each for each in changes[space, place] if each[1] < 0)], low=0)
        return places

    def _share_out_spaces(self) -> None:
        model = self.model
        starts = [(step.space.offset, step.move.cost, step.happens) for step in self.journeys]
        for step in self.leads:
            first, last = model.bounds(step.space)
            options = {
                space: model.boolean() for space in range(first, last + 1) if step.move.sieve.spaces >> space & 1
            }
            model.between([(step.happens, -1), *((option, 1) for option in options.values())], 0, 0)
            place = self.steering.place_of(step.move.legal)
            for space, option in options.items():
                model.equal(step.space, constant(space), [option])
                model.some([TRUE if place is None else self._places[space][place]], [option])
                starts.append((space, step.move.cost, option))
        covering: dict[int, list[Literal]] = defaultdict(list)
        passing: dict[int, list[Literal]] = defaultdict(list)
        for start, cost, happens in starts:
            for space in range(start, start + cost):
                covering[space].append(happens)
                if space > start:
                    passing[space].append(happens)
        for literals in covering.values():
            model.add(f"at_most_one{{literals:{literals}}}")
        for space, cost, happens in starts:
            if not cost:
                model.some([~model.any_of(passing[space])], [happens])

    def _visit_places(self, counter: int) -> None:
        """A lead elsewhere takes a journey to its place. That follows from the rest, but it sharpens the bound."""
        arrivals: dict[int, list[Literal]] = defaultdict(list)
        for step in self.journeys:
            arrivals[self.steering.ends_of(step.move)[1]].append(step.happens)
        for step in self.leads:
            place = self.steering.place_of(step.move.legal)
            if place is not None and place != self.history.start.counters[counter]:
                self.model.some([self.model.any_of(arrivals[place])], [step.happens])

    def _is_at(self, place: int, at: Instant) -> Literal:
        first, last = self.model.bounds(at.space)
        if first == last:
            return self._places[first][place] if first in self._places else FALSE
        is_there = self.model.boolean()
        for space in range(max(first, self.now), min(last, self.by) + 1):
            is_then = self._is_on(at.space, space)
            self.model.some([self._places[space][place]], [is_then, is_there])
            self.model.some([~self._places[space][place]], [is_then, ~is_there])
        return is_there

    def _new_is_on(self, amount: Affine, space: int) -> Literal:
        model = self.model
        return model.all_of(
            (model.is_in_order(amount, constant(space)), ~model.is_in_order(amount, constant(space - 1)))
        )
