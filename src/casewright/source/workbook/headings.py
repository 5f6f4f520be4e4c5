"""Finds a sheet's header row, and what each heading means."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import islice

from casewright.findings.wording import listed, nearest, quoted
from casewright.source.model.values import Refused
from casewright.source.workbook.cells import NAMES, TEXT, VERBATIM, Spelling
from casewright.source.workbook.context import CellGrid, ReadContext
from casewright.source.workbook.layout import ASIDES, ROW_ORDER, Column, Sheet
from casewright.source.workbook.unpack import TOP_ROWS

_MOST_HEADINGS = 500


@dataclass(frozen=True)
class Meaning:
    column: Column
    path: tuple[str, ...]
    part: int | None = None
    """None for the row's own fields. Otherwise which of the row's parts, as in "Go to 2"; 0 if it has only one."""

    @property
    def is_aside(self) -> bool:
        return self.column in ASIDES or self.column is EXTENSION


EXTENSION = Column("x-", "x-", VERBATIM, width=20)


def gist(heading: str) -> str:
    """What the spellings of a heading have in common: "Go to", "goto" and "GO_TO:"."""
    return re.sub(r"[\W_]+", "", heading.casefold()) or heading.strip()


def spelling_at(path: tuple[str, ...]) -> Spelling:
    """For a field that the layout does not name."""
    last = path[-1].lower()
    if last == "ignore":
        return NAMES
    return VERBATIM if last == "notes" or last.startswith("x-") else TEXT


def header_row(grid: CellGrid, sheet: Sheet) -> tuple[int, int]:
    """How many known headings the likeliest header row has, and its line."""

    def known(cells: dict[int, str]) -> int:
        return len({meaning_of(text, sheet) for text in islice(cells.values(), _MOST_HEADINGS)} - {None})

    scores = ((known(cells), line) for line, cells in islice(grid.rows.items(), TOP_ROWS))
    return max(scores, key=lambda score: score[0], default=(0, 1))


def fits(grid: CellGrid, sheet: Sheet) -> bool:
    """Whether a grid has the headings that such a sheet cannot do without, and at least two."""
    headings = islice(grid.rows[header_row(grid, sheet)[1]].values(), _MOST_HEADINGS)
    meanings = [meaning_of(text, sheet) for text in headings]
    found = {meaning.column for meaning in meanings if meaning and not meaning.is_aside} - {ROW_ORDER}
    if sheet.is_optional:
        return sheet.key in found and (len(found) > 1 or all(meanings))
    return len(found) > 1 and not _missing((sheet.key, *sheet.columns), found)


def _missing(wanted: Iterable[Column], found: set[Column]) -> list[Column]:
    fields = {column.field for column in found if column.field}
    return [each for each in wanted if each.is_required and each not in found and fields.isdisjoint(each.unless)]


def meaning_of(heading: str, sheet: Sheet) -> Meaning | None:
    if len(heading) > 100:
        return None
    if found := _vocabulary(sheet).get(gist(heading)):
        return found
    noun = sheet.parts.noun if sheet.parts else None
    if match := re.fullmatch(rf"(?:({noun}) +)?(x-.+)", heading, re.IGNORECASE):
        is_part = noun and (match[1] or not sheet.has_fields)
        return Meaning(EXTENSION, (match[2],), 0 if is_part else None) if is_part or sheet.has_fields else None
    for column in sheet.columns:
        if column.is_spread and (match := re.fullmatch(rf"{column.heading}?[\s:.]+(.+)", heading, re.IGNORECASE)):
            return Meaning(column, (*column.path, match[1]))
    if match := re.fullmatch(r"(\w+)\.(notes|ignore|todo|x-.+)", heading):
        # What the designer notes on a map within a row, such as `document.notes`.
        inner = (column.path[0] for column in sheet.columns if len(column.path) > 1)
        aside = next((column for column in ASIDES if column.field == match[2]), EXTENSION)
        return Meaning(aside, match.groups()) if match[1] in inner else None
    if match := re.fullmatch(r"([^0-9]+)([1-9][0-9]?)([^0-9]*)", heading):
        found = _vocabulary(sheet).get(gist(match[1] + match[3]))
        return Meaning(found.column, found.path, int(match[2])) if found and found.part == 0 else None
    return None


@cache
def _vocabulary(sheet: Sheet) -> dict[str, Meaning]:
    words: dict[str, Meaning] = {}
    if parts := sheet.parts:
        for column in (*parts.columns, *ASIDES):
            for word in (column.heading, *column.synonyms):
                words[gist(word)] = words[gist(parts.noun + word)] = Meaning(column, column.path, 0)
            words[gist(parts.noun + column.field)] = Meaning(column, column.path, 0)
    for column in (*sheet.columns, *(ASIDES if sheet.has_fields else ()), ROW_ORDER, sheet.key):
        if not column.is_spread:
            words |= {gist(word): Meaning(column, column.path) for word in (column.heading, *column.synonyms)}
    return words


def read_header(grid: CellGrid, sheet: Sheet, line: int, context: ReadContext) -> dict[int, Meaning]:
    """By column, in the layout's order. A column that holds nothing needs no meaning."""
    first_cells: dict[int, int] = {}
    for below in reversed([each for each in grid.rows if each > line]):
        first_cells |= dict.fromkeys(grid.rows[below], below)
    columns: dict[Meaning, int] = {}
    for column in sorted({*grid.rows[line], *first_cells}):
        heading, place = grid.rows[line].get(column), grid.locate(line, column)
        if heading is None:
            help = "Give the column a heading. In a CSV file, put quotation marks around text that holds a comma."
            refused = Refused("This cell is in a column that has no heading.", help)
            context.refuse(grid.locate(first_cells[column], column), refused)
            continue
        meaning = meaning_of(heading, sheet)
        if meaning is None and column in first_cells:
            meaning = _unknown_column(grid, sheet, line, column, context)
        if meaning in columns and column in first_cells and columns[meaning] in first_cells:
            other = grid.locate(line, columns[meaning])
            message = f"{quoted(heading)} means the same as {quoted(other.excerpt or '')} in {other.cell}."
            context.refuse(place, Refused(message, f"Rename one of them. {known_headings(sheet)}"))
        elif meaning and (meaning not in columns or column in first_cells):
            columns[meaning] = column
    if columns:
        _report_missing(grid, sheet, line, columns, first_cells, context)
    order = (*sheet.every_column, *ASIDES, EXTENSION, ROW_ORDER)
    return {columns[each]: each for each in sorted(columns, key=lambda meaning: order.index(meaning.column))}


