"""Fills in the waiting and the journeys between leads, so that an order of leads becomes a play."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from casewright.games.bits import as_bits
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import Compare, Condition, State, conjuncts
from casewright.games.investigation.machine.model import Action, Lead, Machine, Put
from casewright.games.investigation.machine.play import Turn
from casewright.games.investigation.machine.reach import brought_by

_MOST_REMEMBERED = 1_000


class Steering:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        puts = (effect for journey in machine.journeys for effect in journey.effects if isinstance(effect, Put))
        self.place_counter = next((put.counter for put in puts), None)
        self._beyond_waiting = lru_cache(_MOST_REMEMBERED)(self._cards_beyond_waiting)

    def place_of(self, condition: Condition) -> int | None:
        """The one place in which a condition can hold, if it names one."""
        for part in conjuncts(condition) if self.place_counter is not None else ():
            if isinstance(part, Compare) and (part.counter, part.sign) == (self.place_counter, "="):
                return part.number
        return None

    def ends_of(self, journey: Action) -> tuple[int | None, int]:
        return self.place_of(journey.legal), next(each.value for each in journey.effects if isinstance(each, Put))

    @cached_property
    def routes(self) -> dict[tuple[int, int], list[Action]]:
        """From one place to another, the quickest journeys, if there are any."""
        if self.place_counter is None:
            return {}
        import networkx as nx

        roads: nx.DiGraph[int] = nx.DiGraph()
        roads.add_nodes_from(range(len(self.machine.counters[self.place_counter].values)))
        for journey in self.machine.journeys:
            here, there = self.ends_of(journey)
            if here is not None and journey.sieve.spaces:
                roads.add_edge(here, there, weight=journey.cost, journey=journey)
        return {
            (here, there): [roads.edges[hop]["journey"] for hop in nx.utils.pairwise(path)]
            for here, paths in nx.all_pairs_dijkstra_path(roads)
            for there, path in paths.items()
        }

    def next_move(self, state: State, wanted: Condition) -> Action | None:
        """What brings a condition nearer that does not hold yet: a journey to its place, or else waiting."""
        place, wait = self.place_of(wanted), self.machine.wait
        if place is not None and self.place_counter is not None:
            route = self.routes.get((state.counters[self.place_counter], place))
            if route and play.is_legal(state, route[0]):
                return route[0]
        return wait if wait and play.is_legal(state, wait) else None

    def approach(self, state: State, lead: Lead, after: int = 0) -> list[Turn] | None:
        """The turns after which a lead can be followed, if waiting and travelling are enough."""
        turns: list[Turn] = []
        set_flags, clear_flags, spaces, rest = lead.sieve
        while state.now < after or not play.is_legal(state, lead):
            is_early = state.now < after or not spaces >> state.now & 1
            lacks_more = state.flags & set_flags != set_flags or not (is_early or self.machine.journeys)
            is_past = state.flags & clear_flags or not spaces >> state.now
            if is_past or (lacks_more and not self._is_more_to_come(state)):
                return None
            if not turns and set_flags & ~state.flags & self._beyond_waiting(state.laid):
                return None
            if (move := self.next_move(state, rest)) is None:
                return None
            turns.append(play.take(self.machine, state, move))
            state = turns[-1].after
        return turns

    def _cards_beyond_waiting(self, laid: tuple[tuple[int, int], ...]) -> int:
        """Those that neither an event nor one of these laid cards can bring, as a bit set."""
        if laid:
            return self._beyond_waiting(()) & ~as_bits(brought_by(self.machine, [card for _, card in laid]))
        return (1 << len(self.machine.cards)) - 1 & ~as_bits(brought_by(self.machine, [*self.machine.events.values()]))

    def _is_more_to_come(self, state: State) -> bool:
        return bool(state.laid) or state.now < next(reversed(self.machine.events), 0)

    def following(self, first: Turn, leads: Iterable[Lead], late: Lead | None = None, after: int = 0) -> list[Turn]:
        """Follows each lead as soon as it can be, but `late` no sooner than `after`. Some may be passed over."""
        turns = [first]
        for lead in leads:
            way = self.approach(turns[-1].after, lead, after if lead is late else 0)
            if way is not None:
                turns += way
                turns.append(play.take(self.machine, turns[-1].after, lead))
        return turns

    def wait_until(self, turns: list[Turn], wanted: Condition, by: int) -> list[Turn]:
        """The play, with more waiting and travelling until a condition holds or the time is up."""
        while (state := turns[-1].after).now < by and not wanted.holds(state):
            if (move := self.next_move(state, wanted)) is None:
                break
            turns.append(play.take(self.machine, state, move))
        return turns
