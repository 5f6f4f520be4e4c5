"""Fits the moves of a play into the timeline, one after another, with the journeys between them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from casewright.games.bits import members
from casewright.games.investigation.machine.conditions import Compare, Condition
from casewright.games.investigation.machine.model import Action
from casewright.games.investigation.prover.cpsat import FALSE, TRUE, Affine, Literal, Solution, constant, terms_of
from casewright.games.investigation.prover.encoding.effects import COSTLY, Ticks
from casewright.games.investigation.prover.encoding.history import History, Instant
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
        self.history, self.model, self.steering, self.leads, self.finish = (
            history,
            history.model,
            steering,
            leads,
            finish,
        )
        self.now, self.by = self.model.bounds(finish)
        self.journeys: list[Step] = []
        self._has_costly_leads = any(step.move.cost for step in leads)

    def plan(self, journeys: Sequence[Action], ticks: Ticks, goal: Condition) -> None:
        self._no_overlap()
        self._total([])

    def ensured(self, move: Action) -> Condition | None:
        """The part of a move's guard that is taken care of here: that it is made in its place."""
        counter, place = self.steering.place_counter, self.steering.place_of(move.legal)
        return None if counter is None or place is None else Compare(counter, "=", place)

    def moves(self, solution: Solution, wait: Action | None) -> list[Action]:
        moves: list[Action] = []
        now = self.now
        for space, move in [*self._timetable(solution), (solution.value(self.finish), None)]:
            moves += [wait] * (space - now) if wait else []
            moves += [move] if move else []
            now = max(now, space) + (move.cost if move else 0)
        return moves

    def _timetable(self, solution: Solution) -> list[tuple[int, Action]]:
        return [(solution.value(step.space), step.move) for step in self._made(solution)]

    def _made(self, solution: Solution) -> list[Step]:
        made = (step for step in (*self.leads, *self.journeys) if solution.holds(step.happens))
        return sorted(made, key=lambda step: solution.value(step.begins))

    def _no_overlap(self, journeys: Sequence[Step] = ()) -> None:
        spans = (
            (step.space, constant(step.move.cost), step.space.plus(step.move.cost), step.happens)
            for step in (*self.leads, *journeys)
        )
        if self._has_costly_leads:
            self.model.no_overlap([self.model.interval(*span) for span in spans])

    def _total(self, travelled: list[tuple[Literal, int]]) -> None:
        busy = [(step.happens, step.move.cost) for step in self.leads]
        self.model.between([*busy, *travelled, *terms_of(self.finish.times(-1))], high=-self.now)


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
        self._total([(step.happens, step.move.cost) for step in self.journeys])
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
        stops = [(step, place) for step in self.leads if (place := steering.place_of(step.move.legal)) is not None]
        if self._last is not None:
            self._journey(constant(self.now), self._first, self.finish, self._last, [])
        for step, place in stops:
            self._journey(constant(self.now), self._first, step.space, place, [step.happens])
            if self._last is not None:
                self._journey(step.space.plus(step.move.cost), place, self.finish, self._last, [step.happens])
        for (one, here), (other, there) in combinations(stops, 2):
            is_first, both = model.boolean(), [one.happens, other.happens]
            self._journey(one.space.plus(one.move.cost), here, other.space, there, [is_first, *both])
            self._journey(other.space.plus(other.move.cost), there, one.space, here, [~is_first, *both])
        self._make_room_to_arrive(stops, journeys)

    def _make_room_to_arrive(self, stops: list[tuple[Step, int]], journeys: Sequence[Action]) -> None:
        """No lead is followed during the first journey to a place, which takes no less than its shortest way in."""
        model, arrivals = self.model, list[Step]()
        for place in sorted({place for _, place in stops} - {self._first}) if self._has_costly_leads else ():
            ways_in = [journey for journey in journeys if self.steering.ends_of(journey)[1] == place]
            if not ways_in:
                continue
            shortest, happens = min(ways_in, key=lambda journey: journey.cost), model.boolean()
            space = Affine(model.integer(self.now, self.by))
            arrivals.append(Step(shortest, happens, space, space, space))
            for step in (step for step, there in stops if there == place):
                model.some([happens], [step.happens])
                model.in_order(space.plus(shortest.cost), step.space, [step.happens])
        self._no_overlap(arrivals)
        self._total([(arrival.happens, arrival.move.cost) for arrival in arrivals])

    def _journey(self, leaves: Affine, here: int, arrives: Affine, there: int, when: list[Literal]) -> None:
        route = self.steering.routes.get((here, there))
        if route is None:
            self.model.some([], when)
        else:
            self.model.in_order(leaves.plus(sum(journey.cost for journey in route)), arrives, when)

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
