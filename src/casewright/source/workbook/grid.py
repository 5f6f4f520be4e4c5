"""A sheet as rows of text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from casewright.findings.finding import Location, cell_name
from casewright.source import limits
from casewright.source.workbook.cells import tidied
from casewright.source.workbook.unpack import MOST_FILLED_ROWS

MOST_COLUMNS = 2**14
_MOST_ROWS = 2**20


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
class Grid:
    file: str
    sheet: str | None
    """None in a CSV file."""
    rows: dict[int, dict[int, str]]
    """The cells that are not blank, by row and column, counted from 1."""
    drawings: Sequence[tuple[int, int, str]] = ()
    """The row and the column of each "picture" and "text box" that floats over the cells."""
    struck: dict[tuple[int, int], str] = field(default_factory=dict)
    """By row and column, the first words that are struck out. Empty if that is the whole cell."""
    was_sorted: bool = False
    """Whether the file says so. Not every program does."""

    def locate(self, line: int, column: int, width: int = 1) -> Location:
        cell = self.rows.get(line, {}).get(column)
        excerpt = cell.shown or str(cell) if isinstance(cell, Typed) else cell
        return Location(self.file, line, column, 1, excerpt, self.sheet, cell_name(line, column))


def make_grid(file: str, sheet: str | None, rows: Iterable[tuple[int, Sequence[str | list[Any]]]]) -> Grid:
    grid, count = Grid(file, sheet, {}), 0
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
