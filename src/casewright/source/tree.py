"""The tree of located values that every reader builds."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Protocol, TypeVar

from casewright.findings.edits import Trail as Trail
from casewright.findings.finding import Location
from casewright.source.names import fold
from casewright.source.text_files import YamlFile
from casewright.source.times import format_time, parse_moment, parse_time

T = TypeVar("T")
_MOST_REPEATS = 1000


class Origin(Protocol):
    """A file, or a sheet of one. Locations are made only for the few values that need them."""

    def locate(self, line: int, column: int, width: int) -> Location: ...


class Block(str):
    """Text written as a `|` block, where a lone newline is only a space."""

    __slots__ = ()


class Null(str):
    """An unquoted `null` or `~`: blank where a blank is allowed, and a word elsewhere."""

    __slots__ = ()


class Node:
    __slots__ = ("column", "end", "line", "origin", "width")
    end: int
    """The number of characters up to its end. Only what was read from YAML or JSON has one."""

    def __init__(self, origin: Origin, line: int, column: int, width: int = 1) -> None:
        self.origin, self.line, self.column, self.width = origin, line, column, width

    @property
    def location(self) -> Location:
        return self.origin.locate(self.line, self.column, self.width)


class Scalar(Node):
    """Text, to be typed by the field that holds it. None is a blank."""

    __slots__ = ("cut", "text")

    def __init__(self, text: str | None, origin: Origin, line: int, column: int, width: int = 1) -> None:
        self.origin, self.line, self.column, self.width = origin, line, column, width
        self.text = text
        self.cut = False


class Items(Node):
    __slots__ = ("is_flow", "items")

    def __init__(self, origin: Origin, line: int, column: int, width: int = 1, items: Iterable[Node] = ()) -> None:
        self.origin, self.line, self.column, self.width = origin, line, column, width
        self.items = list(items)
        self.is_flow = False


class Table(Node):
    """A map. `repeats` keeps each key that was given again, so that it can be reported with its subject."""

    __slots__ = ("entries", "is_flow", "repeats")

    def __init__(self, origin: Origin, line: int, column: int, width: int = 1) -> None:
        self.origin, self.line, self.column, self.width = origin, line, column, width
        self.entries: dict[str, tuple[Scalar, Node]] = {}
        self.repeats: tuple[Scalar, ...] = ()
        self.is_flow = False

    def add(self, key: Scalar, value: Node) -> None:
        matched = match_key(key.text or "")
        if matched in self.entries:
            self.add_repeats((key,))
        else:
            self.entries[matched] = key, value

    def add_repeats(self, keys: tuple[Scalar, ...]) -> None:
        self.repeats += keys[: _MOST_REPEATS - len(self.repeats)]

    def get(self, key: str) -> Node | None:
        entry = self.entries.get(match_key(key))
        return entry[1] if entry else None

    def text_of(self, key: str) -> str | None:
        value = self.get(key)
        return value.text if isinstance(value, Scalar) else None

    def copy(self) -> "Table":
        """Aliases share nodes, so a table is copied before it is changed."""
        twin = Table(self.origin, self.line, self.column)
        twin.entries, twin.repeats, twin.is_flow = dict(self.entries), self.repeats, self.is_flow
        return twin


def match_key(text: str) -> str:
    """What two spellings of one key have in common, be it a name or a time."""
    if text.isidentifier() and text.isascii() and text.islower():
        return text
    if text[:1].isdigit() and not text.isdigit() and (minute := parse_time(text)) is not None:
        return format_time(minute)
    if " " in text and (moment := parse_moment(text)):
        return str(moment)
    return fold(text)


def as_items(node: Node) -> list[Node]:
    """Wherever a list is expected, a single value will do."""
    return node.items if isinstance(node, Items) else [node]


def find(root: Node, trail: Trail) -> tuple[Scalar | None, Node]:
    """The key and value at the end of a trail, or the last ones on the way that exist."""
    key, node = None, root
    for step in trail:
        if isinstance(step, int):
            if step >= len(as_items(node)):
                break
            key, node = (None, node.items[step]) if isinstance(node, Items) else (key, node)
        elif isinstance(node, Table) and (entry := node.entries.get(match_key(step))):
            key, node = entry
        else:
            break
    return key, node


def locate(root: Node, trail: Trail, *, key: bool = False, within: tuple[int, int] | None = None) -> Location:
    """Where a value stands. A map, a list and a blank are shown by their key, where they have one.

    `within` is the start and the width of a part of its text, counted from 0 and from its first visible character.
    """
    name, value = find(root, trail)
    has_text = isinstance(value, Scalar) and value.text is not None
    shown = name if name and (key or not has_text) else value
    return _locate_part(shown, *within) if within and isinstance(shown, Scalar) else shown.location


def _locate_part(node: Scalar, start: int, width: int) -> Location:
    """A cell, and a value of a compiled case, have no places inside them."""
    text = (node.text or "").rstrip()
    if not text or not isinstance(node.origin, YamlFile):
        return node.location
    start += len(text) - len(text.lstrip())
    written = node.origin.spelling(node.line, node.column, node.text or "")
    if start >= len(text):
        _, end = written.spans[len(text) - 1]
        return node.origin.locate_span(end, end + 1)
    return node.origin.locate_span(*written.span(start, min(start + max(width, 1), len(text))))


def walk(node: Node, trail: Trail = ()) -> Iterator[tuple[Trail, Node]]:
    yield trail, node
    if isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from walk(item, (*trail, index))
    elif isinstance(node, Table):
        for key, value in node.entries.values():
            yield from walk(value, (*trail, key.text or ""))


def nodes(root: Node) -> list[Node]:
    """Every value, in no order. It is much quicker than `walk`."""
    found = [root]
    for node in found:
        if isinstance(node, Table):
            found += [value for _, value in node.entries.values()]
        elif isinstance(node, Items):
            found += node.items
    return found


def located(value: object, at: Node, spend: Callable[[int, int, Node], None] = lambda *_: None) -> Node:
    """Dicts, lists and single values as a tree that stands at one place. `spend` is that of an `Allowance`."""
    spend(1, len(value) if isinstance(value, str) else 0, at)
    place = at.origin, at.line, at.column
    if isinstance(value, list):
        return Items(*place, items=(located(item, at, spend) for item in value))
    if not isinstance(value, dict):
        return Scalar(None if value is None else str(value), *place)
    table = Table(*place)
    for key, part in value.items():
        table.add(Scalar(key, *place), located(part, at, spend))
    return table


def unlocated(node: Node) -> object:
    """The tree as dicts, lists, text and None."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Table):
        return {key.text or "": unlocated(value) for key, value in node.entries.values()}
    assert isinstance(node, Items)
    return [unlocated(item) for item in node.items]


