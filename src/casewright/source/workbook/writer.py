"""Lays a case's source out in rows, and proves that they read back as that source."""

import re
from collections.abc import Container, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from casewright.findings.errors import UsageError
from casewright.source.tree import unlocated
from casewright.source.workbook import guide
from casewright.source.workbook.headings import EXTENSION, Meaning, meaning_of, spelling_at
from casewright.source.workbook.layout import (
    ASIDES,
    CASE_SHEET,
    IGNORE,
    NOTES,
    PRINTED_NUMBER,
    ROW_ORDER,
    Column,
    Layout,
    Sheet,
)
from casewright.source.workbook.reader import read_sheets
from casewright.source.workbook.reading import Grid, Reading, make_grid
from casewright.source.workbook.rows import read_rows
from casewright.source.workbook.settings import HEADINGS, settings_of

_ABSENT = object()


@dataclass(frozen=True)
class Page:
    """A sheet as it is to be written. The first column holds the keys."""

    name: str
    headings: list[str]
    meanings: list[Meaning]
    rows: list[list[str]]

    def as_grid(self) -> Grid:
        return make_grid("", self.name, enumerate([self.headings, *self.rows], 1))


def lay_out(source: Mapping[str, Any], numbers: Mapping[str, int], layout: Layout) -> list[Page]:
    """`numbers` are the printed numbers to keep, by the names of their cards."""
    data = _as_text(source)
    _shorten(data, layout)
    rest = deepcopy(data)
    pages = []
    for sheet in layout.sheets:
        section = _at(data, sheet.path)
        page = _faithful_page(sheet, section, numbers) if isinstance(section, dict) and section else None
        if page:
            del _at(rest, sheet.path[:-1])[sheet.path[-1]]
        # What rows cannot express stays on the Case sheet.
        if page or not sheet.is_optional:
            pages.append(page or _page(sheet, {}, {}))
    pages.insert(0, _case_page(rest, layout))
    if unlocated(read_sheets([page.as_grid() for page in pages], layout, Reading())) != data:
        raise UsageError("A workbook cannot hold this case unchanged. Give its `x-` fields plainer names.")
    meanings = [Meaning(column, ()) for column in guide.COLUMNS]
    return [
        *pages,
        Page(guide.NAME, [each.heading for each in guide.COLUMNS], meanings, list(guide.guide_rows(layout))),
    ]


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


def _faithful_page(sheet: Sheet, section: dict[str, Any], numbers: Mapping[str, int]) -> Page | None:
    page, reading = _page(sheet, section, numbers if PRINTED_NUMBER in sheet.columns else {}), Reading()
    table = read_rows(page.as_grid(), sheet, reading)
    return page if table and unlocated(table) == section and not reading.faults and not reading.strays else None


def _page(sheet: Sheet, section: dict[str, Any], numbers: Mapping[str, int]) -> Page:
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
        numbered = {**value, PRINTED_NUMBER.field: str(numbers[name])} if name in numbers else value
        for index, part in enumerate(parts_of(value) or [_ABSENT]):
            first = _ABSENT if index else numbered
            cells = [_cell(each, first if each.part is None else part) for each in meanings]
            rows.append([name, *cells, str(len(rows) + 1)])
    meanings = [Meaning(sheet.key, ()), *meanings, Meaning(ROW_ORDER, ())]
    return Page(sheet.name, [_heading(each, sheet) for each in meanings], meanings, rows)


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
        yield from (each for each in asides if each.column is not IGNORE or _is_used(each, values))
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


def _case_page(rest: dict[str, Any], layout: Layout) -> Page:
    settings = {setting.path: setting for setting in settings_of(layout)}
    values = dict(_flattened(rest, (), settings))
    rows = [
        [setting.heading, setting.spelling.write(values[path]) if path in values else ""]
        for path, setting in settings.items()
        if path in values or not setting.is_optional
    ]
    rows += [[".".join(path), spelling_at(path).write(value)] for path, value in values.items() if path not in settings]
    columns = Column(HEADINGS[0], "", width=24), Column(HEADINGS[1], "", width=100)
    return Page(CASE_SHEET, list(HEADINGS), [Meaning(column, ()) for column in columns], rows)


def _flattened(
    table: dict[str, Any], above: tuple[str, ...], whole: Container[tuple[str, ...]]
) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in table.items():
        has_fields = isinstance(value, dict) and value and key != NOTES.field and not key.lower().startswith("x-")
        if has_fields and (*above, key) not in whole and all(re.fullmatch(r"[\w-]+", inner) for inner in value):
            yield from _flattened(value, (*above, key), whole)
        else:
            yield (*above, key), value
