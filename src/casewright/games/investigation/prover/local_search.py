"""Looks for a play by a seeded random walk over the routes of the relaxed machine. It can prove nothing."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import count
from math import inf
from random import Random
from typing import NamedTuple

from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import Compare, Condition, Flag, atoms, conjuncts
from casewright.games.investigation.machine.model import Add, Lead, simple_effects
from casewright.games.investigation.machine.play import Play, Turn
from casewright.games.investigation.prover.context import ProofContext
from casewright.games.investigation.prover.goals import Goal
from casewright.games.investigation.prover.relaxed.routes import Routes, routes, schedule

_STEPS_A_WALK = 8
_WALKS_AN_ANNEALING = 16
_MOST_STEPS, _STEPS_A_PLAN = 4_000, 50


class _Try(NamedTuple):
    turns: list[Turn]
    stuck: list[Lead]
    """The leads that it has not got to follow."""


def walks(context: ProofContext, goal: Goal) -> Iterator[Play | None]:
    """What each of endless walks finds."""
    search = _Search(context, goal)
    for number in count():
        tries = search.walk(may_anneal=not number % _WALKS_AN_ANNEALING)
        yield next(filter(None, (context.completed(goal, turns) for turns in tries)), None)


class _Search:
    def __init__(self, context: ProofContext, goal: Goal) -> None:
        self.context, self.goal, self.chance = context, goal, Random(0)
        self.test = goal.reads.test if goal.reads else goal.test
        self.changes: dict[int, list[tuple[int, int]]] = defaultdict(list)
        """By counter: the cards with which it changes, and by how much."""
        scripts = [*enumerate(card.effects for card in context.machine.cards)]
        for card, script in (*scripts, *((lead.target, lead.effects) for lead in context.machine.leads)):
            for effect, _ in simple_effects(script):
                if isinstance(effect, Add):
                    self.changes[effect.counter].append((card, effect.amount))

    def walk(self, *, may_anneal: bool) -> Iterator[list[Turn]]:
        """After each try it bars an edge of the routes, or adds the route to a card that a failed test lacks."""
        chance, whole, demand = self.chance, self.context.relaxation.whole, self.context.relaxation.demand(self.goal)
        noise, added = chance.choice((0, 2, 6)), list[int]()
        edges = (edge for edge in whole.edges if edge.lead not in self.goal.avoids)
        prices = {edge: noise and edge.cost + int(chance.random() * noise) for edge in edges}
        for _ in range(_STEPS_A_WALK):
            self.context.deadline.enforce()
            found = routes(whole, prices)
            if (cards := found.choose(demand.need)) is None:
                return
            tree = found.behind([*cards, *(card for card in added if card in found.via)])
            order = schedule(whole.now, demand.by, tree) or []
            last = self._bringing(found)
            order = [lead for lead in order if lead not in last]
            tried = self._followed([self.context.first], order)
            yield self._ended(tried, last)
            if earlier := [each for each in self.context.solver_plays if {*tried.stuck[:1]} & {*each.leads}]:
                turns = list(chance.choice(earlier).turns)
                yield self._ended(self._followed(turns, order), last)
            if may_anneal and order and all(len(list(atoms(part))) == 1 for part in self._failing(tried)):
                may_anneal = False
                yield self._ended(self._annealed(tried), last)
            near = (cards for gap, cards in self._lacking(tried) if gap < _STEPS_A_WALK)
            lacking = [within for cards in near if (within := [card for card in cards if card in found.via])]
            if (order or last or not tree) and lacking and chance.random() < 0.7:
                added.append(min(chance.choices(chance.choice(lacking), k=2), key=found.time.__getitem__))
            elif tree:
                suspects = [edge for edge in tree if edge.lead in tried.stuck[:1]] if chance.random() < 0.5 else []
                del prices[chance.choice(suspects or list(tree))]

    def _bringing(self, found: Routes) -> list[Lead]:
        """The lead, if any, that brings the card whose reading the goal tests. It is kept for the end."""
        edge = found.via.get(self.goal.reads.card) if self.goal.reads else None
        while edge and not edge.lead and edge.source is not None:
            edge = found.via[edge.source]
        return [edge.lead] if edge and edge.lead else []

    def _ended(self, tried: _Try, last: list[Lead]) -> list[Turn]:
        waited = self.context.steering.wait_until(
            list(tried.turns), self.test, self.context.machine.clock.last if last else 0
        )
        return self._followed(waited if self.test.holds(waited[-1].after) else tried.turns, last).turns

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

    def _annealed(self, tried: _Try) -> _Try:
        """Simulated annealing, for a count that is far off: it adds detours, moves leads and drops them."""
        context, chance, (distance, cards) = self.context, self.chance, max(self._lacking(tried), default=(0, []))
        order, least = Play(tuple(tried.turns)).leads, inf
        stuck = tried.stuck[:1]
        needed, steps = set(order), min(4 * distance**2, _MOST_STEPS) if cards else 0
        for step in range(steps):
            context.deadline.enforce()
            if not step % _STEPS_A_PLAN:
                detours = self._detours(order, cards)
            at, changed, kind = chance.randint(0, len(order)), list(order), chance.random()
            if order and kind < 0.6:
                lifted = changed.pop(chance.randrange(len(order)))
                changed[at:at] = [lifted] if kind < 0.35 else []
            if detours and kind > 0.45:
                changed[at:at] = (lead for lead in min(chance.choices(detours, k=2), key=len) if lead not in order)
            trial = _Try(context.steering.following(context.first, changed, None, 0), tried.stuck)
            made, distance = Play(tuple(trial.turns)), sum(gap for gap, _ in self._lacking(trial))
            cost = 100 * distance + 3 * sum(lead.cost for lead in made.leads) + 2 * made.finish
            if needed.issubset(made.leads) and cost < least + 30 * chance.expovariate(1) * (1 - step / steps):
                order, least, tried = made.leads, cost, trial
                if not distance and all(context.steering.approach(made.end, lead) is not None for lead in stuck):
                    break
        return self._followed(tried.turns, tried.stuck)

    def _detours(self, order: list[Lead], cards: list[int]) -> list[list[Lead]]:
        """For each card, the leads of some short route to it, but for those that are in the order."""
        whole, free, random = self.context.relaxation.whole, {None, *order}, self.chance.random
        edges = (edge for edge in whole.edges if edge.lead in free or random() < 0.9)
        found = routes(whole, {edge: 0 if edge.lead in free else int(10 * edge.cost * random()) for edge in edges})
        ways = (TopologicalSorter(found.behind([card])).static_order() for card in cards if card in found.via)
        return [leads for way in ways if (leads := [edge.lead for edge in way if edge.lead and edge.lead not in free])]

    def _failing(self, tried: _Try) -> list[Condition]:
        """The tests that fail at the end: those of the first stuck lead, or else of the goal."""
        parts = conjuncts(tried.stuck[0].open if tried.stuck else self.test)
        return [part for part in parts if not part.holds(tried.turns[-1].after)]

    def _lacking(self, tried: _Try) -> Iterator[tuple[int, list[int]]]:
        """For each simplest test that fails: how far it is from holding, and the unread cards that may help."""
        state = tried.turns[-1].after
        for test, is_wanted in (atom for part in self._failing(tried) for atom in atoms(part)):
            if isinstance(test, Flag) and is_wanted and not test.holds(state):
                yield 1, [test.index]
            elif isinstance(test, Compare) and test.holds(state) != is_wanted and test.counter in self.changes:
                gap = test.number - state.counters[test.counter]
                cards = (card for card, amount in self.changes[test.counter] if amount * gap >= 0)
                yield 1 + abs(gap), [card for card in cards if not state.has_read(card)]