def _report_missing(
    grid: CellGrid, sheet: Sheet, line: int, columns: dict[Meaning, int], used: Container[int], context: ReadContext
) -> None:
    has_parts = any(meaning.part is not None and column in used for meaning, column in columns.items())
    wanted = (*sheet.columns, *(sheet.parts.columns if sheet.parts and has_parts else ()))
    for column in _missing(wanted, {meaning.column for meaning in columns}):
        message, fate = f"There is no column `{column.heading}`.", f"Add `{column.field}:` where it is needed."
        context.remark(grid.locate(line, min(grid.rows[line])), message, "Add it, and fill it in.", fate)


def _unknown_column(grid: CellGrid, sheet: Sheet, line: int, column: int, context: ReadContext) -> Meaning | None:
    heading = grid.rows[line][column]
    own_name = "x-" + (re.sub(r"\W+", "-", heading.lower()[:60]).strip("-") or str(column))
    meaning = meaning_of(own_name, sheet)
    match = nearest(heading, _known(sheet))
    help = f"Did you mean `{match}`?" if match else known_headings(sheet)
    fate = f"It is kept as `{own_name}`, which changes nothing in play." if meaning else "It is left out."
    advice = f" To keep a column of your own, head it `{own_name}`." if meaning else ""
    message = f"The column {quoted(heading)} means nothing on a sheet of {sheet.name.lower()}."
    context.remark(grid.locate(line, column), message, help + advice, f"{fate} {help}" if match else fate)
    return meaning


def _known(sheet: Sheet) -> list[str]:
    return [f"{column.heading}: NAME" if column.is_spread else column.heading for column in sheet.every_column]


def known_headings(sheet: Sheet) -> str:
    return f"The columns here are {listed([f'`{heading}`' for heading in _known(sheet)], most=40)}."


def no_header(sheet: Sheet) -> Refused:
    message = f"No row near the top of this sheet has the heading `{sheet.key.heading}`."
    return Refused(message, f"Put a row of headings above the {sheet.name.lower()}. {known_headings(sheet)}")
