"""A local search for few clues among which is one of every demand. It only guides: nothing rests on its result."""

from collections import defaultdict
from collections.abc import Iterable

_SWAPS = 200


def few_that_meet(demands: Iterable[frozenset[str]], start: frozenset[str]) -> frozenset[str]:
    """A clue of each demand, found by swapping clues in `start`. A demand weighs more the longer it goes unmet."""
    weights = dict.fromkeys(filter(None, demands), 1)
    served = defaultdict(list)
    for demand in weights:
        for clue in demand:
            served[clue].append(demand)
    chosen, best = set(start.intersection(served)), frozenset(served)
    met = {demand: len(demand & chosen) for demand in weights}
    last_moved: dict[str, int] = defaultdict(int)

    def at_stake(clue: str) -> int:
        """The weight of the demands that it alone meets, or would meet."""
        alone = 1 if clue in chosen else 0
        return sum(weights[demand] for demand in served[clue] if met[demand] == alone)

    added = None
    for turn in range(1, _SWAPS):
        unmet = [demand for demand, count in met.items() if not count]
        if not unmet:
            best = frozenset(chosen)
        if unmet and len(chosen) + 1 < len(best):
            clue = added = max(sorted(unmet[turn % len(unmet)]), key=lambda each: (at_stake(each), -last_moved[each]))
        elif spare := sorted(chosen - {added}):
            clue = min(spare, key=lambda each: (at_stake(each), last_moved[each]))
        else:
            break
        chosen ^= {clue}
        last_moved[clue] = turn
        for demand in served[clue]:
            met[demand] += 1 if clue in chosen else -1
        for demand in unmet:
            weights[demand] += 1
    return best
