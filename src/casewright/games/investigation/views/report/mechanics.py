"""The map, and a table for each other mechanic that the case uses."""

from collections.abc import Callable, Iterator

from casewright.games.investigation.machine.conditions import Flag
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.mechanics.delays import delay_words
from casewright.games.investigation.views.diagrams.labels import Labels, lead_terms
from casewright.games.investigation.views.diagrams.leads import draws
from casewright.games.investigation.views.diagrams.places import journey_id, leads_by_place, place_map
from casewright.games.investigation.views.diagrams.solution import FastestPlays
from casewright.games.investigation.views.report.details import card_link, lead_link
from casewright.render.diagrams import Network
from casewright.render.report import Detail, Entry, Link, Picture, Section, Table

Row = tuple[Entry, ...]

_MOST_DRAWN_JOURNEYS = 40
_OF_TOKENS = ("gains", "spends")
_WITH_OWN_TABLES = ("at", "delay", "code", "ends")


def map_section(labels: Labels, solution: Play | None) -> Section:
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
        offered = tuple(lead_link(labels, lead) for lead in leads[place.id])
        details[place.id] = Detail(
            place.title, lists=(("Journeys", tuple(journeys[place.id])), ("Leads here", offered))
        )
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


def mechanics_section(labels: Labels, fastest: FastestPlays) -> Section:
    start = labels.amounts(labels.case.model.tokens)
    token_rows = tuple(_term_rows(labels, lambda field: field in _OF_TOKENS))
    other_rows = tuple(_term_rows(labels, lambda field: field not in (*_OF_TOKENS, *_WITH_OWN_TABLES)))
    tables = (
        Table("Tokens", ("Card or lead", "Change"), token_rows, f"Players start with {start}."),
        Table("Choices and discards", ("Card", "Effect"), other_rows),
        Table("Delays and draws on a condition", ("Card", "From", "Terms"), tuple(_arrival_rows(labels))),
        Table("Codes", ("Code", "On", "Gives", "Terms"), tuple(_code_rows(labels))),
        Table("Endings", ("Card", "When"), tuple(_ending_rows(labels, fastest))),
    )
    return Section("Mechanics", tuple(table for table in tables if table.rows))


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


def _code_rows(labels: Labels) -> Iterator[Row]:
    for lead in labels.machine.leads:
        if code := labels.case.written_lead(lead).code:
            terms = labels.all_terms(lead).replace(f"code {code} · ", "")
            yield code, card_link(labels, lead.origin), card_link(labels, lead.target), terms


def _ending_rows(labels: Labels, fastest: FastestPlays) -> Iterator[Row]:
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
                yield card_link(labels, draw.card), f"Read after card {labels.number(card)} {draw.condition}"
