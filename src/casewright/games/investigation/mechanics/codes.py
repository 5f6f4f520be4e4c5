"""Hidden leads, which their card does not show: players work out a code, or show one of their cards to that one.

The proof treats them as any lead. A guess that leads nowhere may cost time, but is only waiting, so no proof sees it.
"""

import unicodedata
from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from pydantic import Field

from casewright.findings.source_rules import DUPLICATE_ID, INVALID_FIELD
from casewright.findings.wording import quoted
from casewright.games.investigation.machine.conditions import AtLeast, State
from casewright.games.investigation.machine.model import Lead, Reason
from casewright.games.investigation.mechanics.leads import LOCKED, NOT_HELD
from casewright.games.investigation.mechanics.mechanic import Mechanic, MoveDraft, Term
from casewright.source.model.values import CardName, Duration, Word
from casewright.source.names import closest
from casewright.source.tree import Trail

NOTHING_TO_SHOW = Reason(
    "nothing_to_show",
    "show",
    "needs card {shown} to be shown, which players never hold when the lead would be open",
    "Let players get that card without this lead, and keep it, or have them show another.",
)


WRONG_GUESS = "guess"
"""What a log and a saved game call it."""
SECRET_REASONS = (NOT_HELD, LOCKED, NOTHING_TO_SHOW)


class TimelineFields:
    wrong_guess: Duration = Field(0, description="What a wrong code or a wrong showing costs: a multiple of `step`.")


class LeadFields:
    code: Word | None = Field(None, description="Hides the lead: players work this out, and look it up or type it.")
    show: CardName | None = Field(None, description="Hides the lead: players show this card to the one that it is on.")


def can_be_shown_to(card: Any) -> bool:
    return any(lead.show for lead in card.leads)


def counts_as_wrong(state: State, lead: Lead) -> bool:
    """Whether players are too early for a hidden lead, and so are not told that they have guessed it."""
    return any(clause.reason in SECRET_REASONS and not clause.condition.holds(state) for clause in lead.guard)


def code_key(code: str) -> str:
    """What two spellings of one code have in common: no case, spaces or punctuation."""
    folded = unicodedata.normalize("NFKC", code).casefold()
    return "".join(char for char in folded if unicodedata.category(char)[0] in "LMNS")


def code_meant(typed: str, codes: Iterable[str]) -> str | None:
    """The code that a player has typed. Accents count only where they tell two codes apart."""
    known = list(codes)
    found = closest(typed, [[code] for code in known], code_key)
    return known[found[0]] if len(found) == 1 else None


class HiddenLeads(Mechanic):
    @staticmethod
    def card_terms(card: Any) -> Iterator[Term]:
        if can_be_shown_to(card):
            yield Term("show", "", key="show_here", sign="look", stage="leads")

    @staticmethod
    def lead_terms(lead: Any) -> Iterator[Term]:
        # Without a label, the code or the card stands in its place.
        if lead.code and lead.label:
            yield Term("code", "code {code}", {"code": lead.code}, tone="gold")
        if lead.show and lead.label:
            yield Term("show", "show {cards}", cards=[lead.show], tone="gold")

    def declare(self, case: Any) -> None:
        self._firsts: dict[Hashable, Trail] = {}
        """Where each code, and each pair of cards, is first given."""
        if case.timeline and case.timeline.wrong_guess:
            self.build.wrong_guess = self.build.spaces(case.timeline.wrong_guess, ("timeline", "wrong_guess"))

    def lead(self, lead: LeadFields, origin: int, draft: MoveDraft) -> None:
        if lead.code:
            self._code(lead.code, (*draft.trail, "code"))
        if lead.show:
            self._showing(lead.show, origin, draft, has_code=bool(lead.code))
        if (lead.code or lead.show) and self.build.wrong_guess:
            self.build.used.add("guesses")

    def _code(self, code: str, trail: Trail) -> None:
        build = self.build
        build.used.add("codes")
        if not (key := code_key(code)):
            message = f"The code {quoted(code)} is all punctuation, which does not count in a code."
            build.report(INVALID_FIELD, trail, message, "Write it with letters or digits.")
        elif (first := self._firsts.setdefault(key, trail)) != trail:
            message = f"The code {quoted(code)} is given twice: here, and first at {build.source.locate(first)}."
            help = "Change one of them. Letter case, spaces and punctuation do not tell codes apart."
            build.report(DUPLICATE_ID, trail, message, help)

    def _showing(self, name: str, origin: int, draft: MoveDraft, *, has_code: bool) -> None:
        build, trail = self.build, (*draft.trail, "show")
        build.used.add("showing")
        shown = build.card(name, trail)
        held = AtLeast(1, (), f"missing:{name}") if shown is None else build.held(shown)
        draft.require(held, NOTHING_TO_SHOW, shown=name)
        if has_code:
            help = "Remove one, or make two leads. To ask for a card as well as a code, name it in `requires`."
            build.report(INVALID_FIELD, trail, "A lead cannot have both a `code` and a `show`.", help, key=True)
        elif shown == origin:
            build.report(INVALID_FIELD, trail, "A card cannot be shown to itself.", "Name another card.")
        elif shown is not None and (first := self._firsts.setdefault((shown, origin), trail)) != trail:
            message = f"Card {name} is shown to this card twice: here, and first at {build.source.locate(first)}."
            help = "Keep one lead, and let its card choose what follows with a `draw` that has an `if`."
            build.report(DUPLICATE_ID, trail, message, help)
