"""What a draft of an investigation shows in place of what is not written yet."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from casewright.findings.finding import Finding
from casewright.games.investigation.mechanics.mechanic import NO_TIMELINE
from casewright.source.model.source import STAND_IN, StandIns, listed_in, map_in
from casewright.source.names import as_name, canonical, is_name
from casewright.source.times import DAY, format_with_half, parse_duration, parse_moment, parse_time
from casewright.source.tree import Trail, match_key

_HOUR = 60
_USUAL_START, _USUAL_LENGTH, _USUAL_STEP = 9 * _HOUR, 6 * _HOUR, 15


def stand_ins(case: dict[str, Any], findings: Iterable[Finding]) -> StandIns:
    cards = map_in(case.get("cards"))
    if misnamed := dict(_with_sound_names(cards)):
        yield from misnamed.items()
        return
    for section in ("cast", "places"):
        things = map_in(case.get(section)).items()
        yield from (((section, name, "name"), words) for name, words in things if words and isinstance(words, str))
    if not cards:
        yield ("cards",), {"1": {"todo": True}}
    elif "start" not in case and "1" not in cards:
        finale = {match_key(str(name)) for name in listed_in(case.get("finale"))}
        firsts = (name for name in cards if name not in finale)
        yield (("start",), first) if (first := next(firsts, None)) else (("cards", "1"), {"todo": True})
    for name, card in cards.items():
        yield from _of_card(card, ("cards", name))
    for name, question in map_in(case.get("questions")).items():
        if "ask" not in map_in(question):
            yield ("questions", name, "ask"), question if question and isinstance(question, str) else STAND_IN
    leads = [map_in(lead) for card in cards.values() for lead in listed_in(map_in(card).get("leads"))]
    if case.get("timeline") or any(finding.gap == NO_TIMELINE for finding in findings):
        yield from _of_timeline(map_in(case.get("timeline")), leads)


def _with_sound_names(cards: dict[str, Any]) -> StandIns:
    """A card called "the bar" is shown as `the-bar`, and so are the leads to it."""
    for name, card in cards.items():
        if (sound := as_name(name)) and sound not in cards:
            yield ("cards", sound), card or {"todo": True}
        for position, lead in enumerate(listed_in(map_in(card).get("leads"))):
            target = map_in(lead).get("card")
            if isinstance(target, str) and (sound := as_name(target)) and not is_name(canonical(target)):
                yield ("cards", name, "leads", position, "card"), sound


def _of_card(card: object, trail: Trail) -> StandIns:
    if card and isinstance(card, str):
        yield (*trail, "text"), card
    fields = map_in(card)
    if map_in(fields.get("document")) and "style" not in fields["document"]:
        yield (*trail, "document", "style"), "letter"
    for position, lead in enumerate(listed_in(fields.get("leads"))):
        place, written = (*trail, "leads", position), map_in(lead)
        if lead and isinstance(lead, str):
            written = {"card" if is_name(canonical(lead)) else "label": lead}
            yield from (((*place, key), words) for key, words in written.items())
        if not written.keys() & {"label", "code"}:
            yield (*place, "label"), STAND_IN
        if "card" not in written:
            name = f"after-{trail[1]}-{position + 1}"
            yield from (((*place, "card"), name), (("cards", name), {"title": STAND_IN, "todo": True}))


def _of_timeline(timeline: dict[str, Any], leads: list[dict[str, Any]]) -> StandIns:
    """A day that has room for the times which the case names."""
    start, end = (parse_time(str(timeline.get(key))) for key in ("start", "end"))
    named = list(
        _times([*map_in(timeline.get("events")), *(lead.get(key) for lead in leads for key in ("from", "until"))])
    )
    step = parse_duration(str(timeline.get("step"))) or _USUAL_STEP
    if "step" not in timeline and not {"start", "end"} <= timeline.keys():
        step = math.gcd(step, *(parse_duration(str(lead.get("minutes"))) or 0 for lead in leads))
        step = step if step > 1 else _USUAL_STEP
        yield ("timeline", "step"), step
    if start is None:
        start = max(0, min(_USUAL_START, *((minute - 1) // _HOUR * _HOUR for minute in (*named, end or DAY))))
    if "start" not in timeline:
        yield ("timeline", "start"), format_with_half(start)
    if "end" not in timeline:
        length = max([_USUAL_LENGTH, *((minute - start) % DAY + _HOUR for minute in named)])
        yield ("timeline", "end"), format_with_half((start + min(length, DAY - 1) // step * step) % DAY)


def _times(values: list[object]) -> Iterator[int]:
    return (moment.minute for value in values if isinstance(value, str) and (moment := parse_moment(value)))
