"""The relaxed machine as seen from one state, with what has been worked out about it."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations
from math import comb

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine import conditions, play
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Compare,
    Condition,
    During,
    Exactly,
    Flag,
    Not,
    State,
)
from casewright.games.investigation.machine.model import TARGET_IS_OUT, Add, Lead, Machine, Take, simple_effects
from casewright.games.investigation.prover.goals import Goal
from casewright.games.investigation.prover.relaxed.bounds import Bound, Dominators, bound
from casewright.games.investigation.prover.relaxed.routes import Routes, routes
from casewright.games.investigation.prover.relaxed.tasks import (
    ALWAYS,
    NEVER,
    AnyOf,
    Demand,
    Edge,
    Formula,
    Task,
    all_of,
    holds,
    task_for,
)

_MOST_COMBINATIONS = 20
_MOST_HINTS = 3


class Relaxation:
    def __init__(self, machine: Machine, state: State, deadline: Deadline) -> None:
        self.machine, self.state, self.deadline = machine, state, deadline
        self.hints = deque[frozenset[str]](maxlen=_MOST_HINTS)
        """Leads that a solver has chosen together often serve the next task too."""
        relaxer = Relaxer(machine, state)
        self.whole = Task(state.now, machine.clock.last, ALWAYS, list(relaxer.edges()))
        self.is_exact = machine.ended is None and all(edge.is_exact for edge in self.whole.edges)
        self._may_be_laid = {index for index, card in enumerate(machine.cards) if card.laid is not None}
        self.is_about_cards_alone = relaxer.is_about_cards_alone
        # One goal goes through several engines in a row.
        self.demand = lru_cache(maxsize=4)(relaxer.demand)
        self.bounded = lru_cache(maxsize=4)(self._bounded)

    @cached_property
    def is_about_minutes_alone(self) -> bool:
        """Whether each edge needs just its source, and is open for as long as there is time for it."""
        whole = self.whole
        return self.is_exact and all(
            edge.needs in (edge.source, ALWAYS)
            and edge.opens <= whole.now
            and edge.closes + max(edge.cost, 1) >= whole.by
            for edge in whole.edges
        )

    @cached_property
    def earliest(self) -> Routes:
        return routes(self.whole)

    @cached_property
    def openings(self) -> dict[Lead, int]:
        """A space before which each lead is not followed. One that is missing never is."""
        found = {}
        for edge in self.whole.edges:
            if edge.lead and (cards := self.earliest.choose(edge.needs)) is not None:
                found[edge.lead] = max(edge.opens, self.earliest.time_of(cards))
        return found

    def rule_out(self, test: Condition) -> None:
        """Drops the edges of a card that is proved never to be read, or of a lead that is never open."""
        # A lead that lays its card can still be followed, though the card never comes.
        card = test.index if isinstance(test, Flag) and test.index not in self._may_be_laid else None
        edges = [edge for edge in self.whole.edges if edge.card != card and not (edge.lead and edge.lead.open is test)]
        self._keep(edges)

    def hold_back(self, late: Lead | int, space: int) -> None:
        """Narrows edges, once it is proved that before this space no play follows a lead, or ends with a card read."""

        def opens(edge: Edge) -> int:
            if edge.card == late and late not in self._may_be_laid and (edge.lead or edge.source is not None):
                return space - edge.cost
            return space if edge.lead is late else 0

        self._keep([edge.within(max(edge.opens, opens(edge)), edge.closes) for edge in self.whole.edges])

    def _keep(self, edges: list[Edge]) -> None:
        if edges != self.whole.edges:
            self.whole = replace(self.whole, edges=edges)
            self.bounded.cache_clear()
            for outdated in ("earliest", "openings", "_dominators"):
                vars(self).pop(outdated, None)

    def earliest_space(self, condition: Condition) -> int | None:
        return self._soonest(self.demand(Goal(condition)))

    def route_to(self, condition: Condition) -> list[Edge]:
        """The edges of the earliest routes to the cards that a condition needs."""
        return list(self.earliest.behind(self.earliest.choose(self.demand(Goal(condition)).need) or []))

    def is_hopeless(self, demand: Demand) -> bool:
        """Whether it cannot be had in time even side by side, or every route to it passes what it must lack."""
        if self._soonest(demand) is None:
            return True
        return demand.lacks != NEVER and holds(demand.lacks, self._dominators.of(demand.need))

    def _soonest(self, demand: Demand) -> int | None:
        cards = self.earliest.choose(demand.need)
        soonest = None if cards is None else max(self.earliest.time_of(cards), demand.after)
        return None if soonest is None or soonest > demand.by else soonest

    def _bounded(self, demand: Demand, unread: frozenset[int]) -> Bound | None:
        """The task of meeting a demand without reading some cards. None if that is impossible."""
        self.deadline.enforce()
        task = task_for(self.whole, demand, sorted(unread), token=len(self.machine.flags))
        return bound(task, self.deadline) if task else None

    @cached_property
    def _dominators(self) -> Dominators:
        return Dominators(self.whole, self.earliest, self.deadline)


class Relaxer:
    """Turns conditions and effects into formulas and edges, and notes what it had to leave out."""

    def __init__(self, machine: Machine, state: State) -> None:
        self.machine, self.state = machine, state
        self._was_relaxed = False
        self._to_come = machine.clock.between(state.now, machine.clock.last)
        self._gains: dict[int, dict[int | None, int]] = defaultdict(lambda: defaultdict(int))
        """By counter and by card, what may yet be added. None stands for the moves."""
        scripts = [
            *enumerate(card.effects for card in machine.cards),
            *((None, each.effects) for each in machine.leads),
        ]
        for card, script in scripts if machine.counters else ():
            for effect, _ in simple_effects(script):
                if isinstance(effect, Add) and effect.amount > 0 and (card is None or not state.has_read(card)):
                    self._gains[effect.counter][card] += effect.amount

    def edges(self) -> Iterator[Edge]:
        """Every edge to every card that has yet to be read."""
        machine, state = self.machine, self.state
        yield from (Edge(card, None, ALWAYS, due, due, is_exact=False) for due, card in state.laid)
        for space, card in machine.events.items():
            if space > state.now and self._is_in_deck(card):
                yield Edge(card, None, ALWAYS, space, space, is_exact=self._is_plain(card) and machine.ended is None)
        for source, written in enumerate(machine.cards):
            if len(written.effects) > 1 and not state.has_read(source):
                yield from self._draws(source)
        for lead in machine.leads:
            if self._is_in_deck(lead.target):
                yield self._lead(lead)

    def demand(self, goal: Goal) -> Demand:
        self._was_relaxed = goal.reads is not None
        needs: list[Formula] = [] if goal.reads is None else [self.need(Flag(goal.reads.card))]
        lacks: list[Formula] = []
        spaces = self._to_come if goal.by is None else self.machine.clock.between(self.state.now, goal.by)
        for part in conditions.conjuncts(goal.test):
            if isinstance(part, During):
                spaces &= part.spaces
            elif isinstance(part, Not) and self.is_about_cards_alone(part.part):
                lacks.append(self.need(part.part))
            else:
                needs.append(self.need(part))
        after, by = self._hull(spaces & self._to_come)
        prizes = tuple((self.need(prize), points) for prize, points in goal.prizes)
        lacking = lacks[0] if len(lacks) == 1 else AnyOf(tuple(lacks))
        route = goal.follows, goal.follows_after, goal.avoids
        return Demand(all_of(needs), lacking, after, by, *route, prizes, not self._was_relaxed)

    def is_about_cards_alone(self, condition: Condition) -> bool:
        """Whether a need can say just what the condition does."""
        if isinstance(condition, AtLeast):
            return _can_be_expanded(condition) and all(map(self.is_about_cards_alone, condition.parts))
        return isinstance(condition, Flag) and condition.index < len(self.machine.cards)

    def need(self, condition: Condition, is_wanted: bool = True) -> Formula:
        """What is read in every play in which the condition holds or, if it is not wanted, fails."""
        if isinstance(condition, Flag) and self.state.flags >> condition.index & 1:
            return ALWAYS if is_wanted else NEVER
        if isinstance(condition, Flag) and is_wanted and condition.index < len(self.machine.cards):
            return condition.index
        if isinstance(condition, Not):
            return self.need(condition.part, not is_wanted)
        if isinstance(condition, AtLeast):
            count = condition.count if is_wanted else len(condition.parts) - condition.count + 1
            return self._at_least(count, [self.need(part, is_wanted) for part in condition.parts], condition)
        self._was_relaxed = True
        if isinstance(condition, Exactly) and is_wanted:
            return self.need(condition.at_least)
        if isinstance(condition, During):
            return ALWAYS if self._to_come & (condition.spaces if is_wanted else ~condition.spaces) else NEVER
        return self._count(condition, is_wanted) if isinstance(condition, Compare) else ALWAYS

    def _at_least(self, count: int, parts: list[Formula], condition: AtLeast) -> Formula:
        count -= parts.count(ALWAYS)
        parts = [part for part in parts if part not in (ALWAYS, NEVER)]
        if count <= 0 or count > len(parts):
            return ALWAYS if count <= 0 else NEVER
        if count == len(parts):
            return all_of(parts)
        if count > 1 and _can_be_expanded(condition):
            return AnyOf(tuple(map(all_of, combinations(parts, count))))
        self._was_relaxed |= count > 1
        return AnyOf(tuple(parts))

    def _count(self, test: Compare, is_wanted: bool) -> Formula:
        """A count that must rise needs a card that raises it."""
        count, gains = self.state.counters[test.counter], self._gains[test.counter]
        fitting = [
            value
            for value in (0, count, test.number - 1, test.number, test.number + 1)
            if value >= 0 and conditions.COMPARE[test.sign](value, test.number) == is_wanted
        ]
        if self.machine.counters[test.counter].values or None in gains or min(fitting, default=count + 1) <= count:
            return ALWAYS
        if not fitting or count + sum(gains.values()) < min(fitting):
            return NEVER
        return AnyOf(tuple(card for card in gains if card is not None))

    def _draws(self, source: int) -> Iterator[Edge]:
        seen: set[int] = set()
        for effect, tests in simple_effects(self.machine.cards[source].effects):
            if isinstance(effect, Take) and self._is_in_deck(effect.card) and effect.card not in seen:
                needs = all_of((source, *map(self.need, tests)))
                is_exact = not tests and self._is_plain(effect.card)
                # Its delay is left out: that runs from the beginning of the lead that brought the source.
                yield Edge(effect.card, source, needs, self.state.now, self.machine.clock.last, is_exact=is_exact)
                if not tests:
                    seen.add(effect.card)

    def _lead(self, lead: Lead) -> Edge:
        self._was_relaxed = not self._is_plain(lead.target)
        spaces, needs = self._to_come, []
        for clause in lead.guard:
            for part in () if clause.reason is TARGET_IS_OUT else conditions.conjuncts(clause.condition):
                if isinstance(part, During):
                    spaces &= part.spaces
                else:
                    needs.append(self.need(part))
        opens, closes = self._hull(spaces)
        source = None if self.state.has_read(lead.origin) else lead.origin
        delay = next((effect.delay for effect in lead.effects if isinstance(effect, Take)), 0)
        return Edge(lead.target, source, all_of(needs), opens, closes, lead.cost, lead, not self._was_relaxed, delay)

    def _hull(self, spaces: int) -> tuple[int, int]:
        """The first and the last of some spaces. Of none, the first comes after the last."""
        first, last = max((spaces & -spaces).bit_length() - 1, self.state.now), spaces.bit_length() - 1
        self._was_relaxed |= spaces != self.machine.clock.between(first, last)
        return first, last

    def _is_in_deck(self, card: int) -> bool:
        return play.is_in_deck(self.machine, self.state.flags, card)

    def _is_plain(self, card: int) -> bool:
        return self.machine.cards[card].laid is None and self.machine.cards[card].gone is None


def _can_be_expanded(condition: AtLeast) -> bool:
    """Whether its combinations can be listed. They repeat its parts, so none of those may have combinations too."""
    is_small = comb(len(condition.parts), condition.count) <= _MOST_COMBINATIONS
    return not 1 < condition.count < len(condition.parts) or (is_small and not any(map(_counts, condition.parts)))


def _counts(condition: Condition) -> bool:
    """Whether it has a part that asks for more than one of some things, but not all."""
    if isinstance(condition, AtLeast | Exactly):
        return 1 < condition.count < len(condition.parts) or any(map(_counts, condition.parts))
    return isinstance(condition, Not) and _counts(condition.part)
