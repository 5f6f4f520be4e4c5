"""Fits the moves of a play into the timeline, one after another, with the journeys between them."""

from collections.abc import Sequence
from dataclasses import dataclass

from casewright.games.investigation.machine.conditions import Compare, Condition
from casewright.games.investigation.machine.model import Action
from casewright.games.investigation.prover.cpsat import Affine, Literal, Solution, constant
from casewright.games.investigation.prover.encoding.effects import Ticks
from casewright.games.investigation.prover.encoding.history import History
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
        self.travelled: list[tuple[int, int]] = []
        """The spaces that are spent on journeys, as a sum."""
        self.has_costly_leads = any(step.move.cost for step in leads)

    def plan(self, journeys: Sequence[Action], ticks: Ticks, goal: Condition) -> None:
        self._no_overlap()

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

    def _no_overlap(self) -> None:
        if self.has_costly_leads:
            self.model.no_overlap(list(map(self._interval, self.leads)))

    def _interval(self, step: Step) -> int:
        cost = step.move.cost
        return self.model.interval(step.space, constant(cost), step.space.plus(cost), step.happens)
