"""The fastest solution, step by step."""

from collections.abc import Iterator

from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.machine.play import Play, ending
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.tables import MORE_TIME, spells
from casewright.render.report import Entry, Figure, Link, Section, Table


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
    for spell in spells(labels.case, play):
        move, tokens = spell.move, []
        words: Entry
        if isinstance(move, Lead):
            words = Link(labels.lead_label(move), labels.card_id(move.target))
            written = labels.case.written_lead(move)
            tokens.append(labels.amounts({token: -price for token, price in written.spends.items()}, "+d"))
        else:
            verb, _, place = move.partition(" to ")
            words = f"{verb} to {labels.place_name(place)}" if place else verb
        tokens += (labels.amounts(labels.case.written_card(card).gains, "+d") for card in spell.read)
        yield {
            "Time": spell.time if is_timed else "",
            "Move": words,
            "Minutes": spell.minutes if is_timed else "",
            "Reads": "; ".join(map(labels.card_heading, spell.read)),
            "Tokens": ", ".join(filter(None, tokens)),
            "Answers": spell.answers,
        }
