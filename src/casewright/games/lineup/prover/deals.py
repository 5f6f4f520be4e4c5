"""The search for a deal that leaves enough suspects face up in every one of some outcomes.

This is a set multicover, solved by branch and bound over bit sets. A further suspect never makes a deal easier, so a
smaller group will do, and is filled up at the end.
"""

from collections.abc import Mapping
from typing import TypeAlias

from casewright.games.bits import as_bits, members
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.prover.effort import Effort

Demand: TypeAlias = tuple[int, int]
"""A group, and how many of it must be dealt."""


def hard_deal(pack: Pack, demands: Mapping[int, int], effort: Effort) -> int | None:
    """A deal that holds at least so many of each of these groups, or None if there is none."""
    branches = [(0, pack.everyone, list(demands.items()))]
    effort.spend(len(demands))
    while branches:
        dealt, free, unmet = branches.pop()
        effort.spend(-len(unmet))
        room = pack.model.deal - dealt.bit_count()
        if room < 0:
            continue
        if not unmet:
            effort.spend(-sum(len(waiting) for _, _, waiting in branches))
            return dealt | as_bits(members(pack.everyone & ~dealt)[:room])
        unmet = sorted(((group & free, need) for group, need in unmet), key=_slack)
        tightest = unmet[0]
        if _slack(tightest) < 0 or _least_dealt(unmet) > room:
            continue
        if _slack(tightest) == 0:
            taken = tightest[0]
        else:
            taken, outdone = _most_wanted(tightest[0], unmet, effort)
            branches.append((dealt, free & ~outdone, unmet))
            effort.spend(len(unmet))
        rest = [(group, left) for group, need in unmet if (left := need - (group & taken).bit_count()) > 0]
        branches.append((dealt | taken, free & ~taken, rest))
        effort.spend(len(rest))
    return None


def _slack(demand: Demand) -> int:
    return demand[0].bit_count() - demand[1]


def _least_dealt(demands: list[Demand]) -> int:
    """A lower bound on the suspects that meet the demands. Each counts for what earlier groups cannot give it."""
    least = seen = 0
    for group, need in demands:
        if (more := need - (group & seen).bit_count()) > 0:
            least += more
            seen |= group
    return least


def _most_wanted(candidates: int, demands: list[Demand], effort: Effort) -> tuple[int, int]:
    """The candidate who is in most groups, and all who are in no group without that one.

    If the candidate stays in the box, so may they: dealing the candidate in their place would be no worse.
    """

    def groups_with(bit: int) -> int:
        effort.spend()
        return sum(1 for group, _ in demands if group & bit)

    wanted = max((1 << suspect for suspect in members(candidates)), key=groups_with)
    elsewhere = 0
    for group, _ in demands:
        if not group & wanted:
            elsewhere |= group
    return wanted, ~elsewhere
