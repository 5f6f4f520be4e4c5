"""Turns any diagram into a drawing, and puts a title and a legend on it."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from casewright.render.diagrams import (
    COLOURS,
    Diagram,
    Drawing,
    Edge,
    Font,
    Group,
    Label,
    Line,
    Look,
    Mark,
    Network,
    Node,
    Point,
    Shape,
    Stroke,
)
from casewright.render.diagrams.layout import NoLayout, Size, Stop, place
from casewright.render.diagrams.lettering import TextBlock, width

_TITLE = Font(14, bold=True)
_BADGE = Font(18, bold=True)
_LABEL = Font(13.5)
_TITLE_ROOM, _LABEL_ROOM, _WIDE_ROOM = 104, 132, 200
_PAD = 7
_TIP = 6
"""What the end of a pill or a hexagon takes."""
_CLEARANCE = 3
"""Between an edge and its text."""
_HEAD_PITCH = 10
_HEAD_LENGTH = 10
_LOOP_BULGE = 14
_MARGIN = 24
_GAP = 10
_LEAST_WIDTH = 520
_KEY_FONT = Font(14)
_SAMPLE = 34
_ROW = 26

_LAST = deque[tuple[Network, float, Drawing | str]](maxlen=1)
"""A build draws its graph twice, and should neither lay it out nor wait for it in vain a second time."""


def drawn(diagram: Diagram, seconds: float) -> Drawing:
    """Raises `NoLayout` if a network is not laid out after that many seconds."""
    if not isinstance(diagram, Network):
        return diagram
    for network, allowed, result in _LAST.copy():
        if network == diagram and isinstance(result, Drawing):
            return result
        if network == diagram and seconds <= allowed:
            raise NoLayout(result)
    try:
        drawing = _draw_network(diagram, seconds)
    except NoLayout as error:
        _LAST.append((diagram, seconds, str(error)))
        raise
    _LAST.append((diagram, seconds, drawing))
    return drawing


def framed(drawing: Drawing) -> Drawing:
    """The whole picture: the title, the legend, and the drawing under them."""
    room, plain = max(drawing.width, _LEAST_WIDTH), COLOURS["plain"]
    title = TextBlock.wrapped([(drawing.title, Font(30, bold=True), plain.ink)], room)
    subtitle = TextBlock.wrapped([(drawing.subtitle, Font(16), plain.accent)], room)
    heading = title.height + subtitle.height
    key, key_height = _legend(drawing, room)
    top = heading + key_height + 2 * _GAP
    marks: tuple[Mark, ...] = (
        *title.labels(0, 0),
        *subtitle.labels(0, title.height),
        Group(key, offset=(0, heading + _GAP)),
        Group(drawing.marks, offset=((room - drawing.width) / 2, top)),
    )
    return with_margin(replace(drawing, width=room, height=top + drawing.height, marks=marks), _MARGIN)


def with_margin(drawing: Drawing, margin: float = _GAP) -> Drawing:
    marks = (Group(drawing.marks, offset=(margin, margin)),)
    return replace(drawing, width=drawing.width + 2 * margin, height=drawing.height + 2 * margin, marks=marks)


def _legend(drawing: Drawing, room: float) -> tuple[tuple[Mark, ...], float]:
    """The marks of a legend, and its height."""
    marks: list[Mark] = []
    x, y = 0.0, _ROW / 2
    for entry in legend_entries(drawing):
        if x and x + entry.width > room:
            x, y = 0, y + _ROW
        marks.append(Group(entry.marks, offset=(x, y - _ROW / 2)))
        x += entry.width + 22
    return tuple(marks), y + _ROW / 2 if marks else 0


def legend_entries(drawing: Drawing) -> list[Drawing]:
    """A small drawing for each meaning that is used: shapes first, then lines."""
    looks: dict[tuple[bool, str], Look] = {}
    for mark, _ in sorted(ungrouped(drawing.marks), key=lambda each: isinstance(each[0], Stroke)):
        if isinstance(mark, Shape | Stroke) and mark.look.meaning:
            looks.setdefault((isinstance(mark, Stroke), mark.look.meaning), mark.look)
    return [_legend_entry(look, is_line) for (is_line, _), look in looks.items()]


def ungrouped(marks: Iterable[Mark], x: float = 0, y: float = 0) -> Iterator[tuple[Mark, Point]]:
    """Each mark within the groups, with the sum of their offsets."""
    for mark in marks:
        if isinstance(mark, Group):
            yield from ungrouped(mark.marks, x + mark.offset[0], y + mark.offset[1])
        else:
            yield mark, (x, y)


def _legend_entry(look: Look, is_line: bool) -> Drawing:
    y = _ROW / 2
    sample: Mark
    if is_line:
        sample = Stroke(((2, y), (_SAMPLE, y)), look)
    elif look.shape == "diamond":
        sample = Shape(_SAMPLE - 14, y - 7, 14, 14, look)
    else:
        sample = Shape(2, y - 8, _SAMPLE - 2, 16, look)
    label = Label(_SAMPLE + 7, y, look.meaning, _KEY_FONT)
    return Drawing(look.meaning, "", label.x + width(look.meaning, _KEY_FONT) + 2, _ROW, (sample, label))


@dataclass(frozen=True)
class _EdgeText:
    above: TextBlock
    below: TextBlock
    is_loop: bool
    """A loop comes back under its text."""

    @property
    def size(self) -> Size:
        across = max(self.above.width, self.below.width) + 4
        under = 2 * _CLEARANCE if self.is_loop else _CLEARANCE
        return Size(across, self.above.height + _CLEARANCE, self.below.height + under)


class _End(NamedTuple):
    route: list[Stop]
    at: int
    towards: float
    """The height of the next stop."""


def _draw_network(network: Network, seconds: float) -> Drawing:
    """An edge runs between its label and its remarks."""
    blocks = {node.id: _node_text(node) for node in network.nodes}
    sizes = {node.id: _node_size(node, blocks[node.id]) for node in network.nodes}
    texts = [_edge_text(edge) for edge in network.edges]
    placed = place(network, sizes, [text.size if text else None for text in texts], seconds)
    routes = list(map(_closed, placed.edges, texts))
    _spread_ends(network.edges, routes, sizes)
    edges = (_edge(*each, sizes) for each in zip(network.edges, texts, routes, strict=True))
    nodes = (_node(node, blocks[node.id], placed.nodes[node.id], sizes[node.id]) for node in network.nodes)
    return Drawing(network.title, network.subtitle, placed.width, placed.height, (*edges, *nodes))


def _remarks(lines: Iterable[Line], ink: str) -> Iterator[tuple[str, Font, str]]:
    return ((line.text, line.font, COLOURS[line.tone].accent if line.tone else ink) for line in lines)


def _wrapped(parts: Sequence[tuple[str, Font, str]], room: float) -> TextBlock:
    """Long words and long texts get more room."""
    block = TextBlock.wrapped(parts, room)
    return block if block.is_whole else TextBlock.wrapped(parts, _WIDE_ROOM)


def _node_text(node: Node) -> TextBlock:
    ink = node.look.colours.ink
    room = _WIDE_ROOM if node.is_wide else _TITLE_ROOM
    return _wrapped([(node.title, _TITLE, ink), *_remarks(node.lines, ink)], room)


def _edge_text(edge: Edge) -> _EdgeText | None:
    if not edge.has_text and edge.source != edge.target:
        return None
    colours = COLOURS["faint" if edge.look.tone == "faint" else "plain"]
    above = _wrapped([(edge.label, _LABEL, colours.ink)], _LABEL_ROOM)
    below = _wrapped(list(_remarks(edge.lines, colours.accent)), _LABEL_ROOM)
    return _EdgeText(above, below, edge.source == edge.target)


def _badge_width(node: Node) -> float:
    return max(width(node.badge, _BADGE), width("00", _BADGE)) + _PAD if node.badge else 0


def _inset(node: Node) -> float:
    return _PAD if node.look.shape == "box" else _PAD + _TIP


def _node_size(node: Node, text: TextBlock) -> Size:
    half = max(text.height, _BADGE.leading if node.badge else 0) / 2 + _PAD - 1
    return Size(_badge_width(node) + text.width + 2 * _inset(node), half, half)


def _closed(route: Sequence[Stop], text: _EdgeText | None) -> list[Stop]:
    if text and text.is_loop:
        return [*route, replace(route[1], y=route[1].y + text.size.below), route[0]]
    return list(route)


def _spread_ends(edges: Sequence[Edge], routes: Sequence[list[Stop]], sizes: Mapping[str, Size]) -> None:
    """Gives each head its own place on the side of its node. The ends that have no head share one."""
    sides: dict[tuple[str, bool], dict[int | None, list[_End]]] = defaultdict(lambda: defaultdict(list))
    for index, (edge, route) in enumerate(zip(edges, routes, strict=True)):
        if route[1].left != route[0].left:
            sides[edge.source, route[1].left < route[0].left][None].append(_End(route, 0, route[1].y))
            head = None if edge.look.head == "none" else index
            sides[edge.target, route[-2].left < route[-1].left][head].append(_End(route, -1, route[-2].y))
    for (name, _is_left), places in sides.items():
        pitch = min(_HEAD_PITCH, (2 * sizes[name].above - _PAD) / len(places))
        for at, ends in enumerate(sorted(places.values(), key=lambda ends: fmean(end.towards for end in ends))):
            for route, index, _ in ends:
                route[index] = replace(route[index], y=route[index].y + (at - (len(places) - 1) / 2) * pitch)


def _edge(edge: Edge, text: _EdgeText | None, route: list[Stop], sizes: Mapping[str, Size]) -> Group:
    source, target = route[0], route[-1]
    if len(route) == 2 and source.left == target.left:
        x = (source.left + source.right) / 2
        ends = ((x, source.y + sizes[edge.source].below), (x, target.y - sizes[edge.target].above))
        marks: list[Mark] = [Stroke(ends, edge.look)]
    else:
        marks = [Stroke(tuple(_curve(route)), edge.look, is_curved=True)]
    if text:
        x, y = (route[1].left + route[1].right) / 2, route[1].y
        marks += text.above.labels(x, y - text.size.above, "middle")
        marks += text.below.labels(x, y + _CLEARANCE, "middle")
    return Group(tuple(marks), (("edge", edge.id), ("source", edge.source), ("target", edge.target)), edge.label)


def _curve(route: list[Stop]) -> Iterator[Point]:
    """Level through each stop, and an S between two stops."""
    source, *passed, target = route
    here = (source.right if route[1].left > source.left else source.left, source.y)
    yield here
    for stop in (*passed, target):
        near, far = (stop.left, stop.right) if here[0] < stop.left else (stop.right, stop.left)
        if stop is target:
            near, far = near + (_HEAD_LENGTH if near > far else -_HEAD_LENGTH), near
        middle = near + _LOOP_BULGE if near == here[0] else (here[0] + near) / 2
        yield from ((middle, here[1]), (middle, stop.y), (near, stop.y))
        here = (far, stop.y)
        yield from ((near, stop.y), (near, stop.y), here)


def _node(node: Node, text: TextBlock, stop: Stop, size: Size) -> Group:
    marks: list[Mark] = [Shape(stop.left, stop.y - size.above, stop.right - stop.left, 2 * size.above, node.look)]
    left, top, badge = stop.left + _inset(node), stop.y - text.height / 2, _badge_width(node)
    if node.badge:
        marks.append(Label(left + (badge - _PAD) / 2, stop.y, node.badge, _BADGE, "middle", node.look.colours.ink))
        if text.is_right_to_left:
            marks += text.labels(stop.right - _inset(node), top, "end")
        else:
            marks += text.labels(left + badge, top)
    else:
        marks += text.labels((stop.left + stop.right) / 2, top, "middle")
    return Group(tuple(marks), (("node", node.id),), node.heading)
