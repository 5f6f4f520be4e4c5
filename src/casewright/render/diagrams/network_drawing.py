"""Turns a network into a drawing. An edge's text is a box of its own, which the edge runs through."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import networkx as nx

from casewright.render.diagrams.drawing import Drawing, Group, Label, Mark, Point, Shape, Stroke
from casewright.render.diagrams.layout import Layout, Tie, lay_out
from casewright.render.diagrams.lettering import Block, width
from casewright.render.diagrams.looks import COLOURS, Font, Line
from casewright.render.diagrams.network import Edge, Network, Node

_TITLE = Font(14, bold=True)
_BADGE = Font(18, bold=True)
_LABEL = Font(13)
_TITLE_ROOM = 96
_LONG_TITLE_ROOM = 190
_LABEL_ROOM = 124
_PAD = 7
_TIP = 8
"""The room that the end of a pill or a hexagon takes."""
_CLEARANCE = 2.5
"""Between an edge and its text."""
_HEAD_PITCH = 9
_HEAD_LENGTH = 9


@dataclass(frozen=True)
class _Route:
    """How one edge was handed to the layout."""

    edge: Edge
    ties: range
    is_backward: bool
    box: int | None
    above: Block
    below: Block


def draw_network(network: Network, seconds: float) -> Drawing:
    """Raises `LayoutTooSlow` after that many seconds."""
    texts = [_node_text(node) for node in network.nodes]
    sizes = _node_sizes(network.nodes, texts)
    ties: list[Tie] = []
    routes = list(_routes(network, sizes, ties))
    layout = lay_out(sizes, ties, seconds)
    ends = _spread_ends(routes, ties, layout, sizes)
    edges = (_edge(route, layout, ends.get(index, 0)) for index, route in enumerate(routes))
    nodes = map(_node, network.nodes, texts, layout.centres, sizes)
    return Drawing(network.title, network.subtitle, layout.width, layout.height, (*edges, *nodes))


def _remarks(lines: Iterable[Line], ink: str) -> Iterator[tuple[str, Font, str]]:
    return ((line.text, line.font, COLOURS[line.tone].accent if line.tone else ink) for line in lines)


def _node_text(node: Node) -> Block:
    ink = node.look.colours.ink
    parts = [(node.title, _TITLE, ink), *_remarks(node.lines, ink)]
    block = Block.wrapped(parts, _TITLE_ROOM)
    return block if block.is_whole else Block.wrapped(parts, _LONG_TITLE_ROOM)


def _badge_width(node: Node) -> float:
    return max(width(node.badge, _BADGE), width("00", _BADGE)) + _PAD if node.badge else 0


def _inset(node: Node) -> float:
    return _PAD if node.look.shape == "box" else _PAD + _TIP


def _node_sizes(nodes: Iterable[Node], texts: Iterable[Block]) -> list[Point]:
    """Numbered nodes share one width where their text allows, which keeps columns tidy."""
    return [
        (
            max(_badge_width(node) + text.width + 2 * _inset(node), _badge_width(node) + _TITLE_ROOM + 2 * _PAD)
            if node.badge
            else text.width + 2 * _inset(node),
            max(text.height, _BADGE.leading if node.badge else 0) + 2 * _PAD - 2,
        )
        for node, text in zip(nodes, texts, strict=True)
    ]


def _routes(network: Network, sizes: list[Point], ties: list[Tie]) -> Iterator[_Route]:
    """Adds the box and the ties of each edge. Nodes stand in every second column, and edges' texts between."""
    index = {node.id: place for place, node in enumerate(network.nodes)}
    circles = enumerate(nx.strongly_connected_components(network.as_graph()))
    circle_of = {name: number for number, names in circles for name in names}
    for edge in network.edges:
        left, right = index[edge.source], index[edge.target]
        is_backward = circle_of[edge.source] == circle_of[edge.target] and left >= right
        if is_backward:
            left, right = right, left
        ink = COLOURS["faint" if edge.look.tone == "faint" else "plain"]
        above = Block.wrapped([(edge.label, _LABEL, ink.ink)], _LABEL_ROOM)
        below = Block.wrapped(_remarks(edge.lines, ink.accent), _LABEL_ROOM)
        first, box = len(ties), None
        if edge.has_text or left == right:
            box = len(sizes)
            sizes.append((_LABEL_ROOM, above.height + below.height + 2 * _CLEARANCE))
            # The heavier tie keeps the text beside the node that the edge leaves.
            ties.append(Tie(left, box, weight=1 if is_backward else 2))
            if left != right:
                ties.append(Tie(box, right, weight=2 if is_backward else 1))
        else:
            ties.append(Tie(left, right, columns=2))
        yield _Route(edge, range(first, len(ties)), is_backward, box, above, below)


def _spread_ends(routes: list[_Route], ties: list[Tie], layout: Layout, sizes: list[Point]) -> dict[int, float]:
    """By route, how far from the middle of its node it ends, so that each arrowhead can be seen."""
    arriving: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for index, route in enumerate(routes):
        if not route.is_backward:
            last = route.ties[-1]
            arriving[ties[last].right].append((layout.curves[last][-4][1], index))
    shifts = {}
    for box, ends in arriving.items():
        pitch = min(_HEAD_PITCH, (sizes[box][1] - _PAD) / len(ends))
        shifts |= {index: (place - (len(ends) - 1) / 2) * pitch for place, (_, index) in enumerate(sorted(ends))}
    return shifts


def _edge(route: _Route, layout: Layout, shift: float) -> Group:
    edge, (first, *others) = route.edge, (layout.curves[tie] for tie in route.ties)
    points, labels = list(first), list[Label]()
    if route.box is not None:
        x, middle = layout.centres[route.box]
        y = middle + (route.above.height - route.below.height) / 2
        start, end = (x - _LABEL_ROOM / 2, y), (x + _LABEL_ROOM / 2, y)
        points = [*_ending_at(points, start), start, end, end]
        if others:
            points += _ending_at(others[0][::-1], end)[::-1][1:]
        labels += route.above.labels(x, y - _CLEARANCE - route.above.height, "middle")
        labels += route.below.labels(x, y + _CLEARANCE, "middle")
    if route.is_backward:
        points.reverse()
    x, y = points[-1]
    # A level run at the end gives the arrowhead a clear direction.
    neck = (x + (_HEAD_LENGTH if route.is_backward else -_HEAD_LENGTH), y + shift)
    points = [*_ending_at(points, neck), neck, neck, (x, y + shift)]
    data = (("edge", edge.id), ("source", edge.source), ("target", edge.target))
    return Group((Stroke(tuple(points), edge.look, is_curved=True), *labels), data, edge.label)


def _ending_at(curve: list[Point], end: Point) -> list[Point]:
    """The curve, bent so that it arrives level at another point."""
    (before, _), (x, y) = curve[-4], end
    return [*curve[:-2], (x + max(-40, min(40, (before - x) / 2)), y), end]


def _node(node: Node, text: Block, centre: Point, size: Point) -> Group:
    left, top = centre[0] - size[0] / 2, centre[1] - size[1] / 2
    marks: list[Mark] = [Shape(left, top, *size, node.look)]
    left, badge = left + _inset(node), _badge_width(node)
    if node.badge:
        marks.append(Label(left + (badge - _PAD) / 2, centre[1], node.badge, _BADGE, "middle", node.look.colours.ink))
        marks += text.labels(left + badge, centre[1] - text.height / 2)
    else:
        marks += text.labels(centre[0], centre[1] - text.height / 2, "middle")
    return Group(tuple(marks), (("node", node.id),), f"{node.badge} {node.title}")
