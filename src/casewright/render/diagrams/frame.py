"""Puts a title and a legend on a drawing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from casewright.render.diagrams.drawing import COLOURS, Drawing, Font, Group, Label, Look, Mark, Shape, Stroke
from casewright.render.diagrams.lettering import TextBlock, width

_MARGIN = 24
_GAP = 10
_LEAST_WIDTH = 520
_KEY_FONT = Font(14)
_SAMPLE = 34
_ROW = 26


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
