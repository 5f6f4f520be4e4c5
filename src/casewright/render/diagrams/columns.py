"""Gives each node of a network its column."""

import networkx as nx

from casewright.render.diagrams.network import Network


def node_columns(network: Network) -> dict[str, int]:
    """Each node stands as far left as its ways in allow, and one with no way in stands next to where it leads."""
    graph, columns = _without_circles(network), dict.fromkeys(network.opening, 0)
    leftmost = 1 if network.opening else 0
    order = [name for name in nx.topological_sort(graph) if name not in columns]
    for name in order:
        columns[name] = max((columns[before] + 1 for before in graph.pred[name]), default=leftmost)
    last = max(columns.values())
    closing = {node.id for node in network.nodes if node.is_last}
    for name in reversed(order):
        if name in closing:
            columns[name] = min((columns[after] - 1 for after in graph.succ[name]), default=last)
    for name in order:
        if not graph.pred[name] and graph.succ[name]:
            columns[name] = min(columns[after] for after in graph.succ[name]) - 1
    return columns


def _without_circles(network: Network) -> "nx.DiGraph[str]":
    """Turns round each edge that runs back into the opening, or back to an earlier node of its own circle."""
    graph, place = network.as_graph(), {node.id: index for index, node in enumerate(network.nodes)}
    back_in = [(source, target) for source, target in graph.in_edges(network.opening) if source not in network.opening]
    _turn_round(graph, back_in)
    circle = {name: number for number, names in enumerate(nx.strongly_connected_components(graph)) for name in names}
    _turn_round(graph, [(a, b) for a, b in graph.edges if circle[a] == circle[b] and place[a] >= place[b]])
    return graph


def _turn_round(graph: "nx.DiGraph[str]", edges: list[tuple[str, str]]) -> None:
    graph.remove_edges_from(edges)
    graph.add_edges_from((target, source) for source, target in edges if source != target)
