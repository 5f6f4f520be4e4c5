"""An investigation's sections of the report."""

from collections.abc import Callable, Iterator

from casewright.findings.finding import Subject
from casewright.findings.wording import capitalised, counted
from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.tuning.balance import Balance, balance
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Flag
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.machine.play import Play, ending
from casewright.games.investigation.mechanics.delays import delay_words
from casewright.games.investigation.views.diagrams.evidence import evidence_graph
from casewright.games.investigation.views.diagrams.labels import FastestPlays, Labels, lead_terms
from casewright.games.investigation.views.diagrams.leads import draws, journey_id, lead_graph, leads_by_place, place_map
from casewright.games.investigation.views.diagrams.timetable import readiness, timetable
from casewright.games.investigation.views.report.details import Details, card_link, lead_link
from casewright.games.investigation.views.report.reasoning import reasoning_section
from casewright.games.investigation.views.sweep import skill_chart
from casewright.games.investigation.views.text import (
    MORE_TIME,
    RAN_OUT,
    last_time_words,
    play_rows,
    question_cells,
    spaces_by_time,
)
from casewright.games.investigation.views.wording import dotted
from casewright.games.replies import Proof
from casewright.render.diagrams import Network
from casewright.render.report import Detail, Entry, Figure, Link, Part, Picture, Section, Table

Row = tuple[Entry, ...]
_MOST_DRAWN_JOURNEYS = 40
_OF_TOKENS = ("gains", "spends")
_WITH_OWN_TABLES = ("at", "delay", "code", "show", "ends")
_LEAD_HEADINGS = ("Card", "Lead", "Terms")
_PLAYS = 2_000
_MOST_ROWS = 300


def sections(case: Compiled, proof: Proof, deadline: Deadline) -> list[Section]:
    """Each analysis gets half of the time that is left, so that a slow one cannot starve the next."""
    labels, machine = Labels(case, proof), case.machine
    solving = FastestPlays(case, _half_of(deadline))
    if case.source.is_draft:
        details = Details(labels, solving)
        return [_graph_section(labels, details, None), _map_section(labels, None), _evidence_section(labels, details)]
    solution = solving.best_known(machine.solution) if proof.verdict == "solvable" else None
    is_fastest = solution is not None and solving.is_settled(machine.solution)
    reasoning = reasoning_section(labels, solution, _half_of(deadline))
    fastest = FastestPlays(case, _half_of(deadline))
    deadline.progress("Finding the fastest way to each card")
    cards = (Flag(card) for card in labels.cards if card not in labels.finale)
    fastest.prepare([*cards, *(each.needs for each in machine.questions), *map(readiness, machine.leads[:_MOST_ROWS])])
    details = Details(labels, fastest)
    return [
        _graph_section(labels, details, solution),
        _solution_section(labels, solution, is_fastest=is_fastest),
        reasoning,
        _timetable_section(labels, fastest),
        _map_section(labels, solution),
        _mechanics_section(labels, fastest),
        _evidence_section(labels, details),
        _balance_section(labels, balance(case, _half_of(deadline), plays=_PLAYS)),
        Section("Proofreading", tuple(details.proofreading()) if machine.clues else ()),
    ]


def _half_of(deadline: Deadline) -> Deadline:
    return deadline.part(deadline.remaining / 2)


def _graph_section(labels: Labels, details: Details, solution: Play | None) -> Section:
    machine = labels.machine
    tours = (details.solution(solution),) if solution and machine.required else ()
    counts = {"card": len(machine.cards), "lead": labels.lead_count, "question": len(machine.questions)}
    figures = (Figure(*counted(number, noun).split()) for noun, number in counts.items())
    return Section("Lead graph", (Picture(lead_graph(labels), details.of_cards, tours),), tuple(figures))


def _evidence_section(labels: Labels, details: Details) -> Section:
    evidence = evidence_graph(labels)
    return Section("Evidence", (Picture(evidence, details.of_evidence()),) if evidence.nodes else ())


