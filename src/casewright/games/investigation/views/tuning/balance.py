"""The terminal's view of `balance`: the verdict and the odds first, then what presses most."""

from collections.abc import Iterator

from casewright.findings.wording import columns, counted, listed
from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.tuning.balance import Balance, balance
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.views.tables import (
    MODEL,
    RAN_OUT,
    TOO_LARGE,
    bar,
    last_time_words,
    paragraph,
    question_cells,
    spaces_by_time,
    text_of,
)
from casewright.games.odds import percent_and_interval
from casewright.games.replies import Reply
from casewright.source.prose.text import plain


def balance_reply(case: Compiled, deadline: Deadline, *, plays: int, seed: int) -> Reply[Balance]:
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
        rows.append([heading, *question_cells(found.questions[name], ", ".join)])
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
        rows.append([lead.name, case.lead_words(lead), last_time_words(found.leads[lead.name])])
    return columns(rows, right=(2,))
