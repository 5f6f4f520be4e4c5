"""Writes plain data as YAML that a designer would be glad to edit, and that `read_yaml` reads back the same."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

import yaml

from casewright.source.tree import Block

_WIDTH = 84
_ENDLESS = 2**30
_STRING = "tag:yaml.org,2002:str"
_RESOLVER = yaml.resolver.Resolver()
# Other YAML tools give these a type, but the one that is meant.
_PLAIN = re.compile(r"0|-?[1-9][0-9]*|[0-9]{1,2}:[0-9]{2}|true|false|yes|no")
# PyYAML writes these line ends and indented lines so that they read back changed, unless it must escape them.
_NEEDS_ESCAPES = re.compile(r"[\x85\u2028\u2029]|^ |\n\n\Z|\A\n", re.MULTILINE)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def write_yaml(data: Mapping[Any, Any]) -> str:
    """A blank line sets off each section, and each entry of a section of long entries, such as `cards`."""
    parts = [_section(key, value) for key, value in data.items()]
    spaced = parts[:1]
    for above, part in pairwise(parts):
        spaced.append(f"\n{part}" if _is_long(above) or _is_long(part) else part)
    return "".join(spaced) or "{}\n"


def write_flow(value: object) -> str:
    """A value on one line, as in `{any: [key, 7]}`."""
    return _emit(_events([value], flow=True), _ENDLESS).strip()[1:-1]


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


def _emit(events: Iterator[yaml.Event], width: int) -> str:
    document = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *events, yaml.DocumentEndEvent()]
    return str(yaml.emit([*document, yaml.StreamEndEvent()], Dumper=_Dumper, width=width, allow_unicode=True))


def _events(value: object, *, flow: bool = False) -> Iterator[yaml.Event]:
    if isinstance(value, Mapping):
        yield yaml.MappingStartEvent(None, None, True, flow_style=flow)
        for key, part in value.items():
            yield _scalar(key, flow=True)
            yield from _events(part, flow=flow)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list | tuple):
        flow = flow or all(isinstance(item, str | int) and re.fullmatch(r"[\w-]+", str(item)) for item in value)
        yield yaml.SequenceStartEvent(None, None, True, flow_style=flow)
        for item in value:
            yield from _events(item, flow=flow)
        yield yaml.SequenceEndEvent()
    else:
        yield _scalar(value, flow=flow)


def _scalar(value: object, *, flow: bool) -> yaml.ScalarEvent:
    if value is None:
        return yaml.ScalarEvent(None, None, (True, True), "null" if flow else "")
    text = str(value).lower() if isinstance(value, bool) else str(value)
    tag = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    may_be_plain = tag == _STRING or _PLAIN.fullmatch(text) is not None
    style: str | None
    if _NEEDS_ESCAPES.search(text) or (flow and "\n" in text):
        style = '"'
    elif isinstance(value, Block) and not flow:
        style = "|"
    else:
        # Unlike `|`, a `>` block means the same in every field: lines are joined, and a blank line is a line break.
        style = ">" if not flow and ("\n" in text or len(text) > _WIDTH - 12) else None
    return yaml.ScalarEvent(None, None, (may_be_plain, True), text, style=style)
