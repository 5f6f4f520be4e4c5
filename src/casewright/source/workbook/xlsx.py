"""Writes pages as an .xlsx file that is pleasant to write in."""

import io
import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import xlsxwriter
from xlsxwriter.worksheet import Worksheet

from casewright.findings.errors import UsageError
from casewright.findings.finding import cell_name
from casewright.source.workbook.headings import Meaning
from casewright.source.workbook.writer import Page

_LONGEST_CELL = 32_767
_TALLEST_ROW = 409
_SPARE_ROWS = 500
_HEADER = {"bold": True, "font_color": "#FFFFFF"}
_REPEATED = {"bold": False, "font_color": "#6B7780"}
_OWN_COLOUR, _PART_COLOUR, _RULE_COLOUR = "#2F4858", "#7A4E1D", "#B8C2C8"


class _GrowingRows(Worksheet):  # type: ignore[misc]
    """XlsxWriter marks every height that it is given as fixed, and such a row would not grow with its text."""

    def _xml_start_tag_unencoded(self, tag: str, attributes: Sequence[tuple[str, object]] = ()) -> None:
        super()._xml_start_tag_unencoded(tag, [each for each in attributes if each[0] != "customHeight"])


def write_xlsx(pages: list[Page]) -> bytes:
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as workbook:
        # The time of writing would make each export differ.
        workbook.set_properties({"created": datetime(2000, 1, 1)})
        for page in pages:
            _write_page(workbook, page)
    return buffer.getvalue()


def _write_page(workbook: Any, page: Page) -> None:
    sheet = workbook.add_worksheet(page.name, _GrowingRows)
    sheet.freeze_panes(1, 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)
    sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    sheet.autofilter(0, 0, len(page.rows), len(page.headings) - 1)
    widths = list(map(_width, page.headings, page.meanings))
    for line, row in enumerate([page.headings, *page.rows]):
        sheet.set_row(line, _height(row, widths))
    for column, (heading, meaning) in enumerate(zip(page.headings, page.meanings, strict=True)):
        style = _style(meaning) | {"bold": column == 0}
        plain = workbook.add_format(style)
        further = workbook.add_format(style | _REPEATED) if column == 0 else plain
        first = workbook.add_format(style | {"top": 1, "top_color": _RULE_COLOUR})
        colour = _OWN_COLOUR if meaning.part is None else _PART_COLOUR
        sheet.set_column(column, column, widths[column], plain)
        sheet.write_string(0, column, heading, workbook.add_format(style | _HEADER | {"bg_color": colour}))
        if choices := meaning.column.choices:
            offer = {"validate": "list", "source": list(choices), "show_error": False}
            sheet.data_validation(1, column, len(page.rows) + _SPARE_ROWS, column, offer)
        for line, row in enumerate(page.rows, 1):
            text, cell_format = row[column], further if line > 1 and row[0] == page.rows[line - 2][0] else first
            if len(text.encode("utf-16-le")) > 2 * _LONGEST_CELL:
                place = f"{page.name}!{cell_name(line + 1, column + 1)}"
                raise UsageError(f"{place} would need more than the {_LONGEST_CELL:,} characters that a cell can hold.")
            if not text:
                sheet.write_blank(line, column, None, cell_format)
            elif meaning.column.spelling.is_number and re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text):
                sheet.write_number(line, column, int(text), cell_format)
            else:
                sheet.write_string(line, column, text, cell_format)


def _width(heading: str, meaning: Meaning) -> int:
    """A heading needs room for its longest word, and for the filter's button."""
    return max(meaning.column.width, max(map(len, heading.split())) + 5)


def _height(row: list[str], widths: list[int]) -> int:
    """An estimate in points, since not every program fits the rows of a file that it opens."""
    lines = max(
        sum(len(paragraph) // (width - 1) + 1 for paragraph in text.split("\n"))
        for text, width in zip(row, widths, strict=True)
    )
    return min(15 * lines + 4, _TALLEST_ROW)


def _style(meaning: Meaning) -> dict[str, object]:
    """Cells are formatted as text, so that what is typed into them later becomes no formula, date or decimal."""
    spelling = meaning.column.spelling
    style: dict[str, object] = {"text_wrap": True, "valign": "top", "align": "center" if spelling.is_number else "left"}
    if not spelling.is_number:
        style["num_format"] = "@"
    if spelling.is_picture:
        style["font_name"] = "Courier New"
    return style
