"""Discards: cards that leave the game, read or not."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from casewright.findings.finding import Subject
from casewright.games.investigation.machine.model import Raise
from casewright.games.investigation.mechanics.mechanic import CardDraft, Mechanic, Term
from casewright.source.model.values import CardName, ListOf


class CardFields:
    discards: ListOf[CardName] = Field((), description="Cards that leave the game, read or not. Clues stay known.")


class Discards(Mechanic):
    @staticmethod
    def card_terms(card: CardFields) -> Iterator[Term]:
        if card.discards:
            yield Term("discards", "discards {cards}", cards=card.discards, key="discard", sign="cross")

    def declare(self, case: Any) -> None:
        build = self.build
        for _, _, card in build.written_cards():
            for other in map(build.cards.index, card.discards):
                if other is not None and other not in build.gone and other not in build.finale:
                    build.gone[other] = build.new_flag(Subject.of("discarded", build.cards.names[other]))
                    build.used.add("discards")

    def card(self, card: CardFields, draft: CardDraft) -> None:
        trail = (*draft.trail, "discards")
        if card.discards:
            self.build.refuse_in_finale(draft.card, trail)
        for position, name in enumerate(card.discards):
            if (other := self.build.playable(name, (*trail, position))) is not None:
                draft.effects.append(Raise(self.build.gone[other]))
