"""The typed graph of a pack: a scene reaches cells, a cell finds two props, and a prop clears suspects."""

import networkx as nx

from casewright.findings.errors import UsageError
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.machine.shots import Cell

_MOST_EDGES = 200_000


def pack_graph(pack: Pack) -> "nx.DiGraph[str]":
    if sum(columns.bit_count() for scene in pack.playable for columns in pack.reach(scene).values()) > _MOST_EDGES:
        raise UsageError(f"The set is too large for a graph: its scenes have more than {_MOST_EDGES:,} cells in all.")
    graph: nx.DiGraph[str] = nx.DiGraph()
    for scene in pack.scenes.values():
        graph.add_node(f"scene:{scene.name}", type="scene", fits=scene.fits, **scene.price._asdict())
    for prop in pack.model.props:
        graph.add_node(f"prop:{prop}", type="prop", edge=pack.edges.get(prop))
    for suspect, props in pack.props_of.items():
        graph.add_node(f"suspect:{suspect}", type="suspect")
        graph.add_edges_from(((f"prop:{prop}", f"suspect:{suspect}") for prop in props), role="clears")
    for scene in pack.playable:
        for cell in pack.cells(scene):
            if (node := _node(cell)) not in graph:
                graph.add_node(node, type="cell", row=cell.row + 1, column=cell.column + 1)
                graph.add_edges_from(((node, f"prop:{prop}") for prop in pack.props_at(cell)), role="finds")
            graph.add_edge(f"scene:{scene.name}", node, role="reaches")
    return graph


def _node(cell: Cell) -> str:
    return f"cell:{cell.row + 1}.{cell.column + 1}"
