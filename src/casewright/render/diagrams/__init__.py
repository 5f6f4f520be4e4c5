"""Diagrams as a game describes them. `formats` turns one into a file."""

from dataclasses import dataclass
from typing import TypeAlias

from casewright.render.diagrams.drawing import Drawing, Font, Group, Icon, Label, Line, Look, Mark, Shape, Stroke
from casewright.render.diagrams.grid import Cell, Grid, Heading
from casewright.render.diagrams.network import Edge, Network, Node

__all__ = [
    "Cell",
    "Diagram",
    "DiagramRequest",
    "Drawing",
    "Edge",
    "Font",
    "Grid",
    "Group",
    "Heading",
    "Icon",
    "Label",
    "Line",
    "Look",
    "Mark",
    "Network",
    "Node",
    "Shape",
    "Stroke",
]

Diagram: TypeAlias = Network | Grid | Drawing
"""Only a network can be written as DOT or Mermaid, so a game's default view is one."""


@dataclass(frozen=True)
class DiagramRequest:
    view: str
    """One of the game's `views`."""
    around: str | None = None
    """As the user typed it, the thing whose neighbourhood alone is wanted. The game refuses an unknown one."""
