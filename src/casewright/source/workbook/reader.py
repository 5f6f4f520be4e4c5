"""Builds the tree from a workbook, or from a CSV file, which is a workbook of one sheet."""

import re
from collections.abc import Sequence
from pathlib import Path

from casewright.findings.finding import Location
from casewright.findings.source_rules import INVALID_FIELD
from casewright.findings.wording import listed, quoted
from casewright.source.limits import Unreadable
from casewright.source.model.case_fields import FORMAT
from casewright.source.names import fold
from casewright.source.tree import Node, Scalar, Table, walk
from casewright.source.workbook.cells import LINES, TEXT
from casewright.source.workbook.files import read_grids
from casewright.source.workbook.guide import is_guide
from casewright.source.workbook.headings import fits, gist, header_row, known_headings, meaning_of
from casewright.source.workbook.layout import CASE_SHEET, ROW_ORDER, Column, Layout, Sheet
from casewright.source.workbook.reading import Grid, Reading, put
from casewright.source.workbook.rows import check_keys, read_rows
from casewright.source.workbook.settings import Settings


def read_workbook(path: Path, layouts: Sequence[Layout], reading: Reading, *, is_included: bool = False) -> Table:
    """Raises `Unreadable` if nothing can be made of the file. Lesser faults are left in `reading`."""

    def fit(grid: Grid) -> int:
        return max(header_row(grid, sheet)[0] for layout in layouts for sheet in layout.sheets)

    def check_size(previews: list[Grid]) -> None:
        for grid, sheet in _roles(previews, _likeliest(layouts, previews)).items():
            check_keys(grid, sheet)

    every = read_grids(path, reading, fit, check_size)
    grids = [grid for grid in every if not is_guide(grid)]
    if not grids:
        help = "It needs a row of headings, such as `Card` and `Text`, and a row for each card."
        raise Unreadable(INVALID_FIELD.at(Location(path.as_posix()), "case", "This spreadsheet is empty.", help))
    layout = _likeliest(layouts, grids)
    root = read_sheets(every, layout, reading, is_included=is_included)
    if is_included:
        return root
    implied = {"format": str(FORMAT), "kind": layout.kind}
    if not any(is_case_sheet(grid.sheet) for grid in grids):
        implied["title"] = path.stem
    whole = Table(root.origin, root.line, root.column)
    for key, text in implied.items():
        put(whole, (key,), Scalar(text, root.origin, root.line, root.column))
    whole.entries |= root.entries
    whole.repeats = root.repeats
    return whole


def read_sheets(grids: list[Grid], layout: Layout, reading: Reading, *, is_included: bool = False) -> Table:
    has_guide = any(map(is_guide, grids))
    grids = [grid for grid in grids if not is_guide(grid)]
    settings = [grid for grid in grids if is_case_sheet(grid.sheet)]
    root = Table((settings or grids)[0], 1, 1)
    for grid in settings:
        Settings.of(grid).read(layout, root, reading)
        for drawing in grid.drawings:
            reading.pass_over_drawing(grid, *drawing)
    roles = _roles(grids, layout)
    for grid in grids:
        if grid not in roles and grid not in settings:
            _set_aside(grid, layout, reading)
    # A workbook without a guide may be older than the optional sheets and columns, and have namesakes of its own.
    may_be_old = not has_guide and any(sheet.field in layout.decks for sheet in roles.values())
    is_old_export = may_be_old and any(Settings.of(grid).is_exported for grid in settings)
    for grid, sheet in sorted(roles.items(), key=lambda role: layout.sheets.index(role[1])):
        columns = _columns(grid, sheet)
        if may_be_old and ROW_ORDER not in columns.values():
            if sheet.is_optional and not _may_use(root, sheet, is_included=is_included):
                message = f"Nothing in the case uses the sheet {quoted(_name(grid))}, which may be a list of your own."
                help = f"If it is part of the case, give it a column headed `{ROW_ORDER.heading}`."
                reading.doubt(grid.locate(*next(iter(columns))), message, "It is left out.", help)
                continue
            if is_old_export and not sheet.is_optional:
                _doubt_newer_texts(grid, columns, reading)
        table = read_rows(grid, sheet, reading)
        if table and table.entries:
            put(root, sheet.path, table, Node(grid, table.line, table.column))
    return root


def _columns(grid: Grid, sheet: Sheet) -> dict[tuple[int, int], Column]:
    """By the row and the column of their headings."""
    _, top = header_row(grid, sheet)
    meanings = {(top, column): meaning_of(heading, sheet) for column, heading in grid.rows[top].items()}
    return {place: meaning.column for place, meaning in meanings.items() if meaning}


