"""Time windows: a lead that is open only from one time until another."""

from collections.abc import Iterator

from pydantic import Field

from casewright.findings.source_rules import BAD_TIME
from casewright.games.investigation.machine.conditions import During
from casewright.games.investigation.machine.model import Lead, Machine, Reason
from casewright.games.investigation.mechanics.mechanic import Knob, Mechanic, MoveDraft
from casewright.games.investigation.syntax.conditions import WrittenMoment
from casewright.source.times import Moment

TOO_EARLY = Reason("too_early", "from")
TOO_LATE = Reason("too_late", "until", is_final=True)


class LeadFields:
    opens: WrittenMoment | None = Field(None, alias="from", description="The first time at which it can be followed.")
    until: WrittenMoment | None = Field(None, description="The last time at which it can be followed.")


class Windows(Mechanic):
    def lead(self, lead: LeadFields, origin: int, draft: MoveDraft) -> None:
        build, clock, opens, until = self.build, self.build.clock, lead.opens, lead.until
        if opens and build.is_on_timeline(opens, (*draft.trail, "from")):
            draft.require(During(clock.compared(">=", opens), ">=", opens), TOO_EARLY, opens=opens)
        else:
            opens = None
        if until and build.is_on_timeline(until, (*draft.trail, "until")):
            draft.require(During(clock.compared("<=", until), "<=", until), TOO_LATE, until=until)
        else:
            until = None
        if not opens or not until:
            return
        # An end that names its day and one that holds on each day are tested apart.
        are_alike = clock.days == 1 or (opens.day is None) == (until.day is None)
        if are_alike and clock.space(opens) > clock.space(until):
            message = f"This lead opens at {opens}, after it has closed at {until}."
            build.report(BAD_TIME, (*draft.trail, "from"), message, "Swap `from` and `until`.")

    @staticmethod
    def lead_knobs(written: LeadFields, lead: Lead, machine: Machine) -> Iterator[Knob]:
        clock = machine.clock

        def times(like: Moment, spaces: range) -> list[Moment]:
            return [Moment(moment.minute, like.day and (moment.day or 1)) for moment in map(clock.moment, spaces)]

        if until := written.until:
            last = (clock.last if until.day else clock.width - 1) - max(lead.cost, 1)
            later = times(until, range(clock.space(until) + 1, last + 1))
            yield Knob(lead.subject, "until", (*lead.trail, "until"), "time", until, later)
        if opens := written.opens:
            earlier = times(opens, range(clock.space(opens) - 1, -1, -1))
            yield Knob(lead.subject, "from", (*lead.trail, "from"), "time", opens, earlier)


def expires(lead: Lead, machine: Machine) -> bool:
    """Whether its `until` shuts a lead on some space where it would fit."""
    fitting = machine.clock.fitting(lead.cost)
    closings = (clause.condition for clause in lead.guard if clause.reason is TOO_LATE)
    return any(isinstance(closing, During) and fitting & ~closing.spaces for closing in closings)
