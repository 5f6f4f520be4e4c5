"""Changes words in a PO file, however its strings are wrapped."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from casewright.source.editing.saved import Splice

_TOKEN = re.compile(
    r'(?P<keyword>msgctxt|msgid|msgstr)|"(?P<string>(?:[^"\\\r\n]|\\.)*)"|#\.(?P<hint>[^\r\n]*)|#(?![~|])[^\r\n]*'
)
_CHARACTER = re.compile(r'\\[\\"nt]|.')
_ESCAPED = {"\\\\": "\\", '\\"': '"', "\\n": "\n", "\\t": "\t"}

Changes = Callable[[str, str, str], Iterable[Splice]]
"""Gives the changes to a text, from its keyword (or `#.` for a hint), the text itself and the `msgctxt` before it."""


@dataclass
class _Field:
    keyword: str
    characters: list[str] = field(default_factory=list)
    spans: list[tuple[int, int]] = field(default_factory=list)


def po_splices(file_text: str, changes: Changes) -> Iterator[Splice]:
    """The new words must need no escapes. The translator's own comments are left alone."""
    place = ""
    for part in _fields(file_text):
        text = "".join(part.characters)
        for start, end, new in changes(part.keyword, text, place):
            yield from _across_lines(part.spans[start:end], new)
        place = text if part.keyword == "msgctxt" else ""


def _fields(file_text: str) -> list[_Field]:
    fields: list[_Field] = []
    for token in _TOKEN.finditer(file_text):
        if token["keyword"] or token["hint"]:
            fields.append(_Field(token["keyword"] or "#."))
        if fields and (group := token.lastgroup) in ("string", "hint"):
            for character in _CHARACTER.finditer(file_text, *token.span(group)):
                fields[-1].characters.append(_ESCAPED.get(character[0], character[0]))
                fields[-1].spans.append(character.span())
    return fields


def _across_lines(spans: list[tuple[int, int]], new: str) -> Iterator[Splice]:
    """Letter by letter, since a word that is wrapped has quotation marks inside it. The last takes what is left."""
    for index, (start, end) in enumerate(spans):
        yield Splice(start, end, new[index:] if index == len(spans) - 1 else new[index : index + 1])
