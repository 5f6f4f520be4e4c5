"""Whether the case as a whole can be solved, and as its designer expects."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

from casewright.findings.finding import Finding
from casewright.findings.rule import Rule, investigation
from casewright.findings.source_rules import EXPECTATION, UNSOLVABLE
from casewright.findings.wording import counted, listed
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.analyses.proofs.conflict import least_last_space, smaller_conflicts, together
from casewright.games.investigation.analyses.proofs.repairs import SHORTER_LEADS, Cures, advice
from casewright.games.investigation.analyses.proofs.routes import minutes_words
from casewright.games.investigation.checks.registry import check, undecided
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal
from casewright.games.investigation.prover.survey import Survey

_NEED_LESS, _AS_A_BONUS = "change what they need", "make one of them a bonus"
_MOST_PLANS = 4

NO_QUESTIONS = Rule(
    "no-questions",
    "warning",
    "There is nothing to solve.",
    "The case has no `questions`, or only bonus ones, so any play solves it and `solvable` says little.",
    investigation("cards: {1: {text: The cabinet is empty.}}\nquestions: {}"),
)


@check(NO_QUESTIONS)
def no_questions(case: Compiled, survey: Survey) -> Iterator[Finding]:
    if not case.machine.required:
        has = "only bonus questions" if case.machine.questions else "no questions"
        trail = ("questions",) if case.machine.questions else ("title",)
        help = "Add a question under `questions`, with its `ask`, `answer` and `needs`."
        yield case.source.finding(NO_QUESTIONS, trail, f"The case has {has}, so any play solves it.", help, key=True)


@check(EXPECTATION)
def expectations(case: Compiled, survey: Survey) -> Iterator[Finding]:
    machine, clock, expect = case.machine, case.machine.clock, case.model.expect
    if expect and expect.cards not in (None, len(machine.cards)):
        message = f"The case has {counted(len(machine.cards), 'card')}, not the {expect.cards} that you expect."
        yield case.source.finding(EXPECTATION, ("expect", "cards"), message, "Add or remove cards, or change this.")
    if not expect or not expect.slack or survey.verdict != "solvable":
        return
    try:
        if _has_slack_within(survey, expect.slack.min, expect.slack.max):
            return
        fastest = survey.prover.fastest(Goal(machine.solution))
    except OutOfTime:
        yield undecided(case, ("expect", "slack"), "the slack is as you expect")
        return
    assert fastest is not None
    slack = (clock.last - fastest.finish) * clock.step
    has = f"A perfect play is done at {clock.time(fastest.finish)}, with {counted(slack, 'minute')} to spare"
    if expect.slack.min is not None and slack < expect.slack.min:
        message, help = (
            f"{has}; you expect at least {expect.slack.min}.",
            "Let players finish sooner, or end the timeline later.",
        )
        yield case.source.finding(EXPECTATION, ("expect", "slack", "min"), message, help)
    if expect.slack.max is not None and slack > expect.slack.max:
        message, help = (
            f"{has}; you expect at most {expect.slack.max}.",
            "Make the answers take longer, or end the timeline sooner.",
        )
        yield case.source.finding(EXPECTATION, ("expect", "slack", "max"), message, help)


def _has_slack_within(survey: Survey, least: int | None, most: int | None) -> bool:
    """Two questions that are far from the edge are quicker to settle than where the edge is."""
    clock, solution = survey.machine.clock, survey.machine.solution

    def can_spare(minutes: int) -> bool:
        return survey.prover.find(Goal(solution, by=clock.last - math.ceil(minutes / clock.step))) is not None

    return (not least or can_spare(least)) and (most is None or not can_spare(most + 1))


@check(UNSOLVABLE)
def unsolvable(case: Compiled, survey: Survey) -> Iterator[Finding]:
    if survey.verdict == "unknown":
        yield undecided(case, ("questions",), "the case can be solved")
    if survey.verdict != "unsolvable":
        return
    names = [question.name for question in case.machine.required]
    plays: list[Play] = []
    try:
        for smaller in smaller_conflicts(survey.prover, plays.append):
            names = smaller
    except OutOfTime:
        survey.wants_more = True
        yield undecided(case, ("questions",), "fewer questions clash than those listed")
    words = listed([f"`{name}`" for name in names], most=30)
    details: dict[str, Any] = {}
    if len(names) == 1:
        message, help = f"no play answers {words}.", "Mend that question, or make it a bonus."
    else:
        why, help, details = _clash(case, survey, names, plays)
        message = f"no one play answers {'both' if len(names) == 2 else 'all of'} {words}. {why}".strip()
    message = f"The case cannot be solved: {message}"
    yield case.source.finding(UNSOLVABLE, ("questions",), message, help, key=True, conflict=names, **details)


def _clash(case: Compiled, survey: Survey, names: list[str], plays: list[Play]) -> tuple[str, str, dict[str, Any]]:
    """Why questions clash, what would help, and details. `plays` each answer some of them."""
    clock, cures, goal = case.machine.clock, Cures(case, survey), partial(together, names=names)
    details: dict[str, Any] = {}
    try:
        if clock.days == 1:
            details["minutes_short"] = None
            if (last := least_last_space(case, survey.prover, names)) is not None:
                why = f"Together they take until {clock.time(last)}: {minutes_words(case, last - clock.last)} too long."
                shorter = ["shorten leads on the way"] if cures.is_proved(SHORTER_LEADS, goal) else []
                help = advice(*shorter, "end the timeline later", _AS_A_BONUS)
                return why, help, {"minutes_short": (last - clock.last) * clock.step}
    except OutOfTime:
        survey.wants_more = True
        return "", advice(_NEED_LESS, _AS_A_BONUS), {}
    clashing = [question.needs for question in case.machine.required if question.name in names]
    nearly = (each for each in plays if sum(not needs.holds(each.end) for needs in clashing) == 1)
    found = cures.of(goal, [each.leads for each in nearly][-_MOST_PLANS:])
    causes = [found[0].cause] if found else []
    causes += ["A longer day would not help."] if clock.is_timed and clock.days == 1 else []
    return " ".join(causes), advice(*([cure.help for cure in found] or [_NEED_LESS]), _AS_A_BONUS), details
