"""A sheet's cells, the way from a cell to the tree, and what is gathered while a case's sheets are read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from casewright.findings.finding import Finding, Location, cell_name
from casewright.findings.rule import Rule, investigation
from casewright.findings.source_rules import INVALID_FIELD, LIMIT_EXCEEDED
from casewright.findings.wording import quoted
from casewright.source import limits
from casewright.source.files import DISK, Files
from casewright.source.limits import Allowance, Unreadable
from casewright.source.model.values import Refused
from casewright.source.tree import Node, Scalar, Table, located
from casewright.source.workbook.cells import VERBATIM, Spelling, tidied, with_emphasis
from casewright.source.workbook.layout import Sheet
from casewright.source.workbook.unpack import MOST_FILLED_ROWS

MOST_COLUMNS = 2**14
_MOST_ROWS = 2**20
DOUBTFUL_SHEET = Rule(
    "doubtful-sheet",
    "note",
    "A spreadsheet may hold more, or something else, than was read.",
    "A pasted picture or a text box is not part of any cell, a TSV file does not say whether its quotation marks are "
    "text, and a sheet that the case does not use may be a list of your own. The finding says what was done.",
    investigation("include: cards.tsv"),
    example_files={"cards.tsv": 'Card\tText\tDraw\n1\t"I never touched it."\t2\n2\tThe coach blushes.\n'},
)
AMBIGUOUS_CELL = Rule(
    "ambiguous-cell",
    "error",
    "A cell or a row may not mean what was read.",
    "Words that are struck out may be deleted or meant to print, a row that does not name its card may have been "
    "sorted away from it, and a row of Facts that says nothing has lost its fact. The case is not printed, played or "
    "exported until the sheet is plain.",
    investigation("""
        include: facts.csv
        cards:
          1: {draw: 2}
          2: {text: A whistle lies on the floor., reveals: whistle}
    """),
    example_files={"facts.csv": "Clue,Says\nwhistle,\n"},
)
_MOST_FAULTS = 200
_TYPE_AGAIN = "Format the cell as text, and type its value again."
_STRUCK_HELP = (
    "Delete what is struck out, or take the line off it. In a Document, `~~word~~` prints as struck out. "
    "For a raised or lowered digit, type one such as ³ or ₂."
)
_EMPHASIS_HELP = "Take them off, and type the marks in their place: `*italic*`, `**bold**`."
PICTURE_HELP = "Save the picture as a file in the case's folder, and write that file's name in the cell."


class Typed(str):
    """The value of a cell that shows something else, such as 0.5 for `50%`."""

    kind: Literal["value", "date", "picture"]
    shown: str | None
    """None if that is not known."""

    def __new__(cls, kind: Literal["value", "date", "picture"], value: str, shown: str | None) -> "Typed":
        cell = super().__new__(cls, tidied(value))
        cell.kind, cell.shown = kind, shown
        return cell


@dataclass(eq=False)
class CellGrid:
    file: str
    sheet: str | None
    """None in a CSV file."""
    rows: dict[int, dict[int, str]]
    """The cells that are not blank, by row and column, counted from 1."""
    drawings: Sequence[tuple[int, int, str]] = ()
    """The row and the column of each "picture" and "text box" that floats over the cells."""
    comments: Sequence[tuple[int, int, str]] = ()
    struck: dict[tuple[int, int], str] = field(default_factory=dict)
    """By row and column, the first words that are struck out."""
    emphasis: dict[tuple[int, int], str] = field(default_factory=dict)
    """By row and column, what `with_emphasis` takes."""
    was_sorted: bool = False
    """Whether the file says so. Not every program does."""

    def locate(self, line: int, column: int, width: int = 1) -> Location:
        cell = self.rows.get(line, {}).get(column)
        excerpt = cell.shown or str(cell) if isinstance(cell, Typed) else cell
        return Location(self.file, line, column, 1, excerpt, self.sheet, cell_name(line, column))


def make_grid(file: str, sheet: str | None, rows: Iterable[tuple[int, Sequence[str | list[Any]]]]) -> CellGrid:
    grid, count = CellGrid(file, sheet, {}), 0
    for line, row in rows:
        if line > _MOST_ROWS or len(row) > MOST_COLUMNS:
            raise limits.exceeded(grid.locate(line, 1), f"{_MOST_ROWS:,} rows or {MOST_COLUMNS:,} columns")
        if not any(row):
            continue
        cells = {
            column: text
            for column, cell in enumerate(row, 1)
            if cell and (text := tidied(cell) if isinstance(cell, str) else Typed(*cell))
        }
        if cells:
            grid.rows[line] = cells
        if (count := count + len(cells)) > limits.MOST_VALUES:
            raise limits.exceeded(grid.locate(line, 1), f"{limits.MOST_VALUES:,} values")
        if len(grid.rows) > MOST_FILLED_ROWS:
            raise limits.exceeded(grid.locate(line, 1), f"{MOST_FILLED_ROWS:,} rows on one sheet")
    return grid


@dataclass(frozen=True)
class Remark:
    """A column or a sheet that is unknown or missing, or a doubt. `import` goes on, and tells its `fate`."""

    finding: Finding
    fate: str
    """Empty if `import` cannot go on."""
    is_meant: bool
    """Whether it is marked as the designer's own. If not, it is an error in a workbook that serves as a case."""

    @property
    def is_reported(self) -> bool:
        return not self.is_meant or self.finding.rule != INVALID_FIELD.name


