"""The fastest solution, step by step."""

from collections.abc import Iterator

from casewright.findings.finding import Subject
from casewright.findings.wording import counted
from casewright.games.investigation.analyses.tuning.balance import Balance
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.machine.play import Play, ending
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.tables import (
    MORE_TIME,
    RAN_OUT,
    last_time_words,
    play_rows,
    question_cells,
    skill_chart,
    spaces_by_time,
)
from casewright.render.report import Entry, Figure, Link, Part, Section, Table


def solution_section(labels: Labels, play: Play | None, *, is_fastest: bool) -> Section:
    machine, clock, title = labels.machine, labels.clock, "Solution"
    if labels.proof.verdict != "solvable" or not machine.required:
        return Section(title, ())
    if play is None:
        return Section(title, (f"Time ran out before the fastest solution was proved. {MORE_TIME}",))
    rows, notes = list(_rows(labels, play)), []
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    body = tuple(tuple(row[heading] for heading in headings) for row in rows)
    figures: tuple[Figure, ...] = ()
    finish, caption = clock.time(play.finish), "A solving play"
    if clock.is_timed and is_fastest:
        caption, spare = "The fastest solving play", (clock.last - play.finish) * clock.step
        notes.append(f"It solves the case at {finish}, and it is proved that no play does so sooner.")
        figures = (Figure(finish, "fastest solution"), Figure(f"{spare} min", "to spare"))
    elif clock.is_timed:
        notes.append(f"It solves the case at {finish}. Time ran out before the fastest was proved. {MORE_TIME}")
    if (read := list(ending(machine, play.end))) != list(labels.case.finale):
        notes.append(f"Its ending is {labels.cards_words(read)}.")
    return Section(title, (Table(caption, tuple(headings), body, " ".join(notes)),), figures)


def _rows(labels: Labels, play: Play) -> Iterator[dict[str, Entry]]:
    is_timed = labels.clock.is_timed
    for row in play_rows(labels.case, play):
        move, tokens = row.move, []
        words: Entry
        if isinstance(move, Lead):
            words = Link(labels.lead_label(move), labels.card_id(move.target))
            written = labels.case.written_lead(move)
            tokens.append(labels.amounts({token: -price for token, price in written.spends.items()}, "+d"))
        else:
            words = labels.move_words(move)
        tokens += (labels.amounts(labels.case.written_card(card).gains, "+d") for card in row.read)
        yield {
            "Time": row.time if is_timed else "",
            "Move": words,
            "Minutes": row.minutes if is_timed else "",
            "Reads": "; ".join(map(labels.card_heading, row.read)),
            "Tokens": ", ".join(filter(None, tokens)),
            "Answers": row.answers,
        }


def _lead_row(labels: Labels, lead: Lead) -> tuple[Entry, ...]:
    link = Link(labels.lead_label(lead), labels.card_id(lead.origin))
    return labels.number(lead.origin), link, labels.all_terms(lead)


def balance_section(labels: Labels, found: Balance) -> Section:
    machine, leads = labels.machine, {lead.name: lead for lead in labels.machine.leads}
    parts: list[Part] = [] if found.complete else [RAN_OUT]
    if found.indispensable and machine.required:
        rows = tuple(_lead_row(labels, leads[name]) for name in found.indispensable)
        parts.append(
            Table("Leads that every solution needs", ("Card", "Lead", "Terms"), rows, "Bonus questions aside.")
        )
    elif found.indispensable is not None and machine.required:
        parts.append("No lead is needed by every solution: there is a way round each one.")
    if found.by_skill and machine.required:
        parts.append(skill_chart(found.by_skill))
    if machine.questions:
        rows = tuple(
            (
                Link(labels.ask(name, tells_bonus=True), Subject.of("question", name)),
                *question_cells(each, lambda names: "; ".join(labels.lead_label(leads[lead]) for lead in names)),
            )
            for name, each in found.questions.items()
        )
        parts.append(Table("What each question takes", ("Question", "Earliest", "Leads it cannot do without"), rows))
    if machine.leads and found.verdict == "solvable":
        parts.append(_lead_table(labels, found))
    return Section("Balance", tuple(parts))


def _lead_table(labels: Labels, found: Balance) -> Table:
    spaces = spaces_by_time(labels.case)
    proved = {lead: each for lead in labels.machine.leads if (each := found.leads[lead.name])}
    leads = sorted(proved, key=lambda lead: spaces.get(proved[lead].last_time, len(spaces)))
    rows = tuple((*_lead_row(labels, lead), last_time_words(proved[lead])) for lead in leads)
    note = "The last time at which a play can follow it and still solve the case, the most pressing first."
    if undecided := len(labels.machine.leads) - len(leads):
        note += f" Time ran out for {counted(undecided, 'lead')}."
    return Table("How long each lead can wait", ("Card", "Lead", "Terms", "Last time"), rows, note)
