"""From the text of a YAML or JSON file to its tree."""

import json
import re
from collections.abc import Callable
from contextlib import suppress

import yaml

from casewright.source.limits import Allowance, Unreadable
from casewright.source.text_files import YamlFile
from casewright.source.tree import Items, Node, Scalar, Table
from casewright.source.yaml_builder import TreeBuilder
from casewright.source.yaml_errors import json_error, odd_indent, parser_error, with_plain_indent

# JSON allows these in a string, and YAML does not: an escaped surrogate pair, and some raw characters.
_JSON_ONLY = r"(?i)\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|[\x7f-\x9f\u2028\u2029\ufffe\uffff])"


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
    builder = TreeBuilder(file, allowance or Allowance(), is_json or like_json)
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


def _misleading_indent(builder: TreeBuilder, root: Node | None) -> Unreadable | None:
    """Special spaces are a fault only where the file would mean something else if they were what they look like."""
    if not builder.odd_lines:
        return None
    file, lines = builder.file, builder.odd_lines
    for width in (1, 2) if root else ():
        with suppress(yaml.YAMLError, Unreadable):
            as_it_looks = TreeBuilder(with_plain_indent(file, lines, width), Allowance(), builder.is_json).build()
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
