"""What is being typed at a place in a YAML or JSON file, which need not parse."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import yaml

from casewright.source.tree import Trail, match_key

_MARK = "\ue000"
# What is typed so far may yet need its colon, or its closing quote.
_ENDINGS = ("", ":", '"', "'", '":', "':")
_MARGIN = re.compile(r"([ \t]*)((?:-(?: +|$))*)")
_BREAK = re.compile(r"\r\n?|\n")


class Cursor(NamedTuple):
    trail: Trail
    """To the value that is being typed or, for a key, to its map."""
    typed: str
    """That value or key as it reads, up to the cursor."""
    is_key: bool
    may_be_key: bool
    """A word that begins its line, or follows a dash, is a value only until it gets a colon."""
    is_quoted: bool
    is_flow: bool
    """Whether it is within brackets or braces."""
    siblings: frozenset[str]
    """Of a key, those before it that were read."""


@dataclass
class _Open:
    step: str | int | None
    """None while a map waits for a key."""
    is_flow: bool = False
    keys: set[str] = field(default_factory=set)


def cursor_at(text: str, position: int) -> Cursor | None:
    """None in a comment. Only the lines that this one is indented under are read, so no fault elsewhere matters."""
    *above, line = _BREAK.split(text[:position].replace(_MARK, "?") + _MARK)
    outline = "\n".join([*_holders(above, line), line])
    begins_line = re.fullmatch(rf"""[ \t]*(- +)*["']?[\w-]*{_MARK}""", line) is not None
    for ending in _ENDINGS:
        with suppress(yaml.YAMLError, UnicodeError):
            return _marked(outline + ending, begins_line)
    return None


def _holders(above: list[str], line: str) -> list[str]:
    """With a bare dash for each earlier item of a list, so that the items keep their positions."""
    kept: list[str] = []
    column, is_item = _margin(line)
    for earlier in reversed(above):
        if not earlier.strip() or earlier.lstrip().startswith("#"):
            continue
        own, has_dash = _margin(earlier)
        if own == column and is_item and has_dash:
            kept.append(" " * own + "-")
        elif own < column or (own == column and is_item):
            kept.append(earlier)
            column, is_item = own, has_dash
    return kept[::-1]


def _margin(line: str) -> tuple[int, bool]:
    margin = _MARGIN.match(line)
    assert margin
    return len(margin[1]), bool(margin[2])


def _marked(outline: str, begins_line: bool) -> Cursor | None:
    """The parser is left before it can miss a closing bracket."""
    stack = [_Open(0)]
    for event in iter(yaml.CBaseLoader(outline).get_event, None):
        if isinstance(event, yaml.CollectionStartEvent):
            is_map = isinstance(event, yaml.MappingStartEvent)
            stack.append(_Open(None if is_map else 0, bool(event.flow_style)))
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
        elif not isinstance(event, yaml.NodeEvent):
            continue
        holder = stack[-1]
        typed, mark, _ = getattr(event, "value", "").partition(_MARK)
        if mark:
            trail = tuple(each.step for each in stack[1:] if each.step is not None)
            is_key, is_quoted = holder.step is None, getattr(event, "style", "") in ("'", '"')
            siblings = frozenset(holder.keys if is_key else ())
            return Cursor(trail, typed, is_key, is_key or begins_line, is_quoted, holder.is_flow, siblings)
        if isinstance(holder.step, int):
            holder.step += 1
        elif holder.step is None:
            holder.step = typed
            holder.keys.add(match_key(typed))
        else:
            holder.step = None
    return None
