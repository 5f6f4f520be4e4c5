"""Looks for a play by seeded random walks over the routes of the relaxed machine, and by annealing."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from graphlib import TopologicalSorter
from itertools import chain, count, islice, repeat
from math import inf
from random import Random
from typing import NamedTuple, TypeAlias

from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import (
    COMPARE,
    Compare,
    Condition,
    During,
    Flag,
    atoms,
    conjuncts,
)
from casewright.games.investigation.machine.model import Add, Lead, simple_effects
from casewright.games.investigation.machine.play import Play, Turn
from casewright.games.investigation.prover.context import ProofContext
from casewright.games.investigation.prover.goals import Goal
from casewright.games.investigation.prover.relaxed.routes import Routes, routes, schedule
from casewright.games.investigation.prover.relaxed.tasks import Edge, all_of, enough_alone

_STEPS_A_WALK, _WALKS_AN_ANNEALING, _LEADS_A_TRY = 6, 16, 8
_MOST_STEPS, _STEPS_A_GAP, _STEPS_A_PLAN, _STEPS_A_TRY = 3_000, 200, 50, 4
# What annealing counts against a play, in spaces.
_COST_OF_A_TEST, _COST_OF_A_GAP, _HEAT = 20, 10, 3
_MOST_RECENT = 12

_Link: TypeAlias = tuple[int | None, int]
"""The source and the card of an edge, which are the same in every task."""


class _Try(NamedTuple):
    turns: list[Turn]
    stuck: list[Lead]
    """The leads that it has not got to follow."""


class LocalSearch:
    def __init__(self, context: ProofContext, goal: Goal) -> None:
        self._context, self._steering, self._goal, self._chance = context, context.steering, goal, Random(0)
        self._test = goal.reads.test if goal.reads else goal.test
        self._parts, self._failures = list(conjuncts(self._test)), Counter[_Link]()
        self._tries = chain.from_iterable(self._walk(may_anneal=walk % _WALKS_AN_ANNEALING == 1) for walk in count())
        self._changes: dict[int, list[tuple[int, int]]] = defaultdict(list)
        """By counter: the cards with which it changes, and by how much."""
        scripts = [*enumerate(card.effects for card in context.machine.cards)]
        for card, script in (*scripts, *((lead.target, lead.effects) for lead in context.machine.leads)):
            for effect, _ in simple_effects(script):
                if isinstance(effect, Add):
                    self._changes[effect.counter].append((card, effect.amount))
        self.recent: deque[list[Lead]] = deque(maxlen=_MOST_RECENT)
        """The leads of the last tries. A solver can often make a play of them all."""

    def run(self, tries: int) -> Play | None:
        """Goes on for so many tries, which take about as long as each other."""
        return next(filter(None, islice(self._tries, tries)), None)

    def _walk(self, *, may_anneal: bool) -> Iterator[Play | None]:
        """After each try it bars an edge of the routes, or asks for a card that a failed test lacks."""
        chance, relaxation = self._chance, self._context.relaxation
        demand, noise = relaxation.demand(self._goal), chance.choice((0, 2, 6))
        prices, barred = dict[_Link, int](), set[_Link]()
        for _ in range(_STEPS_A_WALK):
            self._context.deadline.enforce()
            if (bounded := relaxation.bounded(demand, frozenset(enough_alone(demand.lacks)))) is None:
                break
            links = {edge: link for edge in bounded.task.edges if (link := (edge.source, edge.card)) not in barred}
            for edge, link in links.items():
                if link not in prices:
                    prices[link] = (noise and edge.cost) + int(chance.random() * (noise + self._failures[link]))
            found = routes(bounded.task, {edge: prices[link] for edge, link in links.items()})
            if (cards := found.choose(bounded.task.need)) is None:
                break
            tree, last = found.behind(cards), self._bringing(found)
            order = [
                lead for lead in schedule(bounded.task.now, demand.by, tree) or _in_order(tree) if lead not in last
            ]
            tried = self._followed([self._context.first], order)
            yield self._ended(tried, last)
            yield from repeat(None, len(order) // _LEADS_A_TRY)
            if earlier := [each for each in self._context.solver_plays if {*tried.stuck[:1]} & {*each.leads}]:
                yield self._ended(self._followed(list(chance.choice(earlier).turns), order), last)
            if may_anneal and self._distance(far := self._far_off(tried)) > 1:
                may_anneal = False
                yield from self._anneal(far, last)
            stuck = [links[edge] for edge in tree if edge.lead in tried.stuck[:1]]
            self._failures.update(stuck)
            near = (cards for gap, cards in self._lacking(tried, self._failing(tried)) if gap < _STEPS_A_WALK)
            lacking = [each for cards in near if (each := [card for card in cards if card in relaxation.earliest.via])]
            if lacking and chance.random() < 0.7:
                card = min(chance.choices(chance.choice(lacking), k=2), key=relaxation.earliest.time.__getitem__)
                demand = replace(demand, need=all_of((demand.need, card)))
            elif tree:
                barred.add(chance.choice(stuck if stuck and chance.random() < 0.5 else [links[edge] for edge in tree]))
        yield None

    def _far_off(self, tried: _Try) -> _Try:
        """Without its stuck leads, so that the goal's own tests count, unless the first of them lacks far more."""
        on_its_own = _Try(tried.turns, [])
        return tried if self._distance(tried) > 2 * self._distance(on_its_own) else on_its_own

    def _bringing(self, found: Routes) -> list[Lead]:
        """The lead, if any, that brings the card whose reading the goal tests. It is kept for the end."""
        edge = found.via.get(self._goal.reads.card) if self._goal.reads else None
        while edge and not edge.lead and edge.source is not None:
            edge = found.via[edge.source]
        return [edge.lead] if edge and edge.lead else []

    def _ended(self, tried: _Try, last: list[Lead]) -> Play | None:
        """Waits for the goal's test, or goes to some place that it names, and then follows the last lead."""
        places = [test for test, _ in atoms(self._test) if self._steering.place_of(test) is not None]
        wanted, turns = self._chance.choice([self._test, *places]), tried.turns
        if last or wanted is not self._test:
            waited = self._steering.wait_until(list(turns), wanted, self._context.machine.clock.last)
            turns = waited if wanted.holds(waited[-1].after) else turns
        self.recent.append([*_leads(turns), *tried.stuck, *last])
        return self._context.completed(self._goal, self._followed(turns, last).turns)

    def _followed(self, before: list[Turn], order: list[Lead]) -> _Try:
        """Keeps following one of the leads: the sooner in time and in the order, the likelier."""
        turns, left, weight = list(before), list(order), self._chance.choice((0.1, 1, 10))
        while left:
            state, best, least = turns[-1].after, None, inf
            for rank, lead in enumerate(left):
                if state.now + rank * weight >= least:
                    break
                after = self._goal.follows_after if lead is self._goal.follows else 0
                if (way := self._steering.approach(state, lead, after)) is not None:
                    cost = (way[-1].after if way else state).now + weight * (rank + 2 * self._chance.random())
                    best, least = ((way, lead), cost) if cost < least else (best, least)
            if best is None:
                break
            way, lead = best
            turns += [*way, play.take(self._context.machine, (way or turns)[-1].after, lead)]
            left.remove(lead)
        return _Try(turns, left)

    def _anneal(self, tried: _Try, last: list[Lead]) -> Iterator[Play | None]:
        """Simulated annealing, for a count that is far off or for many clues. A test weighs more while it fails."""
        steps, least = min(_STEPS_A_GAP * self._distance(tried), _MOST_STEPS), inf
        weights: dict[Condition, int] = defaultdict(lambda: _COST_OF_A_TEST)
        for step in range(steps):
            self._context.deadline.enforce()
            if not step % _STEPS_A_TRY:
                yield None
            if not step % _STEPS_A_PLAN:
                detours = self._detours(tried)
                self.recent.append([*_leads(tried.turns), *tried.stuck, *last, *chain(*detours[:3])])
                for part in self._failing(tried):
                    weights[part], least = weights[part] + 2, least + 2
            trial = _Try(self._neighbour(tried.turns, detours), tried.stuck)
            failing, busy = self._failing(trial), sum(lead.cost for lead in _leads(trial.turns))
            cost = sum(weights[part] + _COST_OF_A_GAP * self._gap(trial, part) for part in failing)
            cost += (busy + trial.turns[-1].after.now) // 2
            if cost < least + _HEAT * self._chance.expovariate(1) * (1 - step / steps):
                least, tried = cost, trial
                if not failing:
                    yield self._ended(self._followed(tried.turns, tried.stuck), last)
                    if self._chance.random() < 0.1:
                        return

    def _neighbour(self, turns: list[Turn], detours: list[list[Lead]]) -> list[Turn]:
        """The play with some leads moved, one dropped, a detour added, or both of the last."""
        chance, kind, stops = self._chance, self._chance.random(), _stops(turns)
        if kind < 0.5 and len(stops) > 1:
            at = chance.randrange(1, len(stops))
            later = _leads(turns[stops[at] :])
            if kind < 0.25:
                return self._inserted(turns, later[: chance.randint(1, 2)])
            turns = self._continued(turns[: stops[at - 1] + 1], later[1:])
        return self._inserted(turns, min(chance.choices(detours, k=2), key=len)) if detours and kind > 0.35 else turns

    def _inserted(self, turns: list[Turn], leads: list[Lead]) -> list[Turn]:
        """The play with these leads in a row, at a stop that suits the first of them, if any does."""
        stops, (set_flags, clear_flags, spaces, rest) = _stops(turns), leads[0].sieve
        in_hand = (at for at in stops if turns[at].after.flags & (set_flags | clear_flags) == set_flags)
        timely = [at for at in in_hand if spaces >> turns[at].after.now & 1]
        at = max(self._chance.choices(timely or stops, k=3), key=lambda at: rest.holds(turns[at].after))
        return self._continued(turns[: at + 1], [*leads, *_leads(turns[at + 1 :])])

    def _continued(self, turns: list[Turn], leads: list[Lead]) -> list[Turn]:
        return turns[:-1] + self._steering.following(turns[-1], leads)

    def _detours(self, tried: _Try) -> list[list[Lead]]:
        """For each card that may help, the leads of some short route to it, but for those that have been followed."""
        whole, free, random = self._context.relaxation.whole, {None, *_leads(tried.turns)}, self._chance.random
        edges = (edge for edge in whole.edges if edge.lead in free or random() < 0.9)
        found = routes(whole, {edge: 0 if edge.lead in free else int(10 * edge.cost * random()) for edge in edges})
        cards = (card for _, cards in self._lacking(tried, self._failing(tried)) for card in cards)
        ways = (_in_order(found.behind([card])) for card in cards if card in found.via)
        return [leads for way in ways if (leads := [lead for lead in way if lead not in free])]

    def _failing(self, tried: _Try) -> list[Condition]:
        """The tests of the first stuck lead, or else of the goal, that no waiting or journey at the end would meet."""
        parts, state = conjuncts(tried.stuck[0].open) if tried.stuck else self._parts, tried.turns[-1].after
        failing = (part for part in parts if not part.holds(state) and self._steering.place_of(part) is None)
        return [part for part in failing if not (isinstance(part, During) and part.spaces >> state.now)]

    def _distance(self, tried: _Try) -> int:
        return sum(self._gap(tried, part) for part in self._failing(tried))

    def _gap(self, tried: _Try, part: Condition) -> int:
        return min((gap for gap, _ in self._lacking(tried, [part])), default=1)

    def _lacking(self, tried: _Try, parts: Iterable[Condition]) -> Iterator[tuple[int, list[int]]]:
        """For each simplest test that fails: how far it is from holding, and the unread cards that may help."""
        state = tried.turns[-1].after
        for test, is_wanted in (atom for part in parts for atom in atoms(part)):
            if isinstance(test, Flag) and is_wanted and not test.holds(state):
                yield 1, [test.index]
            elif isinstance(test, Compare) and test.holds(state) != is_wanted and test.counter in self._changes:
                gap = test.number - state.counters[test.counter]
                cards = (card for card, amount in self._changes[test.counter] if amount * gap >= 0)
                # On the very number, a test such as `>` needs one step more.
                is_enough = COMPARE[test.sign](test.number, test.number) == is_wanted
                yield abs(gap) + (not is_enough), [card for card in cards if not state.has_read(card)]


def _in_order(tree: dict[Edge, list[Edge]]) -> list[Lead]:
    return [edge.lead for edge in TopologicalSorter(tree).static_order() if edge.lead]


def _leads(turns: list[Turn]) -> list[Lead]:
    return [turn.move for turn in turns if isinstance(turn.move, Lead)]


def _stops(turns: list[Turn]) -> list[int]:
    """The indexes of the first turn and of each lead."""
    return [at for at, turn in enumerate(turns) if not at or isinstance(turn.move, Lead)]
