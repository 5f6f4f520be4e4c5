"""Turns a goal into a task: just the leads that can matter, in a form in which holding more never hurts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from casewright.games.investigation.core.needs import ALWAYS, Need, all_of, cards_in, given
from casewright.games.investigation.core.play import State
from casewright.games.investigation.core.plot import Lead, Plot
from casewright.games.investigation.core.prover.goals import Goal


@dataclass(frozen=True, slots=True, eq=False)
class Way:
    """A way to a card: a lead or, where `lead` is None, a draw or an event, which take no move."""

    card: int
    source: int | None
    """The card that it hangs from, unless that is already held."""
    needs: Need
    """All that it needs, `source` included."""
    opens: int
    closes: int
    cost: int = 0
    lead: Lead | None = None

    def within(self, opens: int, closes: int) -> "Way":
        return Way(self.card, self.source, self.needs, opens, closes, self.cost, self.lead)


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
        return _grouped((way.card, way) for way in self.ways)

    @cached_property
    def ways_from(self) -> dict[int, list[Way]]:
        """By card, the ways that name it."""
        return _grouped((card, way) for way in self.ways for card in dict.fromkeys(cards_in(way.needs)))

    @property
    def wanted(self) -> Iterator[int]:
        for need in (self.need, *(need for need, _ in self.prizes)):
            yield from cards_in(need)


def _grouped(pairs: Iterable[tuple[int, Way]]) -> dict[int, list[Way]]:
    groups: dict[int, list[Way]] = defaultdict(list)
    for card, way in pairs:
        groups[card].append(way)
    return groups


def whole_task(plot: Plot, state: State) -> Task:
    """Every way to every card that is not yet held."""
    ways = [Way(card, None, ALWAYS, space, space) for space, card in plot.events.items() if space > state.now]
    for source, drawn in enumerate(plot.draws):
        ways += (Way(card, source, source, state.now, plot.last) for card in dict.fromkeys(drawn))
    for lead in plot.leads:
        origin = None if state.has(lead.origin) else lead.origin
        window = max(lead.opens, state.now), plot.closes(lead)
        ways.append(Way(lead.target, origin, given(lead.needs, state.held), *window, lead.cost, lead))
    return Task(state.now, plot.last, ALWAYS, [way for way in ways if not state.has(way.card)])


class Tasks:
    """Makes the tasks of one plot, from one state."""

    def __init__(self, plot: Plot, state: State) -> None:
        self.plot, self.state = plot, state
        self.whole = whole_task(plot, state)

    def of(self, goal: Goal, shunned: Iterable[int] = (), prizes: Iterable[tuple[Need, int]] = ()) -> Task | None:
        """The task of reaching a goal with none of the `shunned` cards, or None if that is plainly impossible."""
        held, follows = self.state.held, goal.follows
        barred, arrival = self._bringing(shunned)
        by = min(self.plot.last if goal.by is None else goal.by, arrival - 1)
        if by < max(self.state.now, goal.after) or any(self.state.has(card) for card in barred):
            return None
        need = given(goal.need, held)
        # To follow a lead is to gain a card that nothing else gives, and that every other lead to its target needs.
        token, rivals, chosen = len(self.plot.cards), set[int](), []
        if follows:
            if self.state.has(follows.target) or follows in goal.avoids or follows.target in barred:
                return None
            rivals, arrival = self._bringing([follows.target])
            way = next(way for way in self.whole.ways_to[follows.target] if way.lead is follows)
            window = max(way.opens, goal.follows_after), min(way.closes, arrival - 1)
            chosen = [Way(token, way.source, way.needs, *window, way.cost, follows)]
            need = all_of((need, token))

        def ways_to(card: int) -> Iterator[Way]:
            if card == token:
                yield from chosen
            elif follows and card == follows.target:
                yield Way(card, token, token, self.state.now, by)
            elif card not in barred:
                for way in self.whole.ways_to.get(card, ()):
                    if way.lead and card in rivals:
                        way = Way(
                            card, way.source, all_of((way.needs, token)), way.opens, way.closes, way.cost, way.lead
                        )
                    if way.lead not in goal.avoids:
                        yield way

        task = Task(self.state.now, by, need, [], tuple((given(each, held), points) for each, points in prizes))
        todo, seen = list(task.wanted), set[int]()
        while todo:
            if (card := todo.pop()) not in seen:
                seen.add(card)
                for way in ways_to(card):
                    if way.opens <= min(way.closes, by - way.cost):
                        task.ways.append(way)
                        todo += cards_in(way.needs)
        return task

    def _bringing(self, cards: Iterable[int]) -> tuple[set[int], int]:
        """The cards whose reading brings any of these, and the first space on which an event does."""
        found, arrival = set(cards), self.plot.last + 1
        todo = list(found)
        while todo:
            for way in self.whole.ways_to.get(todo.pop(), ()):
                if way.lead is None and way.source is None:
                    arrival = min(arrival, way.opens)
                elif way.lead is None and way.source is not None and way.source not in found:
                    found.add(way.source)
                    todo.append(way.source)
        return found, arrival
