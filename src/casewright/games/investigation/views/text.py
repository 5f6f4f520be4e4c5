"""The text of `solve`, `explain` and `balance`, with the rows and words that the report and the studies share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from casewright.findings.finding import Subject
from casewright.findings.wording import capitalised, columns, counted, listed
from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.proofs.solve import InvestigationSolution, solve
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.machine.play import Play, answered, replay, score
from casewright.games.odds import Estimate, percent_and_interval
from casewright.games.replies import Reply
from casewright.source.prose.text import plain

if TYPE_CHECKING:
    from casewright.games.investigation.analyses.tuning.balance import LeadBalance, QuestionBalance

MORE_TIME = "Allow more time with `--timeout`."
RAN_OUT = f"Time ran out before all was settled. {MORE_TIME}"
MODEL = (
    "This is a model, not a forecast. Skill is the chance that a move follows, or makes for, a lead in hand that is on "
    "a shortest way to missing evidence and throws none away; any other move is a guess. The players stop once they "
    "can answer, never misread a card, and work out a code at no cost once they hold what it requires. Compare "
    "versions by it."
)
TOO_LARGE = "A case this large gets odds by skill only with more `--plays`."

WIDTH = 100
_FULL_BAR = 30


class PlayRow(NamedTuple):
    """A row of a play: its opening, one lead, one journey, or a stretch of waiting."""

    time: str
    move: Action | None
    minutes: str
    read: list[int]
    answers: str
    """The questions that can now be answered for the first time."""


def play_rows(case: Compiled, play: Play) -> Iterator[PlayRow]:
    machine, start, known = case.machine, play.turns[0].after.now, set[str]()
    for move, grouped in groupby(play.turns, key=lambda turn: turn.move):
        turns = list(grouped)
        state = turns[-1].after
        new = [question.name for question in answered(machine, state) if question.name not in known]
        minutes = str((state.now - start) * machine.clock.step) if move else ""
        read = [card for turn in turns for card in turn.read]
        yield PlayRow(machine.clock.time(start), move, minutes, read, ", ".join(new))
        known.update(new)
        start = state.now


def question_cells(question: QuestionBalance | None, name_leads: Callable[[Sequence[str]], str]) -> tuple[str, str]:
    """Its earliest time, and the leads that it cannot do without."""
    if question is None or not question.answerable:
        return "never" if question else "undecided", ""
    return question.earliest or "any time", name_leads(question.indispensable) or "none"


def spaces_by_time(case: Compiled) -> dict[str | None, int]:
    """To sort the times of a `Balance`, which are text as in its JSON."""
    clock = case.machine.clock
    return {clock.time(space): space for space in range(clock.last + 1)}


def last_time_words(lead: LeadBalance | None) -> str:
    if lead is None:
        return "undecided"
    return (lead.last_time or "any time") if lead.in_a_solution else "never"


def paragraph(words: str) -> list[str]:
    return wrap(words, WIDTH)


def text_of(*blocks: Sequence[str]) -> str:
    """With a blank line between blocks of lines. Empty ones are left out."""
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def bar(estimate: Estimate) -> str:
    return "█" * round(estimate.value * _FULL_BAR)


if TYPE_CHECKING:
    from casewright.games.investigation.analyses.proofs.explain import Explanation
    from casewright.games.investigation.analyses.tuning.balance import Balance

_REACHED = {"card": "read", "lead": "open", "clue": "known", "question": "answered"}


def solve_reply(case: Compiled, deadline: Deadline) -> Reply[InvestigationSolution]:
    solution = solve(case, deadline)
    blocks = [[f"{plain(case.model.title)}: {_verdict_words(solution)}"]]
    if solution.verdict != "solvable":
        blocks.append(["The best play:" if solution.optimal else "The best play found so far:"])
    notes = [f"Best score: {solution.best_score} of {solution.max_score}."]
    if (own := score(case.machine, replay(case.machine, solution.play).end)) != solution.best_score:
        notes = [f"This play scores {own} of {solution.max_score}. Another play scores {solution.best_score}."]
    notes += (f"`{name}` is settled by {listed(clues, most=30)}." for name, clues in solution.reasons.items() if clues)
    if not solution.optimal:
        notes.append(f"Time ran out, so there may be a faster or better play. {MORE_TIME}")
    return Reply(solution, text_of(*blocks, _timetable(case, solution.play), notes), solution.optimal)


def _verdict_words(solution: InvestigationSolution) -> str:
    if solution.verdict == "unknown":
        return "unknown. Time ran out before a solving play was found or ruled out."
    if solution.verdict == "unsolvable":
        names = listed([f"`{name}`" for name in solution.conflict], most=30)
        return f"unsolvable. No one play answers {'all of ' if len(solution.conflict) > 2 else ''}{names}."
    if solution.slack is None:
        return "solvable."
    return f"solvable by {solution.finish}, with {counted(solution.slack, 'minute')} to spare."


def _timetable(case: Compiled, moves: Iterable[str]) -> list[str]:
    """A row for each lead and each stretch of waiting, with the cards that it brings and the questions it answers."""
    clock, play = case.machine.clock, replay(case.machine, moves)
    rows = [["Time", "Move", "Minutes", "Reads", "Answers"]]
    for time, move, minutes, read, answers in play_rows(case, play):
        words = case.move_words(move) if move else "Start"
        if not isinstance(move, Lead):
            words = capitalised(words.replace(":", " to ", 1))
        rows.append([time, words, minutes, ", ".join(map(case.card_label, read)), answers])
    if not clock.is_timed:
        return columns([[row[1], *row[3:]] for row in rows])
    return columns([*rows, [clock.time(play.finish), "Done", "", "", ""]], right=(0, 2))


def explain_reply(case: Compiled, subject: str, deadline: Deadline) -> Reply[Explanation]:
    from casewright.games.investigation.analyses.proofs.explain import explain
    from casewright.games.investigation.checks.proof import failures

    found = explain(case, subject, deadline, lambda: failures(case, deadline))
    if case.deduction:
        from casewright.games.investigation.views.narration import with_reasoning

        found = with_reasoning(case, found, deadline)
    word, name = Subject(found.subject).sort, Subject(found.subject).name
    name = case.label(name) if word in ("card", "lead") else name
    what, reached = f"{word.capitalize()} {name}", _REACHED[word]
    if found.reachable is None:
        lines = [f"It is unknown whether {word} {name} is ever {reached}."]
    elif not found.reachable:
        lines = [f"{what} is never {reached} in play.", *(f"  {reason}" for reason in found.reasons)]
    else:
        when = f" at {found.earliest}{', and no sooner' if found.complete else ''}" if found.earliest else ""
        lines = [f"{what} can be {reached}{when}.", "", *_timetable(case, found.play)]
        if found.passes:
            passed = f"{'cards' if found.passes[1:] else 'card'} {listed(list(map(case.label, found.passes)), most=40)}"
            lines += ["", f"Every route passes {passed}."]
    if found.steps:
        heading = "How these cards give the answer:" if found.reachable else "With every card, the answer would follow:"
        lines += ["", heading, ""]
    for number, step in enumerate(found.steps, 1):
        label = f"{number:>2}. "
        lines += wrap(step.text, WIDTH, initial_indent=label, subsequent_indent=" " * len(label))
    if not found.complete:
        lines.append(f"Time ran out before all was proved. {MORE_TIME}")
    return Reply(found, text_of(lines), found.complete)


def balance_reply(case: Compiled, deadline: Deadline, *, plays: int, seed: int) -> Reply[Balance]:
    """The verdict and the odds first, then what presses most."""
    from casewright.games.investigation.analyses.tuning.balance import balance

    found = balance(case, deadline, plays=plays, seed=seed)
    blocks = [list(_summary(case, found)), *_curve(case, found), ["Proved"]]
    blocks += _question_rows(case, found), _lead_rows(case, found), [] if found.complete else [RAN_OUT]
    return Reply(found, text_of(*blocks), found.complete)


def _summary(case: Compiled, found: Balance) -> Iterator[str]:
    title, clock = plain(case.model.title), case.machine.clock
    if (spent := found.fastest) is None:
        yield f"{title}: {found.verdict}."
        return
    slack = (clock.last - spaces_by_time(case)[spent.finish]) * clock.step
    yield f"{title}: {found.verdict} by {spent.finish}, with {counted(slack, 'minute')} to spare."
    parts = [f"{counted(spent.lead_minutes, 'minute')} on leads", f"{spent.waiting_minutes} waiting"]
    if case.machine.journeys:
        parts.append(f"{spent.travel_minutes} travelling")
    yield f"A fastest solving play spends {listed(parts)}."


def _curve(case: Compiled, found: Balance) -> Iterator[list[str]]:
    if found.complete and not found.by_skill:
        yield [TOO_LARGE]
    elif found.by_skill and case.machine.required:
        plays = found.by_skill[0].plays
        yield [f"The chance of solving ({plays:,} plays for each skill; 95% confidence intervals in brackets)"]
        rows = [[f"{each.skill:.0%}", percent_and_interval(each.solved), bar(each.solved)] for each in found.by_skill]
        yield columns([["Skill", "Solves", ""], *rows], right=(0, 1))
        yield paragraph(MODEL)


def _question_rows(case: Compiled, found: Balance) -> list[str]:
    """Those that the case needs come first, and of them those that take longest."""
    spaces = spaces_by_time(case)

    def rank(name: str) -> tuple[bool, int]:
        proved = found.questions[name]
        return case.model.questions[name].bonus, -spaces.get(proved.earliest if proved else None, len(spaces))

    rows = [["Question", "Earliest", "Leads it cannot do without"]]
    for name in sorted(found.questions, key=rank):
        heading = f"{name} (bonus)" if case.model.questions[name].bonus else name
        rows.append([heading, *question_cells(found.questions[name], lambda leads: ", ".join(map(case.label, leads)))])
    return columns(rows, right=(1,)) if found.questions else []


def _lead_rows(case: Compiled, found: Balance) -> list[str]:
    """Those that no solving play can take come first, and then the most pressing."""
    spaces = spaces_by_time(case)

    def rank(lead: Lead) -> int:
        if (proved := found.leads[lead.name]) is None:
            return len(spaces)
        return spaces.get(proved.last_time, 0) if proved.in_a_solution else -1

    if found.verdict != "solvable" or not found.leads:
        return []
    rows = [["Lead", "", "Last time in a solving play"]]
    for lead in sorted(case.machine.leads, key=rank):
        rows.append([case.label(lead.name), case.lead_words(lead), last_time_words(found.leads[lead.name])])
    return columns(rows, right=(2,))
