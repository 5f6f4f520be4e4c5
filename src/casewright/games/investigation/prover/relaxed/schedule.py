"""The selection of leads together with their times, by CP-SAT. This settles every task."""

from ortools.sat.python import cp_model

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.relaxed.needs import AllOf, Need
from casewright.games.investigation.prover.relaxed.selection import Limits, Outcome, Selection
from casewright.games.investigation.prover.relaxed.tasks import Way
from casewright.games.investigation.prover.solvers import interruptibly


def best_schedule(selection: Selection, limits: Limits, deadline: Deadline) -> Outcome:
    schedule = _Schedule(selection, deadline)
    objective = schedule.total(selection.objective)
    schedule.model.add_linear_constraint(objective, limits.least, limits.most)
    if not limits.any_will_do:
        schedule.model.minimize(objective)
    solver = cp_model.CpSolver()
    # Parallel search would give another play from run to run.
    solver.parameters.num_workers = 1
    # The flows are what proves a bound, and the rest of presolving costs more than it saves.
    solver.parameters.linearization_level = 2
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.max_presolve_iterations = 1
    solver.parameters.symmetry_level = 0
    solver.parameters.catch_sigint_signal = False
    solver.parameters.max_time_in_seconds = deadline.remaining
    status = interruptibly(lambda: solver.solve(schedule.model), solver.stop_search, deadline)
    if status == cp_model.INFEASIBLE:
        return Outcome(limits.most + 1)
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return Outcome(limits.least)
    is_best = status == cp_model.OPTIMAL and not limits.any_will_do
    return Outcome(round(solver.objective_value) if is_best else limits.least, schedule.order(solver))


class _Schedule:
    """Adds to a selection the time at which each way begins and each card is known.

    Ways that take no time could support each other in a circle, so along them a depth must rise.
    """

    def __init__(self, selection: Selection, deadline: Deadline) -> None:
        self.selection, self.model = selection, cp_model.CpModel()
        model, task = self.model, selection.task
        self.variables = [model.new_int_var(each.lowest, each.highest, "") for each in selection.variables]
        for row in selection.rows:
            deadline.enforce()
            model.add(self.total(row.weights) <= row.limit)
        deepest, finish = sum(not way.cost for way in task.ways), self.variables[selection.finish]
        self.known = {card: model.new_int_var(task.now, task.by, "") for card in task.ways_to}
        self.depth = {card: model.new_int_var(0, deepest, "") for card in task.ways_to}
        self.begins = {way: model.new_int_var(way.opens, way.closes, "") for way in task.ways}
        intervals = []
        for way, begins in self.begins.items():
            deadline.enforce()
            used = self.variables[selection.used[way]]
            model.add(self.known[way.card] == begins + way.cost).only_enforce_if(used)
            model.add(begins + way.cost <= finish).only_enforce_if(used)
            self._require(way.needs, way, used)
            if way.lead:
                intervals.append(model.new_optional_fixed_size_interval_var(begins, way.cost, used, ""))
        model.add_no_overlap(intervals)

    def total(self, weights: dict[int, int]) -> cp_model.LinearExpr:
        return cp_model.LinearExpr.weighted_sum([self.variables[index] for index in weights], list(weights.values()))

    def order(self, solver: cp_model.CpSolver) -> list[Lead]:
        def moment(way: Way) -> tuple[int, bool, int]:
            return solver.value(self.begins[way]), way.cost > 0, solver.value(self.depth[way.card])

        used = (way for way, index in self.selection.used.items() if solver.value(self.variables[index]))
        return [way.lead for way in sorted(used, key=moment) if way.lead]

    def _require(self, need: Need, way: Way, switch: cp_model.IntVar) -> None:
        """When `switch` is on, the need is met before the way begins."""
        model = self.model
        if isinstance(need, int):
            model.add(switch <= self.variables[self.selection.level(need)])
            if need in self.known:
                model.add(self.known[need] <= self.begins[way]).only_enforce_if(switch)
                if not way.cost:
                    model.add(self.depth[need] < self.depth[way.card]).only_enforce_if(switch)
        elif isinstance(need, AllOf):
            for part in need.parts:
                self._require(part, way, switch)
        else:
            choices = [model.new_bool_var("") for _ in need.parts]
            model.add(sum(choices) == switch)
            for part, choice in zip(need.parts, choices, strict=True):
                self._require(part, way, choice)
