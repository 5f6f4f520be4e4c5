"""Fits the moves of a play into the timeline, one after another, with the journeys between them."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from casewright.games.bits import members
from casewright.games.investigation.machine.conditions import Compare, Condition, During
from casewright.games.investigation.machine.model import Action
from casewright.games.investigation.prover.cpsat import FALSE, TRUE, Affine, Literal, Solution, constant, terms_of
from casewright.games.investigation.prover.encoding.effects import COSTLY, History, Instant, Ticks
from casewright.games.investigation.prover.steering import Steering


@dataclass(frozen=True, eq=False)
class Step:
    """A move that the play may make."""

    move: Action
    happens: Literal
    space: Affine
    begins: Affine
    ends: Affine
    """The ticks before its first effect and of its last."""


class Travel:
    """For a play that stays in one place."""

    is_exact = True

    def __init__(self, history: History, steering: Steering, leads: list[Step], finish: Affine) -> None:
        self.history, self.model, self.steering = history, history.model, steering
        self.leads, self.finish = leads, finish
        self.now, self.by = self.model.bounds(finish)
        self.journeys: list[Step] = []
        self.travelled: list[tuple[int, int]] = []
        """The spaces that are spent on journeys, as a sum."""
        self.has_costly_leads = any(step.move.cost for step in leads)

    def plan(self, journeys: Sequence[Action], ticks: Ticks, goal: Condition) -> None:
        self._no_overlap()

    def by_day(self, space: Affine) -> Affine:
        """The spaces before this one, but for the nights, which no lead or journey can use."""
        model, width = self.model, self.steering.machine.clock.width
        first, last = model.bounds(space)
        if first // width == last // width:
            return space.plus(-(first // width))
        nights = [~model.is_in_order(space, constant(night)) for night in range(width - 1, last, width)]
        counted = Affine(model.integer(first - first // width, last - last // width))
        model.between([*terms_of(counted), *((night, 1) for night in nights), *terms_of(space.times(-1))], 0, 0)
        return counted

    def ensured(self, move: Action) -> Condition | None:
        """The part of a move's guard that is taken care of here: that it is made in its place."""
        counter, place = self.steering.place_counter, self.steering.place_of(move.legal)
        return None if counter is None or place is None else Compare(counter, "=", place)

    def moves(self, solution: Solution, wait: Action | None) -> list[Action]:
        moves: list[Action] = []
        now = self.now
        for space, move in [*self._timetable(solution), (solution.value(self.finish), None)]:
            # A journey that is only planned for the soonest time may have to wait for the morning.
            while move and move.sieve.spaces >> (space := max(space, now)) and not move.sieve.spaces >> space & 1:
                space += 1
            moves += [wait] * (space - now) if wait else []
            moves += [move] if move else []
            now = max(now, space) + (move.cost if move else 0)
        return moves

    def _timetable(self, solution: Solution) -> list[tuple[int, Action]]:
        return [(solution.value(step.space), step.move) for step in self._made(solution)]

    def _made(self, solution: Solution) -> list[Step]:
        made = (step for step in (*self.leads, *self.journeys) if solution.holds(step.happens))
        return sorted(made, key=lambda step: solution.value(step.begins))

    def _no_overlap(self) -> None:
        if self.has_costly_leads:
            self.model.no_overlap(list(map(self._interval, self.leads)))

    def _interval(self, step: Step) -> int:
        cost = step.move.cost
        return self.model.interval(step.space, constant(cost), step.space.plus(cost), step.happens)


TravelModel: TypeAlias = Callable[[History, Steering, list[Step], Affine], Travel]


class _Stop(NamedTuple):
    happens: Literal
    place: int | None
    arrives: Affine
    """Without the nights."""
    stays: int
    travelled: Affine
    """The spaces spent on journeys before it."""