@dataclass
class ReadContext:
    """What the sheets of one case draw on, and what is found in them besides their values."""

    allowance: Allowance = field(default_factory=Allowance)
    faults: list[Finding] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    """Printed numbers, by folded name."""
    files: Files = DISK
    base_cells: list[str] = field(default_factory=list)
    comments: list[tuple[Location, str]] = field(default_factory=list)
    columns: dict[Sheet, dict[tuple[str, ...], int]] = field(default_factory=dict)
    """For each sheet that was read, its columns by the keys that lead from a row's value to theirs."""
    ambiguous_rows: set[tuple[CellGrid, int]] = field(default_factory=set)

    def refuse(self, place: Location, refused: Refused) -> None:
        finding = refused.rule.at(place, "case", refused.message, refused.help)
        if refused.rule is LIMIT_EXCEEDED:
            raise Unreadable(finding)
        if len(self.faults) < _MOST_FAULTS:
            self.faults.append(finding)

    def remark(self, place: Location, message: str, help: str, fate: str, *, is_meant: bool = False) -> None:
        self.remarks.append(Remark(INVALID_FIELD.at(place, "case", message, help), fate, is_meant))

    def doubt(self, place: Location, message: str, fate: str, help: str) -> None:
        if len(self.remarks) < _MOST_FAULTS:
            self.remarks.append(
                Remark(DOUBTFUL_SHEET.at(place, "case", f"{message} {fate}", help), help, is_meant=True)
            )

    def pass_over_drawing(self, grid: CellGrid, line: int, column: int, what: str) -> None:
        help = PICTURE_HELP if what == "picture" else "If the case needs its words, move them into a cell."
        self.doubt(grid.locate(line, column), f"A {what} floats over this cell.", "It is not read.", help)

    def ambiguous(self, grid: CellGrid, line: int, column: int, message: str, help: str, fate: str = "") -> None:
        """An error that leaves the case readable. One is enough for a row."""
        if (grid, line) not in self.ambiguous_rows and len(self.ambiguous_rows) < _MOST_FAULTS:
            self.ambiguous_rows.add((grid, line))
            finding = AMBIGUOUS_CELL.at(grid.locate(line, column), "case", message, help)
            self.remarks.append(Remark(finding, fate, is_meant=True))

    def value(self, grid: CellGrid, line: int, column: int, spelling: Spelling, *, is_prose: bool = False) -> Node:
        """What a cell holds, or a blank if that was refused."""
        text = grid.rows[line].get(column)
        if text and spelling is not VERBATIM and (line, column) in grid.struck:
            words = quoted(grid.struck[line, column])
            message = f"{words} is struck out, raised or lowered, but would count like any other text."
            self.ambiguous(grid, line, column, message, _STRUCK_HELP)
        try:
            if isinstance(text, Typed):
                text = _meant(text, spelling)
            elif text and is_prose and (stars := grid.emphasis.get((line, column))):
                if not (marked := with_emphasis(text, stars)):
                    self.ambiguous(grid, line, column, "The italics or bold here cannot be kept.", _EMPHASIS_HELP)
                text = marked or text
            read = None if text is None else spelling.read(text)
            return located(read, Node(grid, line, column), self.allowance.spend)
        except Refused as refused:
            self.refuse(grid.locate(line, column), refused)
            return Scalar(None, grid, line, column)


def _meant(cell: Typed, spelling: Spelling) -> str:
    if cell.kind == "picture":
        raise Refused("A picture was pasted into this cell, and pasted pictures are not read.", PICTURE_HELP)
    if spelling is VERBATIM:
        return tidied(cell.shown or "") or str(cell)
    if cell.kind == "date":
        shown = f", which it shows as {quoted(cell.shown)}" if cell.shown else ""
        raise Refused(f"The spreadsheet has turned this cell into a date{shown}.", _TYPE_AGAIN)
    if not spelling.takes_shown(cell, cell.shown or ""):
        return str(cell)
    if cell.shown is None:
        raise Refused("What this cell's number format shows depends on the computer that opens it.", _TYPE_AGAIN)
    # A format that hides its value counts as little as a hidden row.
    return tidied(cell.shown) or str(cell)


def put(table: Table, path: tuple[str, ...], value: Node, key: Node | None = None) -> None:
    """Adds a value, and the maps on the way to it. Its keys stand where `key` does, or else where it does."""
    at = key or value
    place = at.origin, at.line, at.column
    for step in path[:-1]:
        inner = table.get(step)
        if not isinstance(inner, Table):
            inner = Table(*place)
            table.add(Scalar(step, *place), inner)
        table = inner
    table.add(Scalar(path[-1], *place), value)
