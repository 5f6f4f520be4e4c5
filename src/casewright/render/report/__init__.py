"""The parts of a report, as a game describes them. `page` turns them into HTML."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from casewright.render.diagrams import Diagram
from casewright.source.model.document_parts import Paper
from casewright.source.prose.text import Run


@dataclass(frozen=True)
class Figure:
    """One number that matters, such as "90 min" "to spare"."""

    value: str
    meaning: str


@dataclass(frozen=True)
class Link:
    """Text that leads to a node of a diagram."""

    text: str
    node: str
    before: str = ""
    after: str = ""
    """Our own words on either side, such as a time or an arrow. They run left to right whatever the text does."""


Entry: TypeAlias = str | Link


@dataclass(frozen=True)
class Table:
    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[Entry, ...], ...]
    note: str = ""


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str
    """The value as it is printed, such as "12%"."""


@dataclass(frozen=True)
class Chart:
    title: str
    bars: tuple[Bar, ...]
    note: str = ""
    is_upright: bool = False
    """Columns side by side, for a distribution with short labels."""


@dataclass(frozen=True)
class DataPoint:
    """A point of a curve."""

    x: float
    value: float | None
    """None leaves a gap in the curve."""
    text: str
    """The value as it is printed, with its interval, or why there is none."""
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Curve:
    name: str
    points: tuple[DataPoint, ...]
    """From left to right."""


@dataclass(frozen=True)
class LineChart:
    """At most three curves, each with a band for its intervals. The figures are in a table under it."""

    title: str
    x_title: str
    curves: tuple[Curve, ...]
    x_labels: Mapping[float, str] = field(default_factory=dict)
    """How each x is printed, such as "9:30". Without an entry it is a plain number."""
    y_format: str = "{:g}"
    """How the scale is printed, such as "{:.0%}" or "{:g} min"."""
    full: float | None = None
    """The top of the scale. Without it, a round number above the largest value."""
    marks: tuple[tuple[float, str], ...] = ()
    """Upright lines, each an x and its name, such as "as written"."""
    note: str = ""


@dataclass(frozen=True)
class Steps:
    """Paragraphs in the case's own language, numbered from 1."""

    title: str
    steps: tuple[str, ...]
    note: str = ""


Tick: TypeAlias = Literal["open", "out", "helps", "also", "gone", "settled"]
"""Still possible; ruled out by this row; by it with others; by it in another argument; before it; the only one left."""


@dataclass(frozen=True)
class Matrix:
    """A grid of ticks, with a column for each option."""

    title: str
    heading: str
    """Of the rows."""
    groups: tuple[tuple[str, tuple[str, ...]], ...]
    """Each a name, and the headings of its columns."""
    rows: tuple[tuple[Entry, tuple[Tick, ...]], ...]
    meanings: Mapping[Tick, str]
    """A tick without a meaning is left blank."""
    note: str = ""


@dataclass(frozen=True)
class Detail:
    """What a click on a node shows."""

    title: str
    text: list[list[Run]] = field(default_factory=list)
    """As `source.prose.text.paragraphs` gives it."""
    lists: tuple[tuple[str, tuple[Entry, ...]], ...] = ()
    """Each a heading and its entries. An empty one is left out."""
    route: tuple[str, ...] = ()
    """The ids of the nodes and edges to pick out."""
    kind: str = ""
    """The name of a card's type."""
    colour: str | None = None
    """Of that type, such as `#96302b`."""
    paper: Paper | None = None
    caption: str = ""


@dataclass(frozen=True)
class SideBySide:
    """Each detail's text, with its lists beside it."""

    details: Mapping[str, Detail]
    """By node id."""


@dataclass(frozen=True)
class Picture:
    """A diagram. A network pans, zooms and searches, and a click on a node shows its neighbours or its detail."""

    diagram: Diagram
    details: Mapping[str, Detail] = field(default_factory=dict)
    """By node id."""
    tours: tuple[Detail, ...] = ()
    """Each gets a button, which picks out its route."""


Part: TypeAlias = str | Table | Chart | LineChart | Picture | Steps | Matrix | SideBySide
"""A string is a paragraph."""


@dataclass(frozen=True)
class Section:
    title: str
    parts: tuple[Part, ...]
    figures: tuple[Figure, ...] = ()
    """These stand at the top of the page, beside the verdict."""
