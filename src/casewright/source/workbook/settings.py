"""The Case sheet, which holds a field on each row."""

import re
from dataclasses import dataclass
from itertools import islice

from casewright.findings.wording import Suggestion, did_you_mean_one_of, quoted
from casewright.source import limits
from casewright.source.model.values import Refused
from casewright.source.tree import Node, Table
from casewright.source.workbook.headings import gist, spelling_at
from casewright.source.workbook.layout import ASIDES, NOTES, Column, Layout
from casewright.source.workbook.reading import Grid, Reading, put

HEADINGS = ("Field", "Value")


def settings_of(layout: Layout) -> tuple[Column, ...]:
    return (*layout.settings, *ASIDES)


@dataclass(frozen=True)
class Settings:
    """A grid, taken for a Case sheet."""

    grid: Grid
    top: int
    """The line of its headings, or the one above its first field."""
    names: int
    values: int

    @classmethod
    def of(cls, grid: Grid) -> "Settings":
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
        return len(self.stated().keys() & _vocabulary(layout)) > 2

    def read(self, layout: Layout, root: Table, reading: Reading) -> None:
        grid, known = self.grid, _vocabulary(layout)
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
                setting = None if is_own else known.get(name) or self._misspelt(line, layout, reading)
                self._add(line, setting, root, reading)
        for column, line in sorted(astray.items()):
            is_meant = known.get(gist(grid.rows.get(self.top, {}).get(column, ""))) is NOTES
            help = f"A row holds a field's name and its value. Remarks go in a column headed `{NOTES.heading}`."
            message, fate = "This cell belongs to no field.", "It is left out, with any like it below."
            reading.stray(grid.locate(line, column), message, help, fate, is_meant=is_meant)

    def _misspelt(self, line: int, layout: Layout, reading: Reading) -> Column | None:
        """Refuses a slip such as `Start tme`, which would be taken for the keys `start` and `tme`."""
        written = self.grid.rows[line][self.names]
        if len(_path(written)) < 2:
            return None
        settings = {each.heading: each for each in layout.settings}
        help = did_you_mean_one_of(written, settings, "")
        if not (isinstance(help, Suggestion) and help.is_sure):
            return None
        reading.refuse(self.grid.locate(line, self.names), Refused(f"There is no field {quoted(written)}.", help))
        return settings[help.meant]

    def _add(self, line: int, setting: Column | None, root: Table, reading: Reading) -> None:
        key = Node(self.grid, line, self.names)
        path = setting.path if setting else _path(self.grid.rows[line][self.names])
        if len(path) > limits.MOST_DEPTH:
            raise limits.too_deep(key.location)
        if path:
            spelling = setting.spelling if setting else spelling_at(path)
            if spelling.count_values(self.grid.rows[line][self.values], limits.MOST_VALUES) > reading.allowance.values:
                raise limits.too_many_values(self.grid.locate(line, self.values))
            put(root, path, reading.value(self.grid, line, self.values, spelling), key)
        else:
            reading.refuse(key.location, Refused("This is no field's name.", "Write one, as in `Title`."))


def _vocabulary(layout: Layout) -> dict[str, Column]:
    return {gist(word): each for each in settings_of(layout) for word in (each.field, each.heading, *each.synonyms)}


def _path(name: str) -> tuple[str, ...]:
    """Dots or spaces part the keys, up to one of the designer's own."""
    return tuple(re.findall(r"[xX]-.*|[^.:\s]+", name, re.DOTALL))
