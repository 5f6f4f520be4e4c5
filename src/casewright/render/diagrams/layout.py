"""Orders and spaces the boxes of each column. Graphviz is given sizes and never text, so no font matters."""

import math
import random
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, groupby, pairwise
from statistics import fmean

import graphviz

from casewright.findings.errors import UsageError
from casewright.processes import Child, ChildDied, JobFailed
from casewright.render.native import run_graphviz

_GAP = 8
_SETTINGS = {"rankdir": "LR", "nodesep": f"{_GAP / 72:.2f}", "splines": "none"}
_CAREFUL = {"mclimit": "2"}
_HASTY = {"nslimit1": "1", "mclimit": "0.2", "remincross": "false"}
_MOST_FOR_CARE, _MOST_FOR_GRAPHVIZ = 600, 5000
"""Of boxes."""
_MOST_TRIES = 16
_BOXES_TO_TRY = 3000
_CROSSING_COST = 150
"""As so many pixels of climbing."""
_PULL_STRAIGHT = "2"
_ADVICE = "Draw a part with `graph --around`, or write a .dot file for a Graphviz of your own."


class NoLayout(UsageError):
    """Graphviz was stopped, or gave up. The message holds advice."""


@dataclass(frozen=True)
class Box:
    """It reaches so far above and below the height at which lines meet it."""

    column: int
    above: float
    below: float
    is_passage: bool = False
    """Whether it only holds the way open for a line."""


Tie = tuple[int, int]
"""Two boxes, by index: in neighbouring columns from left to right, or in one column from the top down."""


def heights(boxes: Sequence[Box], ties: Sequence[Tie], seconds: float) -> list[float]:
    """How far down each box stands. Raises `NoLayout`.

    Graphviz's result depends on the order that it is given, so the tidiest of several orders is taken.
    """
    if len(boxes) > _MOST_FOR_GRAPHVIZ:
        return _stacked(boxes, ties)
    tries = max(1, min(_MOST_TRIES, _BOXES_TO_TRY // len(boxes)))
    layouts = _layouts(tuple(_dot_source(boxes, ties, seed) for seed in range(tries)), seconds)
    if isinstance(layouts, str):
        raise NoLayout(layouts)
    candidates = [_read_heights(boxes, places) for places in layouts]
    return candidates[0] if tries == 1 else min(candidates, key=lambda each: _untidiness(boxes, ties, each))


def _stacked(boxes: Sequence[Box], ties: Sequence[Tie]) -> list[float]:
    """One pass from left to right, in which each box stands as near as it can to those that lead to it."""
    before: dict[int, list[int]] = defaultdict(list)
    for left, right in ties:
        before[right].append(left)
    ys = [0.0] * len(boxes)
    for _, indexes in groupby(sorted(range(len(boxes)), key=lambda at: boxes[at].column), lambda at: boxes[at].column):
        top = 0.0
        for ideal, index in sorted((fmean([ys[each] for each in before[at]] or [0]), at) for at in indexes):
            ys[index] = max(ideal, top + boxes[index].above)
            top = ys[index] + boxes[index].below + _GAP
    return ys


def _dot_source(boxes: Sequence[Box], ties: Sequence[Tie], seed: int) -> str:
    # Straightening lines takes longest, so the larger the graph, the fewer rounds of it there are.
    rounds = {"nslimit": f"{(_MOST_FOR_CARE / len(boxes)) ** 2 * 2:.4f}"}
    effort = _CAREFUL if len(boxes) <= _MOST_FOR_CARE else _HASTY | rounds
    dot = graphviz.Digraph(graph_attr=_SETTINGS | effort, node_attr={"shape": "plain"})
    shuffler = random.Random(seed)
    columns: dict[int, list[int]] = defaultdict(list)
    for index in sorted(range(len(boxes)), key=lambda index: shuffler.random() if seed else -index):
        columns[boxes[index].column].append(index)
        dot.node(f"n{index}", _blank_table(boxes[index]))
    for column, indexes in sorted(columns.items()):
        # A spine of points holds the columns in order, even where no tie joins them.
        dot.node(f"c{column}", shape="point", width="0.01")
        dot.subgraph(graphviz.Digraph(graph_attr={"rank": "same"}, body=[f"c{column} ", *(f"n{i} " for i in indexes)]))
    for left, right in pairwise(sorted(columns)):
        dot.edge(f"c{left}", f"c{right}", weight="0")
    for left, right in sorted(ties, key=lambda _: shuffler.random() if seed else 0):
        port = "" if boxes[left].column == boxes[right].column else ":line"
        is_passing = boxes[left].is_passage or boxes[right].is_passage
        dot.edge(f"n{left}{port}", f"n{right}{port}", weight=_PULL_STRAIGHT if is_passing else None)
    return str(dot.source)


def _blank_table(box: Box) -> str:
    cells = ((box.above, ""), (1, ' PORT="line"'), (box.below, ""))
    rows = (f'<TR><TD FIXEDSIZE="TRUE" WIDTH="9" HEIGHT="{math.ceil(size)}"{port}></TD></TR>' for size, port in cells)
    return f'<<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="0">{"".join(rows)}</TABLE>>'


def _read_heights(boxes: Sequence[Box], places: dict[str, str]) -> list[float]:
    middles = (-float(places[f"n{index}"].split(",")[1]) for index in range(len(boxes)))
    lines = [y + (math.ceil(box.above) - math.ceil(box.below)) / 2 for y, box in zip(middles, boxes, strict=True)]
    top = min(y - box.above for y, box in zip(lines, boxes, strict=True))
    return [y - top for y in lines]


def _untidiness(boxes: Sequence[Box], ties: Sequence[Tie], ys: list[float]) -> float:
    gutters: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for left, right in ties:
        gutters[boxes[left].column].append((ys[left], ys[right]))
    pairs = (pair for lines in gutters.values() for pair in combinations(lines, 2))
    crossings = sum((a[0] - b[0]) * (a[1] - b[1]) < 0 for a, b in pairs)
    return crossings * _CROSSING_COST + math.fsum(abs(ys[left] - ys[right]) for left, right in ties) + 4 * max(ys)


# A build draws its graph twice, and should neither lay it out nor wait for it in vain a second time.
@lru_cache(maxsize=4)
def _layouts(sources: tuple[str, ...], seconds: float) -> list[dict[str, str]] | str:
    """For each source, the position of each node; or else what went wrong."""
    try:
        with closing(Child()) as child:
            return list(child.run(run_graphviz, sources, end=time.monotonic() + seconds))
    except TimeoutError:
        return f"The graph was not laid out after {seconds:.0f} s. Allow more time with `--timeout`. {_ADVICE}"
    except (JobFailed, ChildDied) as error:
        cause = f"exit code {error}" if isinstance(error, ChildDied) else str(error).strip().rpartition("\n")[2]
        return f"Graphviz could not lay out the graph ({cause}). {_ADVICE}"
