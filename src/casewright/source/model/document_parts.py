"""A document in the parts that all views set. `markdown.py` reads them from its text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from casewright.source.model.documents import Style
from casewright.source.prose.text import Run


@dataclass(frozen=True)
class Span(Run):
    struck: bool = False


Line: TypeAlias = tuple[Span, ...]
Alignment: TypeAlias = Literal["start", "left", "center", "right"]


@dataclass(frozen=True)
class Headline:
    level: int
    """From 1, the largest, to 6."""
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Paragraph:
    lines: tuple[Line, ...]
    keeps_spaces: bool = False
    """True for an indented or fenced block, whose spaces line things up."""


@dataclass(frozen=True)
class ListItem:
    marker: str
    """Such as `3.`, or empty for a bullet."""
    parts: tuple["Part", ...]


@dataclass(frozen=True)
class Listing:
    entries: tuple[ListItem, ...]


@dataclass(frozen=True)
class Tabulation:
    """A table. Every row has a cell for each alignment, and the header is empty if all its cells are blank."""

    alignments: tuple[Alignment, ...]
    header: tuple[Line, ...]
    rows: tuple[tuple[Line, ...], ...]


@dataclass(frozen=True)
class Quotation:
    parts: tuple["Part", ...]


@dataclass(frozen=True)
class Divider:
    pass


Part: TypeAlias = Headline | Paragraph | Listing | Tabulation | Quotation | Divider


def lines_of(parts: tuple[Part, ...]) -> Iterator[Line]:
    """Every line and cell, in reading order."""
    for part in parts:
        match part:
            case Headline(lines=lines) | Paragraph(lines=lines):
                yield from lines
            case Listing(entries):
                for entry in entries:
                    yield from lines_of(entry.parts)
            case Tabulation(_, header, rows):
                for row in (header, *rows):
                    yield from row
            case Quotation(inner):
                yield from lines_of(inner)


@dataclass(frozen=True)
class Paper:
    """A document as the players and the report show it."""

    style: Style
    parts: tuple[Part, ...]
    is_handout: bool = False
