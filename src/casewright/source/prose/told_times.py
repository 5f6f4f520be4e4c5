"""Finds the times of day in prose: `14:00`, `2 p.m.`, `half past two`, `um halb drei`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from casewright.source.times import DAY

_NOON = DAY // 2
_LETTERS = r"\dA-Za-zÀ-ӿ"
"""Of the scripts that part their words with spaces."""


class _Words(NamedTuple):
    """How a language tells the time. Bars part the alternatives."""

    hours: str = ""
    """From one to twelve, with commas between."""
    leads: str = ""
    """What makes a time of a bare number, as “at” does."""
    units: str = ""
    before: tuple[tuple[int, str], ...] = ()
    after: tuple[tuple[int, str], ...] = ()
    """Words before and after the hour, each with the minutes that it adds."""
    noon: str = ""
    midnight: str = ""


def _around(past: str, to: str, minutes: dict[int, str]) -> tuple[tuple[int, str], ...]:
    """`past` and `to` have a `{}` for the words of the minutes."""
    signed = ((1, past), (-1, to))
    return tuple(
        (sign * count, form.format(f"(?:{words})")) for sign, form in signed for count, words in minutes.items()
    )


_LANGUAGES = {
    "en": _Words(
        "one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve",
        "at|by|from|until|till|before|after|since|about|around|strikes?|struck",
        "o['’]? ?clock|sharp",
        (
            (30, "half[ -]past|half"),
            *_around(
                "{}(?: minutes)?[ -](?:past|after)",
                "{}(?: minutes)?[ -](?:to|before)",
                {5: "five", 10: "ten", 15: "quarter", 20: "twenty", 25: "twenty[ -]five"},
            ),
        ),
        ((45, "forty[ -]five"), (40, "forty"), (30, "thirty"), (20, "twenty"), (15, "fifteen"), (50, "fifty")),
        "noon|midday",
        "midnight",
    ),
    "de": _Words(
        "eins?,zwei,drei,vier,fünf,sechs,sieben,acht,neun,zehn,elf,zwölf",
        "um|ab|bis|vor|nach|gegen|seit",
        "uhr",
        ((-30, "halb"), *_around("{} nach", "{} vor", {5: "fünf", 10: "zehn", 15: "viertel", 20: "zwanzig"})),
        ((30, "dreißig"), (15, "fünfzehn"), (45, "fünfundvierzig")),
        "mittags?",
        "mitternacht",
    ),
    "es": _Words(
        "una,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce",
        "(?:a|de|desde|hasta|son|es) las?",
        "en punto",
        after=((30, "y media"), *_around("y {}", "menos {}", {5: "cinco", 10: "diez", 15: "cuarto", 20: "veinte"})),
        noon="mediodía",
        midnight="medianoche",
    ),
    "fr": _Words(
        "une,deux,trois,quatre,cinq,six,sept,huit,neuf,dix,onze,douze",
        units="heures?",
        after=((30, "et demie"), (15, "et quart"), (-15, "moins le quart")),
        noon="midi",
        midnight="minuit",
    ),
    "ru": _Words(
        "час|часа|часу,два|двух|двум,три|тр[её]х,четыре|четыр[её]х,пят[ьи],шест[ьи],сем[ьи],восемь|восьми,девят[ьи],"
        "десят[ьи],одиннадцат[ьи],двенадцат[ьи]",
        "в|до|с|к|после|около",
        "часа|часов|часам|часа?",
        after=((30, "тридцать"), (15, "пятнадцать"), (45, "сорок пять")),
        noon="полдень|полудн[яю]",
        midnight="полночь|полуночи",
    ),
    "sv": _Words(
        "ett,två,tre,fyra,fem,sex,sju,åtta,nio,tio,elva,tolv",
        r"klockan|kl\.?|vid|före|efter",
        before=((-30, "halv"), *_around("{} över", "{} i", {5: "fem", 10: "tio", 15: "kvart", 20: "tjugo"})),
        midnight="midnatt",
    ),
}


def told_times(text: str, language: str) -> Iterator[tuple[tuple[int, int], set[int]]]:
    """The place of each, and the minutes since midnight that it may mean. Digits are read in every language."""
    words = _LANGUAGES.get(language.partition("-")[0], _Words())
    for found in _pattern(words).finditer(text):
        said = {name: part for name, part in found.groupdict().items() if part and name != "time"}
        if said.keys() & {"noon", "midnight"}:
            hours = {_NOON if "noon" in said else 0}
        elif len(said) > 1:
            hours = _hours(said)
        else:
            continue
        offsets = enumerate((*words.before, *words.after))
        minutes = int(said.get("minutes") or said.get("later", 0)) + sum(
            count for at, (count, _) in offsets if f"offset{at}" in said
        )
        is_bare = "lead" in said and len(said) == 2 and not said.keys() & {"noon", "midnight"}
        yield found.span(0 if is_bare else "time"), {(hour + minutes) % DAY for hour in hours}


def _hours(said: dict[str, str]) -> set[int]:
    """In minutes. An hour up to twelve may be of either half of the day, unless it says which."""
    spelt = next((int(name.removeprefix("hour")) for name in said if name.startswith("hour")), None)
    hour = spelt or int(said["digits"])
    if hour > 12 or (said.get("digits", "").startswith("0") and "half" not in said):
        return {hour * 60} if hour <= 24 else set()
    halves = {"a": (0,), "p": (_NOON,)}.get(said.get("half", "").lower(), (0, _NOON))
    return {hour % 12 * 60 + half for half in halves}


@cache
def _pattern(words: _Words) -> re.Pattern[str]:
    def group(name: str, alternatives: str) -> str:
        return f"(?P<{name}>{alternatives or '(?!)'})"

    offsets = [group(f"offset{at}", form) for at, (_, form) in enumerate((*words.before, *words.after))]
    before, after = ("|".join(each) or "(?!)" for each in (offsets[: len(words.before)], offsets[len(words.before) :]))
    hours = "|".join(group(f"hour{hour}", form) for hour, form in enumerate(words.hours.split(","), 1))
    pattern = (
        rf"(?<![{_LETTERS}])(?<!\d[:.,])(?:{group('lead', words.leads)} (?:a )?[*_]*)?(?P<time>(?:(?:{before})[ -])?"
        rf"(?:(?P<digits>\d\d?)(?:(?:[:.：]| ?h ?|(?=\d\d h(?:ou)?rs))(?P<minutes>[0-5]\d)(?::00)?)?(?![:.,]?\d)"
        rf"|{hours}|{group('noon', words.noon)}|{group('midnight', words.midnight)})"
        rf"(?: ?{group('unit', f'{words.units}|h'.lstrip('|'))}(?: (?P<later>[0-5]\d))?)?(?:[ -](?:{after}))?"
        rf"(?: ?(?P<half>[ap])(?:\. ?m\.?|m))?)(?![{_LETTERS}])"
    )
    return re.compile(pattern.replace(" ?", r"\s?").replace("[ -]", r"(?:\s++|-)").replace(" ", r"\s++"), re.IGNORECASE)
