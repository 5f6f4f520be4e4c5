"""Shortest routes to the cards, and the heuristics that turn them into orders of leads to be replayed."""

import heapq
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import chain, count

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.relaxed.tasks import AllOf, Edge, Formula, Task

_MOST_REORDERINGS = 30
# A space costs this much on an edge that nothing speaks for, and 1 on a favoured edge.
_FULL_PRICE = 100


@dataclass
class Routes:
    """The best edge to each card, as if leads could be followed in parallel. A card that is missing has no route."""

    via: dict[int, Edge] = field(default_factory=dict)
    """In the order in which the cards were reached."""
    time: dict[int, int] = field(default_factory=dict)
    price: dict[int, int] = field(default_factory=dict)
    support: dict[Edge, list[int]] = field(default_factory=dict)
    """For each edge whose needs were met, the cards that met them."""

    def choose(self, need: Formula) -> list[int] | None:
        """The cheapest cards that meet a need, if they can."""
        if isinstance(need, int):
            return [need] if need in self.via else None
        # The hottest function of a guess, hence plain loops.
        if isinstance(need, AllOf):
            every: list[int] = []
            for part in need.parts:
                if (cards := self.choose(part)) is None:
                    return None
                every += cards
            return every
        best, least = None, (0, 0)
        for part in need.parts:
            if isinstance(part, int) and part in self.via:
                cards, cost = [part], (self.price[part], self.time[part])
            elif (cards := self.choose(part)) is not None:
                cost = self.price_of(cards), self.time_of(cards)
            else:
                continue
            if best is None or cost < least:
                best, least = cards, cost
        return best

    def time_of(self, cards: list[int]) -> int:
        return max(map(self.time.__getitem__, cards), default=0)

    def price_of(self, cards: list[int]) -> int:
        return sum(map(self.price.__getitem__, cards))

    def behind(self, cards: list[int]) -> dict[Edge, list[Edge]]:
        """The edges that lead to these cards, each with those that it directly needs."""
        tree: dict[Edge, list[Edge]] = {}
        todo = [self.via[card] for card in cards]
        while todo:
            if (edge := todo.pop()) not in tree:
                tree[edge] = [self.via[card] for card in dict.fromkeys(self.support[edge])]
                todo += tree[edge]
        return tree


def routes(task: Task, prices: Mapping[Edge, int] | None = None, *, heeding_time: bool = True) -> Routes:
    """Dijkstra's search, in which an edge waits for all that it needs.

    Without prices the times are the earliest that any play can reach: a true bound. With them it is a guess at
    cheap routes, over just the edges that have a price.
    """
    found, queue, tickets = Routes(), list[tuple[int, int, int, Edge]](), count()

    def offer(edge: Edge) -> None:
        if edge in found.support or (prices is not None and edge not in prices):
            return
        if isinstance(edge.needs, int):
            # Most edges need one card, which has just been reached.
            cards, ready, paid = [edge.needs], found.time[edge.needs], found.price[edge.needs]
        elif (chosen := found.choose(edge.needs)) is not None:
            cards, ready, paid = chosen, found.time_of(chosen), found.price_of(chosen)
        else:
            return
        begins = ready if ready > edge.opens else edge.opens
        ends = begins + edge.lag
        if (begins <= edge.closes and ends <= task.by) or not heeding_time:
            found.support[edge] = cards
            price = 0 if prices is None else paid + prices[edge]
            heapq.heappush(queue, (price, ends, next(tickets), edge))

    for edge in task.first_edges:
        offer(edge)
    while queue:
        price, time, _, edge = heapq.heappop(queue)
        if edge.card not in found.via:
            found.via[edge.card], found.time[edge.card], found.price[edge.card] = edge, time, price
            for onward in task.edges_from.get(edge.card, ()):
                offer(onward)
    return found


def guesses(
    task: Task, reduced_cost: Mapping[Edge, int], hints: Sequence[Collection[str]], deadline: Deadline
) -> Iterator[list[Lead]]:
    """Orders of leads that may do the task. `hints` are names of leads that worked well for other goals."""
    for prices in chain(hinted(task, hints), reduced(task, reduced_cost)):
        deadline.enforce()
        found = routes(task, prices)
        cards = found.choose(task.need)
        if cards is not None and (order := schedule(task.now, task.by, found.behind(cards))) is not None:
            yield order


def hinted(task: Task, hints: Sequence[Collection[str]]) -> Iterator[dict[Edge, int]]:
    """Prices that favour the leads of each hint."""
    for hint in hints:
        yield {edge: edge.cost * (1 if edge.lead and edge.lead.name in hint else _FULL_PRICE) for edge in task.edges}


def reduced(task: Task, reduced_cost: Mapping[Edge, int]) -> Iterator[dict[Edge, int]]:
    """Prices that favour the edges which the bound has paid for."""
    yield {edge: reduced_cost.get(edge, 0) * _FULL_PRICE + edge.cost for edge in task.edges}


def schedule(now: int, by: int, tree: Mapping[Edge, list[Edge]]) -> list[Lead] | None:
    """Orders edges, each after those that it needs, by always taking the most urgent one that is open.

    When one comes late, the last edge that was less urgent is held back for it (Potts's rule).
    """
    if now + sum(edge.cost for edge in tree) > by:
        return None
    due = {edge: min(edge.closes + edge.cost, by) if edge.lead else by for edge in tree}
    ordered = list(TopologicalSorter(tree).static_order())
    for edge in reversed(ordered):
        for earlier in tree[edge]:
            due[earlier] = min(due[earlier], due[edge] - edge.cost - earlier.lag + earlier.cost)
    opens = {edge: max(edge.opens, now) for edge in tree}
    for _ in range(_MOST_REORDERINGS):
        taken, late = _most_urgent_first(now, tree, opens, due)
        if late is None:
            return [edge.lead for edge in taken if edge.lead]
        blocker = next((edge for edge in reversed(taken) if edge.cost and due[edge] > due[late]), None)
        if blocker is None:
            break
        behind = [*taken[taken.index(blocker) + 1 :], late]
        opens[blocker] = max(opens[blocker] + 1, min(opens[edge] for edge in behind if due[edge] <= due[late]))
    return None


def _most_urgent_first(
    now: int, tree: Mapping[Edge, list[Edge]], opens: Mapping[Edge, int], due: Mapping[Edge, int]
) -> tuple[list[Edge], Edge | None]:
    """The edges in the order taken, up to the first that is late, and that one."""
    sorter, rank = TopologicalSorter(tree), {edge: index for index, edge in enumerate(tree)}
    sorter.prepare()
    closed: list[tuple[int, int, Edge]] = []
    ready: list[tuple[bool, int, int, Edge]] = []
    taken: list[Edge] = []
    while sorter.is_active():
        for edge in sorter.get_ready():
            heapq.heappush(closed, (opens[edge], rank[edge], edge))
        if not ready:
            now = max(now, closed[0][0])
        while closed and closed[0][0] <= now:
            edge = heapq.heappop(closed)[-1]
            heapq.heappush(ready, (edge.cost > 0, due[edge], rank[edge], edge))
        edge = heapq.heappop(ready)[-1]
        now += edge.cost
        # An event is read even when it is jumped over, so only a lead can be late.
        if edge.lead and now > due[edge]:
            return taken, edge
        taken.append(edge)
        sorter.done(edge)
    return taken, None
