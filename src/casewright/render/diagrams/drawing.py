"""A free drawing, which every other diagram becomes. Units are pixels from the top left corner."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from casewright.render.diagrams.looks import COLOURS, Font, Look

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
