"""Which edges a play uses, as an integer programme.

It ignores their order, so it allows every play and some more: a strong bound, and often a play once put in order.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from casewright.games.bits import as_bits
from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.cpsat import TRUE, Model, Solution
from casewright.games.investigation.prover.relaxed.bounds import Cut
from casewright.games.investigation.prover.relaxed.routes import routes
from casewright.games.investigation.prover.relaxed.tasks import ALWAYS, AllOf, Edge, Formula, Task, holds

# Flows only sharpen the bound. Beyond this many constraints they cost more than they give.
_MOST_FLOWS = 100_000
# Nearly every proof comes from the linear relaxation of the selection. At this level that holds just the rows written
# here, and no times. Presolving would turn those rows into clauses, which the level leaves out.
SELECTING = """cp_model_presolve: false linearization_level: 1 cut_level: 0 add_lp_constraints_lazily: false
root_lp_iterations: 100000 use_sat_inprocessing: false use_feasibility_pump: false use_rins_lns: false"""


class Limits(NamedTuple):
    """Look for plays whose objective lies from `least` to `most`: for the best, unless any will do."""

    least: int
    most: int
    any_will_do: bool = False


class Outcome(NamedTuple):
    least: int
    order: list[Lead]
    """The best leads that were found, yet to be replayed."""


class Selection:
    """The objective is to be minimised: the finish or, for prizes, minus the points."""

    def __init__(
        self,
        task: Task,
        least_finish: int,
        deadline: Deadline,
        cuts: Iterable[Cut] = (),
        *,
        with_flows: bool = False,
        model: Model | None = None,
    ) -> None:
        self.task, self.model = task, model or Model(deadline, SELECTING)
        self.used = {edge: self.model.boolean() for edge in task.edges}
        self._levels: dict[Formula, int] = {ALWAYS: TRUE}
        self._sinks: dict[tuple[int, ...], int] = {}
        self.at_most([(self.level(task.need, flowing=True), -1)], -1)
        earned = [(self.level(need, flowing=True), -points) for need, points in task.prizes]
        for edge, used in self.used.items():
            self._covered(used, [self.level(edge.needs, flowing=edge.needs != edge.source, source=edge.source)])
        # Without these, the relaxation lets two routes pay half each for what both pass.
        for cut in cuts:
            self.model.between(((self.used[edge], 1) for edge in cut.entries if edge in self.used), low=1)
        self.finish = self.model.integer(least_finish, task.by)
        self._fit_in_time(least_finish)
        self._objective = earned or [(self.finish, 1)]
        for cards, demand in self._sinks.items() if with_flows else ():
            if self.model.size < _MOST_FLOWS:
                self._send_flow(cards, demand)

    def solve(self, limits: Limits, effort: float = inf) -> Solution | None:
        """As `Model.solve` does, and once only."""
        self.model.between(self._objective, limits.least, limits.most)
        # Even where any play will do: with an objective the solver can fix edges by their reduced costs.
        self.model.minimise(self._objective)
        return self.model.solve(effort, takes_first=limits.any_will_do)

    def least(self, solution: Solution, limits: Limits) -> int:
        """No play has a lower objective."""
        reached = sum(solution.values[variable] * weight for variable, weight in self._objective)
        return reached if solution.is_best else limits.least

    def chosen(self, solution: Solution) -> list[Edge]:
        """The edges that a solution uses, less those that it took only because there was time for them."""
        edges = [edge for edge, is_used in self.used.items() if solution.holds(is_used)]
        while True:
            held, named = as_bits(edge.card for edge in edges), {card for edge in edges for card in edge.named}
            met = AllOf((self.task.need, *(need for need, _ in self.task.prizes if holds(need, held))))
            spare = (edge for edge in edges if edge.card not in named and holds(met, held & ~(1 << edge.card)))
            if (dropped := next(spare, None)) is None:
                return edges
            edges.remove(dropped)

    def level(self, need: Formula, *, flowing: bool = False, source: int | None = None) -> int:
        """A variable that can be 1 only if the need is met. `flowing` backs it with a flow from the start."""
        is_new = need not in self._levels
        if is_new:
            self._levels[need] = self._is_read(need) if isinstance(need, int) else self.model.boolean()
        level = self._levels[need]
        if isinstance(need, int):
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

    def _is_read(self, card: int) -> int:
        """In a play that wastes nothing, a card has exactly one edge in."""
        edges = [self.used[edge] for edge in self.task.edges_to.get(card, ())]
        if len(edges) == 1:
            return edges[0]
        is_read = self.model.boolean()
        self.model.between([(is_read, -1), *((edge, 1) for edge in edges)], 0, 0)
        return is_read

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
                    flow = self.model.boolean()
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
            late = [edge for edge in task.edges if edge.opens >= space]
            reached = self.model.integer(int(space <= least_finish), 1)
            for edge in late if space > least_finish else ():
                self._covered(self.used[edge], [reached])
            self.at_most([*self._work(late), (reached, space), (self.finish, -1)], 0)

    def _work(self, edges: Iterable[Edge]) -> list[tuple[int, int]]:
        return [(self.used[edge], edge.cost) for edge in edges if edge.cost]

    def _covered(self, variable: int, by: Iterable[int]) -> None:
        self.at_most([(variable, 1), *((each, -1) for each in by)], 0)

    def at_most(self, terms: Iterable[tuple[int, int]], limit: int) -> None:
        self.model.between(terms, high=limit)


def _first_space(edge: Edge) -> int:
    """Where its own window opens, whatever must come before it."""
    spaces = edge.lead.sieve.spaces if edge.lead else 1 << edge.opens
    return (spaces & -spaces).bit_length() - 1


def best_selection(selection: Selection, limits: Limits) -> Outcome | None:
    """The best leads, each after the one that brings it. None is a proof that no play is within the limits."""
    if (solution := selection.solve(limits)) is None:
        return None
    chosen = [*selection.chosen(solution), *(edge for edge in selection.used if edge.lead is None)]
    found = routes(selection.task, dict.fromkeys(chosen, 0), heeding_time=False)
    return Outcome(selection.least(solution, limits), [edge.lead for edge in found.via.values() if edge.lead])
