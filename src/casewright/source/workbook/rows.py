"""Reads the rows of one sheet into a map."""

from dataclasses import dataclass

from casewright.findings.catalogue.source import DUPLICATE_ID
from casewright.findings.wording import quoted
from casewright.source import limits
from casewright.source.names import canonical, fold, number_of
from casewright.source.tree import Items, Node, Scalar, Table, match_key
from casewright.source.values import Refused
from casewright.source.workbook.cells import word
from casewright.source.workbook.grid import Grid, Reading, put
from casewright.source.workbook.headings import Meaning, header_row, no_header, read_header
from casewright.source.workbook.layout import PRINTED_NUMBER, Sheet


def read_rows(grid: Grid, sheet: Sheet, reading: Reading) -> Table | None:
    """None if the sheet has no header that says what its rows are."""
    score, top = header_row(grid, sheet)
    meanings = read_header(grid, sheet, top, reading) if score else {}
    key = next((column for column, meaning in meanings.items() if meaning.column is sheet.key), None)
    if key is None and (sheet.key.is_required or not score):
        reading.refuse(grid.locate(top, min(grid.rows[top])), no_header(sheet))
        return None
    if key and sheet.most_keys:
        _check_size(grid, top, key, sheet.most_keys)
    rows = _Rows(grid, sheet, reading, top, key, {column: each for column, each in meanings.items() if column != key})
    for line, cells in grid.rows.items():
        if line > top and cells != grid.rows[top]:
            rows.read(line)
        elif line < top and key and len(cells) > 2 and cells.get(key, "").isdigit():
            refused = Refused("This row stands above the headings.", f"Move it below row {top}.")
            reading.refuse(grid.locate(line, key), refused)
    return rows.table


def _check_size(grid: Grid, top: int, key: int, most: int) -> None:
    names = set()
    for line, cells in grid.rows.items():
        if line > top and key in cells and cells != grid.rows[top]:
            names.add(fold(word(cells[key])))
            if len(names) > most:
                raise limits.exceeded(grid.locate(line, key), f"{most:,} cards")


@dataclass
class _Entry:
    """A key's first row, and what has been made of its rows so far."""

    line: int
    value: Node


class _Rows:
    def __init__(
        self, grid: Grid, sheet: Sheet, reading: Reading, top: int, key: int | None, meanings: dict[int, Meaning]
    ) -> None:
        self.grid, self.sheet, self.reading, self.top = grid, sheet, reading, top
        self.key, self.meanings = key, meanings
        self.ranks = {column: rank for rank, column in enumerate(meanings)}
        self.required = [column for column, meaning in meanings.items() if meaning.column.is_required]
        self.table = Table(grid, top, key or 1)
        self.entries: dict[str, _Entry] = {}
        self.current: _Entry | None = None
        self.numbered: dict[int, str] = {}

    def read(self, line: int) -> None:
        groups: dict[int | None, list[int]] = {}
        for column in self.grid.rows[line].keys() & self.meanings.keys():
            groups.setdefault(self.meanings[column].part, []).append(column)
        own = sorted(groups.pop(None, []))
        name = self._name(line)
        entry = self.entries.get(match_key(name.text or "")) if name else self.current
        # A further row may repeat what the first one says, and its notes are those of its own part.
        news = [each for each in own if not entry or self.grid.rows[line][each] != self.grid.rows[entry.line].get(each)]
        if entry and groups and all(self.meanings[column].is_aside for column in news):
            groups[min(groups, key=lambda part: part or 0)] += news
        elif name:
            entry = self._start(name, line, own)
        else:
            self._refuse_nameless(line, [each for each in news if not self.meanings[each].is_aside] or own, groups)
            return
        self.current = entry
        for part in sorted(groups, key=lambda part: part or 0):
            self._parts(entry, line, min(groups[part])).items.append(self._fields(line, groups[part], part))

    def _name(self, line: int) -> Scalar | None:
        if self.key is None:
            return Scalar(str(len(self.entries) + 1), self.grid, line, min(self.grid.rows[line]))
        if self.key not in self.grid.rows[line]:
            return None
        name = self.reading.value(self.grid, line, self.key, self.sheet.key.spelling)
        text = name.text if isinstance(name, Scalar) else None
        return Scalar(text or self.grid.rows[line][self.key], self.grid, line, self.key)

    def _start(self, name: Scalar, line: int, own: list[int]) -> _Entry:
        value: Node
        if self.sheet.has_fields:
            numbers = [column for column in own if self.meanings[column].column is PRINTED_NUMBER]
            value = self._fields(line, [column for column in own if column not in numbers], None)
            for column in numbers:
                self._fix_number(name.text or "", line, column)
        elif self.sheet.parts:
            value = Items(self.grid, line, name.column)
        else:
            value = self._value(line, own[0]) if own else Scalar(None, self.grid, line, name.column)
        entry = _Entry(line, value)
        self.table.add(name, entry.value)
        self.entries[match_key(name.text or "")] = entry
        return entry

    def _parts(self, entry: _Entry, line: int, column: int) -> Items:
        assert self.sheet.parts
        if isinstance(entry.value, Table) and not entry.value.get(self.sheet.parts.field):
            put(entry.value, (self.sheet.parts.field,), Items(self.grid, line, column))
        parts = entry.value.get(self.sheet.parts.field) if isinstance(entry.value, Table) else entry.value
        assert isinstance(parts, Items)
        return parts

    def _fields(self, line: int, columns: list[int], part: int | None) -> Table:
        """A required cell that is blank is kept, so that the finding about it can point at it."""
        required = (column for column in self.required if self.meanings[column].part == part)
        ordered = sorted({*columns, *required}, key=self.ranks.__getitem__)
        table = Table(self.grid, line, ordered[0] if ordered else self.key or 1)
        for column in ordered:
            put(table, self.meanings[column].path, self._value(line, column))
        return table

    def _value(self, line: int, column: int) -> Node:
        return self.reading.value(self.grid, line, column, self.meanings[column].column.spelling)

    def _fix_number(self, name: str, line: int, column: int) -> None:
        text = self.grid.rows[line][column]
        number = number_of(canonical(word(text)))
        if number is None:
            refused = Refused(f"{quoted(text)} is not a card's number.", "Write 1 or more, or leave the cell blank.")
        elif number_of(canonical(name)) not in (None, number):
            refused = Refused(f"Card {name} is printed with its own number.", "Leave this cell blank.")
        elif self.numbered.setdefault(number, name) != name:
            message = f"Number {number} already belongs to `{self.numbered[number]}`."
            refused = Refused(message, "Give one of them another number, or none.", DUPLICATE_ID)
        else:
            self.reading.numbers[fold(name)] = number
            return
        self.reading.refuse(self.grid.locate(line, column), refused)

    def _refuse_nameless(self, line: int, own: list[int], groups: dict[int | None, list[int]]) -> None:
        filled = own or [column for columns in groups.values() for column in columns]
        if not filled or self.key is None:
            return  # All that the row holds has been reported with its column.
        headings = self.grid.rows[self.top]
        help = f"Fill in {self.grid.locate(line, self.key).cell}."
        if self.sheet.parts and self.sheet.has_fields:
            help += f" Only a further {self.sheet.parts.noun} of the row above may leave it blank."
        message = f"This row has {quoted(headings[filled[0]])}, but no {quoted(headings[self.key])}."
        self.reading.refuse(self.grid.locate(line, filled[0]), Refused(message, help))
