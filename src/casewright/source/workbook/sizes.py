"""Refuses a sheet that is too large before its rows are read, which would take seconds."""

from casewright.source import limits
from casewright.source.names import fold
from casewright.source.workbook.cells import word
from casewright.source.workbook.grid import Grid
from casewright.source.workbook.headings import Meaning


def check_values(grid: Grid, lines: list[int], meanings: dict[int, Meaning], allowed: int) -> None:
    for line in lines:
        for column, text in grid.rows[line].items():
            if column in meanings:
                allowed -= meanings[column].column.spelling.count_values(text, allowed)
                if allowed < 0:
                    raise limits.too_many_values(grid.locate(line, column))


def check_keys(grid: Grid, lines: list[int], key: int, most: int) -> None:
    names = set()
    for line in (line for line in lines if key in grid.rows[line]):
        names.add(fold(word(grid.rows[line][key])))
        if len(names) > most:
            raise limits.exceeded(grid.locate(line, key), f"{most:,} cards")
