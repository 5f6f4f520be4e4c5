"""Finds where each node stands and where each edge runs.

Nodes take every second column, and the texts of edges those between. An edge runs level through each column that it
passes, in a box of its own, and climbs only in the gutters. So no line crosses a node or a text.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import networkx as nx

from casewright.render.diagrams.layout import Box, Tie, heights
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


# Beyond this many, Graphviz takes minutes. The longest edges then run straight, behind whatever is in their way.
_MOST_PASSAGES = 1200
_OPENING_GAP = 12
_NARROWEST_GUTTER, _WIDEST_GUTTER = 26, 150
_GUTTER_PER_CLIMB = 0.1


@dataclass(frozen=True)
class Size:
    """Of a node or of an edge's text, about the height at which lines meet it."""

    width: float
    above: float
    below: float


@dataclass(frozen=True)
class Stop:
    """A level stretch across one column."""

    left: float
    right: float
    y: float


@dataclass(frozen=True)
class Placement:
    width: float
    height: float
    nodes: Mapping[str, Stop]
    edges: Sequence[Sequence[Stop]]
    """From source to target, both included. The second stop holds the text, and is the last of a loop."""


def place(network: Network, nodes: Mapping[str, Size], texts: Sequence[Size | None], seconds: float) -> Placement:
    """`texts` are by edge. Raises `NoLayout`."""
    if not network.nodes:
        return Placement(0, 0, {}, [])
    plan = _Plan(network, nodes, texts)
    ys = heights(plan.boxes, plan.ties, seconds)
    spans = plan.column_spans(ys)
    stops = [Stop(*spans[box.column], y) for box, y in zip(plan.boxes, ys, strict=True)]
    return Placement(
        width=max(right for _, right in spans.values()),
        height=max(y + box.below for box, y in zip(plan.boxes, ys, strict=True)),
        nodes={name: stops[index] for name, index in plan.node_boxes.items()},
        edges=[[stops[index] for index in chain] for chain in plan.chains],
    )


class _Plan:
    """The boxes of a network, and for each edge the chain of those that it runs through."""

    def __init__(self, network: Network, nodes: Mapping[str, Size], texts: Sequence[Size | None]) -> None:
        self.boxes: list[Box] = []
        self.widths: dict[int, float] = defaultdict(float)
        columns = node_columns(network)
        self.node_boxes = {
            name: self._add(2 * columns[name], size, _OPENING_GAP if name in network.opening else 0)
            for name, size in nodes.items()
        }
        self.chains = [
            self._chain(self.node_boxes[edge.source], self.node_boxes[edge.target], text)
            for edge, text in zip(network.edges, texts, strict=True)
        ]
        self.ties: list[Tie] = []
        self._tie_chains()

    def column_spans(self, ys: Sequence[float]) -> dict[int, tuple[float, float]]:
        """A gutter grows with the steepest climb in it."""
        climbs: dict[int, float] = defaultdict(float)
        for left, right in self.ties:
            climbs[self.boxes[left].column] = max(climbs[self.boxes[left].column], abs(ys[left] - ys[right]))
        spans, x = {}, 0.0
        for column, width in sorted(self.widths.items()):
            spans[column] = (x, x + width)
            gutter = _NARROWEST_GUTTER + _GUTTER_PER_CLIMB * climbs[column]
            x += width + min(_WIDEST_GUTTER, gutter * (1 if (column ^ 1) in self.widths else 2))
        return spans

    def _add(self, column: int, size: Size, gap: float = 0) -> int:
        self.boxes.append(Box(column, size.above + gap, size.below + gap))
        self.widths[column] = max(self.widths[column], size.width)
        return len(self.boxes) - 1

    def _chain(self, source: int, target: int, text: Size | None) -> list[int]:
        if text is None:
            return [source, target]
        here, there = self.boxes[source].column, self.boxes[target].column
        label = self._add(here + (1 if here <= there else -1), text)
        return [source, label] if source == target else [source, label, target]

    def _tie_chains(self) -> None:
        """Lengthens each chain by a box in every column that it passes."""
        used = sorted(self.widths)
        place = {column: index for index, column in enumerate(used)}

        def passed(chain: list[int]) -> list[int]:
            here, there = (place[self.boxes[index].column] for index in chain[-2:])
            return used[here + 1 : there] if here <= there else used[there + 1 : here][::-1]

        allowance = _MOST_PASSAGES
        for chain in sorted(self.chains, key=lambda chain: len(passed(chain))):
            columns = passed(chain)
            allowance -= len(columns)
            is_tied = allowance >= 0 or not columns
            if is_tied:
                chain[-1:-1] = range(len(self.boxes), len(self.boxes) + len(columns))
                self.boxes += (Box(column, 1, 1, is_passage=True) for column in columns)
            for first, second in pairwise(chain if is_tied else chain[:-1]):
                is_rightward = self.boxes[first].column <= self.boxes[second].column
                self.ties.append((first, second) if is_rightward else (second, first))
