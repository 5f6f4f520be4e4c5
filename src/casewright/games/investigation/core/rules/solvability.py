"""Whether the case as a whole can be solved, and as its designer expects."""

from collections.abc import Iterator

from casewright.findings.catalogue.investigation import NO_QUESTIONS
from casewright.findings.catalogue.source import EXPECTATION, UNSOLVABLE
from casewright.findings.finding import Finding
from casewright.findings.wording import counted, listed
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.core.conflict import least_last_space, smaller_conflicts, together
from casewright.games.investigation.core.plot import Question
from casewright.games.investigation.core.prover import Goal
from casewright.games.investigation.core.rules.inquiry import Inquiry
from casewright.games.investigation.core.telling import minutes_words


def no_questions(inquiry: Inquiry) -> Iterator[Finding]:
    if not inquiry.plot.required:
        has = "only bonus questions" if inquiry.plot.questions else "no questions"
        trail = ("questions",) if inquiry.plot.questions else ("title",)
        help = "Add a question under `questions`, with its `ask`, `answer` and `needs`."
        yield inquiry.source.finding(NO_QUESTIONS, trail, f"The case has {has}, so any play solves it.", help, key=True)


def unsolvable(inquiry: Inquiry) -> Iterator[Finding]:
    if inquiry.verdict == "unknown":
        yield inquiry.undecided(("questions",), "the case can be solved")
    if inquiry.verdict != "unsolvable":
        return
    conflict = list(inquiry.plot.required)
    try:
        for smaller in smaller_conflicts(inquiry.prover):
            conflict = smaller
    except OutOfTime:
        yield inquiry.undecided(("questions",), "fewer questions clash than those listed")
    names = [question.name for question in conflict]
    words = listed([f"`{name}`" for name in names], most=30)
    details: dict[str, int | None] = {}
    if len(conflict) == 1:
        message, help = f"no play answers {words}.", "Mend that question, or make it a bonus."
    else:
        why, help, details = _clash(inquiry, conflict)
        message = f"no one play answers {'both' if len(conflict) == 2 else 'all of'} {words}. {why}".strip()
    message = f"The case cannot be solved: {message}"
    yield inquiry.source.finding(UNSOLVABLE, ("questions",), message, help, key=True, conflict=names, **details)


def _clash(inquiry: Inquiry, conflict: list[Question]) -> tuple[str, str, dict[str, int | None]]:
    plot = inquiry.plot
    try:
        last = least_last_space(inquiry.prover, together(conflict))
    except OutOfTime:
        inquiry.wants_more = True
        return "", "Give players more time, or make one of these a bonus.", {}
    if last is None:
        help = "Widen a window on the way to their clues, or make one of them a bonus."
        return "Their leads' windows clash, so a longer day would not help.", help, {"minutes_short": None}
    why = f"Together they take until {plot.clock(last)}: {minutes_words(inquiry.story, last - plot.last)} too long."
    help = "Shorten a lead on the way, end the timeline later, or make one of them a bonus."
    return why, help, {"minutes_short": (last - plot.last) * plot.step}


def expectations(inquiry: Inquiry) -> Iterator[Finding]:
    plot, expect = inquiry.plot, inquiry.story.model.expect
    if expect and expect.cards not in (None, len(plot.cards)):
        message = f"The case has {counted(len(plot.cards), 'card')}, not the {expect.cards} that you expect."
        yield inquiry.source.finding(EXPECTATION, ("expect", "cards"), message, "Add or remove cards, or change this.")
    if not expect or not expect.slack or inquiry.verdict != "solvable":
        return
    try:
        fastest = inquiry.prover.fastest(Goal(plot.solution))
    except OutOfTime:
        yield inquiry.undecided(("expect", "slack"), "the slack is as you expect")
        return
    assert fastest is not None
    slack = (plot.last - fastest.finish) * plot.step
    has = f"A perfect play is done at {plot.clock(fastest.finish)}, with {counted(slack, 'minute')} to spare"
    if expect.slack.min is not None and slack < expect.slack.min:
        message, help = f"{has}; you expect at least {expect.slack.min}.", "Shorten leads, or end the timeline later."
        yield inquiry.source.finding(EXPECTATION, ("expect", "slack", "min"), message, help)
    if expect.slack.max is not None and slack > expect.slack.max:
        message, help = f"{has}; you expect at most {expect.slack.max}.", "Lengthen leads, or end the timeline sooner."
        yield inquiry.source.finding(EXPECTATION, ("expect", "slack", "max"), message, help)
