"""What if: the verdict, the slack and the odds of a case, for each value that one of its fields might have."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, TypeVar

from casewright.findings.finding import Verdict
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.dials import Dial
from casewright.games.investigation.analyses.skill import brief_odds, plays_per_skill
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.compiler import edited_with_findings
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.odds import SkillOdds
from casewright.source.times import Moment

Proved = TypeVar("Proved")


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


def sweep(case: Compiled, dial: Dial, positions: Sequence[int], deadline: Deadline, *, plays: int, seed: int) -> Sweep:
    """All verdicts come first, then the odds, and last the slack, which is the hardest to prove."""
    trials, provers, prover = list[Trial](), dict[int, Prover](), Prover(case.machine, deadline)
    for at, position in enumerate(positions):
        machine, findings = edited_with_findings(case, {dial.trail: dial.value(position)})
        if fault := next((finding for finding in findings if finding.invalidates), None):
            problem = f"{fault.subject.replace(':', ' ', 1)}: {fault.message}"
            trials.append(Trial(dial.shown(position), "invalid", problem=problem))
        else:
            moments = map(case.machine.clock.moment, case.machine.events)
            cut = tuple(str(moment) for moment in moments if machine.clock.is_after_hours(moment))
            trials.append(Trial(dial.shown(position), events_cut=cut))
            provers[at] = prover.variant(machine)

    def asked(at: int) -> Prover:
        deadline.enforce()
        deadline.progress(f"Trying {dial.name} = {trials[at].value}")
        return provers[at]

    def verdict(at: int) -> Verdict:
        return "solvable" if asked(at).find(Goal(provers[at].machine.solution)) else "unsolvable"

    def finish(at: int) -> Moment | None:
        fastest = asked(at).fastest(Goal(provers[at].machine.solution))
        return provers[at].machine.clock.moment(fastest.finish) if fastest else None

    # An event that is cut from one day may have harmed the next.
    cuts_differ = case.machine.clock.days > 1 and len({trials[at].events_cut for at in provers}) > 1
    is_complete, is_steady = False, dial.is_steady_over(positions) and not cuts_differ
    with suppress(OutOfTime), case.within(deadline):
        for at, proved in _each(verdict, list(provers), is_steady=is_steady):
            trials[at] = replace(trials[at], verdict=proved)
        for at in provers:
            trials[at] = replace(trials[at], by_skill=brief_odds(asked(at).machine, plays, seed, deadline) or ())
        timed = [at for at in provers if trials[at].verdict == "solvable" and case.machine.clock.is_timed]
        for at, moment in _each(finish, timed, is_steady=is_steady):
            assert moment
            clock = provers[at].machine.clock
            trials[at] = replace(trials[at], finish=str(moment), slack=(clock.last - clock.space(moment)) * clock.step)
        is_complete = all(trials[at].by_skill for at in provers) or not plays_per_skill(case.machine, plays)
    written = None if dial.written is None else dial.shown(dial.written)
    return Sweep(field=dial.name, written=written, seed=seed, values=tuple(trials), complete=is_complete)


def _each(prove: Callable[[int], Proved], row: Sequence[int], *, is_steady: bool) -> Iterator[tuple[int, Proved]]:
    """Where the answer moves only one way along the row, it holds between any two places that agree."""
    known = cache(prove)
    stretches = [row] if row else []
    while stretches:
        stretch = stretches.pop()
        if not is_steady or len(stretch) <= 2:
            yield from ((at, known(at)) for at in stretch)
        elif known(stretch[0]) == known(stretch[-1]):
            yield from ((at, known(stretch[0])) for at in stretch)
        else:
            middle = len(stretch) // 2
            stretches += (stretch[middle:], stretch[: middle + 1])
