"""Draws one view of a case."""

from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.wording import listed, quoted
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.render.diagrams import DiagramRequest
from casewright.render.diagrams.formats import SUFFIXES

_LEAST_LAYOUT_SECONDS = 10.0
_MOST_LAYOUT_SECONDS = 86_400.0
"""The system cannot wait for a process without end."""


def diagram_suffix(output: Path) -> str:
    if output.suffix.lower() not in SUFFIXES:
        raise UsageError(f"The name of a diagram must end in {listed(SUFFIXES, 'or')}, and {output} does not.")
    return output.suffix.lower()


def diagram_request(case: Case, view: str | None = None, around: str | None = None) -> DiagramRequest:
    if view is not None and view.casefold() not in case.views:
        raise UsageError(f"This kind of case has no view {quoted(view)}. Choose {listed(case.views, 'or')}.")
    return DiagramRequest((view or case.views[0]).casefold(), around)


def layout_seconds(deadline: Deadline) -> float:
    """What the proof has left, but never so little that a case which took all the time goes without its picture."""
    return min(max(deadline.remaining, _LEAST_LAYOUT_SECONDS), _MOST_LAYOUT_SECONDS)
