"""The timeline: its days and spaces, its events, what a lead costs, waiting, and conditions on the time."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    field_serializer,
    field_validator,
)

from casewright.findings.source_rules import BAD_TIME, DUPLICATE_ID
from casewright.findings.wording import quoted
from casewright.games.investigation.machine.clock import Clock
from casewright.games.investigation.machine.conditions import NEVER, Condition, During
from casewright.games.investigation.machine.model import Lead, Machine, Reason
from casewright.games.investigation.machine.reach import can_end, can_end_by_waiting
from casewright.games.investigation.mechanics.mechanic import Knob, Mechanic, MoveDraft, off_the_grid
from casewright.games.investigation.mechanics.naming import span_of
from casewright.games.investigation.syntax.conditions import TIME_HELP, WrittenMoment
from casewright.games.investigation.syntax.expressions import Comparison
from casewright.source.model import schema
from casewright.source.model.values import CardName, Duration, MapBy, Positive, Refused, Time
from casewright.source.times import DAY, Moment, format_time, format_with_half, names_its_half, parse_moment
from casewright.source.tree import Trail

MOST_DAYS = 14
_HALF_A_DAY = DAY // 2

TOO_LONG = Reason("too_long", "minutes", is_final=True)


def span(start: int, end: int) -> int:
    """The minutes from one time to the next time that the clock shows another."""
    return (end - start) % DAY


def written_end(start: int, end: int) -> str:
    """The timeline's end as it must be written."""
    if span(start, end) <= _HALF_A_DAY or start % DAY < end % DAY:
        return format_time(end)
    return format_with_half(end)


def _step(minutes: int) -> int:
    if not minutes:
        raise Refused("A space cannot last 0 minutes.", "Write the minutes of one space, such as `15`.", BAD_TIME)
    return minutes


def _days(days: int) -> int:
    if days > MOST_DAYS:
        raise Refused(f"A case cannot last {days} days.", f"Write {MOST_DAYS} or fewer.")
    return days


