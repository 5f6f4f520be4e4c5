"""Which edges a play uses, as an integer programme, and its solution by SCIP.

It ignores their order, so it allows every play and some more: a strong bound, and often a play once put in order.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.relaxed.routes import routes, schedule
from casewright.games.investigation.prover.relaxed.tasks import AllOf, Edge, Formula, Task, all_of

# Flows only sharpen the bound. Beyond this many variables they cost more than they give.
_MOST_FLOWS = 60_000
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
_ROUNDING = 1e-4
_LONGEST_SECONDS = 1e6  # The limit is an integer, and a deadline may be infinite.


class Variable(NamedTuple):
    lowest: int
    highest: int
    is_decision: bool


class Row(NamedTuple):
    """The weighted sum of some variables is at most `limit`."""

    weights: dict[int, int]
    limit: int


class Limits(NamedTuple):
    """Look for plays whose objective lies from `least` to `most`: for the best, unless any will do."""

    least: int
    most: int
    any_will_do: bool = False


class Outcome(NamedTuple):
    least: int
    """No play has a lower objective. If there is none at all, this is above the limits."""
    order: list[Lead] | None = None
    """The best leads that were found, yet to be replayed."""


class Selection:
    """Variables are indexes. The objective is to be minimised: the finish or, for prizes, minus the points."""

    def __init__(self, task: Task, least_finish: int, deadline: Deadline, *, with_flows: bool) -> None:
        self.task, self.deadline = task, deadline
        self.variables: list[Variable] = []
        self.rows: list[Row] = []
        self.used = {edge: self._variable() for edge in task.edges}
        self._levels: dict[Formula, int] = {}
        self._sinks: dict[tuple[int, ...], int] = {}
        self.at_most([(self.level(task.need, flowing=True), -1)], -1)
        self.won = [self.level(need, flowing=True) for need, _ in task.prizes]
        for edge, used in self.used.items():
            deadline.enforce()
            self._covered(used, [self.level(edge.needs, flowing=edge.needs != edge.source, source=edge.source)])
        self.finish = self._variable(least_finish, task.by)
        self._fit_in_time(least_finish)
        self.objective: dict[int, int] = defaultdict(int, {} if task.prizes else {self.finish: 1})
        for won, (_, points) in zip(self.won, task.prizes, strict=True):
            self.objective[won] -= points
        for cards, demand in self._sinks.items() if with_flows else ():
            deadline.enforce()
            if len(self.variables) < _MOST_FLOWS:
                self._send_flow(cards, demand)

    def level(self, need: Formula, *, flowing: bool = False, source: int | None = None) -> int:
        """A variable that can be 1 only if the need is met. `flowing` backs it with a flow from the start."""
        is_new = need not in self._levels
        level = self._levels[need] = self._variable() if is_new else self._levels[need]
        if isinstance(need, int):
            if is_new:
                # In a play that wastes nothing, a card has exactly one edge in.
                edges = [self.used[edge] for edge in self.task.edges_to.get(need, ())]
                self._covered(level, edges)
                self.at_most([(level, -1), *((edge, 1) for edge in edges)], 0)
            if flowing and need != source:
                self._sinks[need,] = level
            return level
        cards = tuple(part for part in need.parts if isinstance(part, int))
        is_clue = not isinstance(need, AllOf) and len(cards) == len(need.parts)
        parts = [self.level(part, flowing=flowing and not is_clue, source=source) for part in need.parts]
        if is_new:
            for group in ([part] for part in parts) if isinstance(need, AllOf) else [parts]:
                self._covered(level, group)
        if flowing and is_clue:
            self._sinks.setdefault(cards, level)
        return level

    def _send_flow(self, sinks: tuple[int, ...], demand: int) -> None:
        """A unit flows from the start to one of the cards, over used edges. That rules out routes that loop."""
        inflow: dict[int, list[int]] = {}
        outflow: dict[int, list[int]] = defaultdict(list)
        todo, ends = list(sinks), set(sinks)
        while todo:
            if (card := todo.pop()) in inflow:
                continue
            inflow[card] = []
            for edge in self.task.edges_to.get(card, ()):
                if edge.source not in ends:
                    flow = self._variable(is_decision=False)
                    self._covered(flow, [self.used[edge]])
                    inflow[card].append(flow)
                    if edge.source is not None:
                        outflow[edge.source].append(flow)
                        todo.append(edge.source)
        self._covered(demand, [flow for card in dict.fromkeys(sinks) for flow in inflow[card]])
        for card, flows in outflow.items():
            self.at_most([*((flow, 1) for flow in flows), *((flow, -1) for flow in inflow[card])], 0)

    def _fit_in_time(self, least_finish: int) -> None:
        """All leads fit before the finish, and those that cannot start before a space fit after it."""
        task = self.task
        delays = {_first_space(edge) for edge in task.edges if edge.lead or edge.source is None}
        spaces = sorted(delay for delay in delays if delay > task.now)
        for space in (task.now, *spaces):
            self.deadline.enforce()
            late = [edge for edge in task.edges if edge.opens >= space]
            reached = self._variable(int(space <= least_finish))
            for edge in late if space > least_finish else ():
                self._covered(self.used[edge], [reached])
            self.at_most([*self._work(late), (reached, space), (self.finish, -1)], 0)

    def _work(self, edges: Iterable[Edge]) -> list[tuple[int, int]]:
        return [(self.used[edge], edge.cost) for edge in edges if edge.cost]

    def _variable(self, lowest: int = 0, highest: int = 1, *, is_decision: bool = True) -> int:
        self.variables.append(Variable(lowest, highest, is_decision))
        return len(self.variables) - 1

    def _covered(self, variable: int, by: Iterable[int]) -> None:
        self.at_most([(variable, 1), *((each, -1) for each in by)], 0)

    def at_most(self, terms: Iterable[tuple[int, int]], limit: int) -> None:
        weights: dict[int, int] = {}
        for variable, weight in terms:
            weights[variable] = weights.get(variable, 0) + weight
        self.rows.append(Row(weights, limit))


def _first_space(edge: Edge) -> int:
    """Where its own window opens, whatever must come before it."""
    spaces = edge.lead.sieve.spaces if edge.lead else 1 << edge.opens
    return (spaces & -spaces).bit_length() - 1


def best_selection(selection: Selection, limits: Limits) -> Outcome:
    """The best edges, if they can be put in order: so that they end at the bound or, failing that, in time."""
    task, (least, chosen, won) = selection.task, solved(selection, limits)
    found = routes(task, dict.fromkeys(chosen, 0), heeding_time=False)
    if (cards := found.choose(all_of((task.need, *won)))) is None:
        return Outcome(least)
    ends = [task.by] if task.prizes or limits.any_will_do else [least, task.by]
    orders = (schedule(task.now, by, found.behind(cards)) for by in ends)
    return Outcome(least, next((order for order in orders if order is not None), None))


def solved(selection: Selection, limits: Limits) -> tuple[int, list[Edge], list[Formula]]:
    """By SCIP: a bound on the objective, the best edges that were found, and the needs of the prizes that they win."""
    from ortools.linear_solver import pywraplp

    solver, deadline = pywraplp.Solver.CreateSolver("SCIP"), selection.deadline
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
    status = deadline.run(lambda: solver.Solve(parameters), solver.InterruptSolve)
    if status == solver.INFEASIBLE:
        return limits.most + 1, [], []
    if status not in (solver.OPTIMAL, solver.FEASIBLE):
        return limits.least, [], []

    def is_set(index: int) -> bool:
        return bool(variables[index].solution_value() > 0.5)

    task = selection.task
    won = [need for (need, _), index in zip(task.prizes, selection.won, strict=True) if is_set(index)]
    edges = [edge for edge, index in selection.used.items() if edge.lead is None or is_set(index)]
    return math.ceil(max(objective.BestBound() - _ROUNDING, limits.least)), edges, won
