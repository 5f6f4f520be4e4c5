"""Lower bounds on a task's finish, by earliest times and dual ascent, and the edges that they rule out."""

import heapq
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from casewright.games.deadline import Deadline
from casewright.games.investigation.prover.relaxed.routes import Routes, routes
from casewright.games.investigation.prover.relaxed.tasks import AllOf, Edge, Formula, Task, holds, musts

_WORTH_A_ROUND = 0.95
"""Another round follows if fewer than this share of the edges are left."""


class Cut(NamedTuple):
    """Every play reads one of `cards`, and spends `spaces` on one of the `entries` first."""

    cards: int
    entries: list[Edge]
    spaces: int


@dataclass(frozen=True)
class Bound:
    task: Task
    """Without the edges that no play can use, and with the windows of the rest narrowed."""
    finish: int
    """No play is done before this space."""
    reduced_cost: dict[Edge, int]
    """The part of each edge's cost that the bound did not count. Good plays prefer edges with none."""
    cuts: list[Cut]
    """No space is counted in two of them."""


def bound(task: Task, deadline: Deadline) -> Bound | None:
    """None if the task is impossible. Each round drops edges, which may sharpen the next."""
    finish = task.now
    while True:
        earliest = routes(task)
        cards = earliest.choose(task.need)
        if cards is None:
            return None
        task = _narrowed(task, earliest)
        reduced_cost = {edge: edge.cost for edge in task.edges}
        cuts = _cuts(task, earliest, reduced_cost, deadline)
        finish = max(finish, earliest.time_of(cards), _done_with(cuts))
        if finish > task.by:
            return None
        spare = task.by - task.now - sum(cut.spaces for cut in cuts)
        before, task = len(task.edges), replace(task, edges=_affordable(task, reduced_cost, spare))
        if len(task.edges) >= _WORTH_A_ROUND * before:
            return Bound(task, finish, reduced_cost, cuts)


def _narrowed(task: Task, earliest: Routes) -> Task:
    """Works back from the goal to the last space on which each edge is of any use."""
    edges, seen = [], set[int]()
    queue = sorted((-task.by, card) for card in task.wanted)
    while queue:
        negated, card = heapq.heappop(queue)
        if card in seen:
            continue
        seen.add(card)
        for edge in task.edges_to.get(card, ()):
            if edge in earliest.support:
                opens = max(edge.opens, earliest.time_of(earliest.support[edge]))
                closes = min(edge.closes, -negated - edge.lag)
                if opens <= closes:
                    edges.append(edge.within(opens, closes))
                    for needed in edge.named:
                        heapq.heappush(queue, (-closes, needed))
    return replace(task, edges=edges)


def _cuts(task: Task, earliest: Routes, reduced_cost: dict[Edge, int], deadline: Deadline) -> list[Cut]:
    """Spaces that every play must spend on leads, by Wong's dual ascent.

    Every play enters the zone around a needed card by one of the edges into it. The cheapest of those is counted,
    and taken off them all, so that no space is counted twice. The zone then grows over the edges that cost nothing.
    """
    zones = [_Zone(cards) for cards in dict.fromkeys(musts(task.need))]
    seeds = {zone.seed for zone in zones}
    queue = [(0, index) for index in range(len(zones))]
    cuts: list[Cut] = []
    spare = task.by - task.now
    while queue and spare >= 0:
        deadline.enforce()
        _, index = heapq.heappop(queue)
        entries = zones[index].grow(task, earliest, reduced_cost)
        if not entries:
            continue
        # Narrow entries first: they waste the least of other zones' edges.
        is_narrowest = not queue or len(entries) <= max(queue[0][0], 1)
        heapq.heappush(queue, (len(entries), index))
        if not is_narrowest:
            continue
        cuts.append(Cut(zones[index].cards, entries, min(reduced_cost[edge] for edge in entries)))
        spare -= cuts[-1].spaces
        for edge in entries:
            reduced_cost[edge] -= cuts[-1].spaces
        for cards in _forced_too(entries):
            if cards not in seeds:
                seeds.add(cards)
                zones.append(_Zone(cards))
                heapq.heappush(queue, (0, len(zones) - 1))
    return cuts


def _done_with(cuts: list[Cut]) -> int:
    """A space before which no play has spent what the cuts count. Those that open late must all be paid for late."""
    finish = 0
    for opens, spaces in sorted((min(edge.opens for edge in cut.entries), cut.spaces) for cut in cuts):
        finish = max(finish, opens) + spaces
    return finish


