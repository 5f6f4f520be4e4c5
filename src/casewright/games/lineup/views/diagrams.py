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
    COLOURS,
    PAPER,
    Diagram,
    DiagramRequest,
    Drawing,
    Edge,
    Font,
    Group,
    Icon,
    Line,
    Look,
    Mark,
    Network,
    Node,
    Shape,
    flags,
)
from casewright.render.diagrams.lettering import TextBlock
from casewright.source.prose.text import plain
from casewright.source.tree import match_key

_MOST_NAMES_IN_A_CELL = 10
_CELL_WIDTH, _HEADING_WIDTH = 165, 100
_PAD = 8
_ICON = 30
_HOTTEST = (240, 160, 84)
_SCENE = Look("scene", "blue")
_PROP = Look("prop", "gold", shape="pill")
_SUSPECT = Look("suspect")
_WITH_ERROR = Look("has an error", "red", "double")
_WITH_WARNING = Look("has a warning", "amber", "dashed")
_UNWRITTEN = Look("still to write", "faint", "dashed")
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
        nodes=tuple(_marked(_if_unwritten(pack, node), flags(faults[node.id], pack.model)) for node in _nodes(pack)),
        edges=tuple(edges),
    )


def _nodes(pack: Pack) -> Iterator[Node]:
    for name, scene in pack.scenes.items():
        title, badge = (pack.scene_label(name), name) if pack.model.scenes[name].title else (f"Scene {name}", "")
        yield Node(Subject.of("scene", name), title, _SCENE, badge, (Line(price_words(scene.price)),), is_wide=True)
    for prop in pack.model.props:
        place = Line(pack.place_of(prop) or "not on the set")
        yield Node(Subject.of("prop", prop), pack.prop_label(prop), _PROP, lines=(place,))
    for suspect in pack.suspects:
        yield Node(Subject.of("suspect", suspect), pack.suspect_label(suspect), _SUSPECT, is_wide=True, is_last=True)


def _if_unwritten(pack: Pack, node: Node) -> Node:
    """What is only named, and a scene that has no shot yet."""
    thing, holes = Subject(node.id), pack.source.document.holes
    trail = f"{thing.sort}s", match_key(thing.name)
    if trail in holes or (*trail, "shot") in holes:
        return replace(node, look=replace(_UNWRITTEN, shape=node.look.shape))
    return node


def _marked(node: Node, lines: list[Line]) -> Node:
    if not lines:
        return node
    look = _WITH_ERROR if any(line.tone == "red" for line in lines) else _WITH_WARNING
    return replace(node, look=look, lines=(*node.lines, *lines))


def heat_map(pack: Pack, cells: tuple[CellStrength, ...], focus: Subject | None = None) -> Drawing:
    """The props stand on the right and below. With a focus, only the cells that bear on it are shaded."""
    symbols = {prop: symbol for prop, symbol in prop_symbols(pack).items() if not pack.model.props[prop].icon}
    average = fmean([cell.clears for cell in cells if cell.scenes] or [0]) or 1
    in_focus = _cells_of(pack, focus) if focus else None

    def heat(cell: CellStrength) -> float | None:
        """Against the average rather than the range, so that an even set looks even."""
        is_shaded = cell.scenes and (in_focus is None or (cell.row - 1, cell.column - 1) in in_focus)
        return min(1, max(0, cell.clears / average - 0.5)) if is_shaded else None

    marks: list[Mark] = []
    width, top = len(pack.columns), 0.0
    for row, prop in enumerate(pack.rows):
        texts = {cell: _cell_text(pack, cell, heat(cell)) for cell in cells[row * width : (row + 1) * width]}
        heading = _Heading(pack.prop_label(prop), symbols.get(prop), _HEADING_WIDTH)
        height = max(heading.height, *(text.height for text in texts.values())) + 2 * _PAD
        for column, (cell, text) in enumerate(texts.items()):
            left = column * _CELL_WIDTH
            box = Shape(left + 2, top + 2, _CELL_WIDTH - 4, height - 4, *_shade(heat(cell)))
            marks.append(Group((box, *text.labels(left + _CELL_WIDTH / 2, top + _PAD, "middle"))))
        marks += heading.marks(width * _CELL_WIDTH + _HEADING_WIDTH / 2, top + (height - heading.height) / 2)
        top += height
    bottom = top
    for column, prop in enumerate(pack.columns):
        heading = _Heading(pack.prop_label(prop), symbols.get(prop), _CELL_WIDTH)
        marks += heading.marks((column + 0.5) * _CELL_WIDTH, top + _PAD)
        bottom = max(bottom, top + _PAD + heading.height)
    subtitle = f"Whom each cell clears, of {counted(len(pack.suspects), 'suspect')}, and how many scenes reach it"
    subtitle += f" · {focus.sort} {focus.name}" if focus else ""
    title = plain(pack.model.title, pack.printed)
    return Drawing(title, subtitle, width * _CELL_WIDTH + _HEADING_WIDTH, bottom, tuple(marks))


class _Heading:
    """A prop's name, under its symbol if it has one."""

    def __init__(self, name: str, symbol: str | None, width: float) -> None:
        self._text = TextBlock.wrapped([(name, Font(14, bold=True), COLOURS["plain"].ink)], width - _PAD)
        self._symbol, self.height = symbol, self._text.height + (_ICON + 2 if symbol else 0)

    def marks(self, middle: float, top: float) -> Iterator[Mark]:
        if self._symbol:
            yield Icon(middle - _ICON / 2, top, _ICON, self._symbol)
        yield from self._text.labels(middle, top + self.height - self._text.height, "middle")


def _shade(heat: float | None) -> tuple[Look, str]:
    if heat is None:
        return Look(tone="faint", line="dashed"), PAPER
    strength = 0.1 + 0.9 * heat
    return Look(line="none"), "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in _HOTTEST)


def _cell_text(pack: Pack, cell: CellStrength, heat: float | None) -> TextBlock:
    title = f"{cell.clears} cleared, {TOO_STRONG_WORDS}" if cell.too_strong else f"{cell.clears} cleared"
    names = [pack.suspect_label(name) for name in pack.named(pack.cleared_at(Cell(cell.row - 1, cell.column - 1)))]
    if len(names) > _MOST_NAMES_IN_A_CELL:
        names[_MOST_NAMES_IN_A_CELL - 1 :] = [f"and {len(names) - _MOST_NAMES_IN_A_CELL + 1:,} more"]
    reach = f"({counted(cell.scenes, 'scene')})" if cell.scenes else "(out of reach)"
    ink = COLOURS["faint" if heat is None else "plain"].ink
    parts = [(title, Font(15, bold=True), ink), *((line, Font(12), ink) for line in (*names, reach))]
    return TextBlock.wrapped(parts, _CELL_WIDTH - 2 * _PAD)


def _cells_of(pack: Pack, focus: Subject) -> set[Cell]:
    if focus.sort == "scene":
        return set(pack.cells(pack.scenes[focus.name]))
    props = {focus.name} if focus.sort == "prop" else set(pack.props_of[focus.name])
    every = (Cell(row, column) for row in range(len(pack.rows)) for column in range(len(pack.columns)))
    return {cell for cell in every if props.intersection(pack.props_at(cell))}
