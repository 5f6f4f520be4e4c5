"""What if: the verdict, the slack and the odds of a case, for each value that one of its fields might have."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, TypeVar

from casewright.findings.errors import UsageError
from casewright.findings.finding import Verdict
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.tuning.skill import brief_odds, plays_per_skill
from casewright.games.investigation.analyses.tuning.usefulness import KnownWays
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.compiler import edited_with_findings
from casewright.games.investigation.machine.clock import Clock
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.mechanics.days import span, written_end
from casewright.games.investigation.mechanics.mechanic import Knob
from casewright.games.investigation.model import MECHANICS
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.odds import SkillOdds
from casewright.source.names import fold
from casewright.source.times import DAY, Moment, parse_duration, parse_moment

Proved = TypeVar("Proved")

MOST_VALUES = 100
_VALUES_EACH_WAY = 4
_NAMES = "Name `end`, `tokens.NAME`, `card:3.choose`, or a lead's `from`, `until`, `minutes` or `delay` (`3.2.until`)."
_FORMS = {"end": "a time, such as `17:00`", "time": "a time", "minutes": "a number of minutes", "count": "a count"}


@dataclass(frozen=True)
class Axis:
    """The values of a knob, as positions on a number line: counts or minutes. Those of a time run from the start."""

    knob: Knob
    clock: Clock

    @property
    def name(self) -> str:
        return f"{self.knob.subject}.{self.knob.field}"

    @property
    def step(self) -> int:
        return 1 if self.knob.sort == "count" else self.clock.step

    @property
    def least(self) -> int:
        return self.step if self.knob.sort == "end" or self.knob.field == "choose" else 0

    @property
    def written(self) -> int | None:
        """Where the source has it, if it does."""
        before = self.knob.before
        if isinstance(before, Moment):
            return self._position_of(before)
        if not isinstance(before, int):
            return None
        return span(self._start, before) if self.knob.sort == "end" else before

    @property
    def _start(self) -> int:
        return self.clock.first_minute or 0

    def _position_of(self, moment: Moment) -> int:
        """A time that names no day counts as day 0."""
        return (moment.day or 0) * DAY + span(self._start, moment.minute)

    def position(self, text: str) -> int:
        position = None
        if self.knob.sort == "count":
            position = int(text) if re.fullmatch("[0-9]{1,9}", text) else None
        elif self.knob.sort == "minutes":
            position = parse_duration(text)
        elif (moment := parse_moment(text)) and not (moment.day and self.knob.sort == "end"):
            position = self._position_of(moment)
        if position is None:
            raise UsageError(f"`{self.name}` takes {_FORMS[self.knob.sort]}, and {quoted(text)} is none.")
        if position < self.least:
            raise UsageError(f"`{self.name}` cannot be {text}: the least is {self.shown(self.least)}.")
        if position % DAY % self.step if self.knob.sort == "time" else position % self.step:
            raise UsageError(f"{quoted(text)} does not fit the timeline, whose spaces last {self.step} minutes.")
        return position

    def value(self, position: int) -> object:
        """As the model holds it."""
        minute = (self._start + position) % DAY
        if self.knob.sort == "time":
            return Moment(minute, position // DAY or None)
        return minute if self.knob.sort == "end" else position

    def shown(self, position: int) -> str:
        """As it is written in the source."""
        if self.knob.sort == "end":
            return written_end(self._start, (self._start + position) % DAY)
        return str(self.value(position))

    def is_monotone_over(self, positions: Sequence[int]) -> bool:
        """Times with a day and times without one are in no order."""
        return self.knob.is_monotone and (self.knob.sort != "time" or (positions[0] < DAY) == (positions[-1] < DAY))

    def is_in_hours(self, position: int) -> bool:
        return self.knob.sort != "time" or position % DAY < self.clock.width * self.step


def read_request(case: Compiled, request: str) -> tuple[Axis, list[int]]:
    """The axis, and its positions in rising order. Raises `UsageError`."""
    name, _, wanted = (part.strip() for part in request.partition("="))
    every = (Axis(knob, case.machine.clock) for knob in _knobs(case))
    axes = {fold(axis.name.removeprefix("case.")): axis for axis in every}
    key = fold(name).removeprefix("case.").removeprefix("timeline.")
    if (axis := axes.get(key) or axes.get(f"lead:{key}") or axes.get(f"tokens.{key}")) is None:
        raise UsageError(f"This case has no {quoted(name)} to sweep. {did_you_mean(key, axes, _NAMES, 80)}")
    parts = [part.strip() for part in wanted.split(",") if part.strip()]
    positions = {each for part in parts for each in _positions(axis, part)} if parts else set(_near_written(axis))
    if len(positions) > MOST_VALUES:
        raise UsageError(f"A sweep tries at most {MOST_VALUES} values. Narrow the range, or give a step: `0..600/60`.")
    return axis, sorted(positions)


def _positions(axis: Axis, text: str) -> list[int]:
    ends, _, stride = (part.strip() for part in text.partition("/"))
    if ".." not in ends:
        return [axis.position(text)]
    first, last = (axis.position(end.strip()) for end in ends.split("..", 1))
    if axis.knob.sort == "time" and (first < DAY) != (last < DAY):
        raise UsageError(f"In {quoted(text)}, name the day at both ends or at neither.")
    if first > last:
        raise UsageError(f"The range {quoted(text)} runs backwards. Write the earlier or smaller end first.")
    step = parse_duration(stride) if stride else axis.step
    if not step or step % axis.step:
        raise UsageError(f"The step of this range must be a multiple of {axis.step}, and {quoted(stride)} is none.")
    every = range(first, last + 1, step)
    if axis.knob.sort != "time":
        return list(every[: MOST_VALUES + 1])
    # A range through several days passes over the nights.
    return [each for each in every if axis.is_in_hours(each) or each == first]


def _near_written(axis: Axis) -> Iterator[int]:
    if axis.written is None:
        raise UsageError(f"The case gives `{axis.name}` no value, so name a range, as in `{axis.name}=10:00..12:00`.")
    for steps in range(-_VALUES_EACH_WAY, _VALUES_EACH_WAY + 1):
        position = axis.written + steps * axis.step
        is_same_day = axis.knob.sort in ("minutes", "count") or position // DAY == axis.written // DAY
        if position >= axis.least and is_same_day and axis.is_in_hours(position):
            yield position


def _knobs(case: Compiled) -> Iterator[Knob]:
    """All that a repair may change, and the ends of windows that are not written. The last of a name counts."""
    machine = case.machine
    for lead in machine.leads if machine.clock.is_timed else ():
        yield from (Knob(lead.subject, end, (*lead.trail, end), "time", None, ()) for end in ("from", "until"))
        for mechanic in MECHANICS:
            yield from mechanic.lead_knobs(case.written_lead(lead), lead, machine)
    for mechanic in MECHANICS:
        yield from mechanic.case_knobs(case.model, machine)


@dataclass(frozen=True)
class Trial:
    """The case with one value. All is proved but `by_skill`; what time did not allow is null or empty."""

    value: str
    verdict: Verdict = "unknown"
    finish: str | None = None
    slack: int | None = None
    by_skill: tuple[SkillOdds, ...] = ()
    problem: str | None = None
    """Why the case is invalid with this value."""
    events_cut: tuple[str, ...] = ()
    """The times of the events that do not happen, since the day is over by then."""


@dataclass(frozen=True, kw_only=True)
class Sweep:
    format: Literal[1] = 1
    kind: Literal["investigation"] = "investigation"
    field: str
    written: str | None
    """The value that the source has."""
    seed: int
    values: tuple[Trial, ...]
    complete: bool


def sweep(case: Compiled, axis: Axis, positions: Sequence[int], deadline: Deadline, *, plays: int, seed: int) -> Sweep:
    """All verdicts come first, then the odds, and last the slack, which is the hardest to prove."""
    trials, provers, prover = list[Trial](), dict[int, Prover](), Prover(case.machine, deadline)
    for at, position in enumerate(positions):
        machine, findings = edited_with_findings(case, {axis.knob.trail: axis.value(position)})
        if fault := next((finding for finding in findings if finding.invalidates), None):
            problem = f"{fault.subject.replace(':', ' ', 1)}: {fault.message}"
            trials.append(Trial(axis.shown(position), "invalid", problem=problem))
        else:
            moments = map(case.machine.clock.moment, case.machine.events)
            cut = tuple(str(moment) for moment in moments if machine.clock.is_after_hours(moment))
            trials.append(Trial(axis.shown(position), events_cut=cut))
            provers[at] = prover.variant(machine)

    solving: list[str] = []

    def asked(at: int) -> Prover:
        deadline.enforce()
        verdicts = Counter(trial.verdict for trial in trials if trial.verdict != "unknown")
        deadline.settled = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.items())
        deadline.progress(f"Trying {axis.name} = {trials[at].value}")
        return provers[at]

    def like_the_last(at: int) -> Play | None:
        """The leads that solved one value mostly solve the next, and are hard to better."""
        leads = {lead.name: lead for lead in provers[at].machine.leads}
        order = (leads[name] for name in solving if name in leads)
        return asked(at).steered(Goal(provers[at].machine.solution), order)

    def verdict(at: int) -> Verdict:
        if found := like_the_last(at) or asked(at).find(Goal(provers[at].machine.solution)):
            solving[:] = found.names
        return "solvable" if found else "unsolvable"

    def finish(at: int) -> Moment:
        machine, known = provers[at].machine, like_the_last(at)
        fastest = asked(at).fastest(Goal(machine.solution, by=known.finish - 1 if known else None)) or known
        assert fastest
        solving[:] = fastest.names
        return machine.clock.moment(fastest.finish)

    # An event that is cut from one day may have harmed the next.
    cuts_differ = case.machine.clock.days > 1 and len({trials[at].events_cut for at in provers}) > 1
    is_complete, is_monotone = False, axis.is_monotone_over(positions) and not cuts_differ
    with suppress(OutOfTime), case.within(deadline):
        for at, proved in _bisected(verdict, list(provers), is_monotone=is_monotone):
            trials[at] = replace(trials[at], verdict=proved)
        known = KnownWays()
        for at in provers:
            is_solvable = trials[at].verdict == "solvable"
            odds = brief_odds(asked(at).machine, plays, seed, deadline, is_solvable=is_solvable, known=known)
            trials[at] = replace(trials[at], by_skill=odds or ())
        timed = [at for at in provers if trials[at].verdict == "solvable" and case.machine.clock.is_timed]
        for at, moment in _bisected(finish, timed, is_monotone=is_monotone):
            clock = provers[at].machine.clock
            trials[at] = replace(trials[at], finish=str(moment), slack=(clock.last - clock.space(moment)) * clock.step)
        is_complete = all(trials[at].by_skill for at in provers) or not plays_per_skill(case.machine, plays)
    written = None if axis.written is None else axis.shown(axis.written)
    return Sweep(field=axis.name, written=written, seed=seed, values=tuple(trials), complete=is_complete)


def _bisected(prove: Callable[[int], Proved], row: Sequence[int], *, is_monotone: bool) -> Iterator[tuple[int, Proved]]:
    """The answer at each place. A monotone row is bisected: between two places that agree, nothing is proved."""
    known = cache(prove)
    stretches = [row] if row else []
    while stretches:
        stretch = stretches.pop()
        if not is_monotone or len(stretch) <= 2:
            yield from ((at, known(at)) for at in stretch)
        elif known(stretch[0]) == known(stretch[-1]):
            yield from ((at, known(stretch[0])) for at in stretch)
        else:
            middle = len(stretch) // 2
            stretches += (stretch[middle:], stretch[: middle + 1])
