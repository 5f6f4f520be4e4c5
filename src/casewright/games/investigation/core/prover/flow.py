"""Step 3a: the best selection of leads, by SCIP. It is a strong bound, and often a play once it is put in order."""

import math

from ortools.linear_solver import pywraplp

from casewright.games.deadline import Deadline
from casewright.games.investigation.core.needs import all_of
from casewright.games.investigation.core.prover.selection import Selection
from casewright.games.investigation.core.prover.solving import Outcome, interruptibly
from casewright.games.investigation.core.prover.witness import order_of

# Work is limited in nodes, not seconds, so that the result does not depend on the machine.
_SETTINGS = """
limits/nodes = 2000
misc/catchctrlc = FALSE
presolving/maxrestarts = 0
propagating/probing/maxprerounds = 0
separating/maxroundsroot = 2
separating/maxrounds = 0
"""
_ROUNDING = 1e-4
_LONGEST_SECONDS = 1e6


def best_selection(selection: Selection, most: int, deadline: Deadline) -> Outcome:
    """Looks only at selections whose objective is at most `most`."""
    solver = pywraplp.Solver.CreateSolver("SCIP")
    variables = [solver.Var(each.lowest, each.highest, each.is_decision, "") for each in selection.variables]
    for row in selection.rows:
        deadline.enforce()
        constraint = solver.RowConstraint(-math.inf, row.limit, "")
        for index, weight in row.weights.items():
            constraint.SetCoefficient(variables[index], weight)
    cutoff, objective = solver.RowConstraint(-math.inf, most, ""), solver.Objective()
    for index, weight in selection.objective.items():
        cutoff.SetCoefficient(variables[index], weight)
        objective.SetCoefficient(variables[index], weight)
    solver.SetSolverSpecificParametersAsString(_SETTINGS)
    solver.SetTimeLimit(1 + int(1000 * min(deadline.remaining, _LONGEST_SECONDS)))
    parameters = pywraplp.MPSolverParameters()
    parameters.SetDoubleParam(parameters.RELATIVE_MIP_GAP, 0)
    status = interruptibly(lambda: solver.Solve(parameters), solver.InterruptSolve, deadline)
    if status == solver.INFEASIBLE:
        return Outcome(most + 1)
    if status not in (solver.OPTIMAL, solver.FEASIBLE):
        return Outcome(-math.inf)

    def is_set(index: int) -> bool:
        return bool(variables[index].solution_value() > 0.5)

    task = selection.task
    won = (need for (need, _), index in zip(task.prizes, selection.won, strict=True) if is_set(index))
    ways = [way for way, index in selection.used.items() if way.lead is None or is_set(index)]
    return Outcome(math.ceil(objective.BestBound() - _ROUNDING), order_of(task, all_of((task.need, *won)), ways))
