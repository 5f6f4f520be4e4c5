"""The selection of leads together with their times, by CP-SAT. This settles every task."""

from math import inf

from casewright.games.deadline import OutOfTime
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.cpsat import Affine, Model, Solution, constant
from casewright.games.investigation.prover.relaxed.selection import Limits, Outcome, Selection
from casewright.games.investigation.prover.relaxed.tasks import AllOf, Edge, Formula

# Nearly every proof comes from the linear relaxation, so all rows belong in it. The rest costs more than it saves.
_SETTINGS = """linearization_level: 2 use_sat_inprocessing: false find_big_linear_overlap: false
presolve_bve_threshold: 0 use_feasibility_pump: false use_rins_lns: false"""


def best_schedule(selection: Selection, limits: Limits, effort: float = inf) -> Outcome:
    settings = f"{_SETTINGS} stop_after_first_solution: {limits.any_will_do}"
    schedule = _Schedule(selection, Model(selection.deadline, settings))
    objective = schedule.terms(selection.objective)
    schedule.model.between(objective, limits.least, limits.most)
    # Even where any play will do: with an objective the solver can fix edges by their reduced costs.
    schedule.model.minimise(objective)
    try:
        solution = schedule.model.solve(effort)
    except OutOfTime:
        return Outcome(limits.least)
    if solution is None:
        return Outcome(limits.most + 1)
    reached = sum(solution.values[variable] * weight for variable, weight in objective)
    return Outcome(reached if solution.is_best else limits.least, schedule.order(solution))


class _Schedule:
    """Adds to a selection the time at which each edge begins and each card is known.

    Edges that take no time could support each other in a circle, so along them a depth must rise.
    """

    def __init__(self, selection: Selection, model: Model) -> None:
        self.selection, self.model, task = selection, model, selection.task
        self.variables = [model.integer(each.lowest, each.highest) for each in selection.variables]
        for row in selection.rows:
            model.between(self.terms(row.weights), high=row.limit)
        deepest, finish = sum(not edge.cost for edge in task.edges), Affine(self.variables[selection.finish])
        self.known = {card: Affine(model.integer(task.now, task.by)) for card in task.edges_to}
        self.depth = {card: Affine(model.integer(0, deepest)) for card in task.edges_to}
        self.begins = {edge: Affine(model.integer(edge.opens, edge.closes)) for edge in task.edges}
        intervals = []
        for edge, begins in self.begins.items():
            used, ends = self.variables[selection.used[edge]], begins.plus(edge.cost)
            model.equal(self.known[edge.card], ends, when=[used])
            model.in_order(ends, finish, when=[used])
            self._require(edge.needs, edge, used)
            if edge.lead:
                intervals.append(model.interval(begins, constant(edge.cost), ends, used))
        model.no_overlap(intervals)

    def terms(self, weights: dict[int, int]) -> list[tuple[int, int]]:
        return [(self.variables[index], weight) for index, weight in weights.items()]

    def order(self, solution: Solution) -> list[Lead]:
        def moment(edge: Edge) -> tuple[int, bool, int]:
            return solution.value(self.begins[edge]), edge.cost > 0, solution.value(self.depth[edge.card])

        used = (edge for edge, index in self.selection.used.items() if solution.holds(self.variables[index]))
        return [edge.lead for edge in sorted(used, key=moment) if edge.lead]

    def _require(self, need: Formula, edge: Edge, switch: int) -> None:
        """When `switch` is on, the need is met before the edge begins."""
        model = self.model
        if isinstance(need, int):
            model.some([self.variables[self.selection.level(need)]], when=[switch])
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
