"""The terminal's view of `solve` and `explain`."""

from __future__ import annotations

from collections.abc import Iterable
from textwrap import wrap
from typing import TYPE_CHECKING

from casewright.findings.finding import Subject
from casewright.findings.wording import capitalised, columns, counted, listed
from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.proofs.solve import InvestigationSolution, solve
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.machine.play import replay, score
from casewright.games.investigation.views.tables import MORE_TIME, WIDTH, play_rows, text_of
from casewright.games.replies import Reply
from casewright.source.prose.text import plain

if TYPE_CHECKING:
    from casewright.games.investigation.analyses.proofs.explain import Explanation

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
        rows.append([time, words, minutes, ", ".join(map(case.card_name, read)), answers])
    if not clock.is_timed:
        return columns([[row[1], *row[3:]] for row in rows])
    return columns([*rows, [clock.time(play.finish), "Done", "", "", ""]], right=(0, 2))


def explain_reply(case: Compiled, subject: str, deadline: Deadline) -> Reply[Explanation]:
    from casewright.games.investigation.analyses.proofs.explain import explain
    from casewright.games.investigation.checks.proof import failures

    found = explain(case, subject, deadline, lambda: failures(case, deadline))
    if case.deduction:
        from casewright.games.investigation.views.reasoning.narration import with_reasoning

        found = with_reasoning(case, found, deadline)
    word, name = Subject(found.subject).sort, Subject(found.subject).name
    what, reached = f"{word.capitalize()} {name}", _REACHED[word]
    if found.reachable is None:
        lines = [f"It is unknown whether {word} {name} is ever {reached}."]
    elif not found.reachable:
        lines = [f"{what} is never {reached} in play.", *(f"  {reason}" for reason in found.reasons)]
    else:
        when = f" at {found.earliest}{', and no sooner' if found.complete else ''}" if found.earliest else ""
        lines = [f"{what} can be {reached}{when}.", "", *_timetable(case, found.play)]
        if found.passes:
            passed = f"{'cards' if found.passes[1:] else 'card'} {listed(found.passes, most=40)}"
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
