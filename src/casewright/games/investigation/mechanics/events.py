"""Events: cards that lie on the timeline from the start."""

from typing import Any

from pydantic import Field

from casewright.findings.source_rules import BAD_TIME, DUPLICATE_ID
from casewright.games.investigation.mechanics.mechanic import Mechanic
from casewright.games.investigation.syntax.conditions import WrittenMoment
from casewright.source.model.values import CardName, MapBy
from casewright.source.times import Moment
from casewright.source.tree import Trail


class TimelineFields:
    events: MapBy[WrittenMoment, CardName] = Field({}, description="By time, the card that is read then.")


class Events(Mechanic):
    def declare(self, case: Any) -> None:
        timeline: TimelineFields | None = case.timeline
        trails: dict[int, Trail] = {}
        for moment, name in timeline.events.items() if timeline else ():
            trail = ("timeline", "events", str(moment))
            card, space = self.build.playable(name, trail), self._space(moment, trail)
            if space is None:
                continue
            if trails.setdefault(space, trail) != trail:
                message = f"{moment} is given twice: here, and first at {self.build.source.locate(trails[space])}."
                self.build.report(DUPLICATE_ID, trail, message, "Let one of the cards draw the other.", key=True)
            elif card is not None:
                self.build.events[space] = card

    def _space(self, moment: Moment, trail: Trail) -> int | None:
        build = self.build
        if not build.is_on_timeline(moment, trail, key=True):
            return None
        if moment.day is None and build.clock.days > 1:
            message = f"This event does not say on which of the {build.clock.days} days it happens."
            build.report(BAD_TIME, trail, message, f"Name its day, as in `day 1 {moment}`.", key=True)
        elif build.clock.is_after_hours(moment):
            return None
        elif space := build.clock.space(moment):
            return space
        else:
            message = "The first space cannot have an event, because nobody ever lands on it."
            build.report(BAD_TIME, trail, message, "Move it later, or let the start card draw it.", key=True)
        return None
