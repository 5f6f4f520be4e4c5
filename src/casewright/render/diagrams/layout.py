"""Places boxes in columns, and finds the lines between them. Graphviz is given sizes, and never any text."""

import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import graphviz

from casewright.findings.errors import UsageError
from casewright.render.diagrams.drawing import Point

_POINTS_AN_INCH = 72
_SPACING = {"rankdir": "LR", "ranksep": "0.42", "nodesep": "0.13"}
# Beyond this many boxes and ties, routing lines around boxes and untangling them takes minutes.
_MOST_TO_POLISH = 700
_POLISHED = {"mclimit": "8"}
_HASTY = {"splines": "none", "nslimit": "1", "nslimit1": "1", "mclimit": "0.1", "remincross": "false"}


class LayoutTooSlow(UsageError):
    def __init__(self) -> None:
        super().__init__(
            "This graph is too large to lay out in the time allowed. Draw a part of it with `graph --around`, "
            "allow more time with `--timeout`, or write a .dot file for a Graphviz of your own."
        )


@dataclass(frozen=True)
class Tie:
    """Holds one box to the left of another. Boxes are known by their index."""

    left: int
    right: int
    columns: int = 1
    weight: int = 1


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    centres: list[Point]
    """By box."""
    curves: list[list[Point]]
    """By tie, the points of Bézier curves from the right side of one box to the left side of the other."""


def lay_out(sizes: Sequence[Point], ties: Sequence[Tie], seconds: float) -> Layout:
    """Raises `LayoutTooSlow`."""
    if not sizes:
        return Layout(0, 0, [], [])
    placed = _run_graphviz(_dot_source(sizes, ties), seconds)
    if placed is None:
        raise LayoutTooSlow
    left, bottom, right, top = map(float, placed["bb"].split(","))

    def point(pair: str) -> Point:
        x, y = map(float, pair.split(","))
        return x - left, top - y

    by_name = {box["name"]: point(box["pos"]) for box in placed["objects"]}
    centres = [by_name[f"n{index}"] for index in range(len(sizes))]
    routed = {int(edge["id"]): edge["pos"].split() for edge in placed.get("edges", ()) if "pos" in edge}

    def curve(index: int, tie: Tie) -> list[Point]:
        if index in routed:
            return list(map(point, routed[index]))
        (x0, y0), (x1, y1) = centres[tie.left], centres[tie.right]
        x0, x1 = x0 + sizes[tie.left][0] / 2, x1 - sizes[tie.right][0] / 2
        return [(x0, y0), ((x0 + x1) / 2, y0), ((x0 + x1) / 2, y1), (x1, y1)]

    return Layout(right - left, top - bottom, centres, [curve(index, tie) for index, tie in enumerate(ties)])


def _dot_source(sizes: Sequence[Point], ties: Sequence[Tie]) -> str:
    is_polished = len(sizes) + len(ties) <= _MOST_TO_POLISH
    dot = graphviz.Digraph(
        graph_attr=_SPACING | (_POLISHED if is_polished else _HASTY),
        node_attr={"label": "", "shape": "box", "fixedsize": "true"},
        edge_attr={"dir": "none"} | ({"tailport": "e", "headport": "w"} if is_polished else {}),
    )
    for index, (width, height) in enumerate(sizes):
        dot.node(f"n{index}", width=f"{width / _POINTS_AN_INCH:.3f}", height=f"{height / _POINTS_AN_INCH:.3f}")
    for index, tie in enumerate(ties):
        dot.edge(f"n{tie.left}", f"n{tie.right}", id=str(index), minlen=str(tie.columns), weight=str(tie.weight))
    return str(dot.source)


# A build draws its graph twice, and should neither lay it out nor wait for it in vain a second time.
@lru_cache(maxsize=4)
def _run_graphviz(source: str, seconds: float) -> Any:
    """Graphviz's JSON, or None if it ran out of time or of memory."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("layout_process.py"))]
    try:
        done = subprocess.run(command, input=source.encode(), capture_output=True, timeout=seconds, check=False)
    except subprocess.TimeoutExpired:
        return None
    return None if done.returncode else json.loads(done.stdout)
