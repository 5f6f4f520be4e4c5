"""Writes a case as a workbook: lays its source out in rows, proves that they read back the same, and formats them."""

import io
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import xlsxwriter
from xlsxwriter.worksheet import Worksheet

from casewright.findings.errors import UsageError
from casewright.findings.finding import cell_name
from casewright.findings.wording import listed, printable
from casewright.source.tree import unlocated
from casewright.source.workbook.base import BASE_SHEET, Snapshot, base_cells
from casewright.source.workbook.context import CellGrid, ReadContext, make_grid
from casewright.source.workbook.headings import EXTENSION, Meaning, meaning_of, spelling_at
from casewright.source.workbook.layout import (
    ASIDES,
    CASE_SHEET,
    GUIDE_COLUMNS,
    GUIDE_SHEET,
    NOTES,
    PRINTED_NUMBER,
    ROW_ORDER,
    Column,
    Layout,
    Sheet,
)
from casewright.source.workbook.reader import HEADINGS, read_sheets, settings_of
from casewright.source.workbook.rows import read_rows

_ABSENT = object()
_ABOUT = (
    "This sheet is not read. To use a column that a sheet lacks, type its heading above an empty column; on the Case "
    "sheet, type it in a new row. To use a sheet that is missing, add one of that name, with the headings in its first "
    "row."
)
_DRAFT_SHEET = "Notes on this draft"
_DRAFT_COLUMNS = Column("DRAFT", "", width=24), Column("What was wrong when it was exported", "", width=100)
_ABOUT_A_DRAFT = "This case is unfinished, and nothing about it is proved. This sheet is not read."
_LONGEST_REMARK = 1000
_LONGEST_CELL = 32_767
_TALLEST_ROW = 409
_SPARE_ROWS = 500
_HEADER = {"bold": True, "font_color": "#FFFFFF"}
_REPEATED = {"bold": False, "font_color": "#6B7780"}
_OWN_COLOUR, _PART_COLOUR, _RULE_COLOUR = "#2F4858", "#7A4E1D", "#B8C2C8"


@dataclass(frozen=True)
class _OutputSheet:
    """A sheet as it is to be written. The first column holds the keys."""

    name: str
    headings: list[str]
    meanings: list[Meaning]
    rows: list[list[str]]

    def as_grid(self) -> CellGrid:
        return make_grid("", self.name, enumerate([self.headings, *self.rows], 1))


def write_workbook(
    source: Mapping[str, Any], numbers: Mapping[str, int], layout: Layout, to_mend: Sequence[list[str]] = ()
) -> bytes:
    """An .xlsx file. `numbers` are the printed numbers to keep, by the names of their cards.

    `to_mend` marks it as a draft. Each row is a place, and what is wrong there.
    """
    data = _as_text(source)
    _shorten(data, layout)
    pages = _lay_out(data, numbers, layout)
    if to_mend:
        rows = [["", _ABOUT_A_DRAFT], *([printable(text)[:_LONGEST_REMARK] for text in row] for row in to_mend)]
        pages.insert(0, _plain_page(_DRAFT_SHEET, _DRAFT_COLUMNS, rows))
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as workbook:
        # The time of writing would make each export differ.
        workbook.set_properties({"created": datetime(2000, 1, 1)})
        for page in pages:
            _write_page(workbook, page)
        base = workbook.add_worksheet(BASE_SHEET)
        base.write_column(0, 0, base_cells(Snapshot(data, numbers)))
        base.hide()
    return buffer.getvalue()


def _lay_out(data: dict[str, Any], numbers: Mapping[str, int], layout: Layout) -> list[_OutputSheet]:
    """Raises `UsageError` unless the rows read back as the data."""
    rest = deepcopy(data)
    pages = []
    for sheet in layout.sheets:
        section = _at(data, sheet.path)
        page = _faithful_page(sheet, section, numbers) if isinstance(section, dict) and section else None
        if page:
            del _at(rest, sheet.path[:-1])[sheet.path[-1]]
        elif isinstance(section, dict) and sheet.field in layout.decks:
            # One faulty card of a draft need not take the others with it.
            fitting = {name: card for name, card in section.items() if _faithful_page(sheet, {name: card}, numbers)}
            if fitting and (page := _faithful_page(sheet, fitting, numbers)):
                rest[sheet.field] = {name: card for name, card in section.items() if name not in fitting}
        # What rows cannot express stays on the Case sheet.
        if page or not sheet.is_optional:
            pages.append(page or _page(sheet, {}, {}))
    pages.insert(0, _case_page(rest, layout))
    if unlocated(read_sheets([page.as_grid() for page in pages], layout, ReadContext())) != data:
        raise UsageError("A workbook cannot hold this case unchanged. Give its `x-` fields plainer names.")
    return [*pages, _plain_page(GUIDE_SHEET, GUIDE_COLUMNS, list(_guide_rows(layout)))]


