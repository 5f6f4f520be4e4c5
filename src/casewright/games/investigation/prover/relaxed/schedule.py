"""The selection of leads together with their times, by CP-SAT. This settles every task."""

from collections import defaultdict
from math import inf

from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.cpsat import Affine, Solution, constant
from casewright.games.investigation.prover.relaxed.selection import Limits, Outcome, Selection
from casewright.games.investigation.prover.relaxed.tasks import AllOf, Edge, Formula


def best_schedule(selection: Selection, limits: Limits, effort: float = inf) -> Outcome | None:
    """None is a proof that no play is within the limits."""
    schedule = _Schedule(selection)
    if (solution := selection.solve(limits, effort)) is None:
        return None
    return Outcome(selection.least(solution, limits), schedule.order(solution))


class _Schedule:
    """Adds to a selection the time at which each card is known, which is when its edge ends.

    Edges that take no time could support each other in a circle, so along them a depth must rise.
    """

    def __init__(self, selection: Selection) -> None:
        self.selection, model, task = selection, selection.model, selection.task
        deepest, finish = sum(not edge.cost for edge in task.edges), Affine(selection.finish)
        self.depth = defaultdict[int, Affine](lambda: Affine(model.integer(0, deepest)))
        self.known: dict[int, Affine] = {}
        for card, edges in task.edges_to.items():
            times = [space + edge.cost for edge in edges for space in (edge.opens, edge.closes)]
            self.known[card] = Affine(model.integer(min(times), max(times)))
        self.begins = {edge: self.known[edge.card].plus(-edge.cost) for edge in task.edges}
        intervals = []
        for edge, begins in self.begins.items():
            used, ends = selection.used[edge], self.known[edge.card]
            model.in_order(constant(edge.opens), begins, when=[used])
            model.in_order(begins, constant(edge.closes), when=[used])
            model.in_order(ends, finish, when=[used])
            self._require(edge.needs, edge, used)
            if edge.lead:
                intervals.append(model.interval(begins, constant(edge.cost), ends, used))
        model.no_overlap(intervals)

    def order(self, solution: Solution) -> list[Lead]:
        def moment(edge: Edge) -> tuple[int, bool, int]:
            depth = self.depth.get(edge.card, constant(0))
            return solution.value(self.begins[edge]), edge.cost > 0, solution.value(depth)

        return [edge.lead for edge in sorted(self.selection.chosen(solution), key=moment) if edge.lead]

    def _require(self, need: Formula, edge: Edge, switch: int) -> None:
        """When `switch` is on, the need is met before the edge begins."""
        model = self.selection.model
        if isinstance(need, int):
            if need != edge.needs:  # The selection has that row.
                model.some([self.selection.level(need)], when=[switch])
            if need in self.known:
                model.in_order(self.known[need], self.begins[edge], when=[switch])
                if not edge.cost:
                    model.in_order(self.depth[need].plus(1), self.depth[edge.card], when=[switch])
        elif isinstance(need, AllOf):
            for part in need.parts:
                self._require(part, edge, switch)
        else:
            choices = [model.boolean() for _ in need.parts]
            model.between([(switch, -1), *((choice, 1) for choice in choices)], 0, 0)
            for part, choice in zip(need.parts, choices, strict=True):
                self._require(part, edge, choice)
