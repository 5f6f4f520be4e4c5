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
    earliest_words,
    last_time_words,
    play_rows,
    skill_chart,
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
        notes.append(f"Its ending is {'card' if len(read) == 1 else 'cards'} {labels.numbers(read)}.")
    return Section(title, (Table(caption, tuple(headings), body, " ".join(notes)),), figures)


def _rows(labels: Labels, play: Play) -> Iterator[dict[str, Entry]]:
    is_timed = labels.clock.is_timed
    for spell in play_rows(labels.case, play):
        move, tokens = spell.move, []
        words: Entry
        if isinstance(move, Lead):
            words = Link(labels.lead_label(move), labels.card_id(move.target))
            written = labels.case.written_lead(move)
            tokens.append(labels.amounts({token: -price for token, price in written.spends.items()}, "+d"))
        else:
            verb, _, place = move.partition(" to ")
            words = f"{verb} to {labels.name(Subject.of('place', place))}" if place else verb
        tokens += (labels.amounts(labels.case.written_card(card).gains, "+d") for card in spell.read)
        yield {
            "Time": spell.time if is_timed else "",
            "Move": words,
            "Minutes": spell.minutes if is_timed else "",
            "Reads": "; ".join(map(labels.card_heading, spell.read)),
            "Tokens": ", ".join(filter(None, tokens)),
            "Answers": spell.answers,
        }


def _essential_table(labels: Labels, leads: list[Lead]) -> Part:
    if not leads:
        return "No lead is needed by every solution: there is a way round each one."
    rows = tuple(_lead_row(labels, lead) for lead in leads)
    return Table("Leads that every solution needs", ("Card", "Lead", "Terms"), rows, "Bonus questions aside.")


def _lead_row(labels: Labels, lead: Lead) -> tuple[Entry, ...]:
    link = Link(labels.lead_label(lead), labels.card_id(lead.origin))
    return labels.number(lead.origin), link, labels.all_terms(lead)


def _ask(labels: Labels, name: str) -> str:
    question = labels.case.model.questions[name]
    return labels.plain(question.ask) + (" (bonus)" if question.bonus else "")


def balance_section(labels: Labels, found: Balance) -> Section:
    parts: list[Part] = [] if found.complete else [f"Time ran out before all of this was settled. {MORE_TIME}"]
    if found.indispensable is not None and labels.machine.required:
        leads = {lead.name: lead for lead in labels.machine.leads}
        parts.append(_essential_table(labels, [leads[name] for name in found.indispensable]))
    if found.by_skill and labels.machine.required:
        parts.append(skill_chart(found.by_skill))
    if labels.machine.questions:
        parts.append(_question_table(labels, found))
    if labels.machine.leads and found.verdict == "solvable":
        parts.append(_lead_table(labels, found))
    return Section("Balance", tuple(parts))


def _question_table(labels: Labels, found: Balance) -> Table:
    leads = {lead.name: lead for lead in labels.machine.leads}

    def rows() -> Iterator[tuple[Entry, ...]]:
        for name, each in found.questions.items():
            ask = Link(_ask(labels, name), Subject.of("question", name))
            needed = "; ".join(labels.lead_label(leads[lead]) for lead in each.indispensable) if each else ""
            yield ask, earliest_words(each), (needed or "none") if each and each.answerable else ""

    return Table("What each question takes", ("Question", "Earliest", "Leads it cannot do without"), tuple(rows()))


def _lead_table(labels: Labels, found: Balance) -> Table:
    clock = labels.clock
    spaces = {clock.time(space): space for space in range(clock.last + 1)}

    def urgency(lead: Lead) -> int:
        proved = found.leads[lead.name]
        return spaces[proved.last_time] if proved and proved.last_time else len(spaces)

    leads = sorted((lead for lead in labels.machine.leads if found.leads[lead.name]), key=urgency)
    rows = tuple((*_lead_row(labels, lead), last_time_words(found.leads[lead.name])) for lead in leads)
    note = "The last time at which a play can follow it and still solve the case, the most pressing first."
    if undecided := len(labels.machine.leads) - len(leads):
        note += f" Time ran out for {counted(undecided, 'lead')}."
    return Table("How long each lead can wait", ("Card", "Lead", "Terms", "Last time"), rows, note)
