"""Looks for a play by a seeded random walk over the routes of the relaxed machine. It can prove nothing."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from random import Random
from typing import NamedTuple

from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import Compare, Flag, State, atoms, conjuncts
from casewright.games.investigation.machine.model import Add, Lead, simple_effects
from casewright.games.investigation.machine.play import Play, Turn
from casewright.games.investigation.prover.context import ProofContext
from casewright.games.investigation.prover.goals import Goal
from casewright.games.investigation.prover.relaxed.routes import Routes, routes, schedule

_STEPS_A_WALK = 8


class _Try(NamedTuple):
    turns: list[Turn]
    stuck: list[Lead]
    """The leads that it has not got to follow."""


def walks(context: ProofContext, goal: Goal) -> Iterator[Play | None]:
    """What each of endless walks finds. They do not steer for the moment at which a card is read."""
    search = _Search(context, goal)
    while not goal.reads:
        yield next(filter(None, (context.completed(goal, turns) for turns in search.walk())), None)


class _Search:
    def __init__(self, context: ProofContext, goal: Goal) -> None:
        self.context, self.goal, self.chance = context, goal, Random(0)
        self.changes: dict[int, list[tuple[int, int]]] = defaultdict(list)
        """By counter: the cards with which it changes, and by how much."""
        scripts = [*enumerate(card.effects for card in context.machine.cards)]
        for card, script in (*scripts, *((lead.target, lead.effects) for lead in context.machine.leads)):
            for effect, _ in simple_effects(script):
                if isinstance(effect, Add):
                    self.changes[effect.counter].append((card, effect.amount))

    def walk(self) -> Iterator[list[Turn]]:
        """After each try it bars an edge of the routes, or adds the route to a card that a failed test lacks."""
        chance, whole, demand = self.chance, self.context.relaxation.whole, self.context.relaxation.demand(self.goal)
        noise, added = chance.choice((0, 2, 6)), list[int]()
        edges = (edge for edge in whole.edges if edge.lead not in self.goal.avoids)
        prices = {edge: noise and edge.cost + int(chance.random() * noise) for edge in edges}
        for step in range(_STEPS_A_WALK):
            self.context.deadline.enforce()
            found = routes(whole, prices)
            if (cards := found.choose(demand.need)) is None:
                return
            tree = found.behind([*cards, *(card for card in added if card in found.via)])
            order = schedule(whole.now, demand.by, tree) or []
            tried = self._followed([self.context.first], order)
            yield list(tried.turns)
            if not step:
                yield self._with_detours(tried, found).turns
            lacking = [card for card in self._lacking(tried)[1] if card in found.via]
            if order and lacking and chance.random() < 0.7:
                added.append(min(chance.choices(lacking, k=2), key=found.time.__getitem__))
            elif tree:
                suspects = [edge for edge in tree if edge.lead in tried.stuck[:1]] if chance.random() < 0.5 else []
                del prices[chance.choice(suspects or list(tree))]

    def _followed(self, before: list[Turn], order: list[Lead]) -> _Try:
        """Keeps following one of the leads: the sooner in time and in the order, the likelier."""
        turns, left, weight = list(before), list(order), self.chance.choice((0.1, 1, 10))
        while left:
            state, best, least = turns[-1].after, None, inf
            for rank, lead in enumerate(left):
                way = self.context.steering.approach(state, lead) if state.now + rank * weight < least else None
                if way is not None:
                    cost = (way[-1].after if way else state).now + weight * (rank + 2 * self.chance.random())
                    best, least = ((way, lead), cost) if cost < least else (best, least)
            if best is None:
                break
            way, lead = best
            turns += [*way, play.take(self.context.machine, (way or turns)[-1].after, lead)]
            left.remove(lead)
        return _Try(turns, left)

    def _with_detours(self, tried: _Try, found: Routes) -> _Try:
        """Hill climbing: goes on by the detour that gains the most for its time, while any gains."""
        while True:
            self.context.deadline.enforce()
            (distance, lacking), state = self._lacking(tried), tried.turns[-1].after
            best, most = None, 0.0
            for leads in (self._route(card, found, state) for card in lacking if card in found.via):
                longer = self._followed(tried.turns, leads)._replace(stuck=tried.stuck)
                gain = (distance - self._lacking(longer)[0]) / (1 + longer.turns[-1].after.now - state.now)
                best, most = (longer, gain) if gain > most else (best, most)
            if best is None:
                return tried
            tried = self._followed(best.turns, best.stuck)
            if tried.stuck != best.stuck or not self._lacking(tried)[0]:
                return tried

    def _route(self, card: int, found: Routes, state: State) -> list[Lead]:
        edges = sorted(found.behind([card]), key=lambda edge: found.time[edge.card])
        return [edge.lead for edge in edges if edge.lead and not state.has_read(edge.card)]

    def _lacking(self, tried: _Try) -> tuple[int, list[int]]:
        """How far the first stuck lead, or else the goal, is from holding, and the unread cards that may help."""
        state, distance, cards = tried.turns[-1].after, 0, list[int]()
        parts = conjuncts(tried.stuck[0].open if tried.stuck else self.goal.test)
        for test, is_wanted in (atom for part in parts if not part.holds(state) for atom in atoms(part)):
            if isinstance(test, Flag) and is_wanted and not test.holds(state):
                distance += 1
                cards.append(test.index)
            elif isinstance(test, Compare) and test.holds(state) != is_wanted and test.counter in self.changes:
                gap = test.number - state.counters[test.counter]
                distance += 1 + abs(gap)
                cards += (card for card, amount in self.changes[test.counter] if amount * gap >= 0)
        return distance, [card for card in cards if not state.has_read(card)]