def _forced_too(entries: list[Edge]) -> Iterable[tuple[int, ...]]:
    """Where one edge is the only entry, every play has all that it needs, though the zone grows over just a part."""
    needs = entries[0].needs
    return () if len(entries) > 1 or isinstance(needs, int) else musts(needs)


class _Zone:
    """Cards of which every play holds at least one, as a bit set."""

    def __init__(self, seed: tuple[int, ...]) -> None:
        self.seed, self.cards = seed, 0
        self._entries: list[Edge] = []
        self._fresh = list(seed)

    def grow(self, task: Task, earliest: Routes, reduced_cost: dict[Edge, int]) -> list[Edge]:
        """The edges into the zone, once it has grown over all that is free; none if it has reached the start."""

        def first_time(cards: tuple[int, ...]) -> int:
            return min((earliest.time.get(card, task.by) for card in cards), default=0)

        unchecked, entries = list(self._entries), []
        while unchecked or self._fresh:
            if self._fresh:
                card = self._fresh.pop()
                if not self.cards >> card & 1:
                    self.cards |= 1 << card
                    unchecked += task.edges_to.get(card, ())
            elif reduced_cost[edge := unchecked.pop()]:
                entries.append(edge)
            elif groups := list(musts(edge.needs)):
                self._fresh += max(groups, key=first_time)
            else:
                return []
        self._entries = [edge for edge in entries if not self._starts_inside(edge)]
        return self._entries

    def _starts_inside(self, edge: Edge) -> bool:
        if isinstance(edge.needs, int):
            return bool(self.cards >> edge.needs & 1)
        return any(all(self.cards >> card & 1 for card in cards) for cards in musts(edge.needs))


def _affordable(task: Task, reduced_cost: Mapping[Edge, int], spare: int) -> list[Edge]:
    """Reduced-cost fixing: keeps the edges on routes to a wanted card whose reduced costs fit into `spare`.

    A play takes the spaces that the bound has counted, and on top of them the reduced costs of all its edges.
    """
    if sum(reduced_cost.values()) <= spare:
        return task.edges
    before, after = _up_to_edges(task, reduced_cost, spare), _on_from_cards(task, reduced_cost, spare)
    return [
        edge
        for edge in task.edges
        if edge in before and edge.card in after and before[edge] + after[edge.card] <= spare
    ]


def _up_to_edges(task: Task, reduced_cost: Mapping[Edge, int], spare: int) -> dict[Edge, int]:
    """The least reduced costs up to the end of each edge. Routes may overlap, so only its dearest need counts."""
    spaces = {edge: reduced_cost[edge] for edge in task.first_edges}
    queue, held = sorted((spent, edge.card) for edge, spent in spaces.items()), 0
    while queue and queue[0][0] <= spare:
        spent, card = heapq.heappop(queue)
        if held >> card & 1:
            continue
        held |= 1 << card
        for edge in task.edges_from.get(card, ()):
            if edge not in spaces and holds(edge.needs, held):
                spaces[edge] = spent + reduced_cost[edge]
                heapq.heappush(queue, (spaces[edge], edge.card))
    return spaces


def _on_from_cards(task: Task, reduced_cost: Mapping[Edge, int], spare: int) -> dict[int, int]:
    """The least reduced costs from each card to a wanted one."""
    spaces: dict[int, int] = {}
    queue = sorted((0, card) for card in task.wanted)
    while queue and queue[0][0] <= spare:
        spent, card = heapq.heappop(queue)
        if card not in spaces:
            spaces[card] = spent
            for edge in task.edges_to.get(card, ()):
                for needed in edge.named:
                    heapq.heappush(queue, (spent + reduced_cost[edge], needed))
    return spaces


class Dominators:
    """For each card, the cards that every route to it passes, itself included."""

    def __init__(self, task: Task, earliest: Routes, deadline: Deadline) -> None:
        self._of: dict[int, int] = {}
        changed = True
        while changed:
            deadline.enforce()
            changed = False
            for card in earliest.via:
                edges = (edge for edge in task.edges_to[card] if edge in earliest.support)
                passed = reduce(and_, (self.of(edge.needs) for edge in edges)) | 1 << card
                changed |= passed != self._of.get(card)
                self._of[card] = passed

    def of(self, need: Formula) -> int:
        """The cards that are held wherever a need holds: every card, if it never does."""
        if isinstance(need, int):
            return self._of.get(need, -1)
        parts = map(self.of, need.parts)
        return reduce(or_, parts, 0) if isinstance(need, AllOf) else reduce(and_, parts, -1)
