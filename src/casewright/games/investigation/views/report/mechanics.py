"""The map, and a table for each other mechanic that the case uses."""

from collections.abc import Iterator

from casewright.findings.finding import Subject
from casewright.findings.wording import counted
from casewright.games.investigation.machine.conditions import Flag
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.views.diagrams.labels import Labels, delay_words
from casewright.games.investigation.views.diagrams.leads import draws
from casewright.games.investigation.views.diagrams.places import (
    journey_id,
    leads_by_place,
    place_map,
    road_graph,
)
from casewright.games.investigation.views.diagrams.solution import FastestPlays
from casewright.games.investigation.views.report.details import card_link
from casewright.render.diagrams import Network
from casewright.render.report import Detail, Entry, Link, Picture, Section, Table

Row = tuple[Entry, ...]

_MOST_DRAWN_JOURNEYS = 40


def map_section(labels: Labels, solution: Play | None) -> Section:
    if not labels.case.model.places:
        return Section("Map", ())
    network, leads = place_map(labels), leads_by_place(labels)
    if len(network.edges) > _MOST_DRAWN_JOURNEYS:
        return Section("Map", (_journey_table(network),))
    journeys: dict[str, list[Entry]] = {node.id: [] for node in network.nodes}
    for here, there, road in road_graph(labels).edges(data=True):
        journeys[here].append(Link(labels.name(there), there, after=f"{road['spaces'] * labels.clock.step} min"))
    details = {}
    for place in network.nodes:
        offered = tuple(_lead_link(labels, lead) for lead in leads[place.id])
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


def _itinerary(labels: Labels, play: Play, here: str) -> Detail:
    route, stops = [here], [Link(labels.name(here), here, before=labels.clock.time(0))]
    for turn in play.turns:
        if turn.move in labels.machine.journeys:
            there = Subject.of("place", Subject(turn.move.name).name)
            route += (journey_id(here, there), there)
            stops.append(Link(labels.name(there), there, before=labels.clock.time(turn.after.now)))
            here = there
    return Detail("Solution", lists=(("Arrivals", tuple(stops)),), route=tuple(route))


def mechanics_section(labels: Labels, fastest: FastestPlays) -> Section:
    start = labels.amounts(labels.case.model.tokens)
    tables = (
        Table("Tokens", ("Card or lead", "Change"), tuple(_token_rows(labels)), f"Players start with {start}."),
        Table("Choices and discards", ("Card", "Effect"), tuple(_choice_rows(labels))),
        Table("Delays and draws on a condition", ("Card", "From", "Terms"), tuple(_arrival_rows(labels))),
        Table("Codes", ("Code", "On", "Gives", "Terms"), tuple(_code_rows(labels))),
        Table("Endings", ("Card", "When"), tuple(_ending_rows(labels, fastest))),
    )
    return Section("Mechanics", tuple(table for table in tables if table.rows))


def _lead_link(labels: Labels, lead: Lead) -> Link:
    return Link(labels.lead_label(lead), labels.card_id(lead.origin), after=f"on card {labels.number(lead.origin)}")


def _token_rows(labels: Labels) -> Iterator[Row]:
    for card in labels.cards:
        if gains := labels.case.written_card(card).gains:
            yield card_link(labels, card), labels.amounts(gains, "+d")
    for lead in labels.machine.leads:
        if spends := labels.case.written_lead(lead).spends:
            yield _lead_link(labels, lead), f"costs {labels.amounts(spends)}"


def _choice_rows(labels: Labels) -> Iterator[Row]:
    for card in labels.cards:
        written = labels.case.written_card(card)
        if written.choose:
            yield card_link(labels, card), f"At most {written.choose} of its {counted(len(written.leads), 'lead')}"
        for other in labels.discards(card):
            yield card_link(labels, card), card_link(labels, other, before="Discards")


def _arrival_rows(labels: Labels) -> Iterator[Row]:
    for lead in labels.machine.leads:
        if delay := labels.case.written_lead(lead).delay:
            yield card_link(labels, lead.target), _lead_link(labels, lead), delay_words(delay)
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
