"""Guesses a few leads and an order for them. A guess counts only once it has been replayed."""

import heapq
import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from graphlib import TopologicalSorter
from itertools import chain

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.relaxed.needs import AllOf, Need, all_of
from casewright.games.investigation.prover.relaxed.routes import Routes, routes
from casewright.games.investigation.prover.relaxed.tasks import Task, Way

_MOST_LOOKS = 8
_MOST_REORDERINGS = 30
# A space costs this much on a way that nothing speaks for, and 1 on a favoured way.
_FULL_PRICE = 100


def guesses(
    task: Task, unpaid: Mapping[Way, int], hints: Sequence[Collection[str]], deadline: Deadline
) -> Iterator[list[Lead]]:
    """Orders of leads that may do the task. `hints` are names of leads that worked well for other goals."""
    prices, parts = _prices(task, unpaid, hints), list(_parts(task.need))
    searches = chain(
        (routes(task, each) for each in (*prices, None)),
        (_grown(task, each, parts, deadline) for each in prices[:1]),
    )
    for found in searches:
        deadline.enforce()
        cards = found.choose(task.need)
        if cards is not None and (order := schedule(task.now, task.by, found.behind(cards))) is not None:
            yield order


def likely_ways(task: Task, unpaid: Mapping[Way, int], hints: Sequence[Collection[str]]) -> list[Way]:
    """The few ways that take no move, are hinted at, or are part of a guess."""
    guessed: set[Way] = set()
    for prices in _prices(task, unpaid, hints):
        found = routes(task, prices)
        guessed.update(found.behind(found.choose(task.need) or []))
    hinted = {name for hint in hints for name in hint}
    return [way for way in task.ways if way.lead is None or way.lead.name in hinted or way in guessed]


def _prices(task: Task, unpaid: Mapping[Way, int], hints: Sequence[Collection[str]]) -> list[dict[Way, int]]:
    """Prices that favour each hint, and then those that favour what the bound has paid for."""
    hinted = [
        {way: way.cost * (1 if way.lead and way.lead.name in hint else _FULL_PRICE) for way in task.ways}
        for hint in hints
    ]
    return [*hinted, {way: unpaid.get(way, 0) * _FULL_PRICE + way.cost for way in task.ways}]


def _grown(task: Task, prices: dict[Way, int], parts: list[Need], deadline: Deadline) -> Routes:
    """Buys the routes to the nearest parts of the need, and looks again, so that routes come to share leads."""
    prices, at_once = dict(prices), math.ceil(len(parts) / _MOST_LOOKS)
    for _ in range(2 * _MOST_LOOKS):
        deadline.enforce()
        found = routes(task, prices)
        choices = [found.choose(part) for part in parts]
        unbought = [cards for cards in choices if cards and found.price_of(cards)]
        if None in choices:
            # A cheap route has come too late for a window further on, so these parts get their earliest routes.
            missed = all_of(part for part, cards in zip(parts, choices, strict=True) if cards is None)
            found = routes(task)
            unbought = [found.choose(missed) or []]
        bought = [
            way for cards in heapq.nsmallest(at_once, unbought, key=found.price_of) for way in found.behind(cards)
        ]
        if not any(prices[way] for way in bought):
            break
        prices.update(dict.fromkeys(bought, 0))
    return found


def _parts(need: Need) -> Iterator[Need]:
    if isinstance(need, AllOf):
        for part in need.parts:
            yield from _parts(part)
    else:
        yield need


def schedule(now: int, by: int, tree: Mapping[Way, list[Way]]) -> list[Lead] | None:
    """Orders ways, each after those that it needs, by always taking the most urgent one that is open.

    When one comes late, the last way that was less urgent is held back for it (Potts's rule).
    """
    if now + sum(way.cost for way in tree) > by:
        return None
    due = {way: min(way.closes + way.cost, by) if way.lead else by for way in tree}
    ordered = list(TopologicalSorter(tree).static_order())
    for way in reversed(ordered):
        for earlier in tree[way]:
            due[earlier] = min(due[earlier], due[way] - way.cost)
    opens = {way: max(way.opens, now) for way in tree}
    for _ in range(_MOST_REORDERINGS):
        taken, late = _most_urgent_first(now, tree, opens, due)
        if late is None:
            return [way.lead for way in taken if way.lead]
        blocker = next((way for way in reversed(taken) if way.cost and due[way] > due[late]), None)
        if blocker is None:
            break
        behind = [*taken[taken.index(blocker) + 1 :], late]
        opens[blocker] = max(opens[blocker] + 1, min(opens[way] for way in behind if due[way] <= due[late]))
    return None


def _most_urgent_first(
    now: int, tree: Mapping[Way, list[Way]], opens: Mapping[Way, int], due: Mapping[Way, int]
) -> tuple[list[Way], Way | None]:
    """The ways in the order taken, up to the first that is late, and that one."""
    sorter, rank = TopologicalSorter(tree), {way: index for index, way in enumerate(tree)}
    sorter.prepare()
    closed: list[tuple[int, int, Way]] = []
    ready: list[tuple[bool, int, int, Way]] = []
    taken: list[Way] = []
    while sorter.is_active():
        for way in sorter.get_ready():
            heapq.heappush(closed, (opens[way], rank[way], way))
        if not ready:
            now = max(now, closed[0][0])
        while closed and closed[0][0] <= now:
            way = heapq.heappop(closed)[-1]
            heapq.heappush(ready, (way.cost > 0, due[way], rank[way], way))
        way = heapq.heappop(ready)[-1]
        now += way.cost
        # An event is read even when it is jumped over, so only a lead can be late.
        if way.lead and now > due[way]:
            return taken, way
        taken.append(way)
        sorter.done(way)
    return taken, None