def _solution_section(labels: Labels, play: Play | None, *, is_fastest: bool) -> Section:
    machine, clock, title = labels.machine, labels.clock, "Solution"
    if labels.proof.verdict != "solvable" or not machine.required:
        return Section(title, ())
    if play is None:
        return Section(title, (f"Time ran out before the fastest solution was proved. {MORE_TIME}",))
    rows, notes = list(_solution_rows(labels, play)), []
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
    if (read := list(ending(machine, play.end, labels.case.right_choices))) != list(labels.case.finale):
        notes.append(f"Its ending is {labels.cards_words(read)}.")
    return Section(title, (Table(caption, tuple(headings), body, " ".join(notes)),), figures)


def _solution_rows(labels: Labels, play: Play) -> Iterator[dict[str, Entry]]:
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


def _timetable_section(labels: Labels, fastest: FastestPlays) -> Section:
    leads = list(labels.machine.leads)
    if not (labels.clock.is_timed and leads):
        return Section("Timetable", ())
    parts: list[Part] = [
        "A bar is the time in which the clock allows a lead. A diamond is the first time at which any play is ready "
        "for it: in its place, with its card, its price and what it requires."
    ]
    if len(leads) > _MOST_ROWS:
        leads.sort(key=lambda lead: (not labels.is_impossible(lead.subject), lead.sieve.spaces.bit_length()))
        del leads[_MOST_ROWS:]
        parts.append(
            f"Only {_MOST_ROWS} leads are shown: the dead ones, and those that close first. "
            "`graph --view timetable` draws them all."
        )
    chart = timetable(labels, leads, fastest)
    if not all(fastest.is_settled(readiness(lead)) for lead in leads):
        parts.append(f"Time ran out before every arrival was proved. {MORE_TIME}")
    return Section("Timetable", (*parts, Picture(chart)))


def _map_section(labels: Labels, solution: Play | None) -> Section:
    if not labels.case.model.places:
        return Section("Map", ())
    network, leads = place_map(labels), leads_by_place(labels)
    if len(network.edges) > _MOST_DRAWN_JOURNEYS:
        return Section("Map", (_journey_table(network),))
    journeys: dict[str, list[Entry]] = {node.id: [] for node in network.nodes}
    for journey, (here, there) in labels.wording.journeys.items():
        journeys[here].append(Link(labels.name(there), there, after=f"{journey.cost * labels.clock.step} min"))
    details = {}
    for place in network.nodes:
        offered = ("Leads here", tuple(lead_link(labels, lead) for lead in leads[place.id]))
        details[place.id] = Detail(place.title, lists=(("Journeys", tuple(journeys[place.id])), offered))
    tours = (_itinerary(labels, solution, network.nodes[0].id),) if solution else ()
    return Section("Map", (Picture(network, details, tours),))


def _journey_table(network: Network) -> Table:
    names = {node.id: node.title for node in network.nodes}
    rows = tuple(
        (names[edge.source], names[edge.target], ", ".join([edge.label, *(line.text for line in edge.lines)]))
        for edge in network.edges
    )
    return Table("Journeys", ("Between", "And", "Takes"), rows, "There are too many to be read in a picture.")


def _itinerary(labels: Labels, play: Play, first: str) -> Detail:
    route, stops = [first], [Link(labels.name(first), first, before=labels.clock.time(0))]
    for turn in play.turns:
        if turn.move in labels.wording.journeys:
            here, there = labels.wording.journeys[turn.move]
            route += (journey_id(here, there), there)
            stops.append(Link(labels.name(there), there, before=labels.clock.time(turn.after.now)))
    return Detail("Solution", lists=(("Arrivals", tuple(stops)),), route=tuple(route))


def _mechanics_section(labels: Labels, fastest: FastestPlays) -> Section:
    start = labels.amounts(labels.case.model.tokens)
    token_rows = tuple(_term_rows(labels, lambda field: field in _OF_TOKENS))
    other_rows = tuple(_term_rows(labels, lambda field: field not in (*_OF_TOKENS, *_WITH_OWN_TABLES)))
    tables = (
        Table("Tokens", ("Card or lead", "Change"), token_rows, f"Players start with {start}."),
        Table("Choices and discards", ("Card", "Effect"), other_rows),
        Table("Delays and draws on a condition", ("Card", "From", "Terms"), tuple(_arrival_rows(labels))),
        Table("Hidden leads", ("Found by", "On", "Gives", "Terms"), tuple(_hidden_rows(labels))),
        Table("Endings", ("Card", "When"), tuple(_ending_rows(labels, fastest))),
        Table("Secrets", ("Unknown", "Options"), tuple(_secret_rows(labels)), "The open sheets leave these out."),
        Table("Special rules", ("",), tuple((labels.plain(rule),) for rule in labels.case.model.rules)),
    )
    cost = labels.machine.wrong_guess * labels.clock.step
    guesses = [f"A wrong code or a wrong showing costs {cost} minutes, which no figure here counts."] if cost else []
    return Section("Mechanics", (*(table for table in tables if table.rows), *guesses))


