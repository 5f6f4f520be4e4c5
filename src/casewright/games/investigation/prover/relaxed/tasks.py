"""A goal on the relaxed machine: a formula to meet, and the edges that can matter to it.

A formula only asks for cards to have been read. A set of cards is an int, one bit a card.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from casewright.games.investigation.machine.model import Lead


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Formula", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Formula", ...]


Formula: TypeAlias = int | AllOf | AnyOf
"""An int is the card of that index."""

ALWAYS = AllOf(())

NEVER = AnyOf(())


def holds(need: Formula, held: int) -> bool:
    if isinstance(need, int):
        return bool(held >> need & 1)
    # The hottest function of all, hence a plain loop: one part that fails an AllOf, or meets an AnyOf, decides.
    deciding = isinstance(need, AnyOf)
    for part in need.parts:
        if (held >> part & 1 if isinstance(part, int) else holds(part, held)) == deciding:
            return deciding
    return not deciding


def all_of(parts: Iterable[Formula]) -> Formula:
    kept = tuple(part for part in parts if part != ALWAYS)
    return kept[0] if len(kept) == 1 else AllOf(kept)


def reason(need: Formula, held: int) -> list[int]:
    """Held cards that are enough to make a need hold. It must hold."""
    if isinstance(need, int):
        return [need]
    if isinstance(need, AllOf):
        return [card for part in need.parts for card in reason(part, held)]
    return min((reason(part, held) for part in need.parts if holds(part, held)), key=len)


def cards_in(need: Formula) -> Iterator[int]:
    if isinstance(need, int):
        yield need
    else:
        for part in need.parts:
            yield from cards_in(part)


def musts(need: Formula) -> Iterator[tuple[int, ...]]:
    """Groups of cards, of each of which at least one is held wherever the need holds."""
    if isinstance(need, int):
        yield (need,)
    elif isinstance(need, AllOf):
        for part in need.parts:
            yield from musts(part)
    else:
        yield tuple(cards_in(need))


def enough_alone(need: Formula) -> Iterator[int]:
    """The cards of which any one makes the need hold."""
    if isinstance(need, int):
        yield need
    elif isinstance(need, AnyOf):
        for part in need.parts:
            yield from enough_alone(part)


@dataclass(slots=True, eq=False)
class Edge:
    """A way to a card: a lead or, where `lead` is None, a draw or an event, which take no move.

    It is never changed, but not frozen, since that would make it slow to create.
    """

    card: int
    source: int | None
    """The card that it hangs from, unless that is already held."""
    needs: Formula
    """All that it needs, `source` included."""
    opens: int
    closes: int
    cost: int = 0
    lead: Lead | None = None
    is_exact: bool = True
    """False if anything about it was relaxed. An exact draw or event is sure to bring its card."""
    delay: int = 0
    """For a lead that lays its card: the spaces from its beginning until that comes."""

    @property
    def lag(self) -> int:
        """The spaces from its beginning until its card can be used."""
        return self.cost if self.cost > self.delay else self.delay

    @property
    def named(self) -> Iterable[int]:
        """The cards in `needs`, once each."""
        return (self.needs,) if isinstance(self.needs, int) else dict.fromkeys(cards_in(self.needs))

    def within(self, opens: int, closes: int) -> "Edge":
        if opens == self.opens and closes == self.closes:
            return self
        return Edge(self.card, self.source, self.needs, opens, closes, self.cost, self.lead, self.is_exact, self.delay)


@dataclass(frozen=True, slots=True)
class Demand:
    """What a goal asks for, relaxed."""

    need: Formula
    lacks: Formula
    """What must not hold yet."""
    after: int
    by: int
    follows: Lead | None
    follows_after: int
    avoids: frozenset[Lead]
    prizes: tuple[tuple[Formula, int], ...]
    is_exact: bool


@dataclass(frozen=True, eq=False)
class Task:
    """Gather `need` between `now` and `by`. Cards that are held at `now` do not appear."""

    now: int
    by: int
    need: Formula
    edges: list[Edge]
    prizes: tuple[tuple[Formula, int], ...] = ()
    """Needs and their points. A task with prizes asks for the most points, and not for the earliest finish."""

    @cached_property
    def edges_to(self) -> dict[int, list[Edge]]:
        edges: dict[int, list[Edge]] = {}
        for edge in self.edges:
            edges.setdefault(edge.card, []).append(edge)
        return edges

    @cached_property
    def edges_from(self) -> dict[int, list[Edge]]:
        """By card, the edges that name it."""
        edges: dict[int, list[Edge]] = {}
        for edge in self.edges:
            for card in edge.named:
                edges.setdefault(card, []).append(edge)
        return edges

    @cached_property
    def first_edges(self) -> list[Edge]:
        """Those that need nothing."""
        return [edge for edge in self.edges if not isinstance(edge.needs, int) and edge.needs == ALWAYS]

    @property
    def wanted(self) -> Iterator[int]:
        for need in (self.need, *(need for need, _ in self.prizes)):
            yield from cards_in(need)


def task_for(whole: Task, demand: Demand, unread: Iterable[int], token: int) -> Task | None:
    """The part of the whole task that serves a demand and reads none of `unread`. None if that is plainly impossible.

    To follow a lead is to gain `token`: a card that nothing else gives, and that every other edge to its target needs.
    """
    barred, arrival = sure_to_bring(whole, unread)
    by, need, follows = min(demand.by, arrival - 1), demand.need, demand.follows
    if by < max(whole.now, demand.after):
        return None
    rivals, chosen = set[int](), list[Edge]()
    if follows:
        edge = next((edge for edge in whole.edges_to.get(follows.target, ()) if edge.lead is follows), None)
        if edge is None or follows in demand.avoids or (edge.is_exact and follows.target in barred):
            return None
        rivals, arrival = sure_to_bring(whole, [follows.target])
        window = max(edge.opens, demand.follows_after), min(edge.closes, arrival - 1)
        chosen, need = [replace(edge.within(*window), card=token, delay=0)], all_of((need, token))

    def edges_to(card: int) -> Iterator[Edge]:
        if card == token:
            yield from chosen
        elif follows and card == follows.target:
            yield Edge(card, token, token, whole.now, by)
        elif card not in barred:
            for edge in whole.edges_to.get(card, ()):
                if edge.lead not in demand.avoids:
                    is_rival = edge.lead and edge.is_exact and card in rivals
                    yield replace(edge, needs=all_of((edge.needs, token))) if is_rival else edge

    task = Task(whole.now, by, need, [], demand.prizes)
    todo, seen = list(task.wanted), set[int]()
    while todo:
        if (card := todo.pop()) not in seen:
            seen.add(card)
            for edge in edges_to(card):
                if edge.opens <= min(edge.closes, by - edge.cost):
                    task.edges.append(edge)
                    todo += edge.named
    return task


def sure_to_bring(whole: Task, cards: Iterable[int]) -> tuple[set[int], int]:
    """The cards whose reading is sure to bring any of these, and the first space on which an event is."""
    found, arrival = set(cards), whole.by + 1
    todo = list(found)
    while todo:
        for edge in whole.edges_to.get(todo.pop(), ()):
            if edge.lead or not edge.is_exact:
                continue
            if edge.source is None:
                arrival = min(arrival, edge.opens)
            elif edge.source not in found:
                found.add(edge.source)
                todo.append(edge.source)
    return found, arrival
