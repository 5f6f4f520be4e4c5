"""Builds the tree from YAML or JSON. It reads parser events, so that limits hold before anything is expanded."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import yaml

from casewright.findings.finding import Location
from casewright.source import limits
from casewright.source.limits import Allowance
from casewright.source.tree import Block, Items, Node, Null, Scalar, Table, TextFile, YamlFile, as_items
from casewright.source.yaml_errors import json_error, parser_error, syntax

_CUT = re.compile(r"[ \t]+#\S")
# JSON allows these in a string, and YAML does not: an escaped surrogate pair, and some raw characters.
_JSON_ONLY = re.compile(r"\\\\|(\\ud[89ab]\w\w\\ud[c-f]\w\w|[\x7f-\x9f\u2028\u2029\ufffe\uffff])", re.IGNORECASE)
# Composing takes quadratic time on such a run of accents.
_PILE_OF_MARKS = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]{251}")
_HARMLESS_TAG = re.compile("tag:yaml.org,2002:(str|int|float|bool|null|timestamp|seq|map|merge)")
_EVENTS_BETWEEN_CHECKS = 100_000


def read_yaml(
    name: str,
    text: str,
    allowance: Allowance | None = None,
    *,
    check_size: Callable[[Table], None] | None = None,
    like_json: bool = False,
) -> Node:
    """Raises `Unreadable` for what does not parse or is too large.

    `check_size` sees a long file while it is read. `like_json` reads YAML in which `null` is always a blank.
    """
    is_json = name.lower().endswith(".json")
    if is_json or like_json:
        text = _JSON_ONLY.sub(lambda m: f"\\U{ord(json.loads(chr(34) + m[1] + chr(34))):08X}" if m[1] else m[0], text)
    file, allowance = YamlFile(name, text), allowance or Allowance()
    try:
        if sum(map(text.count, ",:-")) >= allowance.values:
            _count_values(file, allowance.values)
        return _Builder(file, allowance, is_json or like_json).build(check_size)
    except yaml.YAMLError as error:
        raise (is_json and json_error(file)) or parser_error(file, error) from None


def _count_values(file: TextFile, most: int) -> None:
    """Refuses too many values in a third of the time that building them would take, and with no memory."""
    awaits_key: list[bool | None] = [None]  # For each open map; None for a list.
    for event in yaml.parse(file.text, Loader=yaml.CBaseLoader):
        if isinstance(event, yaml.NodeEvent):
            if (is_key := awaits_key[-1]) is not None:
                awaits_key[-1] = not is_key
            if not is_key and (most := most - 1) < 0:
                raise limits.too_many_values(Location(file.name))
            if isinstance(event, yaml.CollectionStartEvent):
                awaits_key.append(isinstance(event, yaml.MappingStartEvent) or None)
                if len(awaits_key) > limits.MOST_DEPTH + 1:
                    return
        elif isinstance(event, yaml.CollectionEndEvent):
            awaits_key.pop()


@dataclass(slots=True)
class _Open:
    """A list or map whose end has not been read, with the allowance as it stood at its start."""

    node: Items | Table
    anchor: str | None
    values: int
    characters: int
    depth: int = 0
    key: Scalar | None = None
    merges: list[Node] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Anchored:
    node: Node
    values: int
    characters: int
    depth: int


class _Builder:
    def __init__(self, file: TextFile, allowance: Allowance, is_json: bool) -> None:
        self.file, self.allowance, self.is_json = file, allowance, is_json
        self.stack: list[_Open] = []
        self.anchors: dict[str, _Anchored] = {}
        self.root: Node | None = None

    def build(self, check_size: Callable[[Table], None] | None) -> Node:
        handlers = {
            yaml.ScalarEvent: self.scalar,
            yaml.AliasEvent: self.alias,
            yaml.MappingStartEvent: self.open,
            yaml.SequenceStartEvent: self.open,
            yaml.MappingEndEvent: self.close,
            yaml.SequenceEndEvent: self.close,
        }
        for count, event in enumerate(yaml.parse(self.file.text, Loader=yaml.CBaseLoader), 1):
            if handler := handlers.get(type(event)):
                handler(event)
            if not count % _EVENTS_BETWEEN_CHECKS and check_size and isinstance(self.root, Table):
                check_size(self.root)
        return self.root or Scalar(None, self.file, 1, 1)

    def scalar(self, event: Any) -> None:
        start, end, text = event.start_mark, event.end_mark, event.value
        width = end.column - start.column if end.line == start.line else 1
        node = Scalar(text, self.file, start.line + 1, start.column + 1, width or 1)
        if event.style == "|":
            node.text = Block(text)
        elif not event.style:
            node.cut = _CUT.match(self.file.text, end.index) is not None
            if text in ("", "null", "~"):
                node.text = Null(text) if text and not self.is_json else None
        if event.tag:
            _refuse_tag(event.tag, node)
        if len(text) > 250 and not text.isascii() and _PILE_OF_MARKS.search(text):
            raise limits.exceeded(node.location, "250 accents on one letter")
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, 1, len(text), 0)
        self.spend(self.attach(node), len(text), node)

    def alias(self, event: Any) -> None:
        here = Node(self.file, event.start_mark.line + 1, event.start_mark.column + 1, len(event.anchor) + 1)
        if event.anchor not in self.anchors:
            raise syntax(here.location, f"`*{event.anchor}` is read as an alias, but no `&{event.anchor}` is above it.")
        anchored = self.anchors[event.anchor]
        self.spend(anchored.values, anchored.characters, here)
        if len(self.stack) + anchored.depth > limits.MOST_DEPTH:
            raise limits.too_deep(here.location)
        self.attach(anchored.node)
        self.deepen(anchored.depth)

    def open(self, event: Any) -> None:
        shape = Table if isinstance(event, yaml.MappingStartEvent) else Items
        node = shape(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if event.tag:
            _refuse_tag(event.tag, node)
        self.attach(node)
        self.stack.append(_Open(node, event.anchor, self.allowance.values, self.allowance.characters))
        self.spend(1, 0, node)
        if len(self.stack) > limits.MOST_DEPTH:
            raise limits.too_deep(node.location)

    def close(self, _event: Any) -> None:
        done = self.stack.pop()
        for merged in chain.from_iterable(map(as_items, done.merges)) if done.merges else ():
            if not isinstance(merged, Table) or not isinstance(done.node, Table):
                raise syntax(merged.location, "`<<` merges maps, and this is not one.", "Write `<<: *name`.")
            for matched, entry in merged.entries.items():
                done.node.entries.setdefault(matched, entry)
            done.node.add_repeats(merged.repeats)
        if done.anchor:
            used = done.values - self.allowance.values, done.characters - self.allowance.characters
            self.anchors[done.anchor] = _Anchored(done.node, *used, done.depth + 1)
        self.deepen(done.depth + 1)

    def deepen(self, depth: int) -> None:
        if self.stack and self.stack[-1].depth < depth:
            self.stack[-1].depth = depth

    def attach(self, node: Node) -> int:
        """Gives the number of values that this adds, since a key is none."""
        if not self.stack:
            self.set_root(node)
            return 1
        parent = self.stack[-1]
        if isinstance(parent.node, Items):
            parent.node.items.append(node)
        elif parent.key is None:
            if not isinstance(node, Scalar):
                raise syntax(node.location, "A list or a map stands where a field's name should be.")
            parent.key = node
            return 0
        else:
            if parent.key.text == "<<":
                parent.merges.append(node)
            else:
                parent.node.add(parent.key, node)
            parent.key = None
        return 1

    def set_root(self, node: Node) -> None:
        if isinstance(node, Scalar) and node.text is None:
            return
        if self.root:
            raise syntax(node.location, "A second document starts here.", "Remove the `---` above this line.")
        self.root = node

    def spend(self, values: int, characters: int, node: Node) -> None:
        self.allowance.values -= values
        self.allowance.characters -= characters
        if self.allowance.values < 0:
            raise limits.too_many_values(node.location)
        if self.allowance.characters < 0:
            raise limits.exceeded(node.location, "20 MB of text, once aliases are expanded")


def _refuse_tag(tag: str, node: Node) -> None:
    """YAML would swallow the first word of `!Stop, thief`."""
    if not _HARMLESS_TAG.fullmatch(tag):
        written = tag.replace("tag:yaml.org,2002:", "!!")
        raise syntax(node.location, f"`{written}` is read as a YAML tag, and would be lost.")
