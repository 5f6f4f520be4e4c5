"""The Case sheet, which holds a field on each row."""

import re
from collections.abc import Iterator

from casewright.source import limits
from casewright.source.tree import Node, Table
from casewright.source.values import Refused
from casewright.source.workbook.cells import NAMES, TEXT, VERBATIM, Spelling
from casewright.source.workbook.grid import Grid, Reading, put
from casewright.source.workbook.headings import gist
from casewright.source.workbook.layout import ASIDES, NOTES, SHARED_SETTINGS, Column, Layout

HEADINGS = ("Field", "Value")


def settings_of(layout: Layout) -> tuple[Column, ...]:
    return (*SHARED_SETTINGS, *layout.settings, *ASIDES)


def spelling_at(path: tuple[str, ...]) -> Spelling:
    """For a field that the layout does not name."""
    last = path[-1].lower()
    return NAMES if last in ("ignore", "include") else VERBATIM if last == "notes" or last.startswith("x-") else TEXT


def setting_rows(grid: Grid) -> Iterator[tuple[int, int]]:
    """The line of each row below the title and the headings, and the column of its field."""
    pairs = [(line, min(cells)) for line, cells in grid.rows.items() if len(cells) > 1]
    if not pairs:
        return
    headers = (pair for pair in pairs[:5] if gist(grid.rows[pair[0]].get(pair[1] + 1, "")) == gist(HEADINGS[1]))
    top, column = next(headers, (pairs[0][0] - 1, pairs[0][1]))
    yield from ((line, column) for line in grid.rows if line > top)


def read_settings(grid: Grid, layout: Layout, root: Table, reading: Reading) -> None:
    known = {
        gist(word): setting
        for setting in settings_of(layout)
        for word in (setting.field, setting.heading, *setting.synonyms)
    }
    for line, column in setting_rows(grid):
        cells = grid.rows[line]
        placed = (column, column + 1) if column in cells else ()
        if astray := [each for each in cells if each not in placed]:
            help = f"Each row holds a field's name and then its value. A row named `{NOTES.heading}` takes remarks."
            reading.stray(grid.locate(line, astray[0]), "This cell belongs to no field.", help, "It is left out.")
        if column not in cells or column + 1 not in cells:
            continue
        setting = None if cells[column].lower().startswith("x-") else known.get(gist(cells[column]))
        path = setting.path if setting else _path(cells[column])
        if len(path) > limits.MOST_DEPTH:
            raise limits.too_deep(grid.locate(line, column))
        if not path:
            reading.refuse(grid.locate(line, column), Refused("This is no field's name.", "Write one, as in `Title`."))
        else:
            value = reading.value(grid, line, column + 1, setting.spelling if setting else spelling_at(path))
            put(root, path, value, Node(grid, line, column))


def _path(name: str) -> tuple[str, ...]:
    """Dots or spaces part the keys, up to one of the designer's own."""
    return tuple(re.findall(r"[xX]-.*|[^.:\s]+", name, re.DOTALL))
