"""From the text of a YAML or JSON file to its tree."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

import yaml

from casewright.findings.finding import Location
from casewright.source import limits
from casewright.source.limits import Allowance, Unreadable
from casewright.source.prose.unspaced import rejoined
from casewright.source.text_files import YamlFile
from casewright.source.tree import Block, Items, Node, Null, Scalar, Table, as_items
from casewright.source.yaml.errors import ODD_START, json_error, odd_indent, parser_error, syntax, with_plain_indent

# `Locker #41`, `Locker # 41`, either with its `#` on the next line, and `the # key.`
_CUT = re.compile(r"[ \t]+#\S| # \d|[ \t]*+\r?\n(?P<indent> ++)#(?:\S| \d)| #(?P<rest>[^\r\n]*)")
_SENTENCE_END = re.compile(r"""[.!?…。！？]["'”’“»«」*)]*\Z""")
# Composing takes quadratic time on such a run of accents.
_PILE_OF_MARKS = "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]{251}"
_HARMLESS_TAG = "tag:yaml.org,2002:(str|int|float|bool|null|timestamp|seq|map|merge)"
_DEEPEST_INDENT = 200
_EVENTS_BETWEEN_CHECKS = 50_000
# JSON allows these in a string, and YAML does not: an escaped surrogate pair, and some raw characters.
_JSON_ONLY = r"(?i)\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|[\x7f-\x9f\u2028\u2029\ufffe\uffff])"


@dataclass(slots=True)
class _Open:
    """A list or map whose end has not been read, with the allowance as it stood at its start."""

    node: Items | Table
    anchor: str | None
    values: int
    characters: int
    depth: int = 0
    key: Scalar | None = None
    merges: list[tuple[Scalar, Node]] = field(default_factory=list)


class _Anchored(NamedTuple):
    node: Node
    values: int
    characters: int
    depth: int


