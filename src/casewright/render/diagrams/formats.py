"""Turns a diagram into the bytes of a file."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.render.diagrams import Diagram, Drawing, Group, Label, Mark, Network
from casewright.render.diagrams.figure import drawn, framed
from casewright.render.diagrams.layout import NoLayout
from casewright.render.diagrams.lettering import safe_line, starts_right_to_left
from casewright.render.diagrams.notations import write_dot, write_mermaid
from casewright.render.diagrams.svg import BASELINE, write_svg
from casewright.render.fonts import OwnFonts
from casewright.render.typesetting import TookTooLong, TypstDocument

_TEMPLATE = Path(__file__).with_name("picture.typ")
_OUR_MARKS = "·–→…“”‘’\u200e\u200f"

_NOTATIONS = {".dot": write_dot, ".mmd": write_mermaid}
TYPESET_SUFFIXES = (".png", ".pdf")
SUFFIXES = (".svg", *TYPESET_SUFFIXES, *_NOTATIONS)

_POINTS_AN_INCH = 72
_LONGEST_PDF_SIDE = 14_400
_MOST_PIXELS = 36_000_000
_LONGEST_PNG_SIDE = 30_000
_SHARPEST = 2.0
"""Pixels of a PNG for one of the drawing."""


@dataclass(frozen=True)
class Lettering:
    """A case's fonts, which supply the letters that the diagrams' own font lacks."""

    fonts: OwnFonts = field(default_factory=OwnFonts)
    language: str = "en"


def write_diagram(
    diagram: Diagram,
    suffix: str,
    seconds: float,
    lettering: Lettering | None = None,
    on_lacking: Callable[[list[str]], None] | None = None,
) -> bytes:
    """Raises `NoLayout` if the layout, or the making of a PNG or a PDF, takes more than `seconds`.

    `on_lacking` is given the letters that show as boxes in those two.
    """
    lettering = lettering or Lettering()
    if suffix in _NOTATIONS:
        if not isinstance(diagram, Network):
            raise UsageError(f"This view is a chart, which a {suffix} file cannot hold. Write .svg, .png or .pdf.")
        return _NOTATIONS[suffix](diagram).encode()
    drawing = framed(drawn(diagram, seconds))
    if suffix == ".svg":
        return write_svg(drawing, language=lettering.language).encode()
    if on_lacking and (lacking := _lacking_letters(drawing, lettering)):
        on_lacking(lacking)
    longest, end = max(drawing.width, drawing.height), time.monotonic() + seconds
    try:
        if suffix == ".pdf":
            return _document(drawing, min(0.75, _LONGEST_PDF_SIDE / longest), lettering).pdf(end)
        scale = min(_SHARPEST, math.sqrt(_MOST_PIXELS / (drawing.width * drawing.height)), _LONGEST_PNG_SIDE / longest)
        return _document(drawing, scale, lettering).pngs(_POINTS_AN_INCH, end)[0]
    except TookTooLong:
        raise NoLayout(f"Time ran out while the {suffix} was made. Write .svg, or give a longer `--timeout`.") from None


def _document(drawing: Drawing, scale: float, lettering: Lettering) -> TypstDocument:
    """`scale` is in points for a pixel."""
    labels = [
        {
            "x": label.x * scale,
            "y": (label.y + label.font.size * BASELINE) * scale,
            "size": label.font.size * scale,
            "text": safe_line(label.text),
            "bold": label.font.bold,
            "italic": label.font.italic,
            "anchor": label.anchor,
            "ink": label.ink,
            "rtl": starts_right_to_left(label.text),
        }
        for label in _labels(drawing.marks)
    ]
    shapes = write_svg(replace(drawing, marks=_without_labels(drawing.marks)))
    fonts, language = lettering.fonts, lettering.language.partition("-")[0].lower()
    data = {
        "title": safe_line(drawing.title),
        "width": drawing.width * scale,
        "height": drawing.height * scale,
        "labels": labels,
        "families": [*fonts.families["text"], *fonts.families["title"]],
        "language": language if len(language) in (2, 3) else "en",
    }
    return TypstDocument(_TEMPLATE, data, {"diagram.svg": shapes.encode(), **fonts.files})


def _lacking_letters(drawing: Drawing, lettering: Lettering) -> list[str]:
    """Those that would show as empty boxes, or as loose pieces of a word."""
    letters = dict.fromkeys(letter for label in _labels(drawing.marks) for letter in safe_line(label.text))
    lacking = lettering.fonts.missing(letter for letter in letters if letter not in _OUR_MARKS)
    return [letter for letter in letters if letter in lacking]


def _labels(marks: Iterable[Mark], x: float = 0, y: float = 0) -> Iterator[Label]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from _labels(mark.marks, x + mark.offset[0], y + mark.offset[1])
        elif isinstance(mark, Label):
            yield replace(mark, x=x + mark.x, y=y + mark.y)


def _without_labels(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    kept = (mark for mark in marks if not isinstance(mark, Label))
    return tuple(replace(mark, marks=_without_labels(mark.marks)) if isinstance(mark, Group) else mark for mark in kept)
