"""A diagram of nodes and edges, which reads from left to right."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

import networkx as nx

from casewright.render.diagrams.drawing import Line, Look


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


_THINNEST, _THICKEST = 1.2, 6.0
_Part = TypeVar("_Part", Node, Edge)


@dataclass(frozen=True)
class Count:
    share: float
    """From 0 to 1. It sets the weight of the line."""
    text: str
    """Such as "read in 3 of 10"."""
    is_notable: bool = False
    """Whether the reader should look here, as at a lead that all saw and none took."""


@dataclass(frozen=True)
class CountMeanings:
    """What the legend calls each kind of count."""

    some: str = "used: the thicker, the more often"
    none: str = "never used"
    notable: str = "worth a look"


def with_counts(network: Network, counts: Mapping[str, Count], meanings: CountMeanings | None = None) -> Network:
    """`counts` are by the ids of nodes and edges. What has none stays as it is."""
    words = meanings or CountMeanings()

    def look(plain: Look, count: Count) -> Look:
        weight = round(_THINNEST + (_THICKEST - _THINNEST) * count.share, 1)
        if count.is_notable:
            return Look(words.notable, "amber", "dashed", plain.shape, plain.head)
        if count.share:
            return Look(words.some, "green", "solid", plain.shape, plain.head, weight)
        return Look(words.none, "faint", "dotted", plain.shape, plain.head)

    def line(count: Count) -> Line:
        if count.is_notable:
            return Line(count.text, "amber")
        return Line(count.text, "green" if count.share else "plain")

    def marked(plain: _Part) -> _Part:
        count = counts.get(plain.id)
        return replace(plain, look=look(plain.look, count), lines=(*plain.lines, line(count))) if count else plain

    return replace(network, nodes=tuple(map(marked, network.nodes)), edges=tuple(map(marked, network.edges)))
