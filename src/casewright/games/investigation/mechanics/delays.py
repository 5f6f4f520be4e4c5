"""Delays: a card that is laid on the timeline, and read when the investigator gets there."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from casewright.findings.finding import Subject
from casewright.games.investigation.machine.model import Lead, Machine
from casewright.games.investigation.mechanics.days import shorter
from casewright.games.investigation.mechanics.leads import drawn_names
from casewright.games.investigation.mechanics.mechanic import Knob, Mechanic, MoveDraft, Term
from casewright.source.model.values import Duration
from casewright.source.tree import Trail


class DelayFields:
    delay: Duration | None = Field(None, description="The card is laid this far ahead on the timeline, not read.")


def delay_words(minutes: int) -> str:
    return f"comes {minutes} min later" if minutes % 60 else f"comes {minutes // 60} h later"


class Delays(Mechanic):
    @staticmethod
    def lead_terms(lead: DelayFields) -> Iterator[Term]:
        if lead.delay:
            yield Term("delay", delay_words(lead.delay), tone="blue")

    def declare(self, case: Any) -> None:
        build = self.build
        for index, trail, card in build.written_cards():
            names = [lead.card for lead in card.leads if lead.delay is not None]
            for position, entry in _delayed_draws(card):
                build.refuse_in_finale(index, (*trail, "draw", position, "delay"))
                names += drawn_names(entry)
            for other in map(build.cards.index, names):
                if other is not None and other not in build.laid:
                    build.laid[other] = build.new_flag(Subject.of("laid", build.cards.names[other]))
                    build.used.add("delays")

    def draw(self, entry: DelayFields, draft: MoveDraft) -> None:
        if entry.delay is not None:
            draft.delay = self.build.spaces(entry.delay, (*draft.trail, "delay"), least=1)

    def lead(self, lead: DelayFields, origin: int, draft: MoveDraft) -> None:
        self.draw(lead, draft)

    @staticmethod
    def lead_knobs(written: DelayFields, lead: Lead, machine: Machine) -> Iterator[Knob]:
        if written.delay:
            yield _sooner(lead.subject, "delay", lead.trail, written.delay, machine)

    @staticmethod
    def case_knobs(case: Any, machine: Machine) -> Iterator[Knob]:
        for name, card in case.cards.items():
            for position, entry in _delayed_draws(card):
                trail = ("cards", name, "draw", position)
                yield _sooner(Subject.of("card", name), f"draw.{position + 1}.delay", trail, entry.delay, machine)


def _delayed_draws(card: Any) -> Iterator[tuple[int, Any]]:
    for position, entry in enumerate(card.draw):
        if isinstance(entry, DelayFields) and entry.delay is not None:
            yield position, entry


def _sooner(subject: str, field: str, trail: Trail, minutes: int, machine: Machine) -> Knob:
    """A card that comes sooner may also shut a lead sooner."""
    knob = shorter(subject, field, (*trail, "delay"), minutes // machine.clock.step, machine)
    return knob._replace(is_monotone=False)
