"""The text files that values come from, and places in them."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from casewright.findings.finding import Location

ScalarStyle = Literal["plain", "'", '"', "block"]

_BREAK = "\n\r\x85\u2028\u2029"
_PROPERTIES = rf"(?:[&!][^\s,\[\]{{}}]*\s*(?:#[^{_BREAK}]*\s*)*)*"
_BLOCK_HEADER = f"[|>][^{_BREAK}]*"
_ESCAPE = r"\\(?:u[dD][89abAB]\w\w\\u\w{4}|x\w\w|u\w{4}|U\w{8}|.)"
_CHARACTER = {"plain": r"\S", "block": r"\S", "'": r"''|\S", '"': rf"{_ESCAPE}|\S"}
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


class WrittenValue(NamedTuple):
    """How one value is written. Positions count characters from the start of the file."""

    style: ScalarStyle
    start: int
    """Of its opening quote, its `|` or its first letter: after any anchor or tag."""
    spans: tuple[tuple[int, int], ...]
    """From and to, for each character of the value. White space takes no room: YAML folds and drops it."""

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where the characters from `start` up to `end` are written."""
        return self.spans[start][0], self.spans[end - 1][1]

    def folds(self, file_text: str) -> set[int]:
        """Where in the value a space stands for the end of a line in the file."""
        return {
            index
            for index, ((start, end), (following, _)) in enumerate(pairwise(self.spans))
            if start == end and any(mark in file_text[end:following] for mark in _BREAK)
        }


def spelling(file_text: str, position: int, value: str) -> WrittenValue:
    """Lines a value up with the text that it was read from, which begins at `position`."""
    properties = re.compile(_PROPERTIES).match(file_text, position)
    assert properties is not None
    start = properties.end()
    style: ScalarStyle = "plain"
    position = start
    if header := re.compile(_BLOCK_HEADER).match(file_text, start):
        style, position = "block", header.end()
    elif file_text.startswith(("'", '"'), start):
        style, position = "'" if file_text[start] == "'" else '"', start + 1
    written = _visible(file_text, position, style)
    spans = []
    for character in value:
        span = (position, position) if character.isspace() else next(written, (position, position))
        spans.append(span)
        position = span[1]
    return WrittenValue(style, start, tuple(spans))


def _visible(file_text: str, position: int, style: ScalarStyle) -> Iterator[tuple[int, int]]:
    for match in re.compile(_CHARACTER[style], re.DOTALL).finditer(file_text, position):
        if not (style == '"' and _is_escaped_space(match[0])):
            yield match.span()


def _is_escaped_space(written: str) -> bool:
    if len(written) == 1:
        return False
    if len(written) == 2:
        return written[1].isspace() or written[1] in "tnvfrN_LP"
    return written.count("\\") == 1 and chr(int(written[2:], 16)).isspace()


class TextFile:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text

    @cached_property
    def lines(self) -> list[str]:
        return LINE_BREAK.split(self.text)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_BREAK.finditer(self.text))]

    def position(self, line: int, column: int) -> int:
        """The number of characters before a place."""
        return self.line_starts[line - 1] + column - 1

    def locate_span(self, start: int, end: int) -> Location:
        """The place of the characters from `start` up to `end`, or of those on its first line."""
        line = bisect_right(self.line_starts, start)
        column = start - self.line_starts[line - 1] + 1
        width = min(end - start, len(self.lines[line - 1]) - column + 1)
        return self.locate(line, column, max(width, 1))

    def locate(self, line: int, column: int, width: int) -> Location:
        excerpt = self.lines[line - 1] if line <= len(self.lines) else None
        return Location(self.name, line, column, width, excerpt)


class YamlFile(TextFile):
    """A YAML or JSON file, inside whose values a place can be found."""

    def __init__(self, name: str, text: str, growth: Sequence[tuple[int, int]] = ((0, 0),)) -> None:
        """`growth` says from which positions on `text` is how much longer than the file, for respelt escapes."""
        super().__init__(name, text)
        self._growth = growth
        self.aliases: dict[tuple[object, int], Location] = {}
        """Where each alias stands: by its list and its position there, or by its key and 0."""
        self.written_entries: dict[object, list[Any]] = {}
        """For each map with a `<<`, its keys and values as they are written."""

    def on_disk(self, position: int) -> int:
        """The position in the file as it was written."""
        _, grown = self._growth[bisect_right(self._growth, position, key=itemgetter(0)) - 1]
        return position - grown

    def spelling(self, line: int, column: int, value: str) -> WrittenValue:
        return spelling(self.text, self.position(line, column), value)
