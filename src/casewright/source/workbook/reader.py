"""Builds the tree from a workbook, or from a CSV file, which is a workbook of one sheet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from casewright.findings.finding import Location
from casewright.findings.source_rules import INVALID_FIELD
from casewright.findings.wording import Suggestion, did_you_mean_one_of, listed, quoted
from casewright.source import limits
from casewright.source.limits import Unreadable
from casewright.source.model.case_fields import FORMAT
from casewright.source.model.values import Refused
from casewright.source.names import fold
from casewright.source.tree import Node, Scalar, Table, walk
from casewright.source.workbook.base import BASE_SHEET
from casewright.source.workbook.cells import LINES, TEXT
from casewright.source.workbook.context import CellGrid, ReadContext, put
from casewright.source.workbook.files import read_grids
from casewright.source.workbook.headings import fits, gist, header_row, known_headings, meaning_of, spelling_at
from casewright.source.workbook.layout import (
    ASIDES,
    CASE_SHEET,
    GUIDE_COLUMNS,
    GUIDE_SHEET,
    NOTES,
    ROW_ORDER,
    Column,
    Layout,
    Sheet,
)
from casewright.source.workbook.rows import check_keys, read_rows

HEADINGS = ("Field", "Value")


def read_workbook(path: Path, layouts: Sequence[Layout], context: ReadContext, *, is_included: bool = False) -> Table:
    """Raises `Unreadable` if nothing can be made of the file. Lesser faults are left in `context`."""

    def fit(grid: CellGrid) -> int:
        return max(header_row(grid, sheet)[0] for layout in layouts for sheet in layout.sheets)

    def check_size(previews: list[CellGrid]) -> None:
        for grid, sheet in _roles(previews, _likeliest(layouts, previews)).items():
            check_keys(grid, sheet)

    every = read_grids(path, context, fit, check_size)
    context.comments = [(grid.locate(row, at), words) for grid in every for row, at, words in grid.comments]
    for base in [grid for grid in every if grid.sheet == BASE_SHEET]:
        context.base_cells += [text for cells in base.rows.values() for text in cells.values()]
        every.remove(base)
    grids = [grid for grid in every if not _is_guide(grid)]
    if not grids:
        help = "It needs a row of headings, such as `Card` and `Text`, and a row for each card."
        raise Unreadable(INVALID_FIELD.at(Location(path.as_posix()), "case", "This spreadsheet is empty.", help))
    layout = _likeliest(layouts, grids)
    root = read_sheets(every, layout, context, is_included=is_included)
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


def read_sheets(grids: list[CellGrid], layout: Layout, context: ReadContext, *, is_included: bool = False) -> Table:
    has_guide = any(map(_is_guide, grids))
    grids = [grid for grid in grids if not _is_guide(grid)]
    settings = [grid for grid in grids if is_case_sheet(grid.sheet)]
    root = Table((settings or grids)[0], 1, 1)
    for grid in settings:
        _CaseSheet.of(grid).read(layout, root, context)
        for drawing in grid.drawings:
            context.pass_over_drawing(grid, *drawing)
    roles = _roles(grids, layout)
    for grid in grids:
        if grid not in roles and grid not in settings:
            _set_aside(grid, layout, context)
    # A workbook without a guide may be older than the optional sheets and columns, and have namesakes of its own.
    may_be_old = not has_guide and any(sheet.field in layout.decks for sheet in roles.values())
    is_old_export = may_be_old and any(_CaseSheet.of(grid).is_exported for grid in settings)
    for grid, sheet in sorted(roles.items(), key=lambda role: layout.sheets.index(role[1])):
        columns = _columns(grid, sheet)
        if may_be_old and ROW_ORDER not in columns.values():
            if sheet.is_optional and not _may_use(root, sheet, is_included=is_included):
                message = f"Nothing in the case uses the sheet {quoted(_name(grid))}, which may be a list of your own."
                help = f"If it is part of the case, give it a column headed `{ROW_ORDER.heading}`."
                context.doubt(grid.locate(*next(iter(columns))), message, "It is left out.", help)
                continue
            if is_old_export and not sheet.is_optional:
                _doubt_newer_texts(grid, columns, context)
        table = read_rows(grid, sheet, context)
        if table and sheet.field in layout.decks and isinstance(held := root.get(sheet.field), Table):
            # Cards that rows cannot express stand on the Case sheet.
            held.add_repeats(table.repeats)
            for entry in table.entries.values():
                held.add(*entry)
        elif table and table.entries:
            put(root, sheet.path, table, Node(grid, table.line, table.column))
    return root


def _columns(grid: CellGrid, sheet: Sheet) -> dict[tuple[int, int], Column]:
    """By the row and the column of their headings."""
    _, top = header_row(grid, sheet)
    meanings = {(top, column): meaning_of(heading, sheet) for column, heading in grid.rows[top].items()}
    return {place: meaning.column for place, meaning in meanings.items() if meaning}


def _may_use(root: Table, sheet: Sheet, *, is_included: bool) -> bool:
    if not sheet.used_by.startswith("cards/") and (is_included or root.get("include")):
        return True  # What needs it may be in another file.
    values = (f"{'/'.join(map(str, trail))}: {node.text}" for trail, node in walk(root) if isinstance(node, Scalar))
    return any(map(re.compile(sheet.used_by, re.IGNORECASE).match, values))


def _doubt_newer_texts(grid: CellGrid, columns: dict[tuple[int, int], Column], context: ReadContext) -> None:
    """Any words will do as a hint or a code, so nothing else would keep a private column from being printed."""
    for (top, at), column in columns.items():
        is_free_text = column.is_optional and column.spelling in (TEXT, LINES) and len(column.path) == 1
        if is_free_text and any(at in cells for line, cells in grid.rows.items() if line > top):
            heading = grid.rows[top][at]
            message = f"This workbook is older than the column {quoted(heading)}, which may be one of your own."
            help = f"To keep it from players, head it `x-{heading}`. To use it, add a column `{ROW_ORDER.heading}`."
            context.ambiguous(grid, top, at, message, help)


def _name(grid: CellGrid) -> str:
    return grid.sheet or Path(grid.file).stem


def is_case_sheet(name: str | None) -> bool:
    return name is not None and gist(name) == gist(CASE_SHEET)


def _is_private(grid: CellGrid) -> bool:
    return grid.sheet is not None and fold(grid.sheet).startswith(("x-", "notes"))


def _namesake(grid: CellGrid, layout: Layout) -> Sheet | None:
    name = gist(_name(grid)).removesuffix("s")
    return next((sheet for sheet in layout.sheets if gist(sheet.name).removesuffix("s") == name), None)


def _roles(grids: list[CellGrid], layout: Layout) -> dict[CellGrid, Sheet]:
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


def _likeliest(layouts: Sequence[Layout], grids: list[CellGrid]) -> Layout:
    """The layout of the `Kind` on the Case sheet or, without one, that which knows the most headings."""
    kinds = [gist(_CaseSheet.of(grid).stated().get("kind", "")) for grid in grids if is_case_sheet(grid.sheet)]
    layouts = [layout for layout in layouts if layout.kind in kinds] or layouts
    return max(layouts, key=lambda layout: sum(header_row(*role)[0] for role in _roles(grids, layout).items()))


def _set_aside(grid: CellGrid, layout: Layout, context: ReadContext) -> None:
    """Only a sheet that looks like part of a case is an error: a list of ideas cannot change a verdict."""
    line = next(iter(grid.rows))
    place = grid.locate(line, min(grid.rows[line]))
    usual = [sheet for sheet in layout.sheets if not sheet.is_optional]
    is_alike = _CaseSheet.of(grid).resembles(layout) or any(fits(grid, sheet) for sheet in usual)
    if namesake := _namesake(grid, layout):
        message = f"The sheet {quoted(_name(grid))} lacks the headings of a case's {namesake.name.lower()}."
        help = f"{known_headings(namesake)} To keep it as your own, start its name with `x-` or `Notes`."
        if is_alike:
            context.remark(place, message, help, "It is left out.")
        else:
            context.doubt(place, message, "It is left out.", help)
        return
    is_meant = _is_private(grid) or not is_alike
    names = [CASE_SHEET, *(sheet.name for sheet in layout.sheets)]
    choices = listed([f"`{name}`" for name in names], "or")
    help = f"Move its rows to the sheet {choices}. To keep it as your own, start its name with `x-` or `Notes`."
    message = f"The sheet {quoted(_name(grid))} is {'no part' if is_meant else 'not named like a part'} of a case."
    context.remark(place, message, help, "It is left out.", is_meant=is_meant)


def _is_guide(grid: CellGrid) -> bool:
    return grid.sheet == GUIDE_SHEET and list(grid.rows.get(1, {}).values()) == [
        column.heading for column in GUIDE_COLUMNS
    ]


def settings_of(layout: Layout) -> tuple[Column, ...]:
    return (*layout.settings, *ASIDES)


@dataclass(frozen=True)
class _CaseSheet:
    """A grid, taken for the Case sheet, which holds a field on each row."""

    grid: CellGrid
    top: int
    """The line of its headings, or the one above its first field."""
    names: int
    values: int

    @classmethod
    def of(cls, grid: CellGrid) -> "_CaseSheet":
        """A row of one cell above the fields is a title."""
        rows = list(islice(((line, cells) for line, cells in grid.rows.items() if len(cells) > 1), 5))
        for line, cells in rows:
            for column, text in cells.items():
                if gist(text) == gist(HEADINGS[1]):
                    return cls(grid, line, column - 1 if column - 1 in cells else column + 1, column)
        line, cells = rows[0] if rows else next(iter(grid.rows.items()))
        return cls(grid, line - 1, min(cells), min(cells) + 1)

    def stated(self) -> dict[str, str]:
        """The text of each value, by the gist of its field's name."""
        rows = (cells for line, cells in self.grid.rows.items() if line > self.top)
        return {gist(cells[self.names]): cells.get(self.values, "") for cells in rows if self.names in cells}

    @property
    def is_exported(self) -> bool:
        """Whether it looks as `export` writes it: with the format and the kind, and rows that are left blank."""
        stated = self.stated()
        return {"format", "kind"} <= stated.keys() and not all(stated.values())

    def resembles(self, layout: Layout) -> bool:
        return len(self.stated().keys() & _settings_by_gist(layout)) > 2

    def read(self, layout: Layout, root: Table, context: ReadContext) -> None:
        grid, known = self.grid, _settings_by_gist(layout)
        astray: dict[int, int] = {}
        unstated = set(known.values()) - {known.get(name) for name in self.stated()}
        for line, cells in grid.rows.items():
            name = gist(cells.get(self.names, ""))
            # Sorting may have taken the headings down among the fields.
            if line <= self.top and not (line < self.top and known.get(name) in unstated):
                continue
            if (name, gist(cells.get(self.values, ""))) == tuple(map(gist, HEADINGS)):
                continue
            placed = (self.names, self.values) if self.names in cells else ()
            astray |= {column: line for column in cells if column not in placed and column not in astray}
            if placed and self.values in cells:
                is_own = cells[self.names].lower().startswith("x-")
                setting = None if is_own else known.get(name) or self._misspelt(line, layout, context)
                self._add(line, setting, root, context)
        for column, line in sorted(astray.items()):
            is_meant = known.get(gist(grid.rows.get(self.top, {}).get(column, ""))) is NOTES
            help = f"A row holds a field's name and its value. Remarks go in a column headed `{NOTES.heading}`."
            message, fate = "This cell belongs to no field.", "It is left out, with any like it below."
            context.remark(grid.locate(line, column), message, help, fate, is_meant=is_meant)

    def _misspelt(self, line: int, layout: Layout, context: ReadContext) -> Column | None:
        """Refuses a slip such as `Start tme`, which would be taken for the keys `start` and `tme`."""
        written = self.grid.rows[line][self.names]
        if len(_path(written)) < 2:
            return None
        settings = {each.heading: each for each in layout.settings}
        help = did_you_mean_one_of(written, settings, "")
        if not (isinstance(help, Suggestion) and help.is_sure):
            return None
        context.refuse(self.grid.locate(line, self.names), Refused(f"There is no field {quoted(written)}.", help))
        return settings[help.meant]

    def _add(self, line: int, setting: Column | None, root: Table, context: ReadContext) -> None:
        key = Node(self.grid, line, self.names)
        path = setting.path if setting else _path(self.grid.rows[line][self.names])
        if len(path) > limits.MOST_DEPTH:
            raise limits.too_deep(key.location)
        if path:
            spelling = setting.spelling if setting else spelling_at(path)
            if spelling.count_values(self.grid.rows[line][self.values], limits.MOST_VALUES) > context.allowance.values:
                raise limits.too_many_values(self.grid.locate(line, self.values))
            is_prose = setting is not None and setting.is_prose
            put(root, path, context.value(self.grid, line, self.values, spelling, is_prose=is_prose), key)
        else:
            context.refuse(key.location, Refused("This is no field's name.", "Write one, as in `Title`."))


def _settings_by_gist(layout: Layout) -> dict[str, Column]:
    return {gist(word): each for each in settings_of(layout) for word in (each.field, each.heading, *each.synonyms)}


def _path(name: str) -> tuple[str, ...]:
    """Dots or spaces part the keys, up to one of the designer's own."""
    return tuple(re.findall(r"[xX]-.*|[^.:\s]+", name, re.DOTALL))
