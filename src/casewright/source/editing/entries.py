"""Adds an entry to a map with a remark, by which it can be taken out again to the byte."""

import json
import re

from casewright.source.editing.saved import Splice
from casewright.source.editing.yaml_edits import Editor, written
from casewright.source.tree import Scalar, Table

_REST_OF_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z) *")


def insertion(editor: Editor, table: Table, entries: dict[str, str], remark: str, before: str = "") -> Splice:
    """In front of the key `before`, or else of all. JSON has no remarks, so there they always go first."""
    text, start = editor.saved.text, editor.position(table)
    keys = sorted((key for key, _ in table.entries.values() if editor.position(key) >= start), key=editor.position)
    if editor.is_json:
        at = editor.position(keys[0])
        gap = text[start + 1 : at]
        return Splice(
            at, at, "".join(f"{json.dumps(key)}: {json.dumps(value)},{gap}" for key, value in entries.items())
        )
    is_in_braces = text.startswith("{", start)
    following = next((key for key in keys if key.text == before), keys[0] if keys else None)
    at = editor.position(following) if following else start + 1
    comma, indent = "," if is_in_braces else "", " " * (following.column - 1 if following else 2)
    lines = (f"{written(key)}: {written(value)}{comma}  # {remark}" for key, value in entries.items())
    return Splice(at, at, "".join(line + editor.saved.newline + indent for line in lines))


def removal(editor: Editor, table: Table, key: Scalar, remark: str) -> Splice | None:
    """None unless `insertion` put this entry there, with this remark."""
    start = editor.position(key)
    if editor.is_json:
        first, *others = (each for each, _ in table.entries.values())
        return Splice(start, editor.position(others[0]), "") if key is first and others else None
    line = _REST_OF_LINE.match(editor.saved.text, start)
    assert line is not None
    is_ours = re.fullmatch(rf"[^\s#]+: [^\s#]+  # {re.escape(remark)}", line[1])
    return Splice(start, line.end(), "") if is_ours else None
