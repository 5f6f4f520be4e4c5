"""Drops the ways that lie too far off every cheap play."""

import heapq
from collections.abc import Mapping

from casewright.games.investigation.prover.relaxed.needs import holds
from casewright.games.investigation.prover.relaxed.tasks import Task, Way


def affordable(task: Task, unpaid: Mapping[Way, int], spare: int) -> list[Way]:
    """The ways that lie on a route from the start to a wanted card whose unpaid spaces fit into the spare ones.

    A play takes the spaces that the bound has counted, and on top of them the unpaid spaces of all its ways.
    """
    if sum(unpaid.values()) <= spare:
        return task.ways
    before, after = _up_to_ways(task, unpaid, spare), _on_from_cards(task, unpaid, spare)
    return [way for way in task.ways if way in before and way.card in after and before[way] + after[way.card] <= spare]


def _up_to_ways(task: Task, unpaid: Mapping[Way, int], spare: int) -> dict[Way, int]:
    """The least unpaid spaces up to the end of each way. Routes may overlap, so only its dearest need counts."""
    spaces = {way: unpaid[way] for way in task.first_ways}
    queue, held = sorted((spent, way.card) for way, spent in spaces.items()), 0
    while queue and queue[0][0] <= spare:
        spent, card = heapq.heappop(queue)
        if held >> card & 1:
            continue
        held |= 1 << card
        for way in task.ways_from.get(card, ()):
            if way not in spaces and holds(way.needs, held):
                spaces[way] = spent + unpaid[way]
                heapq.heappush(queue, (spaces[way], way.card))
    return spaces


def _on_from_cards(task: Task, unpaid: Mapping[Way, int], spare: int) -> dict[int, int]:
    """The least unpaid spaces from each card to a wanted one."""
    spaces: dict[int, int] = {}
    queue = sorted((0, card) for card in task.wanted)
    while queue and queue[0][0] <= spare:
        spent, card = heapq.heappop(queue)
        if card not in spaces:
            spaces[card] = spent
            for way in task.ways_to.get(card, ()):
                for needed in way.named:
                    heapq.heappush(queue, (spent + unpaid[way], needed))
    return spaces
