"""The layout of a compiled case, and the way to it from the older one."""

import hashlib
import json
from pathlib import Path
from textwrap import shorten
from typing import Any, Literal, NotRequired

from pydantic import ConfigDict, PositiveInt, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

VERSION = 2
_SCHEMA_OF_LAYOUT_1 = Path(__file__).with_name("compiled-1.schema.json")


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


class Damaged(ValueError):
    """Its text ends the sentence "This compiled case is damaged: …"."""


def hash_of(graph: Graph) -> str:
    """Unlike the file's stamp, it outlasts a tool that sorts the keys or lays the file out anew."""
    return hashlib.sha256(json.dumps(graph, sort_keys=True).encode()).hexdigest()[:16]


def in_this_layout(data: Any, version: object) -> CompiledCase:
    """Raises `Damaged`. The graph is held to its own hash, and never to what its source compiles to today."""
    try:
        compiled = TypeAdapter(CompiledCase).validate_python(_from_layout_1(data) if version == 1 else data)
    except ValidationError as failure:
        first = failure.errors()[0]
        raise Damaged(f"at /{'/'.join(map(str, first['loc']))}, {first['msg'].lower()}") from None
    # Proofs start from the source within, so an edit to the graph would be ignored in silence.
    if hash_of(compiled["graph"]) != compiled["graph_hash"]:
        raise Damaged("its graph has been edited")
    return compiled


def _from_layout_1(data: dict[str, Any]) -> dict[str, Any]:
    from jsonschema import Draft202012Validator

    for error in Draft202012Validator(json.loads(_SCHEMA_OF_LAYOUT_1.read_bytes())).iter_errors(data):
        raise Damaged(f"at /{'/'.join(map(str, error.absolute_path))}, {shorten(error.message, 100)}")
    graph = Graph(nodes=[], edges=[])
    return {**data, "casewright_compiled": VERSION, "graph": graph, "graph_hash": hash_of(graph)}
