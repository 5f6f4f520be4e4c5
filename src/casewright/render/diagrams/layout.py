"""A layered layout: where each node stands and where each edge runs.

Nodes take every second column, and the texts of edges those between. An edge runs level through each column that it
passes, in a box of its own, and climbs only in the gutters. So no line crosses a node or a text.
"""

import atexit
import math
import random
import threading
import time
from bisect import insort
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise
from operator import itemgetter
from statistics import fmean

import networkx as nx

from casewright.findings.errors import UsageError
from casewright.processes import ChildDied, JobFailed, Pool
from casewright.render.diagrams import Network
from casewright.render.native import run_graphviz

_GAP = 8
_SETTINGS = f"rankdir=LR nodesep={_GAP / 72:.2f} splines=none"
_CAREFUL = "mclimit=2"
_HASTY = "nslimit1=1 mclimit=0.2 remincross=false"
_MOST_FOR_CARE, _MOST_FOR_GRAPHVIZ = 600, 5000
"""Of boxes."""
_LEAST_TRIES, _MOST_TRIES = 4, 16
_AS_GOOD = 1.01
_BOXES_TO_TRY = 3000
_CROSSING_COST = 150
"""As so many pixels of climbing."""
_PULL_STRAIGHT = 2
_ADVICE = "Draw a part with `graph --around`, or write a .dot file for a Graphviz of your own."

_Tie = tuple[int, int]
"""Two boxes, by index: in neighbouring columns from left to right, or in one column from the top down."""

# Beyond this many, Graphviz takes minutes. The longest edges then run straight, behind whatever is in their way.
_MOST_PASSAGES = 1200
_OPENING_GAP = 12
_NARROWEST_GUTTER, _WIDEST_GUTTER = 26, 150
_GUTTER_PER_CLIMB = 0.1

_POOL = Pool()
atexit.register(_POOL.close)


class NoLayout(UsageError):
    """Graphviz was stopped, or gave up. The message holds advice."""


@dataclass(frozen=True)
class Size:
    """Of a node or of an edge's text, about the height at which lines meet it."""

    width: float
    above: float
    below: float


@dataclass(frozen=True)
class Stop:
    """A level stretch across one column."""

    left: float
    right: float
    y: float


@dataclass(frozen=True)
class Placement:
    width: float
    height: float
    nodes: Mapping[str, Stop]
    edges: Sequence[Sequence[Stop]]
    """From source to target, both included. The second stop holds the text, and is the last of a loop."""


@dataclass(frozen=True)
class _Box:
    """It reaches so far above and below the height at which lines meet it."""

    column: int
    above: float
    below: float
    is_passage: bool = False
    """A dummy node, which only holds the way open for an edge."""


def place(network: Network, nodes: Mapping[str, Size], texts: Sequence[Size | None], seconds: float) -> Placement:
    """`texts` are by edge. Raises `NoLayout`."""
    if not network.nodes:
        return Placement(0, 0, {}, [])
    plan = _Plan(network, nodes, texts)
    ys = _heights(plan.boxes, plan.ties, seconds)
    spans = plan.column_spans(ys)
    stops = [Stop(*spans[box.column], y) for box, y in zip(plan.boxes, ys, strict=True)]
    return Placement(
        width=max(right for _, right in spans.values()),
        height=max(y + box.below for box, y in zip(plan.boxes, ys, strict=True)),
        nodes={name: stops[index] for name, index in plan.node_boxes.items()},
        edges=[[stops[index] for index in chain] for chain in plan.chains],
    )


