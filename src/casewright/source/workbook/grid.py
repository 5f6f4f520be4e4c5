"""A sheet as rows of text, and the state that the reading of a case's sheets shares."""

from dataclasses import dataclass, field

from casewright.findings.catalogue.source import INVALID_FIELD, LIMIT_EXCEEDED
from casewright.findings.finding import Finding, Location, cell_name
from casewright.source import limits
from casewright.source.limits import Allowance, Unreadable
from casewright.source.tree import Items, Node, Scalar, Table
from casewright.source.values import Refused
from casewright.source.workbook.cells import VERBATIM, Spelling

_MOST_FAULTS = 200


class Date(str):
    """A cell that the spreadsheet holds as a date, so that what was typed is lost."""

    __slots__ = ()


@dataclass(frozen=True, eq=False)
class Grid:
    file: str
    sheet: str | None
    """None in a CSV file."""
    rows: dict[int, dict[int, str]]
    """The cells that are not blank, by row and column, counted from 1."""

    def locate(self, line: int, column: int, width: int = 1) -> Location:
        excerpt = self.rows.get(line, {}).get(column)
        return Location(self.file, line, column, 1, excerpt, self.sheet, cell_name(line, column))


@dataclass(frozen=True)
class Stray:
    """A column or a sheet that is unknown or missing. `import` goes on, and tells its `fate`."""

    finding: Finding
    fate: str
    is_meant: bool
    """Whether it is marked as the designer's own. If not, it is an error in a workbook that serves as a case."""


@dataclass
class Reading:
    allowance: Allowance = field(default_factory=Allowance)
    faults: list[Finding] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    """Printed numbers, by folded name."""

    def refuse(self, place: Location, refused: Refused) -> None:
        finding = refused.rule.at(place, "case", refused.message, refused.help)
        if refused.rule is LIMIT_EXCEEDED:
            raise Unreadable(finding)
        if len(self.faults) < _MOST_FAULTS:
            self.faults.append(finding)

    def stray(self, place: Location, message: str, help: str, fate: str, *, is_meant: bool = False) -> None:
        self.strays.append(Stray(INVALID_FIELD.at(place, "case", message, help), fate, is_meant))

    def value(self, grid: Grid, line: int, column: int, spelling: Spelling) -> Node:
        """What a cell holds, or a blank if that was refused."""
        text = grid.rows[line].get(column)
        try:
            if isinstance(text, Date) and spelling is not VERBATIM:
                help = "Format the cell as text, and type its value again."
                raise Refused("The spreadsheet has turned this cell into a date.", help)
            return self._located(None if text is None else spelling.read(text), Node(grid, line, column))
        except Refused as refused:
            self.refuse(grid.locate(line, column), refused)
            return Scalar(None, grid, line, column)

    def _located(self, value: object, at: Node) -> Node:
        self.allowance.values -= 1
        self.allowance.characters -= len(value) if isinstance(value, str) else 0
        if self.allowance.values < 0:
            raise limits.too_many_values(at.location)
        if self.allowance.characters < 0:
            raise limits.exceeded(at.location, "20 MB of text")
        place = at.origin, at.line, at.column
        if isinstance(value, list):
            items = Items(*place)
            items.items = [self._located(item, at) for item in value]
            return items
        if isinstance(value, dict):
            table = Table(*place)
            for key, part in value.items():
                table.add(Scalar(key, *place), self._located(part, at))
            return table
        return Scalar(None if value is None else str(value), *place)


def put(table: Table, path: tuple[str, ...], value: Node, key: Node | None = None) -> None:
    """Adds a value, and the maps on the way to it. Its keys stand where `key` does, or else where it does."""
    at = key or value
    place = at.origin, at.line, at.column
    for step in path[:-1]:
        inner = table.get(step)
        if not isinstance(inner, Table):
            inner = Table(*place)
            table.add(Scalar(step, *place), inner)
        table = inner
    table.add(Scalar(path[-1], *place), value)
