"""Why a case cannot be solved: the questions that clash, and the time that they lack."""

from collections.abc import Iterator
from dataclasses import replace

from casewright.games.investigation.core.needs import all_of
from casewright.games.investigation.core.plot import Question
from casewright.games.investigation.core.prover import Goal, Prover
from casewright.source.times import DAY


def smaller_conflicts(prover: Prover) -> Iterator[list[Question]]:
    """Ever shorter lists of questions that no one play answers. From the last, none can be left out."""
    conflict = list(prover.plot.required)
    yield conflict
    for question in conflict:
        if not prover.find(Goal(question.needs)):
            yield [question]
            return
    for question in prover.plot.required:
        prover.deadline.progress(f"Finding the questions that clash: {question.name}")
        rest = [each for each in conflict if each is not question]
        if not prover.find(together(rest)):
            yield (conflict := rest)


def together(questions: list[Question]) -> Goal:
    return Goal(all_of(question.needs for question in questions))


def least_last_space(prover: Prover, goal: Goal) -> int | None:
    """How long the timeline must be for a goal that it is now too short for. None if no length will do."""
    plot = prover.plot
    longest = (DAY - 1) // plot.step if plot.is_timed else 0
    fastest = prover.variant(replace(plot, last=longest)).fastest(goal) if longest > plot.last else None
    if fastest is None:
        return None
    last = max(fastest.finish, plot.last + 1)
    # Nothing is open on the last space, so a play that ends with a free lead may need one more.
    final = fastest.moves[-1]
    ends_freely = last == fastest.finish and final is not None and not final.cost
    return last + 1 if ends_freely and not prover.variant(replace(plot, last=last)).find(goal) else last
