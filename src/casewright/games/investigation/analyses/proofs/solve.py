"""The fastest solving play, and the best score."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from casewright.findings.finding import Verdict
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.conflict import smaller_conflicts
from casewright.games.investigation.analyses.proofs.remembering import afresh
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import ALWAYS, Condition, Settles, State, all_of, atoms
from casewright.games.investigation.machine.model import Question
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal, Prover, Unsettled
from casewright.games.investigation.prover.context import Engine
from casewright.games.investigation.prover.engines import WITHOUT_GRAPH
from casewright.games.replies import Solution

_SECONDS_FOR_REASONS = 0.5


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
    """Moves such as "3.1", the first lead of card 3, "go:quay" and "wait"."""
    conflict: tuple[str, ...] = ()
    """Questions that no one play answers together."""
    reasons: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """For each question with `finds` that a solving play answers: clues that settle it, with none to spare."""


def solve(case: Compiled, deadline: Deadline, engines: Sequence[Engine] = WITHOUT_GRAPH) -> InvestigationSolution:
    """When time runs out, gives the best that was found."""
    case = afresh(case)
    machine, clock = case.machine, case.machine.clock
    prover = Prover(machine, deadline, engines=engines, afresh=True)
    verdict: Verdict = "unknown"
    fastest, richest, best_score, optimal = None, Play((prover.first,)), 0, False
    conflict: list[str] = []
    reasons: dict[str, tuple[str, ...]] = {}

    def keep_if_richer(found: Play) -> None:
        nonlocal richest, best_score
        if (points := play.score(machine, found.end)) > best_score:
            richest, best_score = found, points

    with suppress(OutOfTime), case.within(deadline):
        best_score = play.score(machine, richest.end)
        deadline.progress("Looking for the fastest solving play")
        for found in prover.better_plays(Goal(machine.solution, aim="fastest")):
            verdict, fastest = "solvable", found
            deadline.settled = f"solvable by {clock.time(found.finish)}" if clock.is_timed else verdict
            deadline.progress("Looking for a faster play")
            best_score = max(best_score, play.score(machine, found.end))
        if fastest is None:
            verdict, conflict = "unsolvable", [question.name for question in machine.required]
            deadline.settled = verdict
            for smaller in smaller_conflicts(prover, keep_if_richer):
                conflict = smaller
        deadline.progress("Looking for the best score")
        for found in _richer_plays(prover, best_score, conflict):
            keep_if_richer(found)
        optimal = True
    if fastest:
        # They belong to the play, so they are sought even when time has run out.
        with suppress(OutOfTime), case.within(deadline.part(max(deadline.remaining, _SECONDS_FOR_REASONS))):
            reasons = dict(_reasons(case, fastest.end))
    timed = fastest if clock.is_timed else None
    return InvestigationSolution(
        verdict=verdict,
        finish=clock.time(timed.finish) if timed else None,
        slack=(clock.last - timed.finish) * clock.step if timed else None,
        optimal=optimal,
        best_score=best_score,
        max_score=sum(question.points for question in machine.questions),
        play=(fastest or richest).names,
        conflict=tuple(conflict),
        reasons=reasons,
    )


def _reasons(case: Compiled, end: State) -> Iterator[tuple[str, tuple[str, ...]]]:
    for question in play.answered(case.machine, end) if case.deduction else ():
        for test, _ in atoms(question.needs):
            if isinstance(test, Settles) and case.deduction:
                yield question.name, case.deduction.reasons(question.name, test.known(end)) or ()


def _richer_plays(prover: Prover, points: int, conflict: list[str]) -> Iterator[Play]:
    """Plays that score ever more than this. Once they end without `OutOfTime`, no play scores more."""
    machine = prover.machine
    if points == sum(question.points for question in machine.questions):
        return
    possible = [question for question in machine.questions if question.points and prover.find(Goal(question.needs))]
    total = sum(question.points for question in possible)
    worth = {question.name: question.points for question in possible}
    # Every play misses a question of the conflict.
    ceiling = total - min((worth.get(name, 0) for name in conflict), default=0)
    is_near = len(conflict) > 1 and total - points <= max(worth.values(), default=0)
    for found in _greedy(prover.cheaply(), possible) if points < ceiling and not is_near else ():
        if play.score(machine, found.end) > points:
            points = play.score(machine, found.end)
            yield found
    if points < ceiling:
        # A better play cannot do without a question that is worth all that this one lacks.
        vital = [question for question in possible if question.points >= total - points]
        prizes = tuple((question.needs, question.points) for question in possible if question not in vital)
        least = points + 1 - sum(question.points for question in vital)
        test = all_of(question.needs for question in vital)
        goal = Goal(test, prizes=prizes, least_points=least, aim="richest") if prizes else Goal(test)
        for found in prover.better_plays(goal):
            yield found
            if play.score(machine, found.end) == ceiling:
                return


def _greedy(cheap: Prover, questions: list[Question]) -> Iterator[Play]:
    """Tries all questions at once, or else takes on one after another while the cheap engines find a play."""
    test: Condition = ALWAYS
    for group in [questions, *([each] for each in sorted(questions, key=lambda each: -each.points))]:
        more = all_of((test, *(question.needs for question in group)))
        with suppress(Unsettled):
            if found := cheap.find(Goal(more)):
                yield found
                test = more
                if group is questions:
                    return