def _secret_rows(labels: Labels) -> Iterator[Row]:
    for unknown in labels.case.deduction.mystery.unknowns if labels.case.deduction else ():
        if unknown.is_secret:
            phrases = labels.wording.phrases
            yield phrases.title(unknown), ", ".join(map(phrases.name, unknown.options))


def _term_rows(labels: Labels, is_wanted: Callable[[str], bool]) -> Iterator[Row]:
    """What the mechanics say of each card and lead, for some of their fields."""
    case = labels.case
    owners = [(card_link(labels, card), case.terms(card)) for card in labels.cards]
    owners += ((lead_link(labels, lead), lead_terms(case.written_lead(lead))) for lead in labels.machine.leads)
    for link, terms in owners:
        wanted = [term for term in terms if is_wanted(term.field)]
        yield from ((link, line.text) for line in labels.lines(term for term in wanted if not term.cards))
        for term in wanted:
            yield from ((link, card_link(labels, card, term.field.capitalize())) for card in labels.in_play(term.cards))


def _arrival_rows(labels: Labels) -> Iterator[Row]:
    for lead in labels.machine.leads:
        if delay := labels.case.written_lead(lead).delay:
            yield card_link(labels, lead.target), lead_link(labels, lead), delay_words(delay)
    for card in labels.cards:
        for draw in draws(labels, card):
            if draw.terms and card not in labels.finale:
                yield card_link(labels, draw.card), card_link(labels, card), draw.terms


def _hidden_rows(labels: Labels) -> Iterator[Row]:
    for lead in labels.machine.leads:
        if (written := labels.case.written_lead(lead)).is_hidden:
            shown = labels.case.shown(lead)
            way = written.how_to_find(labels.case.printed) if shown is None else card_link(labels, shown, "Show")
            others = labels.lines(term for term in lead_terms(written) if term.field not in ("code", "show"))
            terms = dotted(labels.timing(written), *(line.text for line in others), labels.requirement(lead))
            yield way, card_link(labels, lead.origin), card_link(labels, lead.target), terms


def _ending_rows(labels: Labels, fastest: FastestPlays) -> Iterator[Row]:
    yield from ((card_link(labels, card), f"{ask} {capitalised(answer)}") for card, ask, answer in labels.endings())
    for card in labels.cards:
        if labels.case.written_card(card).ends:
            play, when = fastest.to(Flag(card)), "Ends play"
            if labels.is_impossible(labels.card_id(card)):
                when = "It is never read"
            elif play and labels.clock.is_timed:
                when = f"Ends play, at {labels.clock.time(play.finish)} at the earliest"
            yield card_link(labels, card), when
    for card in labels.case.finale:
        for draw in draws(labels, card):
            if draw.condition:
                yield card_link(labels, draw.card), f"Read after card {labels.case.card_label(card)} {draw.condition}"


def _balance_section(labels: Labels, found: Balance) -> Section:
    machine, leads = labels.machine, {lead.name: lead for lead in labels.machine.leads}
    parts: list[Part] = [] if found.complete else [RAN_OUT]
    if found.indispensable and machine.required:
        rows = tuple(_lead_row(labels, leads[name]) for name in found.indispensable)
        parts.append(Table("Leads that every solution needs", _LEAD_HEADINGS, rows, "Bonus questions aside."))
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
    return Table("How long each lead can wait", (*_LEAD_HEADINGS, "Last time"), rows, note)


def _lead_row(labels: Labels, lead: Lead) -> Row:
    link = Link(labels.lead_label(lead), labels.card_id(lead.origin))
    return labels.case.card_label(lead.origin), link, labels.all_terms(lead)
