"""A diagram of nodes and edges, which reads from left to right."""

from dataclasses import dataclass, field, replace

import networkx as nx

from casewright.render.diagrams.looks import Line, Look


@dataclass(frozen=True)
class Node:
    id: str
    """Its subject, such as `card:7`, by which a report links findings to it."""
    title: str
    look: Look = field(default_factory=Look)
    badge: str = ""
    """A number before the title."""
    lines: tuple[Line, ...] = ()
    is_wide: bool = False
    """For a network of few columns, whose nodes are better long than tall."""
    is_last: bool = False
    """Whether it stands as far right as its edges allow."""

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, (self.badge, self.title)))


@dataclass(frozen=True)
class Edge:
    source: str
    target: str
    look: Look = field(default_factory=Look)
    label: str = ""
    lines: tuple[Line, ...] = ()
    id: str = ""
    """Its subject, if it has one."""

    @property
    def has_text(self) -> bool:
        return bool(self.label or self.lines)


@dataclass(frozen=True)
class Network:
    title: str
    subtitle: str
    nodes: tuple[Node, ...]
    """Where edges run in a circle, the earliest of its ways in stands on the left."""
    edges: tuple[Edge, ...]
    opening: tuple[str, ...] = ()
    """Nodes that stand one under the other, alone in the first column.

    An edge without text runs from each to the next, and no other edge joins two of them.
    """

    def as_graph(self) -> "nx.DiGraph[str]":
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(node.id for node in self.nodes)
        graph.add_edges_from((edge.source, edge.target) for edge in self.edges)
        return graph

    def around(self, centre: str, steps: int = 2) -> "Network":
        """One node, drawn bold, with all that lies within some steps before it or after it."""
        graph = self.as_graph()
        near = {
            name
            for way in (graph, graph.reverse(copy=False))
            for name in nx.single_source_shortest_path_length(way, centre, steps)
        }
        nodes = tuple(
            replace(node, look=replace(node.look, line="bold", meaning="in focus")) if node.id == centre else node
            for node in self.nodes
            if node.id in near
        )
        edges = tuple(edge for edge in self.edges if edge.source in near and edge.target in near)
        return replace(self, nodes=nodes, edges=edges, opening=())
