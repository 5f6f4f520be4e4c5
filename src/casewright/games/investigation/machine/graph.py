"""The typed card graph. An edge runs from what is had to what it helps to get, or `hinders`.

A card, a clue and an `any` node need one of their ways in; a lead, a question and an `all` node need every one.
So a path says only that something may be reached: where there is none, it surely is not.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import networkx as nx

from casewright.findings.finding import Subject
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Compare,
    Condition,
    During,
    Exactly,
    Flag,
    Not,
    Settles,
    conjuncts,
)
from casewright.games.investigation.machine.model import (
    TARGET_IS_OUT,
    Add,
    Effect,
    Lead,
    Machine,
    Put,
    Raise,
    Take,
    simple_effects,
)
from casewright.games.investigation.machine.reach import finale_cards

Graph: TypeAlias = "nx.DiGraph[str]"
WAYS = frozenset({"starts", "offers", "gives", "draws"})
"""The roles of the edges along which a card is come by."""


@lru_cache(maxsize=1)
def card_graph(machine: Machine) -> Graph:
    """Nodes are named by subject and have a `type`; edges have a `role`. All attributes are fit for JSON."""
    builder = _Builder(machine)
    builder.add_cards()
    builder.add_events()
    for lead in machine.leads:
        builder.add_lead(lead)
    builder.add_journeys()
    builder.add_questions()
    builder.add_missing()
    return builder.graph


class _Builder:
    def __init__(self, machine: Machine) -> None:
        self.machine, self.clock = machine, machine.clock
        self.graph: Graph = nx.DiGraph()
        self._exact_counts: dict[int, str] = {}
        """By identity, the node of each `Exactly`. Both bounds of one that holds it share that node."""

    def add_cards(self) -> None:
        machine, finale = self.machine, set(finale_cards(self.machine))
        for index in range(len(machine.cards)):
            self.graph.add_node(machine.flags[index], type="card", start=index == machine.start, finale=index in finale)
        for counter in machine.counters:
            for value, subject in enumerate(counter.values):
                self._add_node(subject, start=value == counter.start)
            if not counter.values:
                self._add_node(counter.subject, count=counter.start)
        for subject in machine.flags[len(machine.cards) :]:
            self._add_node(subject)
        for name, clue in machine.clues.items():
            self._add_node(subject := Subject.of("clue", name))
            for revealer in clue.parts:
                self.graph.add_edge(self._node_of(revealer, ""), subject, role="reveals")
        for index, card in enumerate(machine.cards):
            self._add_effects(machine.flags[index], card.effects, "draws")

    def add_events(self) -> None:
        for space, card in self.machine.events.items():
            event = Subject.of("event", self.clock.time(space))
            self._add_node(event, time=self.clock.time(space))
            self.graph.add_edge(self.machine.flags[self.machine.start], event, role="starts", spaces=space)
            self.graph.add_edge(event, self.machine.flags[card], role="gives")

    def add_lead(self, lead: Lead) -> None:
        times: dict[str, str | None] = {"from": None, "until": None}
        tested: list[Condition] = []
        for clause in lead.guard:
            condition, field = clause.condition, clause.reason.field
            if isinstance(condition, During) and field in times:
                says_nothing = field == "from" and condition.spaces == self.clock.between(0, self.clock.last)
                times[field] = None if says_nothing else str(condition.moment)
            elif clause.reason is not TARGET_IS_OUT and field not in ("", "minutes"):
                tested.append(condition)
        self._add_node(lead.subject, minutes=lead.cost * self.clock.step if self.clock.is_timed else None, **times)
        for number, condition in enumerate(tested):
            self._link(condition, lead.subject + (f"/{number}+" if number else ""), lead.subject, "requires")
        self.graph.add_edge(self.machine.flags[lead.origin], lead.subject, role="offers")
        self._add_effects(lead.subject, lead.effects, "gives", lead.cost)

    def add_journeys(self) -> None:
        for journey in self.machine.journeys:
            for here in (part for part in conjuncts(journey.legal) if isinstance(part, Compare)):
                self._add_effects(self._node_of(here, ""), journey.effects, "travel", journey.cost)

    def add_questions(self) -> None:
        for question in self.machine.questions:
            self._add_node(subject := question.subject, points=question.points, bonus=question.is_bonus)
            self._link(question.needs, subject, subject, "needs")
            for card in question.endings.values():
                self.graph.add_edge(subject, self.machine.flags[card], role="ends")

    def add_missing(self) -> None:
        """The edge from whatever holds a name that points at nothing lists its places in `Machine.missing`."""
        for index, missing in enumerate(self.machine.missing):
            node = Subject.of("missing", missing.name)
            self._add_node(node)
            if missing.holder not in self.graph:
                self._add_node(missing.holder, left_out=True)
            if not self.graph.has_edge(missing.holder, node):
                self.graph.add_edge(missing.holder, node, role="names", mentions=[])
            self.graph.edges[missing.holder, node]["mentions"].append(index)

    def _add_node(self, subject: str, **attributes: object) -> str:
        self.graph.add_node(Subject(subject), type=Subject(subject).sort, **attributes)
        return subject

    def _add_effects(self, doer: str, effects: Iterable[Effect], role: str, cost: int = 0) -> None:
        for number, (effect, conditions) in enumerate(simple_effects(effects)):
            if isinstance(effect, Take):
                self._add_way(doer, self.machine.flags[effect.card], role, cost, effect.delay)
                for condition in conditions:
                    self._link(condition, f"{doer}/{number}", self.machine.flags[effect.card], "if")
            elif isinstance(effect, Put):
                self._add_way(doer, self.machine.counters[effect.counter].values[effect.value], role, cost, 0)
            elif isinstance(effect, Add):
                self.graph.add_edge(doer, self.machine.counters[effect.counter].subject, role="adds", by=effect.amount)
            elif isinstance(effect, Raise) and effect.flag >= len(self.machine.cards):
                self.graph.add_edge(doer, self.machine.flags[effect.flag], role="sets")

    def _add_way(self, before: str, after: str, role: str, cost: int, delay: int) -> None:
        known = self.graph.get_edge_data(before, after, {})
        if known.get("role") == role:
            delay = min(delay, known.get("delay", 0))
        known.clear()
        lengths = {name: spaces for name, spaces in (("spaces", cost), ("delay", delay)) if spaces}
        self.graph.add_edge(before, after, role=role, **lengths)

    def _link(self, condition: Condition, name: str, user: str, role: str) -> None:
        """Joins a condition to what tests it. A way in that already joins the two says more, and stays."""
        hinders = False
        while isinstance(condition, Not):
            condition, hinders = condition.part, not hinders
        node = self._node_of(condition, name)
        if not self.graph.has_edge(node, user):
            self.graph.add_edge(node, user, role="hinders" if hinders else role)

    def _node_of(self, condition: Condition, name: str) -> str:
        """The node that stands for a condition. One that has none yet is named after what holds it."""
        if isinstance(condition, Flag):
            return self.machine.flags[condition.index]
        if isinstance(condition, Compare):
            counter = self.machine.counters[condition.counter]
            is_there = counter.values and condition.sign == "="
            return counter.values[condition.number] if is_there else self._add_node(counter.subject)
        if isinstance(condition, During):
            return self._add_node("time")
        if isinstance(condition, Settles):
            node = self._add_node(Subject.of("deduction", condition.question))
            self.graph.add_edges_from(((Subject.of("clue", clue), node) for clue, _ in condition.clues), role="part")
            return node
        if isinstance(condition, Exactly):
            if id(condition) not in self._exact_counts:
                self._exact_counts[id(condition)] = self._node_of(condition.bounds, name)
            return self._exact_counts[id(condition)]
        assert isinstance(condition, AtLeast)
        if condition.subject and condition.parts:
            return condition.subject
        is_all = condition.is_all and not condition.is_written_as_any
        word = "all" if is_all else "any" if condition.count == 1 else "some"
        node = self._add_node(Subject.of(word, name))
        if word == "some":
            self.graph.nodes[node]["count"] = condition.count
        for number, part in enumerate(condition.parts, 1):
            self._link(part, f"{name}/{number}", node, "part")
        return node
