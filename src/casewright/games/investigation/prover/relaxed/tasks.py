"""A goal on the relaxed machine: just the ways that can matter to it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.relaxed.needs import ALWAYS, Need, all_of, cards_in


@dataclass(slots=True, eq=False)
class Way:
    """A way to a card: a lead or, where `lead` is None, a draw or an event, which take no move.

    It is never changed, but not frozen, since that would make it five times as slow to create.
    """

    card: int
    source: int | None
    """The card that it hangs from, unless that is already held."""
    needs: Need
    """All that it needs, `source` included."""
    opens: int
    closes: int
    cost: int = 0
    lead: Lead | None = None
    is_exact: bool = True
    """False if anything about it was relaxed. An exact draw or event is sure to bring its card."""

    @property
    def named(self) -> Iterable[int]:
        """The cards in `needs`, once each."""
        return (self.needs,) if isinstance(self.needs, int) else dict.fromkeys(cards_in(self.needs))

    def within(self, opens: int, closes: int) -> "Way":
        if opens == self.opens and closes == self.closes:
            return self
        return Way(self.card, self.source, self.needs, opens, closes, self.cost, self.lead, self.is_exact)


@dataclass(frozen=True, slots=True)
class Demand:
    """What a goal asks for, relaxed."""

    need: Need
    lacks: Need
    """What must not hold yet."""
    after: int
    by: int
    follows: Lead | None
    follows_after: int
    avoids: frozenset[Lead]
    prizes: tuple[tuple[Need, int], ...]
    is_exact: bool


@dataclass(frozen=True, eq=False)
class Task:
    """Gather `need` between `now` and `by`. Cards that are held at `now` do not appear."""

    now: int
    by: int
    need: Need
    ways: list[Way]
    prizes: tuple[tuple[Need, int], ...] = ()
    """Needs and their points. A task with prizes asks for the most points, and not for the earliest finish."""

    @cached_property
    def ways_to(self) -> dict[int, list[Way]]:
        ways: dict[int, list[Way]] = {}
        for way in self.ways:
            ways.setdefault(way.card, []).append(way)
        return ways

    @cached_property
    def ways_from(self) -> dict[int, list[Way]]:
        """By card, the ways that name it."""
        ways: dict[int, list[Way]] = {}
        for way in self.ways:
            for card in way.named:
                ways.setdefault(card, []).append(way)
        return ways

    @cached_property
    def first_ways(self) -> list[Way]:
        """Those that need nothing."""
        return [way for way in self.ways if not isinstance(way.needs, int) and way.needs == ALWAYS]

    @property
    def wanted(self) -> Iterator[int]:
        for need in (self.need, *(need for need, _ in self.prizes)):
            yield from cards_in(need)


def task_for(whole: Task, demand: Demand, unread: Iterable[int], token: int) -> Task | None:
    """The part of the whole task that serves a demand and reads none of `unread`. None if that is plainly impossible.

    To follow a lead is to gain `token`: a card that nothing else gives, and that every other way to its target needs.
    """
    barred, arrival = _sure_to_bring(whole, unread)
    by, need, follows = min(demand.by, arrival - 1), demand.need, demand.follows
    if by < max(whole.now, demand.after):
        return None
    rivals, chosen = set[int](), list[Way]()
    if follows:
        way = next((way for way in whole.ways_to.get(follows.target, ()) if way.lead is follows), None)
        if way is None or follows in demand.avoids or (way.is_exact and follows.target in barred):
            return None
        rivals, arrival = _sure_to_bring(whole, [follows.target])
        window = max(way.opens, demand.follows_after), min(way.closes, arrival - 1)
        chosen, need = [replace(way.within(*window), card=token)], all_of((need, token))

    def ways_to(card: int) -> Iterator[Way]:
        if card == token:
            yield from chosen
        elif follows and card == follows.target:
            yield Way(card, token, token, whole.now, by)
        elif card not in barred:
            for way in whole.ways_to.get(card, ()):
                if way.lead not in demand.avoids:
                    is_rival = way.lead and way.is_exact and card in rivals
                    yield replace(way, needs=all_of((way.needs, token))) if is_rival else way

    task = Task(whole.now, by, need, [], demand.prizes)
    todo, seen = list(task.wanted), set[int]()
    while todo:
        if (card := todo.pop()) not in seen:
            seen.add(card)
            for way in ways_to(card):
                if way.opens <= min(way.closes, by - way.cost):
                    task.ways.append(way)
                    todo += way.named
    return task


def _sure_to_bring(whole: Task, cards: Iterable[int]) -> tuple[set[int], int]:
    """The cards whose reading is sure to bring any of these, and the first space on which an event is."""
    found, arrival = set(cards), whole.by + 1
    todo = list(found)
    while todo:
        for way in whole.ways_to.get(todo.pop(), ()):
            if way.lead or not way.is_exact:
                continue
            if way.source is None:
                arrival = min(arrival, way.opens)
            elif way.source not in found:
                found.add(way.source)
                todo.append(way.source)
    return found, arrival
