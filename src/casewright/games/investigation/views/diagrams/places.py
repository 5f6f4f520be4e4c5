"""The map: the places, and the journeys between them."""

from collections import defaultdict

import networkx as nx

from casewright.findings.finding import Subject
from casewright.findings.wording import counted
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.render.diagrams import Edge, Line, Look, Network, Node
from casewright.source.names import fold

FIRST_PLACE = Look("where play starts", "dark", shape="pill")
PLACE = Look("place", "green", shape="pill")
CUT_OFF = Look("no journeys lead there", "red", "dashed", "pill")
JOURNEY = Look("journey, either way", head="none")


def place_map(labels: Labels) -> Network:
    places, leads = [Subject.of("place", name) for name in labels.case.model.places], leads_by_place(labels)
    minutes = {ends: journey.cost * labels.clock.step for journey, ends in labels.wording.journeys.items()}
    roads: nx.DiGraph[Subject] = nx.DiGraph(list(minutes))
    roads.add_nodes_from(places)
    met = nx.single_source_shortest_path_length(roads, places[0])
    rank = {place: index for index, place in enumerate(dict.fromkeys([*met, *places]))}
    nodes, edges = [], []
    for place in rank:
        look = FIRST_PLACE if place == places[0] else PLACE if place in met else CUT_OFF
        nodes.append(Node(place, labels.name(place), look, lines=(Line(counted(len(leads[place]), "lead")),)))
    for (here, there), out in minutes.items():
        if rank[here] < rank[there]:
            lines = () if (back := minutes[there, here]) == out else (Line(f"{back} min back"),)
            edges.append(Edge(here, there, JOURNEY, f"{out} min", lines, journey_id(here, there)))
    subtitle = f"The map · {counted(len(places), 'place')} · {labels.summary}"
    return Network(labels.title, subtitle, tuple(nodes), tuple(edges))


def journey_id(here: str, there: str) -> str:
    """The same both ways."""
    return "/".join(sorted((here, there)))


def leads_by_place(labels: Labels) -> dict[str, list[Lead]]:
    subjects = {fold(name): Subject.of("place", name) for name in labels.case.model.places}
    leads: dict[str, list[Lead]] = defaultdict(list)
    for lead in labels.machine.leads:
        if place := labels.case.written_lead(lead).at:
            leads[subjects[fold(place)]].append(lead)
    return leads
