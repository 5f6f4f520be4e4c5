"""The fastest solving play, and the best score."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from casewright.findings.finding import Verdict
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.core import play
from casewright.games.investigation.core.conflict import smaller_conflicts
from casewright.games.investigation.core.plot import Plot, Question
from casewright.games.investigation.core.prover import Goal, Play, Prover, Step, richer_plays
from casewright.games.replies import Solution


@dataclass(frozen=True, kw_only=True)
class InvestigationSolution(Solution):
    """The fastest solving play or, if there is none, one that earns the best score."""

    kind: str | None = "investigation"
    finish: str | None = None
    """The earliest time at which the case is solved, as `H:MM`."""
    slack: int | None = None
    """The minutes from `finish` to the end."""
    optimal: bool = False
    """False if time ran out before `finish`, `best_score` and `conflict` were proved to be the best."""
    best_score: int | None = None
    max_score: int | None = None
    play: tuple[str, ...] = ()
    """Moves such as "3.1", the first lead of card 3, and "wait"."""
    conflict: tuple[str, ...] = ()
    """Questions that no one play answers together."""


def solve(plot: Plot, deadline: Deadline, steps: Step = Step.ALL) -> InvestigationSolution:
    """When time runs out, gives the best that was found."""
    prover = Prover(plot, deadline, steps=steps)
    verdict: Verdict = "unknown"
    fastest, richest, conflict, optimal = None, Play((prover.first,)), list[Question](), False
    with suppress(OutOfTime):
        deadline.progress("Looking for the fastest solving play")
        for found in prover.faster_plays(Goal(plot.solution)):
            verdict, fastest = "solvable", found
        if fastest is None:
            verdict, conflict = "unsolvable", list(plot.required)
        deadline.progress("Looking for the best score")
        for found in richer_plays(prover, fastest or richest):
            richest = found
        for smaller in smaller_conflicts(prover) if conflict else ():
            conflict = smaller
        optimal = True
    timed = fastest if plot.is_timed else None
    return InvestigationSolution(
        verdict=verdict,
        finish=plot.clock(timed.finish) if timed else None,
        slack=(plot.last - timed.finish) * plot.step if timed else None,
        optimal=optimal,
        best_score=max(play.score(plot, each.end) for each in (richest, fastest) if each),
        max_score=sum(question.points for question in plot.questions),
        play=tuple(map(play.move_name, (fastest or richest).moves)),
        conflict=tuple(question.name for question in conflict),
    )


def replayed(plot: Plot, moves: Iterable[str]) -> Play:
    """A play from its moves as they are written."""
    leads = {lead.name: lead for lead in plot.leads}
    return Play(tuple(play.replay(plot, map(leads.get, moves))))
