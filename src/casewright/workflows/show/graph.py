"""Draws one view of a case."""

from casewright.findings.errors import UsageError
from casewright.findings.wording import listed, quoted
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.render.diagrams import DiagramRequest
from casewright.render.diagrams.formats import TYPESET_SUFFIXES
from casewright.render.diagrams.typeset import Lettering
from casewright.render.fonts.own import own_fonts
from casewright.source.print_settings import PrintSettings

_LEAST_LAYOUT_SECONDS = 10.0
_MOST_LAYOUT_SECONDS = 86_400.0
"""The system cannot wait for a process without end."""


def diagram_request(case: Case, view: str | None = None, around: str | None = None) -> DiagramRequest:
    if view is not None and view.casefold() not in case.views:
        raise UsageError(f"This kind of case has no view {quoted(view)}. Choose {listed(case.views, 'or')}.")
    return DiagramRequest((view or case.views[0]).casefold(), around)


def lettering_of(case: Case, suffix: str) -> Lettering:
    """The deck's fonts, where the picture has its letters drawn in."""
    model = case.source.model
    if suffix not in TYPESET_SUFFIXES:
        return Lettering(language=model.language)
    return Lettering(own_fonts(model.print or PrintSettings()), model.language)


def font_advice(lacking: list[str]) -> str:
    letters = listed([quoted(letter) for letter in lacking], "or", most=5)
    return (
        f"No font has {letters}, so the picture shows empty boxes or loose letters. "
        "Write .svg, or name a font that has them: `print: {fonts: {text: FILE.ttf}}`."
    )


def layout_seconds(deadline: Deadline) -> float:
    """What the proof has left, but never so little that a case which took all the time goes without its picture."""
    return min(max(deadline.remaining, _LEAST_LAYOUT_SECONDS), _MOST_LAYOUT_SECONDS)
