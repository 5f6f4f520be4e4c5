"""A sweep as a table and as a page, and the plots of odds that other pages share."""

from collections.abc import Iterator, Sequence
from functools import partial

from casewright.findings.wording import columns, listed
from casewright.games.deadline import Deadline
from casewright.games.interface import Study
from casewright.games.investigation.analyses.tuning.skill import BRIEF
from casewright.games.investigation.analyses.tuning.sweep import Axis, Sweep, Trial, read_request, sweep
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.views.text import MODEL, RAN_OUT, TOO_LARGE, bar, paragraph, text_of
from casewright.games.odds import Estimate, SkillOdds, percent_and_interval
from casewright.games.replies import Proof, Reply
from casewright.render.report import Curve, DataPoint, LineChart, Part, Section, Table
from casewright.source.prose.text import plain
from casewright.source.times import DAY

_IN_BARS = BRIEF.index(0.5)


def sweep_study(case: Compiled, request: str, deadline: Deadline, *, plays: int, seed: int) -> Study[Sweep]:
    axis, positions = read_request(case, request)
    found = sweep(case, axis, positions, deadline, plays=plays, seed=seed)
    rows = [[*_headings(axis), f"At skill {BRIEF[_IN_BARS]:.0%}"]]
    rows += (
        [*_row(found, axis, each), bar(each.by_skill[_IN_BARS].solved) if each.by_skill else ""]
        for each in found.values
    )
    heading = f"{plain(case.model.title)}: what if {_what(axis)} were different?"
    text = text_of([heading], columns(rows, right=range(2, len(rows[0]) - 1)), *map(paragraph, _notes(found)))
    return Study(Reply(found, text, found.complete), partial(_sections, found, axis, positions))


def _what(axis: Axis) -> str:
    subject, _, field = axis.name.rpartition(".")
    if axis.knob.sort == "end":
        return "the end of the day"
    if axis.knob.trail[0] == "tokens":
        return f"the starting count of {axis.knob.trail[1]}"
    if axis.knob.trail[0] == "places":
        return f"the journey from {axis.knob.trail[1]} to {axis.knob.trail[-1]}"
    return f"the “{field}” of {subject.replace(':', ' ', 1)}"


def _headings(axis: Axis) -> list[str]:
    slack = ["Slack"] if axis.clock.is_timed else []
    return ["Value", "Verdict", *slack, *(f"Skill {skill:.0%}" for skill in BRIEF)]


def _row(found: Sweep, axis: Axis, trial: Trial) -> list[str]:
    value = f"{trial.value} (as written)" if trial.value == found.written else trial.value
    slack = [_slack_words(trial)] if axis.clock.is_timed else []
    odds = [percent_and_interval(each.solved) for each in trial.by_skill] or ["–"] * len(BRIEF)
    return [value, trial.verdict, *slack, *odds]


def _slack_words(trial: Trial) -> str:
    if trial.slack is None:
        return "undecided" if trial.verdict == "solvable" else "–"
    return f"{trial.slack} min"


def _notes(found: Sweep) -> Iterator[str]:
    if not found.complete:
        yield RAN_OUT
    if invalid := [each for each in found.values if each.problem]:
        values = listed([each.value for each in invalid], "or")
        yield f"With {values} the case is invalid, as `check` would say of {invalid[-1].problem}"
    if cut := found.values[0].events_cut:
        events = f"the {'event' if len(cut) == 1 else 'events'} at {listed(cut)}"
        yield f"A day has no events after its end, so {found.values[0].value} is played without {events}."
    if plays := next((each.by_skill[0].plays for each in found.values if each.by_skill), None):
        yield (
            f"Verdicts and slack are proved. Each chance of solving is from {plays:,} simulated plays, "
            f"with its 95% confidence interval. {MODEL}"
        )
    elif found.complete and len(invalid) < len(found.values):
        yield TOO_LARGE


def _sections(found: Sweep, axis: Axis, positions: Sequence[int], _proof: Proof) -> list[Section]:
    def x_of(position: int) -> int:
        """The nights take no room."""
        day, within = divmod(position, DAY) if axis.knob.sort == "time" else (0, position)
        return day * axis.clock.width * axis.step + within

    def odds(x: int, trial: Trial, at: int) -> DataPoint:
        return _point(x, trial.by_skill[at].solved) if trial.by_skill else DataPoint(x, None, "–")

    trials = dict(zip(map(x_of, positions), found.values, strict=True))
    is_in_range = axis.written is not None and positions[0] <= axis.written <= positions[-1]
    chart = partial(
        LineChart,
        x_title=f"{_what(axis)}, in minutes" if axis.knob.sort == "minutes" else _what(axis),
        x_labels={x: trial.value for x, trial in trials.items()},
        marks=((x_of(axis.written or 0), "as written"),) if is_in_range else (),
    )
    curves = [
        Curve(f"Skill {skill:.0%}", tuple(odds(x, trial, at) for x, trial in trials.items()))
        for at, skill in enumerate(BRIEF)
        if skill
    ]
    parts: list[Part] = [chart("The chance of solving", curves=tuple(reversed(curves)), y_format="{:.0%}", full=1)]
    if any(trial.slack is not None for trial in found.values):
        slack = Curve("Slack", tuple(DataPoint(x, trial.slack, _slack_words(trial)) for x, trial in trials.items()))
        parts.append(chart("Time to spare in a perfect play", curves=(slack,), y_format="{:g} min"))
    rows = tuple(tuple(_row(found, axis, trial)) for trial in found.values)
    parts += [Table("Each value", tuple(_headings(axis)), rows), *_notes(found)]
    return [Section(f"What if {_what(axis)} were different?", tuple(parts))]


def _point(x: float, estimate: Estimate) -> DataPoint:
    return DataPoint(x, estimate.value, percent_and_interval(estimate), (estimate.low, estimate.high))


def skill_chart(curve: Sequence[SkillOdds], marks: tuple[tuple[float, str], ...] = ()) -> LineChart:
    return LineChart(
        "The chance of solving, by skill",
        "Skill",
        (Curve("Solves the case", tuple(_point(each.skill, each.solved) for each in curve)),),
        x_labels={each.skill: f"{each.skill:.0%}" for each in curve},
        y_format="{:.0%}",
        full=1,
        marks=marks,
        note=f"{MODEL} The band is the 95% confidence interval of {curve[0].plays:,} plays for each skill.",
    )
