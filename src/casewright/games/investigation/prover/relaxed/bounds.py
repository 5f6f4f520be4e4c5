"""Cheap reasons why a task is impossible, or cannot be done sooner."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from casewright.games.deadline import Deadline
from casewright.games.investigation.prover.relaxed.detours import affordable
from casewright.games.investigation.prover.relaxed.needs import AllOf, Need, musts
from casewright.games.investigation.prover.relaxed.routes import Routes, routes
from casewright.games.investigation.prover.relaxed.tasks import Task, Way

_WORTH_A_ROUND = 0.95
"""Another round follows if fewer than this share of the ways are left."""


class Cut(NamedTuple):
    """Every play reads one of `cards`, and spends `spaces` on one of the `entries` first."""

    cards: int
    entries: list[Way]
    spaces: int


@dataclass(frozen=True)
class Bound:
    task: Task
    """Without the ways that no play can use, and with the windows of the rest narrowed."""
    finish: int
    """No play is done before this space."""
    unpaid: dict[Way, int]
    """The part of each way's cost that the bound did not count. Good plays prefer ways with none."""
    cuts: list[Cut]
    """No space is counted in two of them."""


def bound(task: Task, deadline: Deadline) -> Bound | None:
    """None if the task is impossible. Each round drops ways, which may sharpen the next."""
    finish = task.now
    while True:
        earliest = routes(task)
        cards = earliest.choose(task.need)
        if cards is None:
            return None
        task = _narrowed(task, earliest)
        unpaid = {way: way.cost for way in task.ways}
        cuts = _cuts(task, earliest, unpaid, deadline)
        work = sum(cut.spaces for cut in cuts)
        finish = max(finish, earliest.time_of(cards), task.now + work)
        if finish > task.by:
            return None
        before, task = len(task.ways), replace(task, ways=affordable(task, unpaid, task.by - task.now - work))
        if len(task.ways) >= _WORTH_A_ROUND * before:
            return Bound(task, finish, unpaid, cuts)


def _narrowed(task: Task, earliest: Routes) -> Task:
    """Works back from the goal to the last space on which each way is of any use."""
    ways, seen = [], set[int]()
    queue = sorted((-task.by, card) for card in task.wanted)
    while queue:
        negated, card = heapq.heappop(queue)
        if card in seen:
            continue
        seen.add(card)
        for way in task.ways_to.get(card, ()):
            if way in earliest.support:
                opens = max(way.opens, earliest.time_of(earliest.support[way]))
                closes = min(way.closes, -negated - way.cost)
                if opens <= closes:
                    ways.append(way.within(opens, closes))
                    for needed in way.named:
                        heapq.heappush(queue, (-closes, needed))
    return replace(task, ways=ways)


def _cuts(task: Task, earliest: Routes, unpaid: dict[Way, int], deadline: Deadline) -> list[Cut]:
    """Spaces that every play must spend on leads, by Wong's dual ascent.

    Every play enters the zone around a needed card by one of the ways into it. The cheapest of those is counted,
    and taken off them all, so that no space is counted twice. The zone then grows over the ways that cost nothing.
    """
    zones = [_Zone(cards) for cards in dict.fromkeys(musts(task.need))]
    seeds = {zone.seed for zone in zones}
    queue = [(0, index) for index in range(len(zones))]
    cuts: list[Cut] = []
    spare = task.by - task.now
    while queue and spare >= 0:
        deadline.enforce()
        _, index = heapq.heappop(queue)
        entries = zones[index].grow(task, earliest, unpaid)
        if not entries:
            continue
        # Narrow entries first: they waste the least of other zones' ways.
        is_narrowest = not queue or len(entries) <= max(queue[0][0], 1)
        heapq.heappush(queue, (len(entries), index))
        if not is_narrowest:
            continue
        cuts.append(Cut(zones[index].cards, entries, min(unpaid[way] for way in entries)))
        spare -= cuts[-1].spaces
        for way in entries:
            unpaid[way] -= cuts[-1].spaces
        for cards in _forced_too(entries):
            if cards not in seeds:
                seeds.add(cards)
                zones.append(_Zone(cards))
                heapq.heappush(queue, (0, len(zones) - 1))
    return cuts


def _forced_too(entries: list[Way]) -> Iterable[tuple[int, ...]]:
    """Where one way is the only entry, every play has all that it needs, though the zone grows over just a part."""
    needs = entries[0].needs
    return () if len(entries) > 1 or isinstance(needs, int) else musts(needs)


class _Zone:
    """Cards of which every play holds at least one, as a bit set."""

    def __init__(self, seed: tuple[int, ...]) -> None:
        self.seed, self.cards = seed, 0
        self._entries: list[Way] = []
        self._fresh = list(seed)

    def grow(self, task: Task, earliest: Routes, unpaid: dict[Way, int]) -> list[Way]:
        """The ways into the zone, once it has grown over all that is free; none if it has reached the start."""

        def first_time(cards: tuple[int, ...]) -> int:
            return min((earliest.time.get(card, task.by) for card in cards), default=0)

        unchecked, entries = list(self._entries), []
        while unchecked or self._fresh:
            if self._fresh:
                card = self._fresh.pop()
                if not self.cards >> card & 1:
                    self.cards |= 1 << card
                    unchecked += task.ways_to.get(card, ())
            elif unpaid[way := unchecked.pop()]:
                entries.append(way)
            elif groups := list(musts(way.needs)):
                self._fresh += max(groups, key=first_time)
            else:
                return []
        self._entries = [way for way in entries if not self._starts_inside(way)]
        return self._entries

    def _starts_inside(self, way: Way) -> bool:
        if isinstance(way.needs, int):
            return bool(self.cards >> way.needs & 1)
        return any(all(self.cards >> card & 1 for card in cards) for cards in musts(way.needs))


class Dominators:
    """For each card, the cards that every route to it passes, itself included."""

    def __init__(self, task: Task, earliest: Routes, deadline: Deadline) -> None:
        self._of: dict[int, int] = {}
        changed = True
        while changed:
            deadline.enforce()
            changed = False
            for card in earliest.via:
                ways = (way for way in task.ways_to[card] if way in earliest.support)
                passed = reduce(and_, (self.of(way.needs) for way in ways)) | 1 << card
                changed |= passed != self._of.get(card)
                self._of[card] = passed

    def of(self, need: Need) -> int:
        """The cards that are held wherever a need holds: every card, if it never does."""
        if isinstance(need, int):
            return self._of.get(need, -1)
        parts = map(self.of, need.parts)
        return reduce(or_, parts, 0) if isinstance(need, AllOf) else reduce(and_, parts, -1)
