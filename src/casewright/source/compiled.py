"""The compiled case: one JSON file with the canonical source, its positions and the typed graph."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path
from textwrap import shorten
from typing import Any, Literal, NotRequired, cast

from pydantic import ConfigDict, PositiveInt, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from casewright.findings.finding import Location, cell_name
from casewright.findings.source_rules import INVALID_FIELD, SYNTAX
from casewright.source import limits
from casewright.source.files import Files, Folder, relative
from casewright.source.limits import Allowance, Unreadable
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.source import Document, Source
from casewright.source.model.validation import cut_texts
from casewright.source.names import fold
from casewright.source.tree import Items, Node, Origin, Scalar, Table, Trail, find

VERSION = 2
_SCHEMA_OF_LAYOUT_1 = Path(__file__).with_name("compiled-1.schema.json")
# The graph and the positions make a compiled case several times the size of its source.
_MOST_BYTES = 10 * limits.MOST_BYTES
_HELP = "A compiled case is not for editing. Compile it again from its source."


@with_config(ConfigDict(extra="allow"))
class GraphNode(TypedDict):
    id: str
    type: str


@with_config(ConfigDict(extra="allow"))
class GraphEdge(TypedDict):
    source: str
    target: str
    role: str


class Graph(TypedDict):
    nodes: list[GraphNode]
    edges: list[GraphEdge]


class SourceFile(TypedDict):
    path: str
    sheet: str | None
    has_cells: bool


class Positions(TypedDict):
    """By JSON Pointer into `source`: the index in `files`, the line, the column and the width."""

    files: list[SourceFile]
    keys: dict[str, tuple[int, PositiveInt, PositiveInt, PositiveInt]]
    values: dict[str, tuple[int, PositiveInt, PositiveInt, PositiveInt]]
    cut: list[str]


class CompiledCase(TypedDict):
    """What `casewright compile` writes. Every path in it is relative to the file."""

    casewright_compiled: Literal[2]
    format: Literal[1]
    kind: str
    folder: str
    source: dict[str, Any]
    numbers: dict[str, PositiveInt]
    graph: Graph
    graph_hash: str
    positions: Positions
    stamp: NotRequired[str]


def _damaged(path: Path, reason: str) -> Unreadable:
    message = f"This compiled case is damaged: {reason}."
    return Unreadable(INVALID_FIELD.at(Location(path.as_posix()), "case", message, _HELP))


def hash_of(graph: Graph) -> str:
    """Unlike the file's stamp, it outlasts a tool that sorts the keys or lays the file out anew."""
    return hashlib.sha256(json.dumps(graph, sort_keys=True).encode()).hexdigest()[:16]


def _in_this_layout(path: Path, data: Any, version: object) -> CompiledCase:
    """The graph is held to its own hash, and never to what its source compiles to today."""
    try:
        compiled = TypeAdapter(CompiledCase).validate_python(_from_layout_1(path, data) if version == 1 else data)
    except ValidationError as failure:
        first = failure.errors()[0]
        raise _damaged(path, f"at /{'/'.join(map(str, first['loc']))}, {first['msg'].lower()}") from None
    # Proofs start from the source within, so an edit to the graph would be ignored in silence.
    if hash_of(compiled["graph"]) != compiled["graph_hash"]:
        raise _damaged(path, "its graph has been edited")
    return compiled


def _from_layout_1(path: Path, data: dict[str, Any]) -> dict[str, Any]:
    from jsonschema import Draft202012Validator

    for error in Draft202012Validator(json.loads(_SCHEMA_OF_LAYOUT_1.read_bytes())).iter_errors(data):
        raise _damaged(path, f"at /{'/'.join(map(str, error.absolute_path))}, {shorten(error.message, 100)}")
    graph = Graph(nodes=[], edges=[])
    return {**data, "casewright_compiled": VERSION, "graph": graph, "graph_hash": hash_of(graph)}


def write_compiled(source: Source[CaseFields], numbers: Mapping[str, int], graph: Graph, path: Path) -> str:
    """The text of the compiled case that is to lie at `path`."""
    data = source.model.as_source(path.parent)
    data.pop("include", None)
    # A text that `#` has cut down to nothing equals its default, but its warning must not get lost.
    for trail, _ in cut_texts(source):
        if isinstance(owner := reduce(getitem, trail[:-1], cast(Any, data)), dict):
            owner.setdefault(str(trail[-1]), "")
    compiled = CompiledCase(
        casewright_compiled=2,
        format=1,
        kind=source.model.kind,
        folder=relative(source.document.folder.root.resolve(), path.parent),
        source=data,
        numbers=dict(numbers),
        graph=graph,
        graph_hash=hash_of(graph),
        positions=_positions(source.document.root, data, path.parent),
    )
    return _laid_out(compiled, 3, "") + "\n"


