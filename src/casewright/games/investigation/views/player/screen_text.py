"""What both players show of a case's cards, moves and counters, beyond what its printed cards say."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import get_args

from casewright.findings.wording import capitalised, printable
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Action, Clause, Lead
from casewright.games.investigation.mechanics.leads import LOCKED, NOT_HELD
from casewright.games.investigation.mechanics.mechanic import Stage
from casewright.games.investigation.views.wording import Wording, dotted
from casewright.render.player import Text, plainly
from casewright.render.words import Words

SECRET_REASONS = (NOT_HELD, LOCKED)
"""While one of these shuts a lead with a code, players are not told that they have guessed it."""


@dataclass(frozen=True)
class Gauge:
    """A counter that players see: a count with its name, or the one of several things that it stands for."""

    index: int
    name: str
    values: tuple[str, ...]

    def shown(self, value: int) -> str:
        return self.values[value] if self.values else f"{self.name} {value}"


class ScreenText(Wording):
    def __init__(self, case: Compiled, say: Words) -> None:
        super().__init__(case)
        self.say = say
        """The players' own words."""
        # “Card 37”, since a screen has no rules sheet to tell what a bare number is.
        self._naming_cards = Wording(case, lambda card: say("card_named", number=case.number(card)))

    def guide(self) -> list[str]:
        """How to play, with a paragraph for each mechanic that the case has."""
        model, machine = self.model, self.machine
        basics = {
            "leads": True,
            "locks": any(lead.requires for card in model.cards.values() for lead in card.leads),
            "clock": machine.clock.is_timed,
            "events": bool(machine.events),
            "questions": bool(model.questions),
        }
        used = self.case.mechanics | {key for key, is_used in basics.items() if is_used}
        tokens = ", ".join(gauge.name for gauge in self.gauges if not gauge.values)
        return self.say.among("guide", used, days=machine.clock.days, tokens=tokens)

    def requirement(self, lead: Lead) -> str:
        return self._naming_cards.requirement(lead)

    def why_shut(self, move: Action, clause: Clause) -> str:
        """The reason, then what else its card says of a lead: a deadline matters most before it has passed."""
        reason = super().why_shut(move, clause)
        if not isinstance(move, Lead):
            return reason
        if clause.reason is LOCKED and not self.case.written_lead(move).requires_text:
            reason = self.say("opens_only", condition=self.requirement(move))
        return " · ".join([reason, *(term for term in self.terms(move).split(" · ") if term not in reason)])

    def day(self, day: int) -> str:
        return self.say("day_number", day=day, days=self.machine.clock.days)

    def onward(self, journey: Action) -> list[str]:
        """The farther places to which the quickest way begins with this journey."""
        if not (ends := self.journeys.get(journey)):
            return []
        import networkx as nx

        here, there = ends
        roads: nx.DiGraph[str] = nx.DiGraph()
        roads.add_weighted_edges_from((*pair, each.cost) for each, pair in self.journeys.items())
        ways = nx.single_source_dijkstra_path(roads, here)
        return [
            self.say("on_to", place=self.name(place), span=self._span(int(nx.path_weight(roads, way, "weight"))))
            for place, way in ways.items()
            if len(way) > 2 and way[1] == there
        ]

    def time_left(self, space: int) -> str:
        """Of its day."""
        clock = self.machine.clock
        return self.say("time_left", span=self._span(clock.width - 1 - space % clock.width))

    def delay(self, spaces: int) -> str:
        """On a screen nobody counts spaces."""
        return self.say("arrives_in", span=self._span(spaces))

    def _span(self, spaces: int) -> str:
        hours, minutes = divmod(spaces * self.machine.clock.step, 60)
        parts = [self.say("hours", hours=hours)] if hours else []
        if minutes or not hours:
            parts.append(self.minutes(minutes))
        return " ".join(parts)

    @cached_property
    def gauges(self) -> list[Gauge]:
        """The place, then the tokens. What is left of a card's `choose` shows on its leads."""
        gauges = [
            Gauge(index, self.name(counter.subject), tuple(map(self.name, counter.values)))
            for index, counter in enumerate(self.machine.counters)
            if counter.values or counter.subject.sort == "token"
        ]
        return sorted(gauges, key=lambda gauge: not gauge.values)

    def kind(self, card: int) -> str:
        """Whether a card is an event or a part of the finale, and its type."""
        type_name = self.line(kind.name) if (kind := self.case.card_type(card)) else ""
        return dotted(*dict.fromkeys((self.kicker(card), type_name)))

    def effects(self, card: int, stages: Iterable[Stage] = get_args(Stage)) -> list[str]:
        """What reading a card does besides its draws, and how its leads are limited: a line for each field."""
        lines: dict[str, list[str]] = {}
        for stage, term in product(stages, self.case.terms(card)):
            if term.stage == stage and (key := f"effect_{term.key}") in self.say.all:
                cards = ", ".join(map(self.case.printed, term.cards))
                lines.setdefault(term.field, []).append(self.say(key, cards=cards, **self.facts(term.facts)))
        return [dotted(*parts) for parts in lines.values()]

    def option_name(self, option: str) -> str:
        return capitalised(self.line(self.option(option)))

    def givens(self) -> list[str]:
        return self.phrases.givens() if self.case.deduction else []

    def code(self, action: Action) -> str | None:
        return self.case.written_lead(action).code if isinstance(action, Lead) else None

    def label(self, action: Action) -> Text:
        if isinstance(action, Lead):
            return self.prose(self.case.written_lead(action).label) or plainly(printable(self.code(action) or ""))
        return plainly(self.destination(action) or self.say("wait"))

    def sequel(self, action: Action) -> str:
        """What is said of a move whose cards do not tell what it did."""
        if isinstance(action, Lead):
            return self.say("sent_for", number=self.number(action.target))
        place = self.destination(action)
        return self.say("arrived", place=place) if place else self.say("nothing_new")
