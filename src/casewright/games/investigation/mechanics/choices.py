"""Choices: a card of whose leads only so many may be followed."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from casewright.findings.finding import Subject
from casewright.games.investigation.machine.conditions import Compare
from casewright.games.investigation.machine.model import Add, Counter, Machine, Reason
from casewright.games.investigation.mechanics.mechanic import Knob, Mechanic, MoveDraft, Term
from casewright.source.model.values import Positive

CHOSEN = Reason(
    "chosen",
    "choose",
    "is never open, because players have by then used up their choice of {count} on this card",
    "Raise the card's `choose`, or move this lead to another card.",
    is_final=True,
)


class CardFields:
    choose: Positive | None = Field(None, description="At most this many of its leads may be followed.")


def limits_its_leads(card: Any) -> bool:
    return card.choose is not None and card.choose < len(card.leads)


class Choices(Mechanic):
    @staticmethod
    def card_terms(card: Any) -> Iterator[Term]:
        if card.choose:
            sign: Literal["fork"] | None = "fork" if limits_its_leads(card) else None
            facts = {"count": card.choose, "leads": len(card.leads)}
            yield Term("choose", "choose {count} of {leads}", facts, key="choose_at_most", sign=sign, stage="leads")

    def declare(self, case: Any) -> None:
        self._limits = {
            index: (self.build.new_counter(Counter(Subject.of("choice", trail[-1]), 0)), card.choose)
            for index, trail, card in self.build.written_cards()
            if card.choose
        }
        if any(map(limits_its_leads, case.cards.values())):
            self.build.used.add("choices")

    def lead(self, lead: Any, origin: int, draft: MoveDraft) -> None:
        if origin in self._limits:
            counter, most = self._limits[origin]
            draft.require(Compare(counter, "<", most), CHOSEN, count=most)
            draft.effects.append(Add(counter, 1))

    @staticmethod
    def case_knobs(case: Any, machine: Machine) -> Iterator[Knob]:
        for name, card in case.cards.items():
            if card.choose:
                more = range(card.choose + 1, len(card.leads) + 2)
                yield Knob(Subject.of("card", name), "choose", ("cards", name, "choose"), "count", card.choose, more)
