"""A free drawing, which every other diagram becomes. Units are pixels from the top left corner."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from casewright.findings.finding import Finding
from casewright.findings.source_rules import UNDECIDED
from casewright.source.model.case_fields import CaseFields

Tone: TypeAlias = Literal["plain", "faint", "dark", "gold", "blue", "green", "amber", "red"]

PAPER = "#ffffff"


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


def flags(findings: Iterable[Finding], case: CaseFields) -> list[Line]:
    """A line for each rule that is broken and not ignored: red for an error, and amber for a warning."""
    faults = (each for each in findings if each.severity != "note" and each.rule != UNDECIDED.name)
    severities = {each.rule: each.severity for each in faults if not case.ignores(each.rule, each.subject)}
    return [Line(f"! {rule}", "red" if severity == "error" else "amber") for rule, severity in severities.items()]
