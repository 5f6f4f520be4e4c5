"""Says no where the card graph has no path, or none that is short enough. It never says yes."""

from functools import lru_cache
from math import inf
from typing import Any

from casewright.games.investigation.machine.conditions import AtLeast, Compare, Condition, Flag, sieve
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, Unsettled
from casewright.games.investigation.prover.situation import Situation


def by_graph(situation: Situation, goal: Goal) -> Answer:
    machine = situation.machine
    if not situation.is_opening:
        raise Unsettled
    soonest = _soonest(machine, goal.test)
    if goal.reads:
        soonest = max(soonest, _soonest(machine, Flag(goal.reads.card)))
    if goal.follows:
        soonest = max(soonest, _soonest(machine, goal.follows.legal) + goal.follows.cost)
    last = machine.clock.last if goal.by is None else goal.by
    if soonest > last or not sieve(goal.test).spaces & machine.clock.between(int(soonest), last):
        return IMPOSSIBLE
    raise Unsettled


def _soonest(machine: Machine, condition: Condition) -> float:
    """A space before which no play meets the condition."""
    if isinstance(condition, Flag) and condition.index < len(machine.cards):
        return _distances(machine).get(machine.flags[condition.index], inf)
    if isinstance(condition, Compare) and condition.sign == "=" and machine.counters[condition.counter].values:
        return _distances(machine).get(machine.counters[condition.counter].values[condition.number], inf)
    if isinstance(condition, AtLeast) and condition.count > 0:
        times = sorted(_soonest(machine, part) for part in condition.parts)
        return times[condition.count - 1] if condition.count <= len(times) else inf
    return 0


@lru_cache(maxsize=1)
def _distances(machine: Machine) -> dict[str, float]:
    """The spaces to each card and place that can be reached at all, if nothing stood in the way."""
    import networkx as nx

    from casewright.games.investigation.machine.graph import WAYS, card_graph

    def spaces(_before: str, _after: str, edge: dict[str, Any]) -> int | None:
        if edge["role"] == "gives":
            return int(max(edge.get("spaces", 0), edge.get("delay", 0)))
        return int(edge.get("spaces", 0)) if edge["role"] in WAYS or edge["role"] == "travel" else None

    places = (counter.values[counter.start] for counter in machine.counters if counter.values)
    starts = {machine.flags[machine.start], *places}
    return dict(nx.multi_source_dijkstra_path_length(card_graph(machine), starts, weight=spaces))
