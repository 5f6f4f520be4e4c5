"""Which ways a play uses, as a linear model. It ignores their order, so it allows every play and some more."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.relaxed.checkpoints import Checkpoint
from casewright.games.investigation.prover.relaxed.needs import AllOf, Need, musts
from casewright.games.investigation.prover.relaxed.tasks import Task, Way

# Flows only sharpen the bound. Beyond this many variables they cost more than they give.
_MOST_FLOWS = 60_000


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
        self.task, self._deadline = task, deadline
        self.variables: list[Variable] = []
        self.rows: list[Row] = []
        self.used = {way: self._variable() for way in task.ways}
        self._levels: dict[Need, int] = {}
        self._sinks: dict[tuple[int, ...], int] = {}
        self._at_most([(self.level(task.need, flowing=True), -1)], -1)
        self.won = [self.level(need, flowing=True) for need, _ in task.prizes]
        for way, used in self.used.items():
            deadline.enforce()
            self._covered(used, [self.level(way.needs, flowing=way.needs != way.source, source=way.source)])
        self.finish = self._variable(least_finish, task.by)
        self._fit_in_time(least_finish)
        self.objective: dict[int, int] = defaultdict(int, {} if task.prizes else {self.finish: 1})
        for won, (_, points) in zip(self.won, task.prizes, strict=True):
            self.objective[won] -= points
        for cards, demand in self._sinks.items() if with_flows else ():
            deadline.enforce()
            if len(self.variables) < _MOST_FLOWS:
                self._send_flow(cards, demand)

    def level(self, need: Need, *, flowing: bool = False, source: int | None = None) -> int:
        """A variable that can be 1 only if the need is met. `flowing` backs it with a flow from the start."""
        is_new = need not in self._levels
        level = self._levels[need] = self._variable() if is_new else self._levels[need]
        if isinstance(need, int):
            if is_new:
                # In a play that wastes nothing, a card has exactly one way in.
                ways = [self.used[way] for way in self.task.ways_to.get(need, ())]
                self._covered(level, ways)
                self._at_most([(level, -1), *((way, 1) for way in ways)], 0)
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
        """A unit flows from the start to one of the cards, over used ways. That rules out routes that loop."""
        inflow: dict[int, list[int]] = {}
        outflow: dict[int, list[int]] = defaultdict(list)
        todo, ends = list(sinks), set(sinks)
        while todo:
            if (card := todo.pop()) in inflow:
                continue
            inflow[card] = []
            for way in self.task.ways_to.get(card, ()):
                if way.source not in ends:
                    flow = self._variable(is_decision=False)
                    self._covered(flow, [self.used[way]])
                    inflow[card].append(flow)
                    if way.source is not None:
                        outflow[way.source].append(flow)
                        todo.append(way.source)
        self._covered(demand, [flow for card in dict.fromkeys(sinks) for flow in inflow[card]])
        for card, flows in outflow.items():
            self._at_most([*((flow, 1) for flow in flows), *((flow, -1) for flow in inflow[card])], 0)

    def _fit_in_time(self, least_finish: int) -> None:
        """All leads fit before the finish, and those that cannot start before a space fit after it."""
        task = self.task
        delays = {_first_space(way) for way in task.ways if way.lead or way.source is None}
        spaces = sorted(delay for delay in delays if delay > task.now)
        for space in (task.now, *spaces):
            self._deadline.enforce()
            late = [way for way in task.ways if way.opens >= space]
            reached = self._variable(int(space <= least_finish))
            for way in late if space > least_finish else ():
                self._covered(self.used[way], [reached])
            self._at_most([*self._work(late), (reached, space), (self.finish, -1)], 0)

    def hold_to(self, checkpoint: Checkpoint) -> None:
        """Follows an opening or a closing along routes. It costs a variable a way, so it is done on demand."""
        task, space = self.task, checkpoint.space
        if not task.now < space <= task.by:
            return
        if checkpoint.is_closing:
            # The leads that must be over by the space fit before it, together with all that they need.
            urgent = {way: self.used[way] for way in task.ways if way.closes + way.cost <= space}
            early = self._earlier(list(urgent), space, urgent)
            self._at_most([(variable, way.cost) for way, variable in early.items() if way.cost], space - task.now)
            return
        # A lead can begin before the space only if all that it needs does. The other leads fit after it.
        early = self._earlier([way for way in task.ways if way.opens < space], space - 1, {})
        before = ((variable, -min(way.cost, space - way.opens)) for way, variable in early.items() if way.cost)
        if space <= self.variables[self.finish].lowest:
            self._at_most([*self._work(task.ways), *before, (self.finish, -1)], -space)
        else:
            self._at_most([*self._work(task.ways), *before], task.by - space)

    def finishes_no_sooner_than(self, space: int) -> None:
        self.variables[self.finish] = Variable(max(space, self.variables[self.finish].lowest), self.task.by, True)

    def _earlier(self, ways: list[Way], by: int, known: dict[Way, int]) -> dict[Way, int]:
        """For these ways and those behind them, a variable that can be 1 only if what they need is there in time."""
        self._deadline.enforce()
        early, todo = dict(known), list(known)

        def variable(way: Way) -> int:
            if way not in early:
                early[way] = self._variable(is_decision=False)
                self._covered(early[way], [self.used[way]])
                todo.append(way)
            return early[way]

        for way in ways:
            variable(way)
        while todo:
            way = todo.pop()
            for cards in musts(way.needs):
                behind = (each for card in cards for each in self.task.ways_to.get(card, ()))
                self._covered(early[way], [variable(each) for each in behind if each.opens + each.cost <= by])
        return early

    def _work(self, ways: Iterable[Way]) -> list[tuple[int, int]]:
        return [(self.used[way], way.cost) for way in ways if way.cost]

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


def _first_space(way: Way) -> int:
    """Where its own window opens, whatever must come before it."""
    spaces = way.lead.sieve.spaces if way.lead else 1 << way.opens
    return (spaces & -spaces).bit_length() - 1
