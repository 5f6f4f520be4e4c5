"""Endings: a card that ends play before the timeline does."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from casewright.findings.finding import Subject
from casewright.games.investigation.machine.conditions import Flag, Not
from casewright.games.investigation.machine.model import Raise, Reason
from casewright.games.investigation.mechanics.mechanic import CardDraft, Mechanic, MoveDraft, Term
from casewright.source.model.values import Boolean

ENDED = Reason(
    "ended",
    "",
    "is never open, because a card with `ends` has always ended play by then",
    "Let players get here without that ending, or remove the lead.",
    is_final=True,
)


class CardFields:
    ends: Boolean = Field(False, description="Play ends when the move that reads this card is complete.")


class Endings(Mechanic):
    @staticmethod
    def card_terms(card: CardFields) -> Iterator[Term]:
        if card.ends:
            yield Term("ends", "ends play", key="ends", sign="stop", stage="after draws")

    def declare(self, case: Any) -> None:
        if any(card.ends for _, _, card in self.build.written_cards()):
            self.build.ended = self.build.new_flag(Subject("ended"))
            self.build.used.add("endings")

    def card(self, card: CardFields, draft: CardDraft) -> None:
        if card.ends and self.build.ended is not None:
            self.build.refuse_in_finale(draft.card, (*draft.trail, "ends"))
            draft.effects.append(Raise(self.build.ended))

    def move(self, draft: MoveDraft) -> None:
        if self.build.ended is not None:
            draft.require(Not(Flag(self.build.ended)), ENDED)
