"""Makes values of the cells of one row."""

from casewright.source.tree import Node, Table, as_items
from casewright.source.workbook.grid import Grid
from casewright.source.workbook.headings import Meaning
from casewright.source.workbook.reading import Reading, put


class Cells:
    def __init__(self, grid: Grid, meanings: dict[int, Meaning], reading: Reading, key: int) -> None:
        self.grid, self.meanings, self.reading, self.key = grid, meanings, reading, key
        self.ranks = {column: rank for rank, column in enumerate(meanings)}
        self.required = [column for column, meaning in meanings.items() if meaning.column.is_required]

    def value(self, line: int, column: int) -> Node:
        return self.reading.value(self.grid, line, column, self.meanings[column].column.spelling)

    def fields(self, line: int, columns: list[int], part: int | None) -> Table:
        """A required cell that is blank is kept, so that the finding about it can point at it."""
        filled = {self.meanings[column].column.field for column in columns}
        required = (column for column in self.required if self._is_wanted(self.meanings[column], part, filled))
        ordered = sorted({*columns, *required}, key=self.ranks.__getitem__)
        table = Table(self.grid, line, ordered[0] if ordered else self.key)
        for column in ordered:
            path = self.meanings[column].path
            if self.meanings[column].column.may_stand_alone and len(path) > 1:
                has_company = any(self.meanings[other].path[0] == path[0] for other in ordered if other != column)
                path = path if has_company else path[:-1]
            put(table, path, self.value(line, column))
        return table

    def parts(self, line: int, columns: list[int], part: int) -> list[Node]:
        """One, unless a cell that may stand alone lists several."""
        fields = [column for column in columns if not self.meanings[column].is_aside]
        if len(fields) != 1 or not self.meanings[fields[0]].column.may_stand_alone:
            return [self.fields(line, columns, part)]
        for column in (column for column in columns if column not in fields):
            message = "A case has no place for a remark on this row."
            self.reading.stray(self.grid.locate(line, column), message, "Remove it.", "It is left out.", is_meant=True)
        return as_items(self.value(line, fields[0]))

    @staticmethod
    def _is_wanted(meaning: Meaning, part: int | None, filled: set[str]) -> bool:
        return meaning.part == part and meaning.column.unless not in filled
