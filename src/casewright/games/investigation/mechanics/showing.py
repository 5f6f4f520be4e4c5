"""Showing a card: a hidden lead that players follow by showing one of their cards to the card that it is on."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from casewright.findings.source_rules import DUPLICATE_ID, INVALID_FIELD
from casewright.games.investigation.machine.conditions import AtLeast
from casewright.games.investigation.machine.model import Reason
from casewright.games.investigation.mechanics.mechanic import Mechanic, MoveDraft, Term
from casewright.source.model.values import CardName
from casewright.source.tree import Trail

NOTHING_TO_SHOW = Reason(
    "nothing_to_show",
    "show",
    "needs card {shown} to be shown, which players never hold when the lead would be open",
    "Let players get that card without this lead, and keep it, or have them show another.",
)


class LeadFields:
    show: CardName | None = Field(None, description="Hides the lead: players show this card to the one that it is on.")


def can_be_shown_to(card: Any) -> bool:
    return any(lead.show for lead in card.leads)


class Showing(Mechanic):
    @staticmethod
    def card_terms(card: Any) -> Iterator[Term]:
        if can_be_shown_to(card):
            yield Term("show", "", key="show_here", sign="look", stage="leads")

    @staticmethod
    def lead_terms(lead: Any) -> Iterator[Term]:
        # Without a label, the card stands in its place.
        if lead.show and lead.label:
            yield Term("show", "show {cards}", cards=[lead.show], tone="gold")

    def declare(self, case: Any) -> None:
        self._trails: dict[tuple[int, int], Trail] = {}

    def lead(self, lead: Any, origin: int, draft: MoveDraft) -> None:
        if lead.show is None:
            return
        build, trail = self.build, (*draft.trail, "show")
        build.used.add("showing")
        shown = build.card(lead.show, trail)
        held = AtLeast(1, (), f"missing:{lead.show}") if shown is None else build.held(shown)
        draft.require(held, NOTHING_TO_SHOW, shown=lead.show)
        if lead.code:
            help = "Remove one, or make two leads. To ask for a card as well as a code, name it in `requires`."
            build.report(INVALID_FIELD, trail, "A lead cannot have both a `code` and a `show`.", help, key=True)
        elif shown == origin:
            build.report(INVALID_FIELD, trail, "A card cannot be shown to itself.", "Name another card.")
        elif shown is not None and (first := self._trails.setdefault((shown, origin), trail)) != trail:
            message = f"Card {lead.show} is shown to this card twice: here, and first at {build.source.locate(first)}."
            help = "Keep one lead, and let its card choose what follows with a `draw` that has an `if`."
            build.report(DUPLICATE_ID, trail, message, help)
