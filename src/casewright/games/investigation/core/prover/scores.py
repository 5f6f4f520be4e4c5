"""The most points that one play can earn."""

from collections.abc import Iterator
from contextlib import suppress

from casewright.games.investigation.core import play
from casewright.games.investigation.core.needs import ALWAYS, Need, all_of, holds
from casewright.games.investigation.core.plot import Lead, Question
from casewright.games.investigation.core.prover.goals import Goal, Play, played_out
from casewright.games.investigation.core.prover.prover import Prover
from casewright.games.investigation.core.prover.solving import Wish
from casewright.games.investigation.core.prover.steps import Judge, Step, Unsettled


def richer_plays(prover: Prover, best: Play) -> Iterator[Play]:
    """Plays that score ever more than `best`. Once they end without `OutOfTime`, no play scores more."""
    plot = prover.plot
    possible = [
        question
        for question in plot.questions
        if question.points and (holds(question.needs, best.end.held) or prover.find(Goal(question.needs)))
    ]
    points, ceiling = play.score(plot, best.end), sum(question.points for question in possible)
    for found in _greedy(prover, possible) if points < ceiling else ():
        if play.score(plot, found.end) > points:
            points = play.score(plot, found.end)
            yield found

    def replay(order: list[Lead]) -> Play | None:
        """Plays to the end to see what is won, and again to stop as soon as it is."""
        whole = played_out(plot, prover.first, Goal(ALWAYS, after=plot.last * plot.is_timed), order, whole=True)
        won = all_of(question.needs for question in possible if whole and holds(question.needs, whole.end.held))
        return played_out(plot, prover.first, Goal(won), order)

    prizes = [(question.needs, question.points) for question in possible]
    if points < ceiling and (task := prover.tasks.of(Goal(ALWAYS), prizes=prizes)):
        judge = Judge(replay, lambda found: -play.score(plot, found.end))
        if bounded := prover.steps.bound(task):
            yield from prover.steps.solve(bounded, judge, Wish(-ceiling, -points - 1))


def _greedy(prover: Prover, questions: list[Question]) -> Iterator[Play]:
    """Tries all questions at once, or else takes on one after another while the cheap steps find a play."""
    cheap = Prover(prover.plot, prover.deadline, steps=prover.steps.allowed & Step.CHEAP)
    need: Need = ALWAYS
    for group in [questions, *([each] for each in sorted(questions, key=lambda each: -each.points))]:
        more = all_of((need, *(question.needs for question in group)))
        with suppress(Unsettled):
            if found := cheap.find(Goal(more)):
                yield found
                need = more
                if group is questions:
                    return