class _Plan:
    """The boxes of a network, and for each edge the chain of those that it runs through."""

    def __init__(self, network: Network, nodes: Mapping[str, Size], texts: Sequence[Size | None]) -> None:
        self.boxes: list[_Box] = []
        self.widths: dict[int, float] = defaultdict(float)
        columns = _node_columns(network)
        self.node_boxes = {
            name: self._add(2 * columns[name], size, _OPENING_GAP if name in network.opening else 0)
            for name, size in nodes.items()
        }
        self.chains = [
            self._chain(self.node_boxes[edge.source], self.node_boxes[edge.target], text)
            for edge, text in zip(network.edges, texts, strict=True)
        ]
        self.ties: list[_Tie] = []
        self._tie_chains()

    def column_spans(self, ys: Sequence[float]) -> dict[int, tuple[float, float]]:
        """A gutter grows with the steepest climb in it."""
        climbs: dict[int, float] = defaultdict(float)
        for left, right in self.ties:
            climbs[self.boxes[left].column] = max(climbs[self.boxes[left].column], abs(ys[left] - ys[right]))
        spans, x = {}, 0.0
        for column, width in sorted(self.widths.items()):
            spans[column] = (x, x + width)
            gutter = _NARROWEST_GUTTER + _GUTTER_PER_CLIMB * climbs[column]
            x += width + min(_WIDEST_GUTTER, gutter * (1 if (column ^ 1) in self.widths else 2))
        return spans

    def _add(self, column: int, size: Size, gap: float = 0) -> int:
        self.boxes.append(_Box(column, size.above + gap, size.below + gap))
        self.widths[column] = max(self.widths[column], size.width)
        return len(self.boxes) - 1

    def _chain(self, source: int, target: int, text: Size | None) -> list[int]:
        if text is None:
            return [source, target]
        here, there = self.boxes[source].column, self.boxes[target].column
        label = self._add(here + (1 if here <= there else -1), text)
        return [source, label] if source == target else [source, label, target]

    def _tie_chains(self) -> None:
        """Lengthens each chain by a box in every column that it passes."""
        used = sorted(self.widths)
        place = {column: index for index, column in enumerate(used)}

        def passed(chain: list[int]) -> list[int]:
            here, there = (place[self.boxes[index].column] for index in chain[-2:])
            return used[here + 1 : there] if here <= there else used[there + 1 : here][::-1]

        allowance = _MOST_PASSAGES
        for chain in sorted(self.chains, key=lambda chain: len(passed(chain))):
            columns = passed(chain)
            allowance -= len(columns)
            is_tied = allowance >= 0 or not columns
            if is_tied:
                chain[-1:-1] = range(len(self.boxes), len(self.boxes) + len(columns))
                self.boxes += (_Box(column, 1, 1, is_passage=True) for column in columns)
            for first, second in pairwise(chain if is_tied else chain[:-1]):
                is_rightward = self.boxes[first].column <= self.boxes[second].column
                self.ties.append((first, second) if is_rightward else (second, first))


def _node_columns(network: Network) -> dict[str, int]:
    """Each node stands as far left as its ways in allow, and one with no way in stands next to where it leads."""
    graph, columns = _acyclic(network), dict.fromkeys(network.opening, 0)
    leftmost = 1 if network.opening else 0
    order = [name for name in nx.topological_sort(graph) if name not in columns]
    for name in order:
        columns[name] = max((columns[before] + 1 for before in graph.pred[name]), default=leftmost)
    last = max(columns.values())
    closing = {node.id for node in network.nodes if node.is_last}
    for name in reversed(order):
        if name in closing:
            columns[name] = min((columns[after] - 1 for after in graph.succ[name]), default=last)
    for name in order:
        if not graph.pred[name] and graph.succ[name]:
            columns[name] = min(columns[after] for after in graph.succ[name]) - 1
    return columns


def _acyclic(network: Network) -> "nx.DiGraph[str]":
    """Reverses each edge that runs back into the opening, or back to an earlier node of its own cycle."""
    graph, place = network.as_graph(), {node.id: index for index, node in enumerate(network.nodes)}
    back_in = [(source, target) for source, target in graph.in_edges(network.opening) if source not in network.opening]
    _reverse(graph, back_in)
    component = {name: number for number, names in enumerate(nx.strongly_connected_components(graph)) for name in names}
    _reverse(graph, [(a, b) for a, b in graph.edges if component[a] == component[b] and place[a] >= place[b]])
    return graph


def _reverse(graph: "nx.DiGraph[str]", edges: list[tuple[str, str]]) -> None:
    graph.remove_edges_from(edges)
    graph.add_edges_from((target, source) for source, target in edges if source != target)


