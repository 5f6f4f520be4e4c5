"""What if: the verdict, the slack and the odds of a case, for each value that one of its fields might have."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from casewright.findings.finding import Verdict
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.dials import Dial
from casewright.games.investigation.analyses.skill import brief_odds, plays_per_skill
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.compiler import edited_with_findings
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.odds import SkillOdds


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
            trials.append(
                Trial(dial.shown(position), "invalid", problem=f"{fault.subject.replace(':', ' ', 1)}: {fault.message}")
            )
        else:
            trials.append(Trial(dial.shown(position)))
            provers[at] = prover.variant(machine)

    def verdict(trial: Trial, asked: Prover) -> Trial:
        return replace(trial, verdict="solvable" if asked.find(Goal(asked.machine.solution)) else "unsolvable")

    def odds(trial: Trial, asked: Prover) -> Trial:
        return replace(trial, by_skill=brief_odds(asked.machine, plays, seed, deadline) or ())

    is_complete = False
    with suppress(OutOfTime), case.within(deadline):
        for add in (verdict, odds, _with_slack):
            for at, asked in provers.items():
                deadline.enforce()
                deadline.progress(f"Trying {dial.name} = {trials[at].value}")
                trials[at] = add(trials[at], asked)
        is_complete = all(trials[at].by_skill for at in provers) or not plays_per_skill(case.machine, plays)
    written = None if dial.written is None else dial.shown(dial.written)
    return Sweep(field=dial.name, written=written, seed=seed, values=tuple(trials), complete=is_complete)


def _with_slack(trial: Trial, prover: Prover) -> Trial:
    clock = prover.machine.clock
    if not clock.is_timed or (fastest := prover.fastest(Goal(prover.machine.solution))) is None:
        return trial
    return replace(trial, finish=clock.time(fastest.finish), slack=(clock.last - fastest.finish) * clock.step)
