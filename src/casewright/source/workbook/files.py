"""From a spreadsheet's file to its grids."""

import csv
import io
import json
import re
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from casewright.findings.finding import Location
from casewright.findings.source_rules import SYNTAX
from casewright.processes import Child, ChildDied, JobFailed
from casewright.source import limits
from casewright.source.limits import Unreadable
from casewright.source.workbook.context import MOST_COLUMNS, CellGrid, ReadContext, make_grid
from casewright.source.workbook.unpack import unpack

_SAMPLE = 20_000
_QUOTED_CELL = re.compile(r'(?<![^\t\r\n]) *+"((?:[^"]++|"")*+)"(?![^\t\r\n])')
_SAFER = "Save the sheet as .xlsx or .csv, where quotation marks have one meaning."


def read_grids(
    path: Path, context: ReadContext, fit: Callable[[CellGrid], int], check_size: Callable[[list[CellGrid]], None]
) -> list[CellGrid]:
    """The sheets that are not blank. `fit` counts a grid's known headings, which shows what parts a CSV's cells.

    `check_size` may refuse a long workbook from a preview of it.
    """
    name = path.as_posix()
    if path.suffix.lower() in (".csv", ".tsv"):
        grid = read_delimited(name, context.files.read_text(path, context.allowance), fit, context)
        return [grid] if grid.rows else []
    with closing(_unpacked(path, context)) as stages:
        if preview := next(stages):
            check_size(preview)
        return next(stages)


def glance_at_grids(path: Path) -> list[CellGrid]:
    """At least the top rows of each sheet of an .xlsx or .ods file."""
    with closing(_unpacked(path, ReadContext())) as stages:
        return next(stages) or next(stages)


def _unpacked(path: Path, context: ReadContext) -> Generator[list[CellGrid], None, None]:
    """A preview, which is empty for a short workbook, and then the whole."""
    name, allowance = path.as_posix(), context.allowance
    data = context.files.read_bytes(path, allowance.bytes + 1)
    allowance.spend_bytes(len(data), name)
    # The JSON around 20 MB of text takes room too.
    bounds = 2 * limits.MOST_BYTES, limits.MOST_VALUES, limits.MOST_CARDS
    try:
        # glibc would otherwise reserve memory for each thread, which counts against the cap.
        with closing(Child(MALLOC_ARENA_MAX="1")) as child:
            preview_and_whole = child.run(unpack, data, *bounds)
            yield _grids(name, next(preview_and_whole))
            whole = next(preview_and_whole)
    except JobFailed:
        help = "Save it again as .xlsx or .ods, with no password."
        raise Unreadable(SYNTAX.at(Location(name), "case", "This is not a workbook that can be read.", help)) from None
    except ChildDied:
        limit = "20 MB once it is unpacked, or a stray cell far from all the others"
        raise limits.exceeded(Location(name), limit) from None
    yield _grids(name, whole)


def _grids(name: str, text: str) -> list[CellGrid]:
    grids = []
    for sheet in json.loads(text):
        grid = make_grid(name, sheet["name"], sheet["rows"])
        grid.drawings, grid.comments, grid.was_sorted = sheet["drawings"], sheet["comments"], sheet["was_sorted"]
        grid.struck = {(line, column): words for line, column, words in sheet["struck"]}
        grid.emphasis = {(line, column): stars for line, column, stars in sheet["emphasis"]}
        grids.append(grid)
    return [grid for grid in grids if grid.rows]


def read_delimited(name: str, text: str, fit: Callable[[CellGrid], int], context: ReadContext) -> CellGrid:
    csv.field_size_limit(limits.MOST_BYTES)

    def sample(delimiter: str) -> CellGrid:
        rows = csv.reader(io.StringIO(text[:_SAMPLE], newline=""), delimiter=delimiter, skipinitialspace=True)
        return make_grid(name, None, enumerate((row[:MOST_COLUMNS] for row in islice(rows, 200)), 1))

    delimiter = max("\t,;|" if name.lower().endswith(".tsv") else ",;\t|", key=lambda each: fit(sample(each)))
    if delimiter != "\t" or _quotes_its_cells(name, text, context):
        return make_grid(name, None, _quoted_rows(name, text, delimiter))
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, quoting=csv.QUOTE_NONE)
    return make_grid(name, None, enumerate(rows, 1))


def _quotes_its_cells(name: str, text: str, context: ReadContext) -> bool:
    """Plain TSV quotes nothing, so that a quotation mark starts a line of dialogue. Many programs quote as in CSV."""
    cells = list(islice(_QUOTED_CELL.finditer(text), _SAMPLE))
    if not cells:
        return False
    outside = _QUOTED_CELL.sub("", text[: cells[-1].end()] if len(cells) == _SAMPLE else text)
    has_bare_marks = '"' in outside
    over_rows = next((cell for cell in cells if "\t" in cell[1] and _has_lines(cell[1])), None)
    if re.search(r'(?<![^\t\r\n]) *+"', outside) or (over_rows and has_bare_marks):
        return False
    has_quoted_headings = not text[: cells[0].start()].strip()
    if has_quoted_headings or any('""' in cell[1] for cell in cells):
        return True
    before = re.split("\r\n|[\r\n]", text[: (over_rows or cells[0]).start()])
    place = CellGrid(name, None, {}).locate(len(before), before[-1].count("\t") + 1)
    if over_rows:
        message = "A quotation mark opens in this cell and closes rows later: that may be one cell, or a long speech."
        raise Unreadable(SYNTAX.at(place, "case", message, _SAFER))
    if any("\t" in cell[1] or _has_lines(cell[1]) for cell in cells):
        return True
    if has_bare_marks:
        return False
    # Excel quotes each cell that holds a comma, even between tabs.
    is_like_excel = "," not in outside and all("," in cell[1] for cell in cells)
    fate = "They were taken off, here and in any cell like it." if is_like_excel else "They were kept as text."
    context.doubt(place, "The quotation marks around this cell may be the file's own, or text.", fate, _SAFER)
    return is_like_excel


def _has_lines(cell: str) -> bool:
    return "\n" in cell or "\r" in cell


def _quoted_rows(name: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Strict, since a quotation mark that is never closed would swallow the rows below it."""
    line = 0
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for line, row in enumerate(rows, 1):
            yield line, row
    except csv.Error:
        message = "A cell of this row starts with a quotation mark, but does not end with one."
        help = 'Save the sheet as .xlsx or .csv, or quote the whole cell and double its marks: `"""Hi,"" he said."`.'
        raise Unreadable(SYNTAX.at(CellGrid(name, None, {}).locate(line + 1, 1), "case", message, help)) from None