def read_compiled(path: Path, files: Files) -> Document:
    """The case as if read from its source."""
    compiled = _parsed(path, files)
    positions = compiled["positions"]
    origins: list[Origin] = [
        _Remembered(Path(os.path.normpath(path.parent / file["path"])).as_posix(), file["sheet"], file["has_cells"])
        for file in positions["files"]
    ]
    here, cut, allowance = _Remembered(path.as_posix(), None, False), set(positions["cut"]), Allowance()

    def place(position: Sequence[int] | None) -> tuple[Origin, int, int, int]:
        if position is None or not 0 <= position[0] < len(origins):
            return here, 1, 1, 1
        return origins[position[0]], position[1], position[2], position[3]

    def node(value: object, pointer: str, depth: int) -> Node:
        origin, line, column, width = place(positions["values"].get(pointer))
        allowance.values -= 1
        if allowance.values < 0:
            raise limits.too_many_values(here.locate(1, 1, 1))
        if not isinstance(value, dict | list):
            text = value if value is None or isinstance(value, str) else json.dumps(value)
            scalar = Scalar(text, origin, line, column, width)
            scalar.cut = pointer in cut
            return scalar
        # Canonical form writes a single value as a list, which adds levels.
        if depth > 2 * limits.MOST_DEPTH:
            raise limits.too_deep(here.locate(1, 1, 1))
        if isinstance(value, list):
            items = [node(item, f"{pointer}/{index}", depth + 1) for index, item in enumerate(value)]
            return Items(origin, line, column, width, items)
        table = Table(origin, line, column, width)
        for key, part in value.items():
            below = _pointer(pointer, key)
            table.add(Scalar(key, *place(positions["keys"].get(below))), node(part, below, depth + 1))
        return table

    root = node(compiled["source"], "", 0)
    assert isinstance(root, Table)
    numbers = {fold(name): number for name, number in compiled["numbers"].items()}
    beside = files.folder_of(path).base
    return Document(path, Folder(beside / compiled["folder"], beside), root, numbers, files=files)


@dataclass(frozen=True)
class _Remembered:
    """A source file of which only the positions are left."""

    name: str
    sheet: str | None
    has_cells: bool

    def locate(self, line: int, column: int, width: int) -> Location:
        cell = cell_name(line, column) if self.has_cells else None
        return Location(self.name, line, column, width, None, self.sheet, cell)


def _parsed(path: Path, files: Files) -> CompiledCase:
    try:
        data = json.loads(files.read_utf8(path, allowance=Allowance(bytes=_MOST_BYTES)))
    except json.JSONDecodeError as error:
        place = Location(path.as_posix(), error.lineno, error.colno)
        raise Unreadable(SYNTAX.at(place, "case", f"This is not valid JSON: {error.msg}.", _HELP)) from None
    except (RecursionError, ValueError):
        raise _damaged(path, "it holds a value that is too deep or too long") from None
    version = data.get("casewright_compiled") if isinstance(data, dict) else None
    if isinstance(version, int) and version > VERSION:
        message = f"This case was compiled to version {version}, and this casewright reads up to {VERSION}."
        raise Unreadable(INVALID_FIELD.at(Location(path.as_posix()), "case", message, "Please upgrade casewright."))
    try:
        return _in_this_layout(path, data, version)
    except RecursionError:
        raise _damaged(path, "it holds a value that is too deep") from None


def _pointer(parent: str, step: str | int) -> str:
    return f"{parent}/{str(step).replace('~', '~0').replace('/', '~1')}"


def _parts(value: object, trail: Trail, pointer: str) -> Iterator[tuple[object, Trail, str]]:
    yield value, trail, pointer
    if not isinstance(value, dict | list):
        return
    for step, part in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _parts(part, (*trail, step), _pointer(pointer, step))


def _positions(root: Table, data: object, folder: Path) -> Positions:
    positions = Positions(files=[], keys={}, values={}, cut=[])
    indexes: dict[int, int] = {}

    def position(node: Node) -> tuple[int, int, int, int]:
        if id(node.origin) not in indexes:
            place = node.location
            indexes[id(node.origin)] = len(positions["files"])
            path = relative(Path(place.file).resolve(), folder)
            positions["files"].append(SourceFile(path=path, sheet=place.sheet, has_cells=place.cell is not None))
        return indexes[id(node.origin)], node.line, node.column, node.width

    for part, trail, pointer in _parts(data, (), ""):
        key, value = find(root, trail)
        # Canonical form fills a blank and puts a single value in a list, and neither may move a finding.
        shown = key if key and isinstance(value, Scalar) and value.text is None else value
        positions["values"][pointer] = position(shown)
        if key and isinstance(trail[-1], str):
            positions["keys"][pointer] = position(
                shown if isinstance(part, list) and isinstance(value, Scalar) else key
            )
        if isinstance(value, Scalar) and value.cut:
            positions["cut"].append(pointer)
    return positions


def _laid_out(value: object, levels: int, indent: str) -> str:
    """JSON with a line for each card, node, edge and position, which keeps diffs short."""
    if not levels or not value or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    inner = indent + " "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _laid_out(item, levels - 1, inner) for item in value) + f"\n{indent}]"
    lines = (f"{inner}{_laid_out(key, 0, '')}: {_laid_out(part, levels - 1, inner)}" for key, part in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
