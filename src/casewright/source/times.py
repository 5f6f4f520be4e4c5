"""Times of day and durations, as people write them. Both are held as minutes."""

import re
from dataclasses import dataclass

from casewright.source.names import ascii_digits

DAY = 24 * 60

_TIME = re.compile(r"([0-9]{1,2})(?:[.h]([0-5][0-9])|:([0-5][0-9])(?::00)?)\s*(?:([ap])\.?\s?m\.?|uhr)?", re.IGNORECASE)
_FULL_HOUR = r"(?i)\b([0-9]{1,2})(?: ?h|( ?(?:[ap]\.? ?m\.?|uhr)))?$"
_MINUTES = re.compile(r"([0-9]{1,9})\s*(?:min\.?)?", re.IGNORECASE)
_HOURS = re.compile(r"([0-9]{1,4})(?:\s*h\s*([0-5][0-9])?|:([0-5][0-9]))", re.IGNORECASE)
_SPELT_OUT = (
    r"(?i)(?:([0-9]{1,3}(?:[.,][0-9]{1,2})?) ?(?:h|hrs?|hours?)[ ,]*(?:and )?)?"
    r"(?:([0-9]{1,4}) ?(?:m|mins?|minutes?))?\.?"
)
_DAY = re.compile(r"(?:day\s*([0-9]{1,3})[\s,]+)?(.*)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class Moment:
    """A time of day, on one day of the timeline or on each."""

    minute: int
    day: int | None = None

    def __str__(self) -> str:
        return format_time(self.minute) if self.day is None else f"day {self.day} {format_time(self.minute)}"


def parse_moment(text: str) -> Moment | None:
    """Reads `9:30` or `day 2 9:30`."""
    match = _DAY.fullmatch(ascii_digits(text.strip()))
    if not match or (minute := parse_time(match[2])) is None:
        return None
    return Moment(minute % DAY, int(match[1]) if match[1] else None)


def parse_spoken_moment(text: str) -> Moment | None:
    """Also reads a full hour without its minutes, as in `2 pm`, `14h` and `14 Uhr`."""
    return parse_moment(text) or parse_moment(re.sub(_FULL_HOUR, r"\1:00\2", ascii_digits(text.strip())))


def parse_time(text: str) -> int | None:
    """Minutes since midnight; `24:00` is a whole day."""
    match = _TIME.fullmatch(ascii_digits(text.strip()))
    if not match:
        return None
    hour, minute, half = int(match[1]), int(match[2] or match[3]), match[4]
    if half:
        afternoon = half.lower() == "p"
        if hour > 12 or (hour == 0 and afternoon):
            return None
        hour = hour % 12 + 12 if afternoon else hour % 12
    return hour * 60 + minute if hour * 60 + minute <= DAY else None


def names_its_half(text: str) -> bool:
    """Whether a time carries `am` or `pm`."""
    match = _TIME.fullmatch(ascii_digits(text.strip()))
    return bool(match and match[4])


def parse_duration(text: str) -> int | None:
    text = ascii_digits(text.strip())
    if match := _MINUTES.fullmatch(text):
        return int(match[1])
    if match := _HOURS.fullmatch(text):
        return int(match[1]) * 60 + int(match[2] or match[3] or 0)
    return None


def respelt_duration(text: str) -> str | None:
    """How to write a duration that is spelt out, such as `2 hours` or `1.5 h`."""
    match = re.fullmatch(_SPELT_OUT, text.strip())
    if not match or not any(match.groups()):
        return None
    # `1.30 h` may be an hour and a half, or 78 minutes.
    whole, _, fraction = (match[1] or "0").replace(",", ".").partition(".")
    part_of_an_hour = {"": 0, "25": 15, "5": 30, "75": 45}.get(fraction)
    if part_of_an_hour is None:
        return None
    hours, minutes = divmod(int(whole) * 60 + part_of_an_hour + int(match[2] or 0), 60)
    if not hours:
        return str(minutes)
    return f"{hours}h{minutes:02}" if minutes else f"{hours}h"


def format_time(minute: int) -> str:
    return "{}:{:02}".format(*divmod(minute % DAY, 60))


def format_with_half(minute: int) -> str:
    hour, rest = divmod(minute % DAY, 60)
    return f"{hour % 12 or 12}:{rest:02} {'am' if hour < 12 else 'pm'}"
