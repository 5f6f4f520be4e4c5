"""A heat map: a table whose cells are shaded by a value."""

from collections.abc import Iterator
from dataclasses import dataclass

from casewright.render.diagrams.drawing import COLOURS, PAPER, Drawing, Font, Group, Icon, Look, Mark, Shape
from casewright.render.diagrams.lettering import TextBlock

_CELL_WIDTH = 165
_HEADING_WIDTH = 100
_PAD = 8
_ICON = 30
_HOTTEST = (240, 160, 84)


@dataclass(frozen=True)
class Heading:
    text: str
    icon: str | None = None
    """A whole SVG document."""


@dataclass(frozen=True)
class Cell:
    title: str
    """What the shade stands for, such as "5 cleared"."""
    lines: tuple[str, ...] = ()
    heat: float | None = None
    """From 0 to 1. A cell with None is out of use, and is drawn so."""


@dataclass(frozen=True)
class Grid:
    """Row headings stand on the right and column headings below."""

    title: str
    subtitle: str
    rows: tuple[Heading, ...]
    columns: tuple[Heading, ...]
    cells: tuple[tuple[Cell, ...], ...]
    """By row."""


def draw_grid(grid: Grid) -> Drawing:
    marks: list[Mark] = []
    right, top = len(grid.columns) * _CELL_WIDTH, 0.0
    for heading, cells in zip(grid.rows, grid.cells, strict=True):
        blocks = [_cell_text(cell) for cell in cells]
        side = _heading_text(heading, _HEADING_WIDTH)
        height = max(_heading_height(heading, side), *(block.height for block in blocks)) + 2 * _PAD
        for column, (cell, block) in enumerate(zip(cells, blocks, strict=True)):
            left = column * _CELL_WIDTH
            look = Look(tone="faint", line="dashed") if cell.heat is None else Look(line="none")
            box = Shape(left + 2, top + 2, _CELL_WIDTH - 4, height - 4, look, _shade(cell.heat))
            marks.append(Group((box, *block.labels(left + _CELL_WIDTH / 2, top + _PAD, "middle"))))
        margin = (height - _heading_height(heading, side)) / 2
        marks += _heading(heading, side, right + _HEADING_WIDTH / 2, top + margin)
        top += height
    bottom = top
    for column, heading in enumerate(grid.columns):
        block = _heading_text(heading, _CELL_WIDTH)
        marks += _heading(heading, block, (column + 0.5) * _CELL_WIDTH, top + _PAD)
        bottom = max(bottom, top + _PAD + _heading_height(heading, block))
    return Drawing(grid.title, grid.subtitle, right + _HEADING_WIDTH, bottom, tuple(marks))


def _cell_text(cell: Cell) -> TextBlock:
    ink = COLOURS["faint" if cell.heat is None else "plain"].ink
    parts = [(cell.title, Font(15, bold=True), ink), *((line, Font(12), ink) for line in cell.lines)]
    return TextBlock.wrapped(parts, _CELL_WIDTH - 2 * _PAD)


def _heading_text(heading: Heading, width: float) -> TextBlock:
    return TextBlock.wrapped([(heading.text, Font(14, bold=True), COLOURS["plain"].ink)], width - _PAD)


def _heading_height(heading: Heading, text: TextBlock) -> float:
    return text.height + (_ICON + 2 if heading.icon else 0)


def _heading(heading: Heading, text: TextBlock, middle: float, top: float) -> Iterator[Mark]:
    if heading.icon:
        yield Icon(middle - _ICON / 2, top, _ICON, heading.icon)
    yield from text.labels(middle, top + _heading_height(heading, text) - text.height, "middle")


def _shade(heat: float | None) -> str:
    if heat is None:
        return PAPER
    strength = 0.1 + 0.9 * heat
    return "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in _HOTTEST)
