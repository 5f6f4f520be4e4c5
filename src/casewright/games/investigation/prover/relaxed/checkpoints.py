"""Finds the spaces at which a selection of leads is too crowded to be put in order."""

from collections.abc import Mapping
from graphlib import TopologicalSorter
from typing import NamedTuple

from casewright.games.investigation.prover.relaxed.tasks import Way


class Checkpoint(NamedTuple):
    space: int
    is_closing: bool
    """Whether it is the work before the space that is too much, rather than the work after it."""


def most_crowded(now: int, by: int, tree: Mapping[Way, list[Way]]) -> list[Checkpoint]:
    """The worst opening and the worst closing, where more work depends on one than there is time for."""
    ordered = list(TopologicalSorter(tree).static_order())
    opens = {way: way.opens for way in tree}
    due = {way: way.closes + way.cost for way in tree}
    for way in ordered:
        opens[way] = max([opens[way], *(max(opens[each], each.opens + each.cost) for each in tree[way])])
    for way in reversed(ordered):
        due.update({each: min(due[each], due[way]) for each in tree[way]})

    def excess(checkpoint: Checkpoint) -> int:
        space = checkpoint.space
        if checkpoint.is_closing:
            return now + sum(way.cost for way in tree if due[way] <= space) - space
        return space + sum(way.cost for way in tree if opens[way] >= space) - by

    worst = (
        max((Checkpoint(space, spaces is due) for space in sorted(set(spaces.values()))), key=excess, default=None)
        for spaces in (opens, due)
    )
    return [checkpoint for checkpoint in worst if checkpoint and excess(checkpoint) > 0]