class Pairwise(Travel):
    """A small model: of any two leads that have a place, one comes first, with the quickest journeys between them.

    It lets a journey break off for the night or for a lead without a place, and guesses the place for a card that may
    come during a journey. So it may allow what the rules do not.
    """

    is_exact = False

    def __init__(
        self, history: History, steering: Steering, leads: list[Step], finish: Affine, placed: Container[str] = ()
    ) -> None:
        """`placed` names leads that are given a place if they have none, so that no journey breaks off for them."""
        super().__init__(history, steering, leads, finish)
        self._to_place = [step for step in leads if step.move.name in placed]

    def plan(self, journeys: Sequence[Action], ticks: Ticks, goal: Condition) -> None:
        steering, counter = self.steering, self.steering.place_counter
        assert counter is not None
        self.history.positions[counter] = self._is_at
        self._every_place = range(len(steering.machine.counters[counter].values))
        first, last = self.history.start.counters[counter], steering.place_of(goal)
        self._start = _Stop(TRUE, first, self.by_day(constant(self.now)), 0, constant(0))
        self._end = _Stop(TRUE, last, self.by_day(self.finish), 0, self._new_distance())
        self._go(self._start, self._end, TRUE)
        self._made_at = {step.space: (step.happens, step.move.cost) for step in self.leads} | {self.finish: (TRUE, 0)}
        self._stops: dict[Affine, list[_Stop]] = {} if last is None else {self.finish: [self._end]}
        for step in self.leads:
            if (place := steering.place_of(step.move.legal)) is not None:
                self._stop(step.space, {place: step.happens})
        for step in self._to_place:
            self._placed(step.space)
        self._no_overlap()
        self.travelled = terms_of(self._end.travelled)

    def _stop(self, space: Affine, places: dict[int, Literal]) -> None:
        """Enters a lead, or the finish, with a literal for each place in which it may be."""
        (happens, stays), arrives, travelled = self._made_at[space], self.by_day(space), self._new_distance()
        stops = [_Stop(is_there, place, arrives, stays, travelled) for place, is_there in places.items()]
        for stop in stops:
            self._go(self._start, stop, TRUE)
            self._go(stop, self._end, TRUE)
        passing = {place: self._passing(place, stops) for place in self._every_place} if len(stops) > 1 else {}
        for others in self._stops.values():
            is_first = FALSE if others[0] is self._end else self.model.boolean()
            for other in others:
                if passing:
                    assert other.place is not None
                    self._keep_apart(other, passing[other.place], is_first, happens)
                else:
                    self._go(other, stops[0], is_first)
                    self._go(stops[0], other, ~is_first)
        self._stops[space] = stops

    def _keep_apart(self, stop: _Stop, away: tuple[Affine, Affine], is_first: Literal, when: Literal) -> None:
        """A stop is made before the investigator leaves its place, or after they are back."""
        (leaves, is_back), both = away, (stop.happens, when)
        self.model.in_order(stop.arrives.plus(stop.stays), leaves, [is_first, *both])
        self.model.in_order(is_back, stop.arrives, [~is_first, *both])

    def _passing(self, place: int, stops: list[_Stop]) -> tuple[Affine, Affine]:
        """When to leave a place for whichever stop is made, and when to be back. It saves pairing all their places."""
        leaves, is_back = (Affine(self.model.integer(-3 * self.by - 1, 3 * self.by + 1)) for _ in range(2))
        for stop in stops:
            there, back = self._spaces(place, stop.place), self._spaces(stop.place, place)
            self.model.equal(leaves, stop.arrives.plus(-there), [stop.happens])
            self.model.equal(is_back, stop.arrives.plus(stop.stays + back), [stop.happens])
        return leaves, is_back

    def _is_at(self, place: int, at: Instant) -> Literal:
        """A lead that has no place is given one when some test asks for it."""
        if at.space not in self._made_at:
            return self.model.boolean()
        return self.model.any_of(stop.happens for stop in self._placed(at.space) if stop.place == place)

    def _placed(self, space: Affine) -> list[_Stop]:
        if space not in self._stops:
            places = {each: self.model.boolean() for each in self._every_place}
            self.model.between([(self._made_at[space][0], -1), *((each, 1) for each in places.values())], 0, 0)
            self._stop(space, places)
        return self._stops[space]

    def _new_distance(self) -> Affine:
        """Where leads take no time, the time itself says all."""
        return Affine(self.model.integer(0, self.by - self.now)) if self.has_costly_leads else constant(0)

    def _spaces(self, here: int | None, there: int | None) -> int:
        """Those of the quickest journeys. If there are none, or they take too long, more than there is time for."""
        assert here is not None
        route = [] if there is None else self.steering.routes.get((here, there))
        return self.by + 1 if route is None else min(sum(journey.cost for journey in route), self.by + 1)

    def _go(self, one: _Stop, other: _Stop, when: Literal) -> None:
        conditions, spaces = [when, one.happens, other.happens], self._spaces(one.place, other.place)
        self.model.in_order(one.arrives.plus(one.stays + spaces), other.arrives, conditions)
        if self.has_costly_leads:
            self.model.in_order(one.travelled.plus(spaces), other.travelled, conditions)

    def _timetable(self, solution: Solution) -> list[tuple[int, Action]]:
        """Each journey sets out as soon as the lead before it is over."""
        timetable: list[tuple[int, Action]] = []
        here = self._start.place
        for step in [*self._made(solution), None]:
            stops = self._stops.get(step.space if step else self.finish, ())
            there = next((stop.place for stop in stops if solution.holds(stop.happens)), None)
            if here is not None and there is not None:
                timetable += [(self.now, journey) for journey in self.steering.routes.get((here, there), ())]
                here = there
            timetable += [(solution.value(step.space), step.move)] if step else []
        return timetable