def _may_use(root: Table, sheet: Sheet, *, is_included: bool) -> bool:
    if not sheet.used_by.startswith("cards/") and (is_included or root.get("include")):
        return True  # What needs it may be in another file.
    values = (f"{'/'.join(map(str, trail))}: {node.text}" for trail, node in walk(root) if isinstance(node, Scalar))
    return any(map(re.compile(sheet.used_by, re.IGNORECASE).match, values))


def _doubt_newer_texts(grid: Grid, columns: dict[tuple[int, int], Column], reading: Reading) -> None:
    """Any words will do as a hint or a code, so nothing else would keep a private column from being printed."""
    for (top, at), column in columns.items():
        is_free_text = column.is_optional and column.spelling in (TEXT, LINES) and len(column.path) == 1
        if is_free_text and any(at in cells for line, cells in grid.rows.items() if line > top):
            heading = grid.rows[top][at]
            message = f"This workbook is older than the column {quoted(heading)}, which may be one of your own."
            help = f"To keep it from players, head it `x-{heading}`. To use it, add a column `{ROW_ORDER.heading}`."
            reading.ambiguous(grid, top, at, message, help)


def _name(grid: Grid) -> str:
    return grid.sheet or Path(grid.file).stem


def is_case_sheet(name: str | None) -> bool:
    return name is not None and gist(name) == gist(CASE_SHEET)


def _is_private(grid: Grid) -> bool:
    return grid.sheet is not None and fold(grid.sheet).startswith(("x-", "notes"))


def _namesake(grid: Grid, layout: Layout) -> Sheet | None:
    name = gist(_name(grid)).removesuffix("s")
    return next((sheet for sheet in layout.sheets if gist(sheet.name).removesuffix("s") == name), None)


def _roles(grids: list[Grid], layout: Layout) -> dict[Grid, Sheet]:
    """A sheet is known by its name or, if no sheet has that name, by its headings. An optional one needs both."""
    tables = [grid for grid in grids if not is_case_sheet(grid.sheet) and not _is_private(grid)]
    named = ((grid, _namesake(grid, layout)) for grid in tables)
    roles = {grid: sheet for grid, sheet in named if sheet and (not sheet.is_optional or fits(grid, sheet))}
    usual = [sheet for sheet in layout.sheets if not sheet.is_optional]
    for grid in (grid for grid in tables if grid not in roles):
        if len(tables) == 1:
            # A lone sheet must be something, if only so that the finding can say which headings it lacks.
            candidates = [sheet for sheet in layout.sheets if fits(grid, sheet)] or usual
        else:
            candidates = [sheet for sheet in usual if fits(grid, sheet)]
        best = max(candidates, key=lambda sheet: header_row(grid, sheet)[0], default=None)
        if best and best not in roles.values():
            roles[grid] = best
    return roles


def _likeliest(layouts: Sequence[Layout], grids: list[Grid]) -> Layout:
    """The layout of the `Kind` on the Case sheet or, without one, that which knows the most headings."""
    kinds = [gist(Settings.of(grid).stated().get("kind", "")) for grid in grids if is_case_sheet(grid.sheet)]
    layouts = [layout for layout in layouts if layout.kind in kinds] or layouts
    return max(layouts, key=lambda layout: sum(header_row(*role)[0] for role in _roles(grids, layout).items()))


def _set_aside(grid: Grid, layout: Layout, reading: Reading) -> None:
    """Only a sheet that looks like part of a case is an error: a list of ideas cannot change a verdict."""
    line = next(iter(grid.rows))
    place = grid.locate(line, min(grid.rows[line]))
    usual = [sheet for sheet in layout.sheets if not sheet.is_optional]
    is_alike = Settings.of(grid).resembles(layout) or any(fits(grid, sheet) for sheet in usual)
    if namesake := _namesake(grid, layout):
        message = f"The sheet {quoted(_name(grid))} lacks the headings of a case's {namesake.name.lower()}."
        help = f"{known_headings(namesake)} To keep it as your own, start its name with `x-` or `Notes`."
        if is_alike:
            reading.stray(place, message, help, "It is left out.")
        else:
            reading.doubt(place, message, "It is left out.", help)
        return
    is_meant = _is_private(grid) or not is_alike
    names = [CASE_SHEET, *(sheet.name for sheet in layout.sheets)]
    choices = listed([f"`{name}`" for name in names], "or")
    help = f"Move its rows to the sheet {choices}. To keep it as your own, start its name with `x-` or `Notes`."
    message = f"The sheet {quoted(_name(grid))} is {'no part' if is_meant else 'not named like a part'} of a case."
    reading.stray(place, message, help, "It is left out.", is_meant=is_meant)