class TimelineFields:
    start: Time = Field(description="The time on each day's first space.")
    end: Time = Field(description="The time on each day's last space.")
    step: Annotated[Duration, AfterValidator(_step), WithJsonSchema(schema.LASTING_DURATION)] = Field(
        15, description="The minutes of one space."
    )
    days: Annotated[Positive, AfterValidator(_days), WithJsonSchema(schema.from_one_to(MOST_DAYS))] = Field(
        1, description="So many days with the same hours."
    )
    events: MapBy[WrittenMoment, CardName] = Field({}, description="By time, the card that is read then.")

    @field_validator("end", mode="wrap")
    @classmethod
    def _is_meant(cls, written: object, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> int:
        end: int = handler(written)
        start: int | None = info.data.get("start")
        if start is not None and not span(start, end):
            raise Refused("The timeline ends when it starts.", "Give `end` a later time.", BAD_TIME)
        if start and end < start % DAY and span(start, end) > _HALF_A_DAY and not names_its_half(str(written)):
            message = f"From {format_time(start)} to {format_time(end)} runs through the night, for over 12 hours."
            help = f"`{format_with_half(end)}` if the next day is meant."
            if start < end + _HALF_A_DAY < DAY:
                help = f"write `{format_with_half(end + _HALF_A_DAY)}` for the same day, or {help}"
            raise Refused(message, f"Say `am` or `pm`: {help}", BAD_TIME)
        return end

    @field_serializer("end")
    def _written_end(self, end: int) -> str:
        return written_end(self.start, end)


class LeadFields:
    minutes: Duration | None = Field(None, description="What it costs: a multiple of `step`. Required with a timeline.")


class Days(Mechanic):
    def declare(self, case: Any) -> None:
        build = self.build
        self._fitting = cache(lambda cost: During(build.clock.fitting(cost)))
        build.comparisons["time"] = self._time_is
        timeline: TimelineFields | None = case.timeline
        if timeline is None:
            return
        # With a faulty `step` or `days`, sound times would seem to be wrong.
        if not (build.source.lost(("timeline", "step")) or build.source.lost(("timeline", "days"))):
            self._set_clock(timeline)
        self._place_events(timeline)

    def _set_clock(self, timeline: TimelineFields) -> None:
        build = self.build
        width = span(timeline.start, timeline.end) // timeline.step + 1
        build.clock = Clock(timeline.start, timeline.step, width, timeline.days)
        if timeline.days > 1:
            build.used.add("days")
        if fault := off_the_grid(build.clock, Moment(timeline.end)):
            build.report(BAD_TIME, ("timeline", "end"), *fault)
        wait = MoveDraft("wait", ("timeline",), cost=1)
        wait.require(During(build.clock.between(0, build.clock.last - 1)), TOO_LONG)
        build.moves.append(wait)

    def _place_events(self, timeline: TimelineFields) -> None:
        trails: dict[int, Trail] = {}
        for moment, name in timeline.events.items():
            trail = ("timeline", "events", str(moment))
            card, space = self.build.playable(name, trail), self._event_space(moment, trail)
            if space is None:
                continue
            if trails.setdefault(space, trail) != trail:
                message = f"{moment} is given twice: here, and first at {self.build.source.locate(trails[space])}."
                self.build.report(DUPLICATE_ID, trail, message, "Let one of the cards draw the other.", key=True)
            elif card is not None:
                self.build.events[space] = card

    def _event_space(self, moment: Moment, trail: Trail) -> int | None:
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

    def lead(self, lead: LeadFields, origin: int, draft: MoveDraft) -> None:
        build, trail = self.build, (*draft.trail, "minutes")
        if lead.minutes is not None:
            draft.cost = build.spaces(lead.minutes, trail)
        elif build.clock.is_timed and not build.source.may_hide(trail):
            build.findings.append(build.source.missing(trail, "Give `minutes` a value; 0 will do."))
            draft.cost = 1

    def move(self, draft: MoveDraft) -> None:
        # Waiting is the one move that runs through a night.
        if draft.name != "wait":
            draft.require(self._fitting(draft.cost), TOO_LONG)

    def _time_is(self, comparison: Comparison, trail: Trail) -> Condition:
        build, written = self.build, comparison.right
        if not build.has_timeline_for(trail, span_of(comparison.left)):
            return NEVER
        moment = parse_moment(written.text)
        if moment is None:
            build.report(BAD_TIME, trail, f"{quoted(written.text)} is not a time.", TIME_HELP, within=span_of(written))
        elif build.is_on_timeline(moment, trail, within=span_of(written)):
            return During(build.clock.compared(comparison.sign, moment), comparison.sign, moment)
        return NEVER

    @staticmethod
    def lead_knobs(written: LeadFields, lead: Lead, machine: Machine) -> Iterator[Knob]:
        knob = shorter(lead.subject, "minutes", (*lead.trail, "minutes"), lead.cost, machine)
        # After a lead that ends play, nobody can wait for what would have come while it lasted.
        yield knob._replace(is_monotone=False) if can_end(machine, [lead.target]) else knob

    @staticmethod
    def case_knobs(case: Any, machine: Machine) -> Iterator[Knob]:
        if timeline := case.timeline:
            start, length = timeline.start, span(timeline.start, timeline.end)
            ends = [(start + minutes) % DAY for minutes in range(length + timeline.step, DAY, timeline.step)]
            # A longer day moves the cards that are laid overnight.
            is_monotone = timeline.days == 1 or all(card.laid is None for card in machine.cards)
            shown = [written_end(start, end) for end in (timeline.end, *ends)]
            yield Knob("case", "end", ("timeline", "end"), "end", timeline.end, ends, is_monotone, shown)


def shorter(subject: str, field: str, trail: Trail, spaces: int, machine: Machine) -> Knob:
    """Fewer minutes for a move. Players can wait the rest, unless play may end while they do."""
    step = machine.clock.step
    values = range(min(spaces - 1, machine.clock.last) * step, 0, -step or -1)
    return Knob(subject, field, trail, "minutes", spaces * step, values, is_monotone=not can_end_by_waiting(machine))
