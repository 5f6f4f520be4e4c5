"""Step 1: cheap reasons why a task is impossible, or cannot be done sooner."""

import heapq
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_, or_

from casewright.games.deadline import Deadline
from casewright.games.investigation.core.needs import AllOf, Need, cards_in, musts
from casewright.games.investigation.core.prover.routes import Routes, routes
from casewright.games.investigation.core.prover.tasks import Task, Way


@dataclass(frozen=True)
class Bound:
    task: Task
    """Without the ways that no play can use, and with the windows of the rest narrowed."""
    finish: int
    """No play is done before this space."""
    unpaid: dict[Way, int]
    """The part of each way's cost that the bound did not count. Good plays prefer ways with none."""


def bound(task: Task, deadline: Deadline) -> Bound | None:
    """None if the task is impossible."""
    earliest = routes(task)
    cards = earliest.choose(task.need)
    if cards is None:
        return None
    task = _narrowed(task, earliest)
    work, unpaid = _least_work(task, earliest, deadline)
    finish = max(earliest.time_of(cards), task.now + work)
    if finish > task.by:
        return None
    affordable = [way for way in task.ways if task.now + work + unpaid[way] <= task.by]
    return Bound(replace(task, ways=affordable), finish, unpaid)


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
                    for needed in cards_in(way.needs):
                        heapq.heappush(queue, (-closes, needed))
    return replace(task, ways=ways)


def _least_work(task: Task, earliest: Routes, deadline: Deadline) -> tuple[int, dict[Way, int]]:
    """Spaces that every play must spend on leads, by Wong's dual ascent.

    Every play enters the zone around a needed card by one of the ways into it. The cheapest of those is counted,
    and taken off them all, so that no space is counted twice. The zone then grows over the ways that cost nothing.
    """
    unpaid = {way: way.cost for way in task.ways}
    zones = [_Zone(cards) for cards in dict.fromkeys(musts(task.need))]
    known = {zone.seed for zone in zones}
    queue = [(0, index) for index in range(len(zones))]
    work = 0
    while queue and task.now + work <= task.by:
        deadline.enforce()
        _, index = heapq.heappop(queue)
        entries = zones[index].grow(task, earliest, unpaid)
        if not entries:
            continue
        # Narrow entries first: they waste the least of other zones' ways.
        if not queue or len(entries) <= queue[0][0] or len(entries) == 1:
            least = min(unpaid[way] for way in entries)
            work += least
            for way in entries:
                unpaid[way] -= least
            for cards in musts(entries[0].needs) if len(entries) == 1 and not isinstance(entries[0].needs, int) else ():
                if cards not in known:
                    known.add(cards)
                    zones.append(_Zone(cards))
                    heapq.heappush(queue, (0, len(zones) - 1))
        heapq.heappush(queue, (len(entries), index))
    return work, unpaid


class _Zone:
    """Cards of which every play holds at least one."""

    def __init__(self, seed: tuple[int, ...]) -> None:
        self.seed, self.cards, self.entries, self.fresh = seed, set[int](), list[Way](), list(seed)

    def grow(self, task: Task, earliest: Routes, unpaid: dict[Way, int]) -> list[Way]:
        """The ways into the zone, once it has grown over all that is free; none if it has reached the start."""
        unchecked, self.entries = self.entries, []
        while unchecked or self.fresh:
            if self.fresh:
                if (card := self.fresh.pop()) not in self.cards:
                    self.cards.add(card)
                    unchecked += task.ways_to.get(card, ())
            elif unpaid[way := unchecked.pop()]:
                self.entries.append(way)
            elif groups := list(musts(way.needs)):
                self.fresh += max(
                    groups, key=lambda cards: min((earliest.time.get(c, task.by) for c in cards), default=0)
                )
            else:
                return []
        self.entries = [way for way in self.entries if not any(map(self.cards.issuperset, musts(way.needs)))]
        return self.entries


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
