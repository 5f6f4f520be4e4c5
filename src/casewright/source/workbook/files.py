"""From a spreadsheet's file to its grids."""

import csv
import io
import json
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from casewright.findings.catalogue.source import SYNTAX
from casewright.findings.finding import Location
from casewright.source import limits
from casewright.source.decoding import read_text
from casewright.source.limits import Allowance, Unreadable
from casewright.source.workbook import unpack
from casewright.source.workbook.cells import tidied
from casewright.source.workbook.grid import Date, Grid

_MOST_FILLED_ROWS = 100_000
_MOST_ROWS = 2**20
_MOST_COLUMNS = 2**14
_SAMPLE = 20_000
_UNCAUGHT_EXCEPTION = 1


def read_grids(path: Path, allowance: Allowance, fit: Callable[[Grid], int]) -> list[Grid]:
    """The sheets that are not blank. `fit` counts a grid's known headings, which shows what parts a CSV's cells."""
    name = path.as_posix()
    if path.suffix.lower() in (".csv", ".tsv"):
        grids = [_read_csv(name, read_text(path, allowance), fit)]
    else:
        with path.open("rb") as file:
            data = file.read(allowance.bytes + 1)
        allowance.spend_bytes(len(data), name)
        grids = _read_package(name, data)
    return [grid for grid in grids if grid.rows]


def make_grid(file: str, sheet: str | None, rows: Iterable[tuple[int, Sequence[str | list[str]]]]) -> Grid:
    grid, count = Grid(file, sheet, {}), 0
    for line, row in rows:
        if line > _MOST_ROWS or len(row) > _MOST_COLUMNS:
            raise limits.exceeded(grid.locate(line, 1), f"{_MOST_ROWS:,} rows or {_MOST_COLUMNS:,} columns")
        if not any(row):
            continue
        cells = {
            column: text
            for column, cell in enumerate(row, 1)
            if cell and (text := tidied(cell) if isinstance(cell, str) else Date(cell[0]))
        }
        if cells:
            grid.rows[line] = cells
        if (count := count + len(cells)) > limits.MOST_VALUES:
            raise limits.exceeded(grid.locate(line, 1), f"{limits.MOST_VALUES:,} values")
        if len(grid.rows) > _MOST_FILLED_ROWS:
            raise limits.exceeded(grid.locate(line, 1), f"{_MOST_FILLED_ROWS:,} rows on one sheet")
    return grid


def _read_package(name: str, data: bytes) -> list[Grid]:
    # The JSON around 20 MB of text takes room too.
    command = [sys.executable, "-P", unpack.__file__, str(2 * limits.MOST_BYTES)]
    child = subprocess.run(command, input=data, capture_output=True, check=False)
    if child.returncode == _UNCAUGHT_EXCEPTION:
        help = "Save it again as .xlsx or .ods, with no password."
        raise Unreadable(SYNTAX.at(Location(name), "case", "This is not a workbook that can be read.", help))
    if child.returncode:
        raise limits.exceeded(Location(name), "20 MB once it is unpacked, or a stray cell far from all the others")
    return [make_grid(name, sheet["name"], sheet["rows"]) for sheet in json.loads(child.stdout)]


def _read_csv(name: str, text: str, fit: Callable[[Grid], int]) -> Grid:
    csv.field_size_limit(limits.MOST_BYTES)

    def sample(delimiter: str) -> Grid:
        rows = csv.reader(io.StringIO(text[:_SAMPLE], newline=""), delimiter=delimiter, skipinitialspace=True)
        return make_grid(name, None, enumerate((row[:_MOST_COLUMNS] for row in islice(rows, 200)), 1))

    delimiter = max("\t,;|" if name.lower().endswith(".tsv") else ",;\t|", key=lambda each: fit(sample(each)))
    try:
        return make_grid(name, None, _csv_rows(name, text, delimiter))
    except Unreadable as error:
        if delimiter != "\t" or error.finding.rule != SYNTAX.name:
            raise
    # Some programs quote nothing in a TSV file, and there a quotation mark starts a line of dialogue.
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, quoting=csv.QUOTE_NONE)
    return make_grid(name, None, enumerate(rows, 1))


def _csv_rows(name: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Strict, since a quotation mark that is never closed would swallow the rows below it."""
    line = 0
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for line, row in enumerate(rows, 1):
            yield line, row
    except csv.Error:
        message = "A cell of this row starts with a quotation mark, but does not end with one."
        help = 'Save the sheet as .xlsx or .csv, or quote the whole cell and double its marks: `"""Hi,"" he said."`.'
        raise Unreadable(SYNTAX.at(Grid(name, None, {}).locate(line + 1, 1), "case", message, help)) from None