def changed(node: Node, changes: Mapping[Trail, Node | None]) -> Node:
    """A copy with new values at the ends of some trails, whose keys are `match_key`s. None deletes a value.

    Aliases share nodes, so none is changed in place.
    """
    if not changes or () in changes:
        return changes.get(()) or node
    below = by_first_step(changes)
    deleted = {step for step, inner in below.items() if inner.get((), node) is None}
    place = node.origin, node.line, node.column
    if any(isinstance(step, int) for step in below):
        kept = (changed(item, below.get(at, {})) for at, item in enumerate(as_items(node)) if at not in deleted)
        return Items(*place, items=kept)
    if not isinstance(node, Table) and not any(changes.values()):
        return node
    table = node.copy() if isinstance(node, Table) else Table(*place)
    for step, inner in below.items():
        if step in deleted:
            table.entries.pop(step, None)
        elif step in table.entries or any(inner.values()):
            key, old = table.entries.get(step) or (Scalar(step, *place), Scalar(None, *place))
            table.entries[step] = key, changed(old, inner)
    return table


def by_first_step(values: Mapping[Trail, T]) -> dict[Any, dict[Trail, T]]:
    """Groups values by the first step of their trails, and keeps each under the rest of its trail."""
    groups: dict[Any, dict[Trail, T]] = {}
    for trail, value in values.items():
        groups.setdefault(trail[0], {})[trail[1:]] = value
    return groups