def _heights(boxes: Sequence[_Box], ties: Sequence[_Tie], seconds: float) -> list[float]:
    """How far down each box stands. Raises `NoLayout`.

    Graphviz is given sizes and never text, so no font matters.
    Its result depends on the order that it is given, so orders are tried until a second is as good as the best.
    """
    if len(boxes) > _MOST_FOR_GRAPHVIZ:
        return _stacked(boxes, ties)
    tries, end = min(_MOST_TRIES, _BOXES_TO_TRY // len(boxes)), time.monotonic() + seconds
    tried: list[tuple[float, list[float]]] = []
    try:
        # A process that has run Graphviz ends with the thread that started it.
        with _POOL.borrow(is_kept=threading.current_thread() is threading.main_thread()) as child:
            for seed in range(max(tries, 1)):
                (places,) = child.run(run_graphviz, _dot_source(boxes, ties, seed), end=end)
                ys = _read_heights(boxes, places)
                insort(tried, (_layout_cost(boxes, ties, ys) if tries > 1 else 0, ys), key=itemgetter(0))
                if len(tried) >= _LEAST_TRIES and tried[1][0] <= _AS_GOOD * tried[0][0]:
                    break
    except TimeoutError:
        late = f"The graph was not laid out after {seconds:.0f} s. Allow more time with `--timeout`."
        raise NoLayout(f"{late} {_ADVICE}") from None
    except (JobFailed, ChildDied) as error:
        cause = f"exit code {error}" if isinstance(error, ChildDied) else str(error).strip().rpartition("\n")[2]
        raise NoLayout(f"Graphviz could not lay out the graph ({cause}). {_ADVICE}") from None
    return tried[0][1]


def _stacked(boxes: Sequence[_Box], ties: Sequence[_Tie]) -> list[float]:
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


def _dot_source(boxes: Sequence[_Box], ties: Sequence[_Tie], seed: int) -> str:
    """It holds only numbers, so nothing needs quoting."""
    # Straightening lines takes longest, so the larger the graph, the fewer rounds of it there are.
    rounds = (_MOST_FOR_CARE / len(boxes)) ** 2 * 2
    effort = _CAREFUL if len(boxes) <= _MOST_FOR_CARE else f"{_HASTY} nslimit={rounds:.4f}"
    lines, shuffler = [f"graph [{_SETTINGS} {effort}]", "node [shape=plain]"], random.Random(seed)
    columns: dict[int, list[str]] = defaultdict(list)
    for index in sorted(range(len(boxes)), key=lambda index: shuffler.random() if seed else -index):
        columns[boxes[index].column].append(f"n{index}")
        lines.append(f"n{index} [label={_blank_table(boxes[index])}]")
    for column, names in sorted(columns.items()):
        # A spine of points holds the columns in order, even where no tie joins them.
        lines += (f"c{column} [shape=point width=0.01]", f"{{rank=same c{column} {' '.join(names)}}}")
    lines += (f"c{left} -> c{right} [weight=0]" for left, right in pairwise(sorted(columns)))
    for left, right in sorted(ties, key=lambda _: shuffler.random() if seed else 0):
        port = "" if boxes[left].column == boxes[right].column else ":line"
        is_passing = boxes[left].is_passage or boxes[right].is_passage
        lines.append(f"n{left}{port} -> n{right}{port} [weight={_PULL_STRAIGHT if is_passing else 1}]")
    return "\n".join(["digraph {", *lines, "}"])


def _blank_table(box: _Box) -> str:
    cells = ((box.above, ""), (1, ' PORT="line"'), (box.below, ""))
    rows = (f'<TR><TD FIXEDSIZE="TRUE" WIDTH="9" HEIGHT="{math.ceil(size)}"{port}></TD></TR>' for size, port in cells)
    return f'<<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="0">{"".join(rows)}</TABLE>>'


def _read_heights(boxes: Sequence[_Box], places: dict[str, float]) -> list[float]:
    middles = (-places[f"n{index}"] for index in range(len(boxes)))
    lines = [y + (math.ceil(box.above) - math.ceil(box.below)) / 2 for y, box in zip(middles, boxes, strict=True)]
    top = min(y - box.above for y, box in zip(lines, boxes, strict=True))
    return [y - top for y in lines]


def _layout_cost(boxes: Sequence[_Box], ties: Sequence[_Tie], ys: list[float]) -> float:
    gutters: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for left, right in ties:
        gutters[boxes[left].column].append((ys[left], ys[right]))
    pairs = (pair for lines in gutters.values() for pair in combinations(lines, 2))
    crossings = sum((a[0] - b[0]) * (a[1] - b[1]) < 0 for a, b in pairs)
    return crossings * _CROSSING_COST + math.fsum(abs(ys[left] - ys[right]) for left, right in ties) + 4 * max(ys)
