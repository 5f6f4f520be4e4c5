"""The map: the places, and the journeys between them."""

from collections import defaultdict
from collections.abc import Iterator

import networkx as nx

from casewright.findings.finding import Subject
from casewright.findings.wording import counted
from casewright.games.investigation.machine.graph import Graph
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.render.diagrams import Edge, Line, Look, Network, Node
from casewright.source.names import fold

FIRST_PLACE = Look("where play starts", "dark", shape="pill")
PLACE = Look("place", "green", shape="pill")
CUT_OFF = Look("no journeys lead there", "red", "dashed", "pill")
JOURNEY = Look("journey, either way", head="none")


def place_map(labels: Labels) -> Network:
    roads = road_graph(labels)
    places = list(roads)
    met = nx.single_source_shortest_path_length(roads, places[0])
    order = list(dict.fromkeys([*met, *places]))
    leads = leads_by_place(labels)

    def node(place: str) -> Node:
        look = PLACE if place in met else CUT_OFF
        lines = (Line(counted(len(leads[place]), "lead")),)
        return Node(place, labels.name(place), FIRST_PLACE if place == places[0] else look, lines=lines)

    def edges() -> Iterator[Edge]:
        rank = {place: index for index, place in enumerate(order)}
        for here, there in roads.edges:
            if rank[here] < rank[there]:
                out, back = (roads.edges[ends]["spaces"] * labels.clock.step for ends in ((here, there), (there, here)))
                lines = () if out == back else (Line(f"{back} min back"),)
                yield Edge(here, there, JOURNEY, f"{out} min", lines, journey_id(here, there))

    subtitle = f"The map · {counted(len(places), 'place')} · {labels.summary}"
    return Network(labels.title, subtitle, tuple(map(node, order)), tuple(edges()))


def road_graph(labels: Labels) -> Graph:
    """The places of the card graph, in the order written. A `subgraph` would give them in the order of a set."""
    roads: Graph = nx.DiGraph()
    roads.add_nodes_from(Subject.of("place", name) for name in labels.case.model.places)
    roads.add_edges_from(edge for edge in labels.case.graph.edges(list(roads), data=True) if edge[1] in roads)
    return roads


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
