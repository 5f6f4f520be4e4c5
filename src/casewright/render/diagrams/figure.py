"""Turns any diagram into a drawing, and puts a title and a legend on it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from casewright.render.diagrams import (
    COLOURS,
    PAPER,
    Diagram,
    Drawing,
    Font,
    GridCell,
    GridHeading,
    Group,
    HeatMap,
    Icon,
    Label,
    Look,
    Mark,
    Network,
    Shape,
    Stroke,
)
from casewright.render.diagrams.lettering import TextBlock, width
from casewright.render.diagrams.network_drawing import draw_network

_MARGIN = 24
_GAP = 10
_LEAST_WIDTH = 520
_KEY_FONT = Font(14)
_SAMPLE = 34
_ROW = 26

_CELL_WIDTH = 165
_HEADING_WIDTH = 100
_PAD = 8
_ICON = 30
_HOTTEST = (240, 160, 84)


def drawn(diagram: Diagram, seconds: float) -> Drawing:
    match diagram:
        case Network():
            return draw_network(diagram, seconds)
        case HeatMap():
            return _draw_grid(diagram)
    return diagram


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
    samples = sorted(_samples(drawing.marks), key=lambda sample: sample[0])
    meanings: dict[tuple[bool, str], Look] = {}
    for is_line, look in samples:
        meanings.setdefault((is_line, look.meaning), look)
    return [_entry(look, is_line) for (is_line, _), look in meanings.items()]


def _samples(marks: Iterable[Mark]) -> Iterator[tuple[bool, Look]]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from _samples(mark.marks)
        elif isinstance(mark, Shape | Stroke) and mark.look.meaning:
            yield isinstance(mark, Stroke), mark.look


def _entry(look: Look, is_line: bool) -> Drawing:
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


def _draw_grid(grid: HeatMap) -> Drawing:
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


def _cell_text(cell: GridCell) -> TextBlock:
    ink = COLOURS["faint" if cell.heat is None else "plain"].ink
    parts = [(cell.title, Font(15, bold=True), ink), *((line, Font(12), ink) for line in cell.lines)]
    return TextBlock.wrapped(parts, _CELL_WIDTH - 2 * _PAD)


def _heading_text(heading: GridHeading, width: float) -> TextBlock:
    return TextBlock.wrapped([(heading.text, Font(14, bold=True), COLOURS["plain"].ink)], width - _PAD)


def _heading_height(heading: GridHeading, text: TextBlock) -> float:
    return text.height + (_ICON + 2 if heading.icon else 0)


def _heading(heading: GridHeading, text: TextBlock, middle: float, top: float) -> Iterator[Mark]:
    if heading.icon:
        yield Icon(middle - _ICON / 2, top, _ICON, heading.icon)
    yield from text.labels(middle, top + _heading_height(heading, text) - text.height, "middle")


def _shade(heat: float | None) -> str:
    if heat is None:
        return PAPER
    strength = 0.1 + 0.9 * heat
    return "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in _HOTTEST)