class _TreeBuilder:
    def __init__(self, file: YamlFile, allowance: Allowance, is_json: bool) -> None:
        self.file, self.allowance, self.is_json = file, allowance, is_json
        self.has_comments = "#" in file.text
        self.stack: list[_Open] = []
        self.anchors: dict[str, _Anchored] = {}
        self.root: Node | None = None
        self.line = 1
        self.odd_lines: list[int] = []
        """Those on which something begins with a special space, which only looks like an indent."""

    def build(self, check_size: Callable[[Table], None] | None = None) -> Node:
        handlers = {
            yaml.ScalarEvent: self.scalar,
            yaml.AliasEvent: self.alias,
            yaml.MappingStartEvent: self.open,
            yaml.SequenceStartEvent: self.open,
            yaml.MappingEndEvent: self.close,
            yaml.SequenceEndEvent: self.close,
        }
        for count, event in enumerate(iter(yaml.CBaseLoader(self.file.text).get_event, None), 1):
            if handler := handlers.get(type(event)):
                handler(event)
            if not count % _EVENTS_BETWEEN_CHECKS and check_size and isinstance(self.root, Table):
                check_size(self.root)
        return self.root or Scalar(None, self.file, 1, 1)

    def scalar(self, event: Any) -> None:
        start, end, text = event.start_mark, event.end_mark, event.value
        is_one_line = end.line == start.line
        width = end.column - start.column if is_one_line else 1
        if start.line + 1 != self.line:  # The values of a line share one int, to save memory.
            self.line = start.line + 1
        node = Scalar(text, self.file, self.line, start.column + 1, width or 1)
        node.end = end.index
        if not event.style:
            if self.has_comments:
                node.cut = self.is_cut(node, end.index)
            if text in {"", "null", "~"}:
                node.text = Null(text) if text and not self.is_json else None
        elif event.style == "|":
            node.text = Block(text)
        if not text.isascii():
            self.examine_letters(node, event.style, is_one_line)
        if event.tag:
            _refuse_tag(event.tag, node)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, 1, len(text), 0)
        self.allowance.spend(self.attach(node), len(text), node)

    def is_cut(self, node: Scalar, end: int) -> bool:
        """Whether the comment that follows, on this line or indented below it, may be the rest of the text."""
        comment = _CUT.match(self.file.text, end)
        if comment and comment["rest"] is not None:
            is_open, rest = node.text and not _SENTENCE_END.search(node.text[-10:]), comment["rest"].strip()
            return bool(is_open and (not rest or (rest[0].islower() and _SENTENCE_END.search(rest[-10:]))))
        if not comment or not comment["indent"]:
            return bool(comment)
        key = self.stack[-1].key if self.stack else None
        return bool(node.text) and len(comment["indent"]) >= (key.column if key else node.column - 1)

    def examine_letters(self, node: Scalar, style: str | None, is_one_line: bool) -> None:
        text = node.text or ""
        if len(text) > 250 and re.search(_PILE_OF_MARKS, text):
            raise limits.exceeded(node.location, "250 accents on one letter")
        if not style and ODD_START.match(text) and self.begins_its_line(node):
            self.odd_lines.append(node.line)
        if not is_one_line and style != "|":
            node.text = rejoined(text, lambda: self.file.spelling(node.line, node.column, text).folds(self.file.text))

    def begins_its_line(self, node: Node) -> bool:
        before = self.file.lines[node.line - 1][: min(node.column - 1, _DEEPEST_INDENT)]
        return not before.strip("- ")

    def alias(self, event: Any) -> None:
        here = Node(self.file, event.start_mark.line + 1, event.start_mark.column + 1, len(event.anchor) + 1)
        if event.anchor not in self.anchors:
            raise syntax(here.location, f"`*{event.anchor}` is read as an alias, but no `&{event.anchor}` is above it.")
        anchored = self.anchors[event.anchor]
        self.allowance.spend(anchored.values, anchored.characters, here)
        if len(self.stack) + anchored.depth > limits.MOST_DEPTH:
            raise limits.too_deep(here.location)
        self.note_alias(Location(self.file.name, here.line, here.column, here.width))
        self.attach(anchored.node)
        self.deepen(anchored.depth)

    def note_alias(self, here: Location) -> None:
        parent = self.stack[-1] if self.stack else None
        if parent and isinstance(parent.node, Items):
            self.file.aliases[parent.node, len(parent.node.items)] = here
        elif parent and parent.key:
            self.file.aliases[parent.key, 0] = here

    def open(self, event: Any) -> None:
        shape = Table if isinstance(event, yaml.MappingStartEvent) else Items
        node = shape(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        node.is_flow = bool(event.flow_style)
        if event.tag:
            _refuse_tag(event.tag, node)
        self.attach(node)
        self.stack.append(_Open(node, event.anchor, self.allowance.values, self.allowance.characters))
        self.allowance.spend(1, 0, node)
        if len(self.stack) > limits.MOST_DEPTH:
            raise limits.too_deep(node.location)

    def close(self, event: Any) -> None:
        done = self.stack.pop()
        done.node.end = event.end_mark.index
        if done.merges and isinstance(done.node, Table):
            self.merge(done.node, done.merges)
        if done.anchor:
            used = done.values - self.allowance.values, done.characters - self.allowance.characters
            self.anchors[done.anchor] = _Anchored(done.node, *used, done.depth + 1)
        self.deepen(done.depth + 1)

    def merge(self, table: Table, merges: list[tuple[Scalar, Node]]) -> None:
        written = [*table.entries.values(), *merges]
        self.file.written_entries[table] = sorted(written, key=lambda entry: (entry[0].line, entry[0].column))
        for merged in chain.from_iterable(as_items(value) for _, value in merges):
            if not isinstance(merged, Table):
                raise syntax(merged.location, "`<<` merges maps, and this is not one.", "Write `<<: *name`.")
            for matched, entry in merged.entries.items():
                table.entries.setdefault(matched, entry)
            table.add_repeats(merged.repeats)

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
                parent.merges.append((parent.key, node))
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


def _refuse_tag(tag: str, node: Node) -> None:
    """YAML would swallow the first word of `!Stop, thief`."""
    if not re.fullmatch(_HARMLESS_TAG, tag):
        written = tag.replace("tag:yaml.org,2002:", "!!")
        raise syntax(node.location, f"`{written}` is read as a YAML tag, and would be lost.")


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
    file = _json_as_yaml(name, text) if is_json or like_json else YamlFile(name, text)
    builder = _TreeBuilder(file, allowance or Allowance(), is_json or like_json)
    try:
        root = builder.build(check_size)
    except yaml.YAMLError as error:
        fault = json_error(file) if is_json else _misleading_indent(builder, None)
        raise fault or parser_error(file, error) from None
    if fault := _misleading_indent(builder, root):
        raise fault
    return root


def _json_as_yaml(name: str, text: str) -> YamlFile:
    growth = [(0, 0)]

    def respelt(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        character = json.loads(f'"{match[1]}"')
        escape = f"\\U{ord(character):08X}"
        grown = growth[-1][1] + len(escape) - len(match[0])
        growth.append((match.end() + grown, grown))
        return escape

    return YamlFile(name, re.sub(_JSON_ONLY, respelt, text), growth)


def _misleading_indent(builder: _TreeBuilder, root: Node | None) -> Unreadable | None:
    """Special spaces are a fault only where the file would mean something else if they were what they look like."""
    if not builder.odd_lines:
        return None
    file, lines = builder.file, builder.odd_lines
    for width in (1, 2) if root else ():
        with suppress(yaml.YAMLError, Unreadable):
            as_it_looks = _TreeBuilder(with_plain_indent(file, lines, width), Allowance(), builder.is_json).build()
            if root and _outline(root) != _outline(as_it_looks):
                return odd_indent(file, lines)
    return None if root else odd_indent(file, lines)


def _outline(node: Node) -> object:
    if isinstance(node, Table):
        return {name: _outline(value) for name, (_, value) in node.entries.items()}
    if isinstance(node, Items):
        return [_outline(item) for item in node.items]
    assert isinstance(node, Scalar)
    return (node.text or "").split()
