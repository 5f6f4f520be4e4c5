"""Writes plain data as YAML that a designer would be glad to edit, and that `read_yaml` reads back the same."""

import re
from collections.abc import Iterable, Iterator, Mapping
from io import StringIO
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from casewright.source.text_files import YamlFile
from casewright.source.tree import Block, Items, Node, Null, Scalar, Table

_WIDTH = 84
_ENDLESS = 2**30
_STRING = "tag:yaml.org,2002:str"
_RESOLVER = yaml.resolver.Resolver()
# Other YAML tools give these a type, but the one that is meant.
_PLAIN = re.compile(r"0|-?[1-9][0-9]*|[0-9]{1,2}:[0-9]{2}|true|false|yes|no")
# PyYAML would quote any colon inside `{ }`.
_TIMED = re.compile(r"(?:[\w <>=]|(?<=[0-9]):(?=[0-9]))+")
# PyYAML writes these line ends and indented lines so that they read back changed, unless it must escape them.
_NEEDS_ESCAPES = re.compile(r"[\x85\u2028\u2029]|^ |\n\n\Z|\A\n", re.MULTILINE)


class Habits(NamedTuple):
    """How a file indents."""

    indent: int = 2
    has_indented_lists: bool = True


_USUAL = Habits()


class _Dumper(yaml.SafeDumper):
    has_indented_lists = True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless and not self.has_indented_lists)

    def analyze_scalar(self, scalar: str) -> Any:
        analysis = super().analyze_scalar(scalar)
        analysis.allow_flow_plain |= analysis.allow_block_plain and _TIMED.fullmatch(scalar) is not None
        return analysis


def write_yaml(data: Mapping[Any, Any]) -> str:
    """A blank line sets off each section, and each entry of a section of long entries, such as `cards`."""
    parts = [_section(key, value) for key, value in data.items()]
    spaced = parts[:1]
    for above, part in pairwise(parts):
        spaced.append(f"\n{part}" if _is_long(above) or _is_long(part) else part)
    return "".join(spaced) or "{}\n"


def write_flow(value: object, like: Node | None = None, *, is_quoted: bool = False) -> str:
    """A value on one line, as in `{any: [key, 7]}`. Its texts are quoted as those of `like` are, or all of them."""
    events = list(_events(value, like, flow=True))
    for event in events:
        if is_quoted and isinstance(event, yaml.ScalarEvent) and event.value != "null":
            event.style = '"'
    return _emit(_in_a_list(events, flow=True), _ENDLESS).strip()[1:-1]


def write_block(value: object, like: Node | None, habits: Habits, *, is_item: bool) -> str:
    """What follows the dash or the colon of an entry that has no indent. It is laid out as `like` is."""
    events = list(_events(value, like))
    is_folded = any(isinstance(event, yaml.ScalarEvent) and event.style == ">" for event in events)
    key = [yaml.MappingStartEvent(None, None, True), _scalar("k", None, flow=True)]
    entry = _in_a_list(events, flow=False) if is_item else [*key, *events, yaml.MappingEndEvent()]
    text = _emit(entry, _WIDTH if is_folded else _ENDLESS, habits._replace(indent=2) if is_item else habits)
    return text.removeprefix("-" if is_item else "k:").removesuffix("...\n").rstrip("\n")


def _in_a_list(events: Iterable[yaml.Event], *, flow: bool) -> list[yaml.Event]:
    return [yaml.SequenceStartEvent(None, None, True, flow_style=flow), *events, yaml.SequenceEndEvent()]


def _section(key: object, value: object) -> str:
    if isinstance(value, dict) and value and str(key).isalpha() and len(str(key)) < _WIDTH:
        entries = [_emit(_events({key: {name: entry}}), _WIDTH).partition("\n") for name, entry in value.items()]
        bodies = [body for _, _, body in entries]
        is_spaced = all(isinstance(entry, dict | None) for entry in value.values()) and any(map(_is_long, bodies))
        gap = "\n" if is_spaced else ""
        return f"{entries[0][0]}\n{gap.join(bodies)}"
    return _emit(_events({key: value}), _WIDTH)


def _is_long(text: str) -> bool:
    return text.count("\n") > 1


def _emit(events: Iterable[yaml.Event], width: int, habits: Habits = _USUAL) -> str:
    text = StringIO()
    dumper = _Dumper(text, width=width, indent=habits.indent, allow_unicode=True)
    dumper.has_indented_lists = habits.has_indented_lists
    opening = yaml.StreamStartEvent(), yaml.DocumentStartEvent()
    for event in (*opening, *events, yaml.DocumentEndEvent(), yaml.StreamEndEvent()):
        dumper.emit(event)
    return text.getvalue()


def _events(value: object, like: Node | None = None, *, flow: bool = False) -> Iterator[yaml.Event]:
    if isinstance(value, Mapping):
        is_on_a_line = like.is_flow if isinstance(like, Table) else isinstance(like, Scalar) and bool(like.text)
        flow = flow or (is_on_a_line and not _has_lines(value))
        keys = [key for key, _ in like.entries.values()] if isinstance(like, Table) else []
        yield yaml.MappingStartEvent(None, None, True, flow_style=flow)
        for key, part in value.items():
            yield _scalar(key, next(iter(keys), None), flow=True)
            yield from _events(part, like.get(str(key)) if isinstance(like, Table) else None, flow=flow)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list | tuple):
        are_words = all(isinstance(item, str | int) and re.fullmatch(r"[\w-]+", str(item)) for item in value)
        flow = flow or (like.is_flow and not _has_lines(value) if isinstance(like, Items) else are_words)
        first = next(iter(like.items), None) if isinstance(like, Items) else like
        yield from _in_a_list((event for item in value for event in _events(item, first, flow=flow)), flow=flow)
    else:
        yield _scalar(value, like, flow=flow)


def _has_lines(value: object) -> bool:
    """Such a text reads badly inside `{ }`."""
    if isinstance(value, Mapping | list | tuple):
        return any(map(_has_lines, value.values() if isinstance(value, Mapping) else value))
    return "\n" in str(value)


def _scalar(value: object, like: Node | None, *, flow: bool) -> yaml.ScalarEvent:
    if value is None or isinstance(value, Null):
        return yaml.ScalarEvent(None, None, (True, True), "null" if flow else "")
    text = str(value).lower() if isinstance(value, bool) else str(value)
    tag = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    may_be_plain = tag == _STRING or _PLAIN.fullmatch(text) is not None
    style: str | None
    if _NEEDS_ESCAPES.search(text) or (flow and "\n" in text):
        style = '"'
    elif isinstance(value, Block) and not flow:
        style = "|"
    elif not flow and ("\n" in text or len(text) > _longest_line(like)):
        # Unlike `|`, a `>` block means the same in every field: lines are joined, and a blank line is a line break.
        style = ">"
    else:
        style = _quote_of(like) if isinstance(value, str) else None
    return yaml.ScalarEvent(None, None, (may_be_plain, True), text, style=style)


def _longest_line(like: Node | None) -> int:
    """A text that stood on the line of its key stays there, unless it has grown very long."""
    return _WIDTH - 12 if _style_of(like) in (None, "block") else _WIDTH + 26


def _quote_of(node: Node | None) -> str | None:
    return style if (style := _style_of(node)) in ("'", '"') else None


def _style_of(node: Node | None) -> str | None:
    if not isinstance(node, Scalar) or not isinstance(node.origin, YamlFile):
        return None
    return node.origin.spelling(node.line, node.column, "").style
