"""A document that players read, such as a letter or a ledger, as it is written."""

import re
import unicodedata
from textwrap import dedent
from typing import Annotated, Literal, get_args

from pydantic import Field

from casewright.findings.source_rules import LIMIT_EXCEEDED
from casewright.source.limits import MOST_DOCUMENT_CHARACTERS, MOST_TABLE_CELLS, MOST_TABLE_COLUMNS
from casewright.source.model.fields import Fields
from casewright.source.model.schema import TEXT
from casewright.source.model.values import Boolean, Parsed, Refused, as_written, one_of, scalar
from casewright.source.prose.text import Prose
from casewright.source.text_files import LINE_BREAK

Style = Literal["letter", "telegram", "newspaper", "note", "report", "ledger", "transcript"]
STYLES: tuple[Style, ...] = get_args(Style)
GUARD = "\ufdd0"
"""A non-character that never prints. Before a line it keeps markdown-it from seeing a list, a rule or a heading's
underline. Before a backslash it marks an escape that holds even in a block of fixed spacing."""


class Markdown(Prose):
    """A document's text. Unlike other prose it keeps every line break, blank line and indent."""

    __slots__ = ()


def guarded(text: str) -> str:
    """Text with the marks of a card, fit to stand anywhere in a document: it cannot start a list or end a cell."""
    line = text.replace("\n", " ")
    escaped = re.sub(r"\\([\\*\[\]])|([\\_~`|])", lambda mark: f"{GUARD}\\{mark[1] or mark[2]}", line)
    return escaped if escaped.lstrip("*")[:1].isalpha() else GUARD + escaped


def _markdown(value: object) -> Markdown:
    scalar(value, "text")
    if len(str(value)) > MOST_DOCUMENT_CHARACTERS:
        raise _too_large(f"This document has more than {MOST_DOCUMENT_CHARACTERS:,} characters.")
    lines = [line.rstrip() for line in LINE_BREAK.split(str(value))]
    _check_tables(lines)
    return Markdown(unicodedata.normalize("NFC", dedent("\n".join(lines)).strip()))


def _check_tables(lines: list[str]) -> None:
    """A table's row of dashes gives its width, and it runs on to the next blank line at most."""
    columns = cells = 0
    for line in lines:
        if not line:
            columns = 0
        elif "|" in line and re.fullmatch(r"[-|:>\s]+", line):
            columns = max(columns, len(re.findall("-+", line)))
        cells += columns
        if columns > MOST_TABLE_COLUMNS:
            raise _too_large(f"A table of this document has more than {MOST_TABLE_COLUMNS} columns.")
        if cells > MOST_TABLE_CELLS:
            raise _too_large(f"The tables of this document have more than {MOST_TABLE_CELLS:,} cells.")


def _too_large(message: str) -> Refused:
    return Refused(message, "Shorten it, or share it out among several cards.", LIMIT_EXCEEDED)


class CardDocument(Fields):
    """The letter, telegram or page itself, set after the card's text."""

    style: Annotated[Style, one_of(*STYLES)] = Field(description="What kind of paper it is, which gives it its look.")
    text: Annotated[Markdown, Parsed(_markdown, TEXT, as_written)] = Field(
        description="CommonMark with tables, ~~strike-through~~ and [[card]]. Each line break is kept."
    )
    page: Boolean = Field(False, description="Print it as a handout of its own, which the card names.")
