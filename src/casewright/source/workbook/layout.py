"""Which sheets and columns hold which fields of a game."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from casewright.source.model.fields import Fields
from casewright.source.model.shapes import FieldShape, Shape, shape_of
from casewright.source.workbook import cells
from casewright.source.workbook.cells import LINES, NAME, NAMED_TEXTS, NAMES, NUMBER, PAIRS, TEXT, VERBATIM, Spelling

CASE_SHEET = "Case"
GUIDE_SHEET = "Guide"
"""Lists every sheet, column and field that a workbook may have."""
_SINGLES = {"name": NAME, "duration": cells.DURATION, "time": cells.TIME, "boolean": cells.FLAG, "number": NUMBER}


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
    is_optional: bool = False
    """Whether `export` leaves it out of a case that does not use it."""
    unless: tuple[str, ...] = ()
    """The fields of which any lets a required cell stay blank."""
    may_stand_alone: bool = False
    """Whether its value, with no other beside it, takes the place of their map, as a path does for an `image`."""
    is_off_by_default: bool = False
    """Whether it is a switch for which `no`, or an unticked box, says what a blank cell does."""
    is_prose: bool = False
    """Whether players read it, so that the italics and bold of a cell count."""
    choices: tuple[str, ...] = ()
    purpose: str = ""
    advice: str = ""
    """How to write it, where there is more to say than its spelling does."""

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

    @property
    def path(self) -> tuple[str, ...]:
        return (self.field,) if self.field else ()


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
    """The limit on cards, for a sheet of them. It is tested before any row is read."""
    is_optional: bool = False
    """Whether `export` leaves it out while it is empty. A designer's own sheet may have its name."""
    used_by: str = ""
    """For an optional sheet: matches `cards/7/type: witness` or any other value of a case that needs the sheet."""

    @property
    def every_column(self) -> tuple[Column, ...]:
        return self.key, *self.columns, *(self.parts.columns if self.parts else ())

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
    """The rows of the Case sheet. Anything else stands there under its keys, as in `print.notes`."""
    sheets: tuple[Sheet, ...]
    decks: tuple[str, ...]
    """The fields that hold cards."""
    outline: dict[str, str]
    """By field, sample YAML for what a case still needs if only its cards were imported."""


def key_column(heading: str, *synonyms: str, is_required: bool = True) -> Column:
    words = ("id", "no", "nr", "number", "#", *synonyms)
    return Column(heading, "", NAME, words, 15, is_required, purpose="Its id: a number, or a name without spaces.")


def own_key(heading: str, purpose: str, *synonyms: str) -> Column:
    """The key of an optional sheet. `ID` will not do, since any list of the designer's may have that."""
    return Column(heading, "", NAME, synonyms, 15, is_required=True, purpose=purpose)


TITLE = Column("Title", "title", synonyms=("name", "heading", "card title", "card name"), width=22)
BODY = Column("Text", "text", synonyms=("card text", "body", "description"), width=64)
IMAGE = Column("Image", "image", synonyms=("picture", "art"))
PRINTED_NAME = Column("Name", "name", synonyms=("printed name",), width=24)
NOTES = Column(
    "Notes", "notes", VERBATIM, ("note", "comment", "comments", "remark", "remarks"), 24, purpose="Never printed."
)
IGNORE = Column("Ignore", "ignore", NAMES, width=16, purpose="Rules not to report here.")
TODO = Column(
    "To do", "todo", cells.FLAG_OR_TEXT, width=24, is_optional=True, is_off_by_default=True, purpose="What is not done."
)
ASIDES = (TODO, NOTES, IGNORE)
"""What everything with fields may have."""
PRINTED_NUMBER = Column("Printed number", "printed number", NUMBER, width=9, purpose="Fixes a named card's number.")
"""No field of the source: it stands for the lock file."""
ROW_ORDER = Column(
    "Row order", "row order", NUMBER, width=8, purpose="Rows are read in this order, however they are sorted."
)
"""No field either: rows are read in the order of its numbers, so that sorting a sheet changes nothing."""

GUIDE_COLUMNS = (
    Column("Sheet", "", width=13),
    Column("Heading", "", width=22),
    Column("What it holds", "", width=70),
    Column("How to write it", "", width=48),
)
SHARED_SETTINGS = (
    Column("Format", "format", NUMBER),
    Column("Kind", "kind"),
    Column("Title", "title", is_required=True),
    Column("Author", "author"),
    Column("Version", "version"),
    Column("Language", "language"),
    Column("Intro", "intro", synonyms=("introduction",)),
    Column("Credits", "credits"),
    Column("Include", "include", NAMES, is_optional=True),
)


def columns_of(
    model: type[Fields], *stated: Column, elsewhere: Container[str] = (), condition: Spelling = TEXT
) -> tuple[Column, ...]:
    """The stated columns, then an optional one for each other field that is not held `elsewhere`.

    `condition` is how the game spells one.
    """
    columns = {column.field: column for column in stated}
    for name, (shape, description, _, default) in _fields(shape_of(model), "", set(columns), elsewhere):
        heading = name.replace(".", " ").replace("_", " ").capitalize()
        spelling = condition if shape.is_condition else _spelling(shape.alternatives[0])
        column = columns.get(name) or Column(heading, name, spelling, width=18, is_optional=True)
        columns[name] = replace(
            column,
            purpose=column.purpose or description,
            choices=_choices(shape),
            is_off_by_default=default is False,
            is_prose=_is_prose(shape),
        )
    # The fields of one map stand together.
    maps = list(dict.fromkeys(column.path[0] for column in columns.values()))
    return tuple(sorted(columns.values(), key=lambda column: maps.index(column.path[0])))


def _fields(
    shape: Shape, above: str, stated: Container[str], elsewhere: Container[str]
) -> Iterator[tuple[str, FieldShape]]:
    """By their dotted keys. A map of fields gives its own."""
    for name, field in shape.fields.items():
        if name in Fields.model_fields or (key := above + name) in elsewhere:
            continue
        if key not in stated and (inner := field.shape.alternative("fields")):
            yield from _fields(inner, f"{key}.", stated, elsewhere)
        else:
            yield key, field


def _is_prose(shape: Shape) -> bool:
    first = shape.alternatives[0]
    return (first.parts[0] if first.kind == "list" else first).kind in ("prose", "document")


def _choices(shape: Shape) -> tuple[str, ...]:
    if shape.kind == "boolean":
        return "yes", "no"
    return first.choices if (first := shape.alternatives[0]).kind == "choice" else ()


def _spelling(shape: Shape) -> Spelling:
    if shape.kind == "list":
        return NAMES if shape.parts[0].alternative("name") else LINES
    if shape.kind == "map":
        return NAMED_TEXTS if shape.parts[1].kind == "prose" else PAIRS
    return _SINGLES.get(shape.kind, TEXT)
