"""Wrong guesses: a code or a showing that leads nowhere may cost time. It is only waiting, so no proof sees it."""

from typing import Any

from pydantic import Field

from casewright.games.investigation.machine.conditions import State
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.mechanics.leads import LOCKED, NOT_HELD
from casewright.games.investigation.mechanics.mechanic import Mechanic
from casewright.games.investigation.mechanics.showing import NOTHING_TO_SHOW
from casewright.source.model.values import Duration

WRONG_GUESS = "guess"
"""What a log and a saved game call it."""
SECRET_REASONS = (NOT_HELD, LOCKED, NOTHING_TO_SHOW)


class TimelineFields:
    wrong_guess: Duration = Field(0, description="What a wrong code or a wrong showing costs: a multiple of `step`.")


class Guesses(Mechanic):
    def declare(self, case: Any) -> None:
        if case.timeline and case.timeline.wrong_guess:
            self.build.wrong_guess = self.build.spaces(case.timeline.wrong_guess, ("timeline", "wrong_guess"))
            if any(lead.is_hidden for card in case.cards.values() for lead in card.leads):
                self.build.used.add("guesses")


def counts_as_wrong(state: State, lead: Lead) -> bool:
    """Whether players are too early for a hidden lead, and so are not told that they have guessed it."""
    return any(clause.reason in SECRET_REASONS and not clause.condition.holds(state) for clause in lead.guard)
