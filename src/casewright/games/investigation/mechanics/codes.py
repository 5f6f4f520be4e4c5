"""Codes: a lead that its card does not show, and that players must work out. The proof treats it as any lead."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import Field

from casewright.findings.source_rules import DUPLICATE_ID, INVALID_FIELD
from casewright.findings.wording import quoted
from casewright.games.investigation.mechanics.mechanic import Mechanic, MoveDraft, Term
from casewright.source.model.values import Word
from casewright.source.names import closest
from casewright.source.tree import Trail


class LeadFields:
    code: Word | None = Field(None, description="Hides the lead: players work this out, and look it up or type it.")


def code_key(code: str) -> str:
    """What two spellings of one code have in common: no case, spaces or punctuation."""
    folded = unicodedata.normalize("NFKC", code).casefold()
    return "".join(char for char in folded if unicodedata.category(char)[0] in "LMNS")


def code_meant(typed: str, codes: Iterable[str]) -> str | None:
    """The code that a player has typed. Accents count only where they tell two codes apart."""
    known = list(codes)
    found = closest(typed, [[code] for code in known], code_key)
    return known[found[0]] if len(found) == 1 else None


class Codes(Mechanic):
    @staticmethod
    def lead_terms(lead: Any) -> Iterator[Term]:
        # Without a label, the code stands in its place.
        if lead.code and lead.label:
            yield Term("code", "code {code}", {"code": lead.code}, tone="gold")

    def declare(self, case: Any) -> None:
        self._trails: dict[str, Trail] = {}

    def lead(self, lead: LeadFields, origin: int, draft: MoveDraft) -> None:
        if lead.code is None:
            return
        self.build.used.add("codes")
        trail, key = (*draft.trail, "code"), code_key(lead.code)
        if not key:
            message = f"The code {quoted(lead.code)} is all punctuation, which does not count in a code."
            self.build.report(INVALID_FIELD, trail, message, "Write it with letters or digits.")
        elif (first := self._trails.setdefault(key, trail)) != trail:
            message = (
                f"The code {quoted(lead.code)} is given twice: here, and first at {self.build.source.locate(first)}."
            )
            help = "Change one of them. Letter case, spaces and punctuation do not tell codes apart."
            self.build.report(DUPLICATE_ID, trail, message, help)
