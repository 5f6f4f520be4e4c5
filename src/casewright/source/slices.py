"""Cuts a very large tree into parts that can be examined one at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from casewright.source.tree import Items, Node, Scalar, Table, nodes

_LARGE = 50_000
_SLICE = 10_000
Part = TypeVar("Part")


def is_large(root: Node) -> bool:
    return _size(root, _LARGE) >= _LARGE


def slices(table: Table) -> Iterator[Table]:
    """Trees that together hold every value, in order, each under the keys that lead to it."""
    for group in _groups(((name, key), part) for name, (key, value) in table.entries.items() for part in _parts(value)):
        piece = Table(table.origin, table.line, table.column)
        piece.entries = {name: (key, part) for (name, key), part in group}
        yield piece


def _parts(node: Node) -> Iterator[Node]:
    if _size(node, _SLICE) < _SLICE:
        yield node
    elif isinstance(node, Table):
        yield from slices(node)
    elif isinstance(node, Items):
        for group in _groups((index, part) for index, item in enumerate(node.items) for part in _parts(item)):
            piece = Items(node.origin, node.line, node.column)
            piece.items = [part for _, part in group]
            yield piece


def _groups(parts: Iterable[tuple[Part, Node]]) -> Iterator[list[tuple[Part, Node]]]:
    """A group ends once it is full, so two slices of one value never share a group."""
    group, size = [], 0
    for each in parts:
        group.append(each)
        size += _size(each[1], _SLICE)
        if size >= _SLICE:
            yield group
            group, size = [], 0
    if group:
        yield group


def _size(node: Node, most: int) -> int:
    return 1 if isinstance(node, Scalar) else sum(1 for _ in islice(nodes(node), most))
