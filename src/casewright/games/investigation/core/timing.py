"""Holds the times of a case against its timeline."""

from collections.abc import Iterator

from casewright.findings.catalogue.investigation import BAD_TIME
from casewright.findings.catalogue.source import INVALID_FIELD
from casewright.findings.finding import Finding
from casewright.games.investigation.syntax.model import Investigation, Lead, Timeline, span
from casewright.source.source import Source
from casewright.source.times import DAY, format_time, format_with_half
from casewright.source.tree import Trail


def space_of(timeline: Timeline, minute: int) -> int:
    return span(timeline.start, minute) // timeline.step


def timing_faults(source: Source[Investigation]) -> Iterator[Finding]:
    timeline = source.model.timeline
    if source.lost(("timeline",)) or source.lost(("timeline", "step")):
        return
    leads = (
        (("cards", name, "leads", index), lead)
        for name, card in source.model.cards.items()
        for index, lead in enumerate(card.leads)
    )
    if timeline is None:
        yield from _times_without_a_timeline(source, leads)
        return
    yield from _off_the_grid(source, timeline, ("timeline", "end"), timeline.end)
    for minute in timeline.events:
        trail = ("timeline", "events", format_time(minute))
        yield from _off_the_board(source, timeline, trail, minute)
        if not span(timeline.start, minute):
            message = "The first space cannot have an event, because nobody ever lands on it."
            yield source.finding(BAD_TIME, trail, message, "Move it later, or let the start card draw it.", key=True)
    for lead_trail, lead in leads:
        yield from _lead_faults(source, timeline, lead_trail, lead)


def _times_without_a_timeline(source: Source[Investigation], leads: Iterator[tuple[Trail, Lead]]) -> Iterator[Finding]:
    if source.may_hide(("timeline",)):
        return
    trails: list[Trail] = [
        (*trail, key)
        for trail, lead in leads
        for key, value in (("from", lead.opens), ("until", lead.until), ("minutes", lead.minutes))
        if value is not None
    ]
    if source.model.expect and source.model.expect.slack:
        trails.append(("expect", "slack"))
    for trail in trails:
        message = f"`{trail[-1]}` has no meaning in a case without a timeline."
        help = "Remove it, or give the case a `timeline` with a `start` and an `end`."
        yield source.finding(INVALID_FIELD, trail, message, help, key=True)


def _lead_faults(source: Source[Investigation], timeline: Timeline, trail: Trail, lead: Lead) -> Iterator[Finding]:
    if lead.minutes is None and not source.may_hide((*trail, "minutes")):
        yield source.finding(INVALID_FIELD, trail, "`minutes` is missing here.", "Give `minutes` a value; 0 will do.")
    if lead.minutes and (extra := lead.minutes % timeline.step):
        message = f"{lead.minutes} minutes is not a whole number of {timeline.step}-minute spaces."
        help = f"Write {lead.minutes - extra} or {lead.minutes - extra + timeline.step}."
        yield source.finding(BAD_TIME, (*trail, "minutes"), message, help)
    faults = [
        fault
        for key, minute in (("from", lead.opens), ("until", lead.until))
        if minute is not None
        for fault in _off_the_board(source, timeline, (*trail, key), minute)
    ]
    yield from faults
    if faults or lead.opens is None or lead.until is None:
        return
    if space_of(timeline, lead.opens) > space_of(timeline, lead.until):
        message = f"This lead opens at {format_time(lead.opens)}, after it has closed at {format_time(lead.until)}."
        yield source.finding(BAD_TIME, (*trail, "from"), message, "Swap `from` and `until`.")


def _off_the_board(source: Source[Investigation], timeline: Timeline, trail: Trail, minute: int) -> Iterator[Finding]:
    length = span(timeline.start, timeline.end)
    if span(timeline.start, minute) <= length:
        yield from _off_the_grid(source, timeline, trail, minute)
        return
    day = f"{format_time(timeline.start)} to {format_time(timeline.end)}"
    afternoon = minute + DAY // 2
    meant_pm = afternoon < DAY and span(timeline.start, afternoon) <= length
    help = f"Did you mean `{format_with_half(afternoon)}`?" if meant_pm else "Choose a time on it, or extend it."
    message = f"{format_time(minute)} is not on the timeline, which runs from {day}."
    yield source.finding(BAD_TIME, trail, message, help, key=trail[1] == "events")


def _off_the_grid(source: Source[Investigation], timeline: Timeline, trail: Trail, minute: int) -> Iterator[Finding]:
    if extra := span(timeline.start, minute) % timeline.step:
        message = f"{format_time(minute)} falls between two spaces of the timeline."
        help = f"Write {format_time(minute - extra)} or {format_time(minute - extra + timeline.step)}."
        yield source.finding(BAD_TIME, trail, message, help, key=trail[1] == "events")
