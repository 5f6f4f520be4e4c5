"""Draws one view of a case."""

import unicodedata
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.wording import listed, quoted
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.render.diagrams import DiagramRequest
from casewright.render.diagrams.formats import TYPESET_SUFFIXES
from casewright.source.fields import files, texts

_FONTS = (".ttf", ".otf")
_LEAST_LAYOUT_SECONDS = 10.0
_MOST_LAYOUT_SECONDS = 86_400.0
"""The system cannot wait for a process without end."""


def diagram_request(case: Case, view: str | None = None, around: str | None = None) -> DiagramRequest:
    if view is not None and view.casefold() not in case.views:
        raise UsageError(f"This kind of case has no view {quoted(view)}. Choose {listed(case.views, 'or')}.")
    return DiagramRequest((view or case.views[0]).casefold(), around)


def fonts_of(case: Case) -> tuple[Path, ...]:
    return tuple(path for path in files(case.source.model) if path.suffix.lower() in _FONTS and path.is_file())


def font_advice(case: Case, suffix: str) -> str | None:
    """Chinese, Japanese, Korean and emoji are in no built-in font."""
    if suffix not in TYPESET_SUFFIXES or fonts_of(case):
        return None
    letters = (letter for _, text in texts(case.source.model) if not text.isascii() for letter in text)
    lacking = next((letter for letter in letters if unicodedata.east_asian_width(letter) in "WF"), None)
    return lacking and (
        f"No built-in font has {quoted(lacking)}, so a label that holds it shows a box. "
        "Write .svg, or name a font that has it: `print: {fonts: {text: FILE.ttf}}`."
    )


def layout_seconds(deadline: Deadline) -> float:
    """What the proof has left, but never so little that a case which took all the time goes without its picture."""
    return min(max(deadline.remaining, _LEAST_LAYOUT_SECONDS), _MOST_LAYOUT_SECONDS)
