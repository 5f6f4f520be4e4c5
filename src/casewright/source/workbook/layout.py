"""Which sheets and columns hold which fields of a game."""

from dataclasses import dataclass

from casewright.source.workbook.cells import NAME, NAMES, NUMBER, TEXT, VERBATIM, Spelling

CASE_SHEET = "Case"


@dataclass(frozen=True, eq=False)
class Column:
    """A column or, on the Case sheet, a row."""

    heading: str
    field: str
    """The keys that lead to its value, with dots between. Empty if it holds the whole of a row's value."""
    spelling: Spelling = TEXT
    synonyms: tuple[str, ...] = ()
    width: int = 12
    is_required: bool = False
    is_spread: bool = False
    """Whether this is a map with a column for each key, headed as in "Marks: who"."""

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(self.field.split(".")) if self.field else ()


@dataclass(frozen=True, eq=False)
class Parts:
    """A list within a row's value, such as a card's leads. Its further items take further rows."""

    noun: str
    field: str
    """Empty if the list is the whole of the value."""
    columns: tuple[Column, ...]
    position: int = 0
    """How many of the sheet's own columns are written before these."""


@dataclass(frozen=True, eq=False)
class Sheet:
    """A map, with a row for each of its keys."""

    name: str
    field: str
    key: Column
    """If it is not required and is left out, the rows are numbered."""
    columns: tuple[Column, ...]
    parts: Parts | None = None
    most_keys: int | None = None
    """The limit on cards, for a sheet of them. It is tested before any row is read, which saves seconds."""

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(self.field.split("."))

    @property
    def has_fields(self) -> bool:
        """Whether a row's value is a map of fields, which may also have notes."""
        return any(column.field for column in self.columns)


@dataclass(frozen=True, eq=False)
class Layout:
    kind: str
    settings: tuple[Column, ...]
    """The game's own rows on the Case sheet. Any other field stands there under its keys, as in `print.size`."""
    sheets: tuple[Sheet, ...]
    decks: tuple[str, ...]
    """The fields that hold cards."""
    outline: dict[str, str]
    """By field, sample YAML for what a case still needs if only its cards were imported."""


def key_column(heading: str, *synonyms: str, is_required: bool = True) -> Column:
    return Column(heading, "", NAME, ("id", "no", "nr", "number", "#", *synonyms), 15, is_required)


TITLE = Column("Title", "title", synonyms=("name", "heading", "card title", "card name"), width=22)
BODY = Column("Text", "text", synonyms=("card text", "body", "description"), width=64)
IMAGE = Column("Image", "image", synonyms=("picture", "art"))
NOTES = Column("Notes", "notes", VERBATIM, ("note", "comment", "comments", "remark", "remarks"), 24)
IGNORE = Column("Ignore", "ignore", NAMES, width=16)
ASIDES = (NOTES, IGNORE)
"""What everything with fields may have."""
PRINTED_NUMBER = Column("Printed number", "printed number", NUMBER, width=9)
"""No field of the source: it stands for the lock file."""
ROW_ORDER = Column("Row order", "row order", NUMBER, width=8)
"""No field either: rows are read in the order of its numbers, so that sorting a sheet changes nothing."""

SHARED_SETTINGS = (
    Column("Format", "format", NUMBER),
    Column("Kind", "kind"),
    Column("Title", "title", is_required=True),
    Column("Author", "author"),
    Column("Version", "version"),
    Column("Language", "language"),
    Column("Intro", "intro", synonyms=("introduction",)),
    Column("Credits", "credits"),
)
