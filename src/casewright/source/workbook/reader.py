"""Builds the tree from a workbook, or from a CSV file, which is a workbook of one sheet."""

from collections.abc import Sequence
from pathlib import Path

from casewright.findings.catalogue.source import INVALID_FIELD
from casewright.findings.finding import Location
from casewright.findings.wording import listed, quoted
from casewright.source.case_fields import FORMAT
from casewright.source.limits import Unreadable
from casewright.source.names import fold
from casewright.source.tree import Node, Scalar, Table
from casewright.source.workbook.files import read_grids
from casewright.source.workbook.grid import Grid
from casewright.source.workbook.guide import is_guide
from casewright.source.workbook.headings import fits, gist, header_row, known_headings
from casewright.source.workbook.layout import CASE_SHEET, Layout, Sheet
from casewright.source.workbook.reading import PICTURE_HELP, Reading, put
from casewright.source.workbook.rows import read_rows
from casewright.source.workbook.settings import Settings
from casewright.source.workbook.sizes import check_keys


def read_workbook(path: Path, layouts: Sequence[Layout], reading: Reading, *, is_included: bool = False) -> Table:
    """Raises `Unreadable` if nothing can be made of the file. Lesser faults are left in `reading`."""

    def fit(grid: Grid) -> int:
        return max(header_row(grid, sheet)[0] for layout in layouts for sheet in layout.sheets)

    def check_size(previews: list[Grid]) -> None:
        for grid, sheet in _roles(previews, _likeliest(layouts, previews)).items():
            check_keys(grid, sheet)

    grids = [grid for grid in read_grids(path, reading, fit, check_size) if not is_guide(grid)]
    if not grids:
        help = "It needs a row of headings, such as `Card` and `Text`, and a row for each card."
        raise Unreadable(INVALID_FIELD.at(Location(path.as_posix()), "case", "This spreadsheet is empty.", help))
    layout = _likeliest(layouts, grids)
    root = read_sheets(grids, layout, reading)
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


def read_sheets(grids: list[Grid], layout: Layout, reading: Reading) -> Table:
    settings = [grid for grid in grids if is_case_sheet(grid.sheet)]
    root = Table((settings or grids)[0], 1, 1)
    for grid in settings:
        Settings.of(grid).read(layout, root, reading)
    roles = _roles(grids, layout)
    for grid in grids:
        if grid not in roles and grid not in settings:
            _set_aside(grid, layout, reading)
        else:
            _name_drawings(grid, reading)
    for grid, sheet in sorted(roles.items(), key=lambda role: layout.sheets.index(role[1])):
        table = read_rows(grid, sheet, reading)
        if table and table.entries:
            put(root, sheet.path, table, Node(grid, table.line, table.column))
    return root


def _name_drawings(grid: Grid, reading: Reading) -> None:
    for line, column, what in grid.drawings:
        help = PICTURE_HELP if what == "picture" else "If the case needs its words, move them into a cell."
        reading.doubt(grid.locate(line, column), f"A {what} floats over this cell.", "It is not read.", help)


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