def _plain_page(name: str, columns: tuple[Column, ...], rows: list[list[str]]) -> _OutputSheet:
    return _OutputSheet(name, [column.heading for column in columns], [Meaning(column, ()) for column in columns], rows)


def _as_text(value: object) -> Any:
    """The data as a reader would give it."""
    if isinstance(value, Mapping):
        return {str(key): _as_text(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    if value is None:
        return None
    return str(value).lower() if isinstance(value, bool) else str(value)


def _shorten(data: dict[str, Any], layout: Layout) -> None:
    """A map that holds only a value that may stand alone is read back as that value, which means the same."""
    for sheet in layout.sheets:
        section = _at(data, sheet.path)
        for outer, inner in (column.path for column in sheet.columns if column.may_stand_alone):
            for value in section.values() if isinstance(section, dict) else ():
                if isinstance(held := _at(value, (outer,)), dict) and list(held) == [inner]:
                    value[outer] = held[inner]


def _at(value: Any, path: tuple[str, ...]) -> Any:
    for step in path:
        value = value.get(step, _ABSENT) if isinstance(value, dict) else _ABSENT
    return value


def _faithful_page(sheet: Sheet, section: dict[str, Any], numbers: Mapping[str, int]) -> _OutputSheet | None:
    page, context = _page(sheet, section, numbers if PRINTED_NUMBER in sheet.columns else {}), ReadContext()
    table = read_rows(page.as_grid(), sheet, context)
    return page if table and unlocated(table) == section and not context.faults and not context.remarks else None


def _page(sheet: Sheet, section: dict[str, Any], numbers: Mapping[str, int]) -> _OutputSheet:
    def parts_of(value: Any) -> list[Any]:
        parts = sheet.parts and (_at(value, (sheet.parts.field,)) if sheet.parts.field else value)
        return parts if isinstance(parts, list) else []

    values = list(section.values())
    own = list(_meanings(sheet.columns, values, None, has_fields=sheet.has_fields))
    own = [each for each in own if each.column is not PRINTED_NUMBER or numbers]
    of_parts = []
    if sheet.parts:
        parts = [part for value in values for part in parts_of(value)]
        of_parts = list(_meanings(sheet.parts.columns, parts, 0, has_fields=True))
        is_roomy = not own and not sheet.is_optional
        of_parts = [each for each in of_parts if each.column is not NOTES or is_roomy or _is_used(each, parts)]
    position = sheet.parts.position if sheet.parts else 0
    meanings = [*own[:position], *of_parts, *own[position:]]
    rows: list[list[str]] = []
    for name, value in section.items():
        is_numbered = name in numbers and isinstance(value, dict)  # A draft's card may be anything.
        numbered = {**value, PRINTED_NUMBER.field: str(numbers[name])} if is_numbered else value
        for index, part in enumerate(parts_of(value) or [_ABSENT]):
            first = _ABSENT if index else numbered
            cells = [_cell(each, first if each.part is None else part) for each in meanings]
            rows.append([name, *cells, str(len(rows) + 1)])
    meanings = [Meaning(sheet.key, ()), *meanings, Meaning(ROW_ORDER, ())]
    return _OutputSheet(sheet.name, [_heading(each, sheet) for each in meanings], meanings, rows)


def _meanings(
    columns: tuple[Column, ...], values: list[Any], part: int | None, *, has_fields: bool
) -> Iterator[Meaning]:
    def keys(path: tuple[str, ...]) -> dict[str, None]:
        return {key: None for value in values if isinstance(inner := _at(value, path), dict) for key in inner}

    for column in columns:
        paths = [(*column.path, key) for key in keys(column.path)] if column.is_spread else [column.path]
        meanings = (Meaning(column, path, part) for path in paths)
        yield from (each for each in meanings if not column.is_optional or _is_used(each, values))
    if has_fields:
        asides = (Meaning(column, column.path, part) for column in ASIDES)
        yield from (each for each in asides if each.column is NOTES or _is_used(each, values))
        yield from (Meaning(EXTENSION, (key,), part) for key in keys(()) if key.lower().startswith("x-"))
    for outer in dict.fromkeys(column.path[0] for column in columns if len(column.path) > 1):
        for key in keys((outer,)):
            aside = next((column for column in ASIDES if column.field == key), EXTENSION)
            if aside is not EXTENSION or key.lower().startswith("x-"):
                yield Meaning(aside, (outer, key), part)


def _is_used(meaning: Meaning, values: list[Any]) -> bool:
    return any(_at(value, meaning.path) is not _ABSENT for value in values)


def _cell(meaning: Meaning, value: Any) -> str:
    holder = _at(value, meaning.path[:-1])
    if meaning.column.may_stand_alone and isinstance(holder, str):
        value = [holder] if meaning.column.spelling.is_list else holder
    else:
        value = _at(value, meaning.path)
    return "" if value is _ABSENT else meaning.column.spelling.write(value)


def _heading(meaning: Meaning, sheet: Sheet) -> str:
    column = meaning.column
    if column.is_spread:
        return f"{column.heading}: {meaning.path[-1]}"
    keys = ".".join(meaning.path)
    heading = keys if column is EXTENSION or (meaning.is_aside and len(meaning.path) > 1) else column.heading
    if sheet.parts and meaning.part is not None and meaning_of(heading, sheet) != meaning:
        return f"{sheet.parts.noun.capitalize()} {keys}"
    return heading


def _case_page(rest: dict[str, Any], layout: Layout) -> _OutputSheet:
    settings = {setting.path: setting for setting in settings_of(layout)}
    values = dict(_flattened(rest, (), settings))
    rows = [
        [setting.heading, setting.spelling.write(values[path]) if path in values else ""]
        for path, setting in settings.items()
        if path in values or not setting.is_optional
    ]
    rows += [[".".join(path), spelling_at(path).write(value)] for path, value in values.items() if path not in settings]
    columns = Column(HEADINGS[0], "", width=24), Column(HEADINGS[1], "", width=100)
    return _plain_page(CASE_SHEET, columns, rows)


def _flattened(
    table: dict[str, Any], above: tuple[str, ...], whole: Container[tuple[str, ...]]
) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in table.items():
        has_fields = isinstance(value, dict) and value and key != NOTES.field and not key.lower().startswith("x-")
        if has_fields and (*above, key) not in whole and all(re.fullmatch(r"[\w-]+", inner) for inner in value):
            yield from _flattened(value, (*above, key), whole)
        else:
            yield (*above, key), value


def _guide_rows(layout: Layout) -> Iterator[list[str]]:
    yield [GUIDE_SHEET, "", _ABOUT, ""]
    yield from (_guide_row(CASE_SHEET, setting) for setting in layout.settings)
    for sheet in layout.sheets:
        yield from (_guide_row(sheet.name, column) for column in sheet.every_column)
    yield from (_guide_row("Most sheets", column) for column in (*ASIDES, ROW_ORDER))


def _guide_row(sheet: str, column: Column) -> list[str]:
    heading = f"{column.heading}: GUIDE_SHEET" if column.is_spread else column.heading
    choices = listed(column.choices, "or") if column.choices else ""
    return [sheet, heading, column.purpose.replace("`", ""), column.advice or choices or column.spelling.advice]


class _GrowingRows(Worksheet):  # type: ignore[misc]
    """XlsxWriter marks every height that it is given as fixed, and such a row would not grow with its text."""

    def _xml_start_tag_unencoded(self, tag: str, attributes: Sequence[tuple[str, object]] = ()) -> None:
        super()._xml_start_tag_unencoded(tag, [each for each in attributes if each[0] != "customHeight"])


def _write_page(workbook: Any, page: _OutputSheet) -> None:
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
