"""Turns a diagram into the bytes of a file."""

import math
import time
from collections.abc import Callable

from casewright.findings.errors import UsageError
from casewright.render.diagrams import Diagram, Drawing, Grid, Network
from casewright.render.diagrams.frame import framed
from casewright.render.diagrams.grid import draw_grid
from casewright.render.diagrams.layout import NoLayout
from casewright.render.diagrams.network_drawing import draw_network
from casewright.render.diagrams.notations import write_dot, write_mermaid
from casewright.render.diagrams.svg import write_svg
from casewright.render.diagrams.typeset import Lettering, lacking_letters, page
from casewright.render.typesetting import TookTooLong

_NOTATIONS = {".dot": write_dot, ".mmd": write_mermaid}
TYPESET_SUFFIXES = (".png", ".pdf")
SUFFIXES = (".svg", *TYPESET_SUFFIXES, *_NOTATIONS)

_POINTS_AN_INCH = 72
_LONGEST_PDF_SIDE = 14_400
_MOST_PIXELS = 36_000_000
_LONGEST_PNG_SIDE = 30_000
_SHARPEST = 2.0
"""Pixels of a PNG for one of the drawing."""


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
    if on_lacking and (lacking := lacking_letters(drawing, lettering)):
        on_lacking(lacking)
    longest, end = max(drawing.width, drawing.height), time.monotonic() + seconds
    try:
        if suffix == ".pdf":
            return page(drawing, min(0.75, _LONGEST_PDF_SIDE / longest), lettering).pdf(end)
        scale = min(_SHARPEST, math.sqrt(_MOST_PIXELS / (drawing.width * drawing.height)), _LONGEST_PNG_SIDE / longest)
        return page(drawing, scale, lettering).pngs(_POINTS_AN_INCH, end)[0]
    except TookTooLong:
        raise NoLayout(f"Time ran out while the {suffix} was made. Write .svg, or give a longer `--timeout`.") from None


def drawn(diagram: Diagram, seconds: float) -> Drawing:
    match diagram:
        case Network():
            return draw_network(diagram, seconds)
        case Grid():
            return draw_grid(diagram)
    return diagram
