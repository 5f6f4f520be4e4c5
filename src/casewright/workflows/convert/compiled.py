"""Writes a case as one JSON file."""

from pathlib import Path
from typing import Any

from casewright.games.interface import Case
from casewright.source.compiled import write_compiled


def compiled_text(case: Case, destination: Path) -> str:
    """The compiled case, as it must read if it is to lie at `destination`."""
    nodes: list[Any] = [{"id": node, **attributes} for node, attributes in case.graph.nodes(data=True)]
    edges: list[Any] = [{"source": a, "target": b, **attributes} for a, b, attributes in case.graph.edges(data=True)]
    return write_compiled(case.source, case.numbers, {"nodes": nodes, "edges": edges}, destination)
