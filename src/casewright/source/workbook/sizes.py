"""Refuses a sheet that is too large before its rows are read, which would take seconds."""

from casewright.source import limits
from casewright.source.names import fold
from casewright.source.workbook.cells import word
from casewright.source.workbook.grid import Grid
from casewright.source.workbook.headings import Meaning, header_row, meaning_of
from casewright.source.workbook.layout import Sheet


def check_values(grid: Grid, lines: list[int], meanings: dict[int, Meaning], allowed: int) -> None:
    for line in lines:
        for column, text in grid.rows[line].items():
            if column in meanings:
                allowed -= meanings[column].column.spelling.count_values(text, allowed)
                if allowed < 0:
                    raise limits.too_many_values(grid.locate(line, column))


def check_keys(grid: Grid, sheet: Sheet) -> None:
    if not sheet.most_keys or len(grid.rows) <= sheet.most_keys:
        return
    top = header_row(grid, sheet)[1]
    headings = grid.rows[top]
    key = next((column for column, text in headings.items() if meaning_of(text, sheet) == Meaning(sheet.key, ())), 0)
    names = set()
    rows = ((line, cells) for line, cells in grid.rows.items() if line > top and cells.get(key) != headings.get(key))
    for count, (line, cells) in enumerate(rows, 1):
        if key in cells:
            names.add(fold(word(cells[key])))
        if len(names) > sheet.most_keys:
            raise limits.exceeded(grid.locate(line, key), f"{sheet.most_keys:,} cards")
        # Each row beyond a card's first is a lead.
        if count > sheet.most_keys + limits.MOST_LEADS:
            raise limits.exceeded(grid.locate(line, key), f"{limits.MOST_LEADS:,} leads")
