"""Which edges a play uses, as an integer programme, and its solution by SCIP.

It ignores their order, so it allows every play and some more: a strong bound, and often a play once put in order.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from typing import NamedTuple

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.relaxed.routes import routes, schedule
from casewright.games.investigation.prover.relaxed.tasks import AllOf, Edge, Formula, Task, all_of, musts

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
_MOST_ROUNDS = 6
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


class Checkpoint(NamedTuple):
    """A space at which a selection of leads was too crowded to be put in order."""

    space: int
    is_closing: bool
    """Whether it is the work before the space that is too much, rather than the work after it."""


class Selection:
    """Variables are indexes. The objective is to be minimised: the finish or, for prizes, minus the points."""

    def __init__(self, task: Task, least_finish: int, deadline: Deadline, *, with_flows: bool) -> None:
        self.task, self.deadline = task, deadline
        self.variables: list[Variable] = []
        self.rows: list[Row] = []
        self.used = {edge: self._variable() for edge in task.edges}
        self._levels: dict[Formula, int] = {}
        self._sinks: dict[tuple[int, ...], int] = {}
        self._at_most([(self.level(task.need, flowing=True), -1)], -1)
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
                self._at_most([(level, -1), *((edge, 1) for edge in edges)], 0)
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
            self._at_most([*((flow, 1) for flow in flows), *((flow, -1) for flow in inflow[card])], 0)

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
            self._at_most([*self._work(late), (reached, space), (self.finish, -1)], 0)

    def hold_to(self, checkpoint: Checkpoint) -> None:
        """Follows an opening or a closing along routes. It costs a variable an edge, so it is done on demand."""
        task, space = self.task, checkpoint.space
        if not task.now < space <= task.by:
            return
        if checkpoint.is_closing:
            # The leads that must be over by the space fit before it, together with all that they need.
            urgent = {edge: self.used[edge] for edge in task.edges if edge.closes + edge.cost <= space}
            early = self._earlier(list(urgent), space, urgent)
            self._at_most([(variable, edge.cost) for edge, variable in early.items() if edge.cost], space - task.now)
            return
        # A lead can begin before the space only if all that it needs does. The other leads fit after it.
        early = self._earlier([edge for edge in task.edges if edge.opens < space], space - 1, {})
        before = ((variable, -min(edge.cost, space - edge.opens)) for edge, variable in early.items() if edge.cost)
        if space <= self.variables[self.finish].lowest:
            self._at_most([*self._work(task.edges), *before, (self.finish, -1)], -space)
        else:
            self._at_most([*self._work(task.edges), *before], task.by - space)

    def finishes_no_sooner_than(self, space: int) -> None:
        self.variables[self.finish] = Variable(max(space, self.variables[self.finish].lowest), self.task.by, True)

    def _earlier(self, edges: list[Edge], by: int, known: dict[Edge, int]) -> dict[Edge, int]:
        """For these edges and those behind them, a variable that can be 1 only if what they need is there in time."""
        self.deadline.enforce()
        early, todo = dict(known), list(known)

        def variable(edge: Edge) -> int:
            if edge not in early:
                early[edge] = self._variable(is_decision=False)
                self._covered(early[edge], [self.used[edge]])
                todo.append(edge)
            return early[edge]

        for edge in edges:
            variable(edge)
        while todo:
            edge = todo.pop()
            for cards in musts(edge.needs):
                behind = (each for card in cards for each in self.task.edges_to.get(card, ()))
                self._covered(early[edge], [variable(each) for each in behind if each.opens + each.cost <= by])
        return early

    def _work(self, edges: Iterable[Edge]) -> list[tuple[int, int]]:
        return [(self.used[edge], edge.cost) for edge in edges if edge.cost]

    def _variable(self, lowest: int = 0, highest: int = 1, *, is_decision: bool = True) -> int:
        self.variables.append(Variable(lowest, highest, is_decision))
        return len(self.variables) - 1

    def _covered(self, variable: int, by: Iterable[int]) -> None:
        self._at_most([(variable, 1), *((each, -1) for each in by)], 0)

    def _at_most(self, terms: Iterable[tuple[int, int]], limit: int) -> None:
        weights: dict[int, int] = {}
        for variable, weight in terms:
            weights[variable] = weights.get(variable, 0) + weight
        self.rows.append(Row(weights, limit))


def _first_space(edge: Edge) -> int:
    """Where its own window opens, whatever must come before it."""
    spaces = edge.lead.sieve.spaces if edge.lead else 1 << edge.opens
    return (spaces & -spaces).bit_length() - 1


def best_selection(checkpoints: deque[Checkpoint], selection: Selection, limits: Limits) -> Outcome:
    """By SCIP. Solves again while the leads are too crowded to order, and adds those spaces to `checkpoints`."""
    task, least, best = selection.task, limits.least, None
    for checkpoint in checkpoints:
        selection.hold_to(checkpoint)
    for _ in range(_MOST_ROUNDS):
        bound, tree = _solve(selection, Limits(least, limits.most))
        least = max(least, bound)
        if tree is None:
            break
        by = task.by if task.prizes else least
        if (order := schedule(task.now, task.by if limits.any_will_do else by, tree)) is not None:
            return Outcome(least, order)
        best = schedule(task.now, task.by, tree) or best
        crowded = [each for each in _most_crowded(task.now, by, tree) if each not in checkpoints]
        if not crowded or selection.deadline.has_passed:
            break
        selection.finishes_no_sooner_than(by)
        for checkpoint in crowded:
            selection.hold_to(checkpoint)
            checkpoints.append(checkpoint)
    return Outcome(least, best)


def _solve(selection: Selection, limits: Limits) -> tuple[int, dict[Edge, list[Edge]] | None]:
    """A bound on the objective, and the best edges that were found, each with those that it needs."""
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
        return limits.most + 1, None
    if status not in (solver.OPTIMAL, solver.FEASIBLE):
        return limits.least, None

    def is_set(index: int) -> bool:
        return bool(variables[index].solution_value() > 0.5)

    task = selection.task
    won = (need for (need, _), index in zip(task.prizes, selection.won, strict=True) if is_set(index))
    edges = [edge for edge, index in selection.used.items() if edge.lead is None or is_set(index)]
    found = routes(task, dict.fromkeys(edges, 0), heeding_time=False)
    cards = found.choose(all_of((task.need, *won)))
    least = math.ceil(max(objective.BestBound() - _ROUNDING, limits.least))
    return least, None if cards is None else found.behind(cards)


def _most_crowded(now: int, by: int, tree: Mapping[Edge, list[Edge]]) -> list[Checkpoint]:
    """The worst opening and the worst closing, where more work depends on one than there is time for."""
    ordered = list(TopologicalSorter(tree).static_order())
    opens = {edge: edge.opens for edge in tree}
    due = {edge: edge.closes + edge.cost for edge in tree}
    for edge in ordered:
        opens[edge] = max([opens[edge], *(max(opens[each], each.opens + each.cost) for each in tree[edge])])
    for edge in reversed(ordered):
        due.update({each: min(due[each], due[edge]) for each in tree[edge]})

    def excess(checkpoint: Checkpoint) -> int:
        space = checkpoint.space
        if checkpoint.is_closing:
            return now + sum(edge.cost for edge in tree if due[edge] <= space) - space
        return space + sum(edge.cost for edge in tree if opens[edge] >= space) - by

    worst = (
        max((Checkpoint(space, spaces is due) for space in sorted(set(spaces.values()))), key=excess, default=None)
        for spaces in (opens, due)
    )
    return [checkpoint for checkpoint in worst if checkpoint and excess(checkpoint) > 0]