class FewJourneys(Travel):
    """So many journeys in a row, each by any road or by none. It is exact for plays that make no more."""

    def __init__(self, history: History, steering: Steering, leads: list[Step], finish: Affine, most: int) -> None:
        super().__init__(history, steering, leads, finish)
        self._most = most
        self._stays: list[tuple[Affine, list[Literal]]] = []
        """The space on which the journey to each begins, and a literal for each place."""

    def plan(self, journeys: Sequence[Action], ticks: Ticks, goal: Condition) -> None:
        model, steering, counter = self.model, self.steering, self.steering.place_counter
        assert counter is not None
        places, first = range(len(steering.machine.counters[counter].values)), self.history.start.counters[counter]
        self._stays.append((constant(self.now - 1), [TRUE if place == first else FALSE for place in places]))
        intervals, arrived = list(map(self._interval, self.leads)), constant(self.now)
        for _ in range(self._most):
            leaves, arrives = (Affine(model.integer(self.now, self.by)) for _ in range(2))
            model.in_order(arrived, leaves)
            intervals.append(self._journey(journeys, leaves, arrives, ticks.at(leaves, COSTLY)))
            arrived = arrives
        model.no_overlap(intervals)
        self.history.positions[counter] = cache(self._is_at)
        self.travelled = [(step.happens, step.move.cost) for step in self.journeys]
        for step in self.leads:
            if (place := steering.place_of(step.move.legal)) is not None:
                for is_during, is_there in self._stays_at(step.space):
                    model.some([is_there[place]], [step.happens, *is_during])

    def _journey(self, roads: Sequence[Action], leaves: Affine, arrives: Affine, tick: Affine) -> int:
        """Enters a journey from the last stay to a new one, and gives its interval."""
        model, was = self.model, self._stays[-1][1]
        steps = [Step(road, model.boolean(), leaves, tick, tick) for road in roads]
        is_made, spaces = model.boolean(), Affine(model.integer(0, max(road.cost for road in roads)))
        model.between([(is_made, -1), *((step.happens, 1) for step in steps)], 0, 0)
        model.between([(spaces.variable, -1), *((step.happens, step.move.cost) for step in steps)], 0, 0)
        # Those that are not made come last, so that each play has one solution.
        model.equal(leaves, constant(self.by), [~is_made])
        model.equal(arrives, constant(self.by), [~is_made])
        for step in steps:
            self.history.require(During(step.move.sieve.spaces), Instant(leaves, tick), step.happens)
        is_now, ends = (
            [model.boolean() for _ in was],
            [(self.steering.ends_of(each.move), each.happens) for each in steps],
        )
        for place in range(len(was)):
            left = [(was[place], 1), *((happens, -1) for (here, _), happens in ends if here == place)]
            come = [(happens, 1) for (_, there), happens in ends if there == place]
            model.between(left, low=0)
            model.between([*left, *come, (is_now[place], -1)], 0, 0)
        self.journeys += steps
        self._stays.append((leaves, is_now))
        return model.interval(leaves, spaces, arrives, is_made)

    def _stays_at(self, space: Affine) -> Iterator[tuple[list[Literal], list[Literal]]]:
        """For each stay: the literals that all hold if it is the one on reaching a space, and those of its place."""
        has_begun = [self.model.is_in_order(leaves.plus(1), space) for leaves, _ in self._stays]
        for (this, following), (_, is_there) in zip(pairwise([*has_begun, FALSE]), self._stays, strict=True):
            self.model.some([this], [following])
            yield [this, ~following], is_there

    def _is_at(self, place: int, at: Instant) -> Literal:
        is_at = self.model.boolean()
        for is_during, is_there in self._stays_at(at.space):
            self.model.some([is_there[place]], [is_at, *is_during])
            self.model.some([~is_there[place]], [~is_at, *is_during])
        return is_at


class TimeIndexed(Travel):
    """The exact model: a literal for each move on each space, and for each place on each space."""

    def plan(self, journeys: Sequence[Action], ticks: Ticks, goal: Condition) -> None:
        model, counter = self.model, self.steering.place_counter
        self._places: dict[int, list[Literal]] = {}
        if counter is None or not journeys:
            self._share_out_spaces()
            return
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
                model.some([TRUE if place is None or not self._places else self._places[space][place]], [option])
                starts.append((space, step.move.cost, option))
        covering: dict[int, list[Literal]] = defaultdict(list)
        passing: dict[int, list[Literal]] = defaultdict(list)
        for start, cost, happens in starts:
            for space in range(start, start + cost):
                covering[space].append(happens)
                if space > start:
                    passing[space].append(happens)
        # With the finish in these sums, their linear relaxation is a flow through time. That counts days and windows.
        is_over = {space: model.is_in_order(self.finish, constant(space)) for space in range(self.now, self.by)}
        model.between([*terms_of(self.finish), *((each, 1) for each in is_over.values())], self.by, self.by)
        for space, literals in covering.items():
            model.between(((each, 1) for each in (*literals, is_over[space])), high=1)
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
