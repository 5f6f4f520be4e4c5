"""Sets a drawing for a PNG or a PDF. Typst sets the labels itself, with the fonts and the bidi rules of the cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from casewright.render.diagrams.drawing import Drawing, Group, Label, Mark
from casewright.render.diagrams.lettering import safe_line, starts_right_to_left
from casewright.render.diagrams.svg import BASELINE, write_svg
from casewright.render.fonts.own import OwnFonts
from casewright.render.typesetting import TypstDocument

_TEMPLATE = Path(__file__).with_name("picture.typ")
_OUR_MARKS = "·–→…“”‘’\u200e\u200f"


@dataclass(frozen=True)
class Lettering:
    """A case's fonts, which supply the letters that the diagrams' own font lacks."""

    fonts: OwnFonts = field(default_factory=OwnFonts)
    language: str = "en"


def page(drawing: Drawing, scale: float, lettering: Lettering) -> TypstDocument:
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


def lacking_letters(drawing: Drawing, lettering: Lettering) -> list[str]:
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
