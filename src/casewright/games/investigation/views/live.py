"""The values of an investigation that live text can print. `Investigation.live_sorts` lists their sorts."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from casewright.games.investigation.mechanics.codes import code_key
from casewright.games.investigation.mechanics.leads import finale_names
from casewright.games.investigation.model import Investigation, Lead
from casewright.source.model.live import LiveValue, LiveValues
from casewright.source.model.source import Source
from casewright.source.names import fold
from casewright.source.prose.text import escape, spaced, spelt_out
from casewright.source.times import DAY, Moment, parse_spoken_moment, parse_time
from casewright.source.tree import Trail, match_key

_Values = Iterator[tuple[str, LiveValue]]


def live_values(source: Source[Investigation], sort: str) -> LiveValues:
    return dict(_SORTS[sort](source))


def _cards(source: Source[Investigation]) -> _Values:
    return ((name, LiveValue(name, ("cards", name))) for name in source.model.cards)


def _cast(source: Source[Investigation]) -> _Values:
    """An option or a member that has no entry prints as it does on the players' grid."""
    model = source.model
    homes: dict[str, tuple[str, Trail]] = {}
    for key, unknown in model.unknowns.items():
        members = unknown.truth if isinstance(unknown.truth, dict) else ()
        homes |= {match_key(name): (name, ("unknowns", key, "truth", name)) for name in members}
        homes |= {match_key(name): (name, ("unknowns", key, "options", at)) for at, name in enumerate(unknown.options)}
    homes |= {match_key(name): (name, ("cast", name, "name")) for name in model.cast}
    for name, trail in homes.values():
        printed = model.cast[name].name or spelt_out(name) if name in model.cast else spelt_out(name)
        if ":" in name and (minute := parse_time(name)) is not None and minute == parse_time(printed):
            yield name, _time(model, Moment(minute % DAY), trail)
        else:
            yield name, LiveValue(printed, trail, also=model.cast[name].also if name in model.cast else ())


def _places(source: Source[Investigation]) -> _Values:
    for name, place in source.model.places.items():
        yield name, LiveValue(place.name or name[:1].upper() + spaced(name)[1:], ("places", name, "name"))


def _tokens(source: Source[Investigation]) -> _Values:
    return ((name, LiveValue(text or spaced(name), trail)) for name, trail, text in source.model.named_tokens())


def _times(source: Source[Investigation]) -> _Values:
    model, timeline = source.model, source.model.timeline
    if timeline is None:
        return
    # A card is read once, so of two events that bring it the earlier counts.
    events = sorted(timeline.events, key=lambda at: (at.day or 1, (at.minute - timeline.start) % DAY), reverse=True)
    for moment in events:
        if fold(card := timeline.events[moment]) not in ("start", "end"):
            yield card, _time(model, moment, ("timeline", "events", str(moment)))
    yield "start", _time(model, Moment(timeline.start % DAY), ("timeline", "start"))
    yield "end", _time(model, Moment(timeline.end % DAY), ("timeline", "end"))
    for key in ("from", "until"):
        yield from _of_leads(source, f".{key}", partial(_end_of_window, model, key))


def _end_of_window(model: Investigation, key: str, lead: Lead, trail: Trail) -> LiveValue | None:
    moment = lead.opens if key == "from" else lead.until
    return _time(model, moment, (*trail, key)) if moment else None


def _time(model: Investigation, moment: Moment, trail: Trail) -> LiveValue:
    from casewright.render.typography import Typography

    days = model.timeline.days if model.timeline else 1
    own_day = moment.day or (1 if days == 1 or trail[-1] == "start" else days if trail[-1] == "end" else None)

    def accepts(written: str) -> bool:
        meant = parse_spoken_moment(written)
        return meant is not None and meant.minute == moment.minute and meant.day in (None, own_day)

    return LiveValue(Typography.of(model).moment(moment, days), trail, str(moment), accepts)


def _codes(source: Source[Investigation]) -> _Values:
    def code_of(lead: Lead, trail: Trail) -> LiveValue | None:
        if not (code := lead.code):
            return None
        return LiveValue(escape(code), (*trail, "code"), code, lambda typed: code_key(typed) == code_key(code))

    return _of_leads(source, "", code_of)


def _of_leads(source: Source[Investigation], key: str, value_of: Callable[[Lead, Trail], LiveValue | None]) -> _Values:
    """Each value by its lead's position, and by the card that the lead brings, unless another lead to it disagrees."""
    brought: defaultdict[str, list[LiveValue]] = defaultdict(list)
    for name, card in source.model.cards.items():
        for position, lead in enumerate(card.leads):
            trail: Trail = ("cards", name, "leads", position)
            if value := value_of(lead, trail):
                brought[fold(lead.card)].append(value)
                # A lead keeps its position even if a faulty one before it is left out.
                yield f"{name}.{int(source.dropped.written(trail)[-1]) + 1}{key}", value
    for target, values in brought.items():
        if len({each.value for each in values}) == 1:
            yield target + key, values[0]._replace(is_alias=True)


def _truths(source: Source[Investigation]) -> _Values:
    model, finale = source.model, finale_names(source.model)
    cast = {match_key(name): value for name, value in _cast(source)}

    def is_allowed_at(trail: Trail) -> bool:
        is_on_the_finale = trail[0] == "cards" and trail[1] in finale
        return trail[0] == "solution" or trail[2:3] in (("answer",), ("hints",)) or is_on_the_finale

    for term, option in _true_options(model):
        if name := cast.get(match_key(option)):
            yield term, name._replace(value=option, is_allowed_at=is_allowed_at)


def _true_options(model: Investigation) -> Iterator[tuple[str, str]]:
    """By term, such as `culprit`, `room.cook` and `room.culprit`."""
    single = {name: unknown.truth for name, unknown in model.unknowns.items() if isinstance(unknown.truth, str)}
    yield from single.items()
    for name, unknown in model.unknowns.items():
        if isinstance(unknown.truth, dict):
            by_key = {match_key(member): option for member, option in unknown.truth.items()}
            picked = {key: option for key, truth in single.items() if (option := by_key.get(match_key(truth)))}
            yield from ((f"{name}.{member}", option) for member, option in (picked | unknown.truth).items())


_SORTS: dict[str, Callable[[Source[Investigation]], _Values]] = {
    "": _cards,
    "cast": _cast,
    "place": _places,
    "token": _tokens,
    "time": _times,
    "code": _codes,
    "truth": _truths,
}
