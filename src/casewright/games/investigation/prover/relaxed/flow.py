"""The best selection of leads, by SCIP. It is a strong bound, and often a play once it is put in order."""

import math
from collections import deque

from ortools.linear_solver import pywraplp

from casewright.games.deadline import Deadline
from casewright.games.investigation.prover.relaxed.checkpoints import Checkpoint, most_crowded
from casewright.games.investigation.prover.relaxed.guesses import schedule
from casewright.games.investigation.prover.relaxed.needs import all_of
from casewright.games.investigation.prover.relaxed.routes import routes
from casewright.games.investigation.prover.relaxed.selection import Limits, Outcome, Selection
from casewright.games.investigation.prover.relaxed.tasks import Way
from casewright.games.investigation.prover.solvers import interruptibly

# Work is limited in nodes, not seconds, so that the result does not depend on the machine. The flows make the
# bound so tight that presolving, cuts and strong branching cost more than they save.
_SETTINGS = """
limits/nodes = 2000
misc/catchctrlc = FALSE
presolving/maxrestarts = 0
presolving/maxrounds = 0
separating/maxroundsroot = 0
separating/maxrounds = 0
conflict/enable = FALSE
branching/pscost/priority = 100000
"""
_MOST_ROUNDS = 6
_ROUNDING = 1e-4
_LONGEST_SECONDS = 1e6  # The limit is an integer, and a deadline may be infinite.


def best_selection(selection: Selection, limits: Limits, checkpoints: deque[Checkpoint], deadline: Deadline) -> Outcome:
    """Solves again while the leads chosen are too crowded to order, and adds the crowded spaces to `checkpoints`."""
    task, least, best = selection.task, limits.least, None
    for checkpoint in checkpoints:
        selection.hold_to(checkpoint)
    for _ in range(_MOST_ROUNDS):
        bound, tree = _solve(selection, Limits(least, limits.most), deadline)
        least = max(least, bound)
        if tree is None:
            break
        by = task.by if task.prizes else least
        if (order := schedule(task.now, task.by if limits.any_will_do else by, tree)) is not None:
            return Outcome(least, order)
        best = schedule(task.now, task.by, tree) or best
        crowded = [each for each in most_crowded(task.now, by, tree) if each not in checkpoints]
        if not crowded or deadline.has_passed:
            break
        selection.finishes_no_sooner_than(by)
        for checkpoint in crowded:
            selection.hold_to(checkpoint)
            checkpoints.append(checkpoint)
    return Outcome(least, best)


def _solve(selection: Selection, limits: Limits, deadline: Deadline) -> tuple[int, dict[Way, list[Way]] | None]:
    """A bound on the objective, and the best ways that were found, each with those that it needs."""
    solver = pywraplp.Solver.CreateSolver("SCIP")
    variables = [solver.Var(each.lowest, each.highest, each.is_decision, "") for each in selection.variables]
    for row in selection.rows:
        deadline.enforce()
        constraint = solver.RowConstraint(-math.inf, row.limit, "")
        for index, weight in row.weights.items():
            constraint.SetCoefficient(variables[index], weight)
    cutoff, objective = solver.RowConstraint(-math.inf, limits.most, ""), solver.Objective()
    for index, weight in selection.objective.items():
        cutoff.SetCoefficient(variables[index], weight)
        objective.SetCoefficient(variables[index], weight)
    solver.SetSolverSpecificParametersAsString(_SETTINGS)
    solver.SetTimeLimit(1 + int(1000 * min(deadline.remaining, _LONGEST_SECONDS)))
    parameters = pywraplp.MPSolverParameters()
    parameters.SetDoubleParam(parameters.RELATIVE_MIP_GAP, 0)
    status = interruptibly(lambda: solver.Solve(parameters), solver.InterruptSolve, deadline)
    if status == solver.INFEASIBLE:
        return limits.most + 1, None
    if status not in (solver.OPTIMAL, solver.FEASIBLE):
        return limits.least, None

    def is_set(index: int) -> bool:
        return bool(variables[index].solution_value() > 0.5)

    task = selection.task
    won = (need for (need, _), index in zip(task.prizes, selection.won, strict=True) if is_set(index))
    ways = [way for way, index in selection.used.items() if way.lead is None or is_set(index)]
    found = routes(task, dict.fromkeys(ways, 0), heeding_time=False)
    cards = found.choose(all_of((task.need, *won)))
    return math.ceil(max(objective.BestBound() - _ROUNDING, limits.least)), None if cards is None else found.behind(
        cards
    )
