"""Sets a drawing for a PNG or a PDF. Typst sets the labels itself, with the fonts and the bidi rules of the cards."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from casewright.render.diagrams.drawing import Drawing, Group, Label, Mark
from casewright.render.diagrams.lettering import one_line, starts_right_to_left
from casewright.render.diagrams.svg import BASELINE, write_svg
from casewright.render.typesetting import Document

_TEMPLATE = Path(__file__).with_name("picture.typ")


@dataclass(frozen=True)
class Lettering:
    """A case's fonts, which supply the letters that the diagrams' own font lacks."""

    families: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    language: str = "en"


def page(drawing: Drawing, scale: float, lettering: Lettering) -> Document:
    """`scale` is in points for a pixel."""
    labels = [
        {
            "x": label.x * scale,
            "y": (label.y + label.font.size * BASELINE) * scale,
            "size": label.font.size * scale,
            "text": one_line(label.text),
            "bold": label.font.bold,
            "italic": label.font.italic,
            "anchor": label.anchor,
            "ink": label.ink,
            "rtl": starts_right_to_left(label.text),
        }
        for label in _labels(drawing.marks)
    ]
    shapes = write_svg(replace(drawing, marks=_without_labels(drawing.marks)))
    size = {"width": drawing.width * scale, "height": drawing.height * scale}
    return _document(lettering, {"title": one_line(drawing.title), "labels": labels, **size}, shapes)


def lacking_letters(drawing: Drawing, lettering: Lettering) -> list[str]:
    """Those that would show as empty boxes."""
    letters = dict.fromkeys(letter for label in _labels(drawing.marks) for letter in one_line(label.text))
    unusual = [letter for letter in letters if not (letter.isascii() or letter in "·–—→…“”‘’")]
    if not unusual:
        return []
    return _document(lettering, {"tried": unusual}, write_svg(replace(drawing, marks=()))).query("lacking")


def _document(lettering: Lettering, data: dict[str, object], shapes: str) -> Document:
    language = lettering.language.partition("-")[0].lower()
    shared = {"families": lettering.families, "language": language if len(language) in (2, 3) else "en"}
    empty = {"title": "", "width": 1, "height": 1, "labels": [], "tried": []}
    return Document(_TEMPLATE, empty | shared | data, {"diagram.svg": shapes.encode(), **lettering.files})


def _labels(marks: Iterable[Mark], x: float = 0, y: float = 0) -> Iterator[Label]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from _labels(mark.marks, x + mark.offset[0], y + mark.offset[1])
        elif isinstance(mark, Label):
            yield replace(mark, x=x + mark.x, y=y + mark.y)


def _without_labels(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    kept = (mark for mark in marks if not isinstance(mark, Label))
    return tuple(replace(mark, marks=_without_labels(mark.marks)) if isinstance(mark, Group) else mark for mark in kept)
