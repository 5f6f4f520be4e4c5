"""The graph of scenes, props and suspects, and the set as a heat map."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from casewright.findings.errors import UsageError
from casewright.findings.finding import Finding, Subject
from casewright.findings.wording import counted
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.analyses import MOST_CELLS, CellStrength, cell_strengths, subject_called
from casewright.games.lineup.machine import Cell, Pack, price_words
from casewright.games.lineup.prover import TooLarge, with_grace
from casewright.games.lineup.views.symbols import prop_symbols
from casewright.games.lineup.views.text import TOO_STRONG_WORDS
from casewright.games.replies import Proof
from casewright.render.diagrams import (
    Diagram,
    DiagramRequest,
    Edge,
    GridCell,
    GridHeading,
    HeatMap,
    Line,
    Look,
    Network,
    Node,
    flags,
)
from casewright.source.prose.text import plain

_MOST_NAMES_IN_A_CELL = 10
_SCENE = Look("scene", "blue")
_PROP = Look("prop", "gold", shape="pill")
_SUSPECT = Look("suspect")
_WITH_ERROR = Look("has an error", "red", "double")
_WITH_WARNING = Look("has a warning", "amber", "dashed")
_FINDS = Look("can find", "faint", head="none")
_CLEARS = Look("clears")


def diagram(pack: Pack, request: DiagramRequest, proof: Proof, deadline: Deadline) -> Diagram:
    focus = None if request.around is None else subject_called(pack, request.around)
    if focus and focus.sort == "puzzle":
        raise UsageError("A puzzle has no place in a diagram. Name a scene, a prop or a suspect.")
    if request.view == "set":
        try:
            return heat_map(pack, cell_strengths(pack, with_grace(deadline)), focus)
        except TooLarge:
            raise UsageError(f"A set of more than {MOST_CELLS:,} cells is too large to draw.") from None
        except OutOfTime:
            raise UsageError("Time ran out before the set was drawn. Allow more time with `--timeout`.") from None
    network = clue_graph(pack, proof)
    return network.around(focus) if focus else network


def clue_graph(pack: Pack, proof: Proof) -> Network:
    faults: dict[str, list[Finding]] = defaultdict(list)
    for finding in proof.findings:
        faults[finding.subject].append(finding)
    edges = [
        Edge(Subject.of("scene", scene.name), Subject.of("prop", prop), _FINDS)
        for scene in pack.playable
        for prop in pack.found_by(scene)
    ]
    for suspect, props in pack.props_of.items():
        edges += (Edge(Subject.of("prop", prop), Subject.of("suspect", suspect), _CLEARS) for prop in props)
    return Network(
        plain(pack.model.title, pack.printed),
        "The props that each scene can find, and the suspects whom they clear",
        nodes=tuple(_marked(node, flags(faults[node.id], pack.model)) for node in _nodes(pack)),
        edges=tuple(edges),
    )


def heat_map(pack: Pack, cells: tuple[CellStrength, ...], focus: Subject | None = None) -> HeatMap:
    """With a focus, only the cells that bear on that scene, prop or suspect are shaded."""
    symbols = {prop: symbol for prop, symbol in prop_symbols(pack).items() if not pack.model.props[prop].icon}
    width = len(pack.columns)
    average = fmean([cell.clears for cell in cells if cell.scenes] or [0]) or 1
    lit = _cells_of(pack, focus) if focus else None

    def drawn(cell: CellStrength) -> GridCell:
        place = Cell(cell.row - 1, cell.column - 1)
        title = f"{cell.clears} cleared, {TOO_STRONG_WORDS}" if cell.too_strong else f"{cell.clears} cleared"
        reach = f"({counted(cell.scenes, 'scene')})" if cell.scenes else "(out of reach)"
        # Against the average rather than the range, so that an even set looks even.
        heat = min(1, max(0, cell.clears / average - 0.5))
        is_lit = cell.scenes and (lit is None or place in lit)
        return GridCell(title, (*_cleared_lines(pack, place), reach), heat if is_lit else None)

    return HeatMap(
        plain(pack.model.title, pack.printed),
        f"Whom each cell clears, of {counted(len(pack.suspects), 'suspect')}, and how many scenes reach it"
        + (f" · {focus.sort} {focus.name}" if focus else ""),
        rows=tuple(GridHeading(pack.prop_label(prop), symbols.get(prop)) for prop in pack.rows),
        columns=tuple(GridHeading(pack.prop_label(prop), symbols.get(prop)) for prop in pack.columns),
        cells=tuple(tuple(map(drawn, cells[row * width : (row + 1) * width])) for row in range(len(pack.rows))),
    )


def _cleared_lines(pack: Pack, cell: Cell) -> list[str]:
    names = [pack.suspect_label(name) for name in pack.named(pack.cleared_at(cell))]
    if len(names) > _MOST_NAMES_IN_A_CELL:
        names[_MOST_NAMES_IN_A_CELL - 1 :] = [f"and {len(names) - _MOST_NAMES_IN_A_CELL + 1:,} more"]
    return names


def _cells_of(pack: Pack, focus: Subject) -> set[Cell]:
    if focus.sort == "scene":
        return set(pack.cells(pack.scenes[focus.name]))
    props = {focus.name} if focus.sort == "prop" else set(pack.props_of[focus.name])
    every = (Cell(row, column) for row in range(len(pack.rows)) for column in range(len(pack.columns)))
    return {cell for cell in every if props.intersection(pack.props_at(cell))}


def _nodes(pack: Pack) -> Iterator[Node]:
    for name, scene in pack.scenes.items():
        title, badge = (pack.scene_label(name), name) if pack.model.scenes[name].title else (f"Scene {name}", "")
        yield Node(Subject.of("scene", name), title, _SCENE, badge, (Line(price_words(scene.price)),), is_wide=True)
    for prop in pack.model.props:
        place = Line(pack.place_of(prop) or "not on the set")
        yield Node(Subject.of("prop", prop), pack.prop_label(prop), _PROP, lines=(place,))
    for suspect in pack.suspects:
        yield Node(Subject.of("suspect", suspect), pack.suspect_label(suspect), _SUSPECT, is_wide=True, is_last=True)


def _marked(node: Node, lines: list[Line]) -> Node:
    if not lines:
        return node
    look = _WITH_ERROR if any(line.tone == "red" for line in lines) else _WITH_WARNING
    return replace(node, look=look, lines=(*node.lines, *lines))
