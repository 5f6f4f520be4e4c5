"""The best way to each card, as if leads could be followed in parallel."""

import heapq
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count

from casewright.games.investigation.prover.relaxed.needs import AllOf, Need
from casewright.games.investigation.prover.relaxed.tasks import Task, Way


@dataclass
class Routes:
    """A card that is missing here has no route."""

    via: dict[int, Way] = field(default_factory=dict)
    """In the order in which the cards were reached."""
    time: dict[int, int] = field(default_factory=dict)
    price: dict[int, int] = field(default_factory=dict)
    support: dict[Way, list[int]] = field(default_factory=dict)
    """For each way whose needs were met, the cards that met them."""

    def choose(self, need: Need) -> list[int] | None:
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

    def behind(self, cards: list[int]) -> dict[Way, list[Way]]:
        """The ways that lead to these cards, each with those that it directly needs."""
        tree: dict[Way, list[Way]] = {}
        todo = [self.via[card] for card in cards]
        while todo:
            if (way := todo.pop()) not in tree:
                tree[way] = [self.via[card] for card in dict.fromkeys(self.support[way])]
                todo += tree[way]
        return tree


def routes(task: Task, prices: Mapping[Way, int] | None = None, *, heeding_time: bool = True) -> Routes:
    """Dijkstra's search, in which a way waits for all that it needs.

    Without prices the times are the earliest that any play can reach: a true bound. With them it is a guess at
    cheap routes, over just the ways that have a price.
    """
    found, queue, tickets = Routes(), list[tuple[int, int, int, Way]](), count()

    def offer(way: Way) -> None:
        if way in found.support or (prices is not None and way not in prices):
            return
        if isinstance(way.needs, int):
            # Most ways need one card, which has just been reached.
            cards, ready, paid = [way.needs], found.time[way.needs], found.price[way.needs]
        elif (chosen := found.choose(way.needs)) is not None:
            cards, ready, paid = chosen, found.time_of(chosen), found.price_of(chosen)
        else:
            return
        begins = ready if ready > way.opens else way.opens
        if (begins <= way.closes and begins + way.cost <= task.by) or not heeding_time:
            found.support[way] = cards
            price = 0 if prices is None else paid + prices[way]
            heapq.heappush(queue, (price, begins + way.cost, next(tickets), way))

    for way in task.first_ways:
        offer(way)
    while queue:
        price, time, _, way = heapq.heappop(queue)
        if way.card not in found.via:
            found.via[way.card], found.time[way.card], found.price[way.card] = way, time, price
            for onward in task.ways_from.get(way.card, ()):
                offer(onward)
    return found
