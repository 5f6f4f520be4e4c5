"""The sheet that lists every sheet, column and field that a workbook may have."""

from collections.abc import Iterator

from casewright.findings.wording import listed
from casewright.source.workbook.layout import ASIDES, CASE_SHEET, ROW_ORDER, Column, Layout
from casewright.source.workbook.reading import Grid

NAME = "Guide"
COLUMNS = (
    Column("Sheet", "", width=13),
    Column("Heading", "", width=22),
    Column("What it holds", "", width=70),
    Column("How to write it", "", width=48),
)
_ABOUT = (
    "This sheet is not read. To use a column that a sheet lacks, type its heading above an empty column; on the Case "
    "sheet, type it in a new row. To use a sheet that is missing, add one of that name, with the headings in its first "
    "row."
)


def is_guide(grid: Grid) -> bool:
    return grid.sheet == NAME and list(grid.rows.get(1, {}).values()) == [column.heading for column in COLUMNS]


def guide_rows(layout: Layout) -> Iterator[list[str]]:
    yield [NAME, "", _ABOUT, ""]
    yield from (_row(CASE_SHEET, setting) for setting in layout.settings)
    for sheet in layout.sheets:
        yield from (_row(sheet.name, column) for column in sheet.every_column)
    yield from (_row("Most sheets", column) for column in (*ASIDES, ROW_ORDER))


def _row(sheet: str, column: Column) -> list[str]:
    heading = f"{column.heading}: NAME" if column.is_spread else column.heading
    choices = listed(column.choices, "or") if column.choices else ""
    return [sheet, heading, column.purpose.replace("`", ""), column.advice or choices or column.spelling.advice]
