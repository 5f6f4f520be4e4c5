"""A document that players read, such as a letter or a ledger: as it is written, and in the parts that all views set."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import dedent
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import Field, PlainSerializer, PlainValidator

from casewright.source.fields import Fields
from casewright.source.text import Prose, Run
from casewright.source.text_files import LINE_BREAK
from casewright.source.values import ANY_SCALAR, Boolean, one_of, scalar

Style = Literal["letter", "telegram", "newspaper", "note", "report", "ledger", "transcript"]
STYLES: tuple[Style, ...] = get_args(Style)


class Markdown(Prose):
    """A document's text. Unlike other prose it keeps every line break, blank line and indent."""

    __slots__ = ()


def _markdown(value: object) -> Markdown:
    scalar(value, "text")
    lines = [line.rstrip() for line in LINE_BREAK.split(str(value))]
    return Markdown(unicodedata.normalize("NFC", dedent("\n".join(lines)).strip()))


class CardDocument(Fields):
    """The letter, telegram or page itself, set after the card's text."""

    style: Annotated[Style, one_of(*STYLES)] = Field(description="What kind of paper it is, which gives it its look.")
    text: Annotated[Markdown, PlainValidator(_markdown), PlainSerializer(str, return_type=str), ANY_SCALAR] = Field(
        description="CommonMark with tables, ~~strike-through~~ and [[card]]. Each line break is kept."
    )
    page: Boolean = Field(False, description="Print it as a handout of its own, which the card names.")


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
