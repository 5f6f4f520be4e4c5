"""The text files that values come from, and places in them."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any

from casewright.findings.finding import Location
from casewright.source.spans import WrittenValue, spelling

LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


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
