"""Reads what a sweep is to vary, such as `lead:3.2.until=10:00..12:00/30`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from casewright.findings.errors import UsageError
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.clock import Clock
from casewright.games.investigation.mechanics.days import span, written_end
from casewright.games.investigation.mechanics.mechanic import Knob
from casewright.games.investigation.model import MECHANICS
from casewright.source.names import fold
from casewright.source.times import DAY, Moment, parse_duration, parse_moment
from casewright.source.tree import Trail

MOST_VALUES = 100
_VALUES_EACH_WAY = 4
_NAMES = "Name `end`, `tokens.NAME`, `card:3.choose`, or a lead's `from`, `until`, `minutes` or `delay` (`3.2.until`)."
_FORMS = {"end": "a time, such as `17:00`", "time": "a time", "minutes": "a number of minutes", "count": "a count"}


@dataclass(frozen=True)
class Dial:
    """A value of a case that can be turned. Its positions are counts or minutes; those of a time run from the start."""

    name: str
    trail: Trail
    sort: Literal["end", "time", "minutes", "count"]
    before: object
    clock: Clock
    is_steady: bool
    """Whether each step one way allows every play that the step before does."""

    @property
    def step(self) -> int:
        return 1 if self.sort == "count" else self.clock.step

    @property
    def least(self) -> int:
        return self.step if self.sort == "end" or self.trail[-1] == "choose" else 0

    @property
    def written(self) -> int | None:
        """Where the source has it, if it does."""
        if isinstance(self.before, Moment):
            return self._position_of(self.before)
        if not isinstance(self.before, int):
            return None
        return span(self._start, self.before) if self.sort == "end" else self.before

    @property
    def _start(self) -> int:
        return self.clock.first_minute or 0

    def _position_of(self, moment: Moment) -> int:
        """A time that names no day counts as day 0."""
        return (moment.day or 0) * DAY + span(self._start, moment.minute)

    def position(self, text: str) -> int:
        position = None
        if self.sort == "count":
            position = int(text) if re.fullmatch("[0-9]{1,9}", text) else None
        elif self.sort == "minutes":
            position = parse_duration(text)
        elif (moment := parse_moment(text)) and not (moment.day and self.sort == "end"):
            position = self._position_of(moment)
        if position is None:
            raise UsageError(f"`{self.name}` takes {_FORMS[self.sort]}, and {quoted(text)} is none.")
        if position < self.least:
            raise UsageError(f"`{self.name}` cannot be {text}: the least is {self.shown(self.least)}.")
        if position % DAY % self.step if self.sort == "time" else position % self.step:
            raise UsageError(f"{quoted(text)} does not fit the timeline, whose spaces last {self.step} minutes.")
        return position

    def value(self, position: int) -> object:
        """As the model holds it."""
        minute = (self._start + position) % DAY
        if self.sort == "time":
            return Moment(minute, position // DAY or None)
        return minute if self.sort == "end" else position

    def shown(self, position: int) -> str:
        """As it is written in the source."""
        return (
            written_end(self._start, (self._start + position) % DAY)
            if self.sort == "end"
            else str(self.value(position))
        )

    def is_steady_over(self, positions: Sequence[int]) -> bool:
        """Times with a day and times without one are in no order."""
        return self.is_steady and (self.sort != "time" or (positions[0] < DAY) == (positions[-1] < DAY))

    def is_in_hours(self, position: int) -> bool:
        return self.sort != "time" or position % DAY < self.clock.width * self.step


def read_request(case: Compiled, request: str) -> tuple[Dial, list[int]]:
    """The dial, and its positions in rising order. Raises `UsageError`."""
    name, _, wanted = (part.strip() for part in request.partition("="))
    dials = {fold(dial.name.removeprefix("case.")): dial for dial in _dials(case)}
    key = fold(name).removeprefix("case.").removeprefix("timeline.")
    if (dial := dials.get(key) or dials.get(f"lead:{key}") or dials.get(f"tokens.{key}")) is None:
        raise UsageError(f"This case has no {quoted(name)} to sweep. {did_you_mean(key, dials, _NAMES, 80)}")
    parts = [part.strip() for part in wanted.split(",") if part.strip()]
    positions = {each for part in parts for each in _positions(dial, part)} if parts else set(_near(dial))
    if len(positions) > MOST_VALUES:
        raise UsageError(f"A sweep tries at most {MOST_VALUES} values. Narrow the range, or give a step: `0..600/60`.")
    return dial, sorted(positions)


def _positions(dial: Dial, text: str) -> list[int]:
    ends, _, stride = (part.strip() for part in text.partition("/"))
    if ".." not in ends:
        return [dial.position(text)]
    first, last = (dial.position(end.strip()) for end in ends.split("..", 1))
    if dial.sort == "time" and (first < DAY) != (last < DAY):
        raise UsageError(f"In {quoted(text)}, name the day at both ends or at neither.")
    if first > last:
        raise UsageError(f"The range {quoted(text)} runs backwards. Write the earlier or smaller end first.")
    step = parse_duration(stride) if stride else dial.step
    if not step or step % dial.step:
        raise UsageError(f"The step of this range must be a multiple of {dial.step}, and {quoted(stride)} is none.")
    every = range(first, last + 1, step)
    if dial.sort != "time":
        return list(every[: MOST_VALUES + 1])
    # A range through several days passes over the nights.
    return [each for each in every if dial.is_in_hours(each) or each == first]


def _near(dial: Dial) -> Iterator[int]:
    if dial.written is None:
        raise UsageError(f"The case gives `{dial.name}` no value, so name a range, as in `{dial.name}=10:00..12:00`.")
    for steps in range(-_VALUES_EACH_WAY, _VALUES_EACH_WAY + 1):
        position = dial.written + steps * dial.step
        is_same_day = dial.sort in ("minutes", "count") or position // DAY == dial.written // DAY
        if position >= dial.least and is_same_day and dial.is_in_hours(position):
            yield position


def _dials(case: Compiled) -> Iterator[Dial]:
    """All that a repair may change, and the ends of windows that are not written."""
    machine, knobs = case.machine, list[Knob]()
    for lead in machine.leads if machine.clock.is_timed else ():
        knobs += (Knob(lead.subject, end, (*lead.trail, end), None, ()) for end in ("from", "until"))
        for mechanic in MECHANICS:
            knobs += mechanic.lead_knobs(case.written_lead(lead), lead, machine)
    knobs += (knob for mechanic in MECHANICS for knob in mechanic.case_knobs(case.model, machine))
    for knob in knobs:
        yield Dial(f"{knob.subject}.{knob.field}", knob.trail, _sort(knob), knob.before, machine.clock, knob.is_steady)


def _sort(knob: Knob) -> Literal["end", "time", "minutes", "count"]:
    if knob.field == "end":
        return "end"
    if knob.field in ("from", "until"):
        return "time"
    return "count" if knob.field == "choose" or knob.trail[0] == "tokens" else "minutes"
