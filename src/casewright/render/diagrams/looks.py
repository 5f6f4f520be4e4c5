"""How the parts of a diagram look. A meaning never rests on colour alone, so that it survives grey print."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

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
