"""Diagrams as a game describes them: a network, or a free drawing, which a network becomes.

Units are pixels from the top left corner. `formats` turns a diagram into a file.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias, TypeVar

import networkx as nx

from casewright.findings.finding import Finding
from casewright.findings.source_rules import UNDECIDED
from casewright.source.model.case_fields import CaseFields

Tone: TypeAlias = Literal["plain", "faint", "dark", "gold", "blue", "green", "amber", "red"]

PAPER = "#ffffff"
_THINNEST, _THICKEST = 1.2, 6.0
_LONGEST_TODO = 120
_Part = TypeVar("_Part", "Node", "Edge")


class Colours(NamedTuple):
    fill: str
    stroke: str
    ink: str
    """For text on the fill."""
    accent: str
    """For text on the paper."""


COLOURS: dict[Tone, Colours] = {
    "plain": Colours("#ffffff", "#66707d", "#1d2530", "#515b68"),
    "faint": Colours("#fafafa", "#c3c8cf", "#6e7580", "#6e7580"),
    "dark": Colours("#243447", "#243447", "#ffffff", "#1d2530"),
    "gold": Colours("#fdf1cf", "#a07c1c", "#1d2530", "#73560a"),
    "blue": Colours("#dcebf7", "#2b6798", "#1d2530", "#235a87"),
    "green": Colours("#d9f0df", "#1c7541", "#1d2530", "#176437"),
    "amber": Colours("#fde6d2", "#c2641a", "#1d2530", "#a04a08"),
    "red": Colours("#f9dcdc", "#bd2130", "#1d2530", "#b01c2a"),
}


@dataclass(frozen=True)
class Look:
    meaning: str = ""
    """What the legend calls it. Without a meaning it is not in the legend."""
    tone: Tone = "plain"
    line: Literal["solid", "bold", "double", "dashed", "dotted", "none"] = "solid"
    shape: Literal["box", "pill", "hexagon", "diamond"] = "box"
    head: Literal["arrow", "dot", "cross", "none"] = "arrow"
    """How an edge ends."""
    weight: float | None = None
    """Of its line, in pixels, where that stands for a number."""

    @property
    def colours(self) -> Colours:
        return COLOURS[self.tone]


@dataclass(frozen=True)
class Font:
    size: float = 13
    bold: bool = False
    italic: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.12


@dataclass(frozen=True)
class Line:
    """A remark in small type, under a node's title or an edge's label."""

    text: str
    tone: Tone | None = None
    """A line with a tone stands out, in bold."""

    @property
    def font(self) -> Font:
        return Font(12, bold=self.tone is not None, italic=self.tone is None)


Point: TypeAlias = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    x: float
    y: float
    width: float
    height: float
    look: Look = field(default_factory=Look)
    fill: str | None = None
    """Instead of the look's own."""


@dataclass(frozen=True)
class Stroke:
    points: tuple[Point, ...]
    look: Look = field(default_factory=Look)
    is_curved: bool = False
    """Whether the points are those of cubic Bézier curves."""


@dataclass(frozen=True)
class Label:
    """One line of text, whose middle is at the height `y`."""

    x: float
    y: float
    text: str
    font: Font = field(default_factory=Font)
    anchor: Literal["start", "middle", "end"] = "start"
    ink: str = COLOURS["plain"].ink


@dataclass(frozen=True)
class Icon:
    """A square picture."""

    x: float
    y: float
    size: float
    svg: str
    """A whole SVG document."""


@dataclass(frozen=True)
class Group:
    marks: tuple["Mark", ...]
    data: tuple[tuple[str, str], ...] = ()
    """Becomes `data-` attributes, by which a page finds it."""
    hint: str = ""
    """Shown under the pointer."""
    offset: Point = (0, 0)


Mark: TypeAlias = Shape | Stroke | Label | Icon | Group


@dataclass(frozen=True)
class Drawing:
    """The title, the subtitle, a legend of the looks that are used, and a margin are added around it."""

    title: str
    subtitle: str
    width: float
    height: float
    marks: tuple[Mark, ...]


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
    """Nodes and edges, which read from left to right."""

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


Diagram: TypeAlias = Network | Drawing
"""Only a network can be written as DOT or Mermaid, so a game's default view is one."""


@dataclass(frozen=True)
class DiagramRequest:
    view: str
    """One of the game's `views`."""
    around: str | None = None
    """As the user typed it, the thing whose neighbourhood alone is wanted. The game refuses an unknown one."""


@dataclass(frozen=True)
class Count:
    share: float
    """From 0 to 1. It sets the weight of the line."""
    text: str
    """Such as "read in 3 of 10"."""
    is_notable: bool = False
    """Whether the reader should look here, as at a lead that all saw and none took."""


def flags(findings: Iterable[Finding], case: CaseFields) -> list[Line]:
    """A line for each rule that is broken and not ignored: red for an error, and amber for a warning.

    What is still to write shows as a hole, and needs no line but for the words of a `todo`.
    """
    lines = []
    for each in findings:
        if each.severity == "note" or each.rule == UNDECIDED.name or case.ignores(each.rule, each.subject):
            continue
        if each.gap is None or each.gap.may_be_a_slip:
            lines.append(Line(f"! {each.rule}", "red" if each.severity == "error" else "amber"))
        elif each.gap.todo:
            lines.append(
                Line("to do" if each.gap.todo == "true" else f"to do: {each.gap.todo[:_LONGEST_TODO]}", "amber")
            )
    return list(dict.fromkeys(lines))


def with_counts(network: Network, counts: Mapping[str, Count], notable: str) -> Network:
    """`counts` are by the ids of nodes and edges. `notable` is what the legend calls a count that `is_notable`."""

    def look(plain: Look, count: Count) -> Look:
        weight = round(_THINNEST + (_THICKEST - _THINNEST) * count.share, 1)
        if count.is_notable:
            return Look(notable, "amber", "dashed", plain.shape, plain.head)
        if count.share:
            return Look("used: the thicker, the more often", "green", "solid", plain.shape, plain.head, weight)
        return Look("never used", "faint", "dotted", plain.shape, plain.head)

    def line(count: Count) -> Line:
        return Line(count.text, "amber" if count.is_notable else "green" if count.share else "plain")

    def marked(plain: _Part) -> _Part:
        count = counts.get(plain.id)
        return replace(plain, look=look(plain.look, count), lines=(*plain.lines, line(count))) if count else plain

    return replace(network, nodes=tuple(map(marked, network.nodes)), edges=tuple(map(marked, network.edges)))
