"""The order of a sheet's rows, which sorting must not change."""

import re

from casewright.findings.wording import quoted
from casewright.source.values import Refused
from casewright.source.workbook.grid import Grid
from casewright.source.workbook.reading import Reading

_NUMBER = re.compile(r"-?[0-9]{1,9}(?:[.,][0-9]+)?")


def in_stated_order(grid: Grid, lines: list[int], column: int, reading: Reading) -> list[int]:
    """By the numbers in a column. A row that has none stays after the row above it."""
    places, place = {}, float("-inf")
    for line in lines:
        text = grid.rows[line].get(column)
        if text and _NUMBER.fullmatch(text):
            place = float(text.replace(",", "."))
        elif text:
            help = "Write the row's place, such as `7` or `7.5`, or leave the cell blank."
            reading.refuse(grid.locate(line, column), Refused(f"{quoted(text)} is not a number.", help))
        places[line] = place
    return sorted(lines, key=places.__getitem__)


def refuse_rows_above(grid: Grid, top: int, key: int, order: int | None, reading: Reading) -> None:
    """A title may stand above the headings, but so do some rows if the headings were sorted with them."""
    for line, cells in grid.rows.items():
        if line >= top:
            return
        is_numbered = len(cells) > 2 and cells.get(key, "").isdigit()
        if is_numbered or (order and key in cells and _NUMBER.fullmatch(cells.get(order, ""))):
            refused = Refused("This row stands above the headings.", f"Move it below row {top}.")
            reading.refuse(grid.locate(line, key), refused)
