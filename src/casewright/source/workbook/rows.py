"""Reads the rows of one sheet into a map."""

import re
from typing import NamedTuple

from casewright.findings.source_rules import DUPLICATE_ID
from casewright.findings.wording import quoted
from casewright.source import limits
from casewright.source.model.values import Refused
from casewright.source.names import canonical, fold, number_of
from casewright.source.tree import Items, Node, Scalar, Table, as_items, match_key
from casewright.source.workbook.cells import TEXT, is_unticked, word
from casewright.source.workbook.context import PICTURE_HELP, CellGrid, ReadContext, put
from casewright.source.workbook.headings import Meaning, header_row, meaning_of, no_header, read_header
from casewright.source.workbook.layout import PRINTED_NUMBER, ROW_ORDER, Sheet

_NUMBER = re.compile(r"-?[0-9]{1,9}(?:[.,][0-9]+)?")


def _in_stated_order(grid: CellGrid, lines: list[int], column: int, context: ReadContext) -> list[int]:
    """By the numbers in a column. A row that has none stays after the row above it."""
    places, place = {}, float("-inf")
    for line in lines:
        text = grid.rows[line].get(column)
        if text and _NUMBER.fullmatch(text):
            place = float(text.replace(",", "."))
        elif text:
            help = "Write the row's place, such as `7` or `7.5`, or leave the cell blank."
            context.refuse(grid.locate(line, column), Refused(f"{quoted(text)} is not a number.", help))
        places[line] = place
    return sorted(lines, key=places.__getitem__)


def _refuse_rows_above(grid: CellGrid, top: int, key: int, order: int | None, context: ReadContext) -> None:
    """A title may stand above the headings, but so do some rows if the headings were sorted with them."""
    for line, cells in grid.rows.items():
        if line >= top:
            return
        is_numbered = len(cells) > 2 and cells.get(key, "").isdigit()
        if is_numbered or (order and key in cells and _NUMBER.fullmatch(cells.get(order, ""))):
            refused = Refused("This row stands above the headings.", f"Move it below row {top}.")
            context.refuse(grid.locate(line, key), refused)


def _check_values(grid: CellGrid, lines: list[int], meanings: dict[int, Meaning], allowed: int) -> None:
    for line in lines:
        for column, text in grid.rows[line].items():
            if column in meanings:
                allowed -= meanings[column].column.spelling.count_values(text, allowed)
                if allowed < 0:
                    raise limits.too_many_values(grid.locate(line, column))


def check_keys(grid: CellGrid, sheet: Sheet) -> None:
    if not sheet.most_keys or len(grid.rows) <= sheet.most_keys:
        return
    top = header_row(grid, sheet)[1]
    headings = grid.rows[top]
    key = next((column for column, text in headings.items() if meaning_of(text, sheet) == Meaning(sheet.key, ())), 0)
    names = set()
    rows = ((line, cells) for line, cells in grid.rows.items() if line > top and cells.get(key) != headings.get(key))
    for count, (line, cells) in enumerate(rows, 1):
        if key in cells:
            names.add(fold(word(cells[key])))
        if len(names) > sheet.most_keys:
            raise limits.exceeded(grid.locate(line, key), f"{sheet.most_keys:,} cards")
        # Each row beyond a card's first is a lead.
        if count > sheet.most_keys + limits.MOST_LEADS:
            raise limits.exceeded(grid.locate(line, key), f"{limits.MOST_LEADS:,} leads")


def read_rows(grid: CellGrid, sheet: Sheet, context: ReadContext) -> Table | None:
    """None if the sheet has no header that says what its rows are."""
    score, top = header_row(grid, sheet)
    _clear_unticked_boxes(grid, sheet, top)
    meanings = read_header(grid, sheet, top, context) if score else {}
    key = next((column for column, meaning in meanings.items() if meaning.column is sheet.key), None)
    if key is None and (sheet.key.is_required or not score):
        context.refuse(grid.locate(top, min(grid.rows[top])), no_header(sheet))
        return None
    order = next((column for column, meaning in meanings.items() if meaning.column is ROW_ORDER), None)
    lines = [line for line, cells in grid.rows.items() if line > top and cells != grid.rows[top]]
    check_keys(grid, sheet)
    _check_values(grid, lines, meanings, context.allowance.values)
    if key:
        _refuse_rows_above(grid, top, key, order, context)
    fields = {column: meaning for column, meaning in meanings.items() if column not in (key, order)}
    context.columns.setdefault(sheet, {}).update(
        ((*(sheet.parts.path if sheet.parts and each.part is not None else ()), *each.path), column)
        for column, each in meanings.items()
        if column != key
    )
    rows = _Rows(grid, sheet, context, top, key, fields)
    rows.may_be_sorted = any(order in grid.rows[line] for line in lines)
    rows.read(_in_stated_order(grid, lines, order, context) if order else lines)
    _name_drawings(grid, top, meanings, context)
    return rows.table


def _clear_unticked_boxes(grid: CellGrid, sheet: Sheet, top: int) -> None:
    """A column of tick boxes has a value on every row, even on those that are otherwise empty."""
    meanings = {column: meaning_of(heading, sheet) for column, heading in grid.rows[top].items()}
    switches = {column for column, each in meanings.items() if each and each.column.is_off_by_default}
    boxes = switches | {column for column, each in meanings.items() if not each or each.is_aside}
    for line, cells in list(grid.rows.items()):
        unticked = {column for column in boxes & cells.keys() if line > top and is_unticked(cells[column])}
        if unticked == cells.keys():
            del grid.rows[line]
        for column in unticked & switches:
            del cells[column]


def _name_drawings(grid: CellGrid, top: int, meanings: dict[int, Meaning], context: ReadContext) -> None:
    """Over an empty cell that could hold it, a picture or a text box stands for what the card would lack."""
    for line, column, what in grid.drawings:
        held = meanings[column].column if column in meanings else None
        is_fitting = held and (
            held.heading in ("Image", "Icon", "Back") if what == "picture" else held.spelling is TEXT
        )
        if is_fitting and line > top and line in grid.rows and column not in grid.rows[line]:
            help = PICTURE_HELP if what == "picture" else "Move its words into the cell, or move it off the rows."
            context.ambiguous(grid, line, column, f"A {what} floats over this empty cell, and is not read.", help, help)
        else:
            context.pass_over_drawing(grid, line, column, what)


class _Entry(NamedTuple):
    """A key's first row, and what has been made of its rows so far."""

    line: int
    value: Node


class _Rows:
    def __init__(
        self,
        grid: CellGrid,
        sheet: Sheet,
        context: ReadContext,
        top: int,
        key: int | None,
        meanings: dict[int, Meaning],
    ) -> None:
        self.grid, self.sheet, self.context, self.top = grid, sheet, context, top
        self.key, self.meanings = key, meanings
        self.ranks = {column: rank for rank, column in enumerate(meanings)}
        self.required = [(column, meaning) for column, meaning in meanings.items() if meaning.column.is_required]
        self.table = Table(grid, top, key or 1)
        self.entries: dict[str, _Entry] = {}
        self.current: _Entry | None = None
        self.numbered: dict[int, str] = {}
        self.may_be_sorted = False
        self.main_lines: dict[str, int] = {}
        """By key, the first row that has more than parts. Sorting may have put it below the others."""

    def read(self, lines: list[int]) -> None:
        if self.sheet.parts and self.key:
            own = {column for column, meaning in self.meanings.items() if meaning.part is None and not meaning.is_aside}
            for line in reversed(lines):
                if self.key in (cells := self.grid.rows[line]) and not own.isdisjoint(cells):
                    self.main_lines[match_key(word(cells[self.key]))] = line
            self._doubt_nameless(lines, self.key)
        for line in lines:
            self._read_row(line)
        if self.sheet.parts and any(column.is_required for column in self.sheet.parts.columns):
            self._doubt_empty(self.sheet.parts.noun)

    def _doubt_empty(self, noun: str) -> None:
        for entry in self.entries.values():
            if isinstance(entry.value, Items) and not entry.value.items:
                message, help = f"This row states no {noun}.", f"Fill in the {noun}, or delete the row."
                self.context.ambiguous(self.grid, entry.line, entry.value.column, message, help)

    def _doubt_nameless(self, lines: list[int], key: int) -> None:
        nameless = [line for line in lines if key not in self.grid.rows[line]]
        if nameless and not self.may_be_sorted and (self.grid.was_sorted or self._looks_sorted(lines, nameless)):
            heading = quoted(self.grid.rows[self.top][key])
            verb = "has been" if self.grid.was_sorted else "seems to have been"
            message = f"This sheet {verb} sorted, and this row has no {heading}, so it may have lost its place."
            self.context.ambiguous(self.grid, nameless[0], key, message, f"Fill in {heading} on every row.")

    def _looks_sorted(self, lines: list[int], nameless: list[int]) -> bool:
        """Sorting takes all such rows to the bottom, there to go on with a row that, unlike others, has no part."""
        named = lines[: -len(nameless)]
        if not named or lines[-len(nameless) :] != nameless or self._groups(named[-1])[1]:
            return False
        return any(self._groups(line)[1] for line in named)

    def _groups(self, line: int) -> tuple[list[int], dict[int, list[int]]]:
        """The filled columns of the row's own fields, and those of each of its parts."""
        own: list[int] = []
        groups: dict[int, list[int]] = {}
        for column in sorted(self.grid.rows[line].keys() & self.meanings.keys()):
            part = self.meanings[column].part
            (own if part is None else groups.setdefault(part, [])).append(column)
        return own, groups

    def _entry_above(self, name: Scalar | None, line: int, *, has_parts: bool) -> _Entry | None:
        if name is None:
            return None if self.may_be_sorted else self.current
        key = match_key(name.text or "")
        if key not in self.entries and has_parts and (main := self.main_lines.get(key, line)) != line:
            self._start(Scalar(name.text, self.grid, main, name.column), main, self._groups(main)[0])
        return self.entries.get(key)

    def _read_row(self, line: int) -> None:
        own, groups = self._groups(line)
        name = self._name(line)
        entry = self._entry_above(name, line, has_parts=bool(groups))
        # A further row may repeat what the first one says, and its notes are those of its own part.
        news = [each for each in own if not entry or self.grid.rows[line][each] != self.grid.rows[entry.line].get(each)]
        if entry and groups and all(self.meanings[column].is_aside for column in news):
            groups[min(groups)] += news
        elif entry and entry.line == line:
            return
        elif name:
            entry = self._start(name, line, own)
        else:
            self._refuse_nameless(line, [each for each in news if not self.meanings[each].is_aside] or own, groups)
            return
        self.current = entry
        for part in sorted(groups):
            self._parts(entry, line, min(groups[part])).items += self._parts_in(line, groups[part], part)

    def _name(self, line: int) -> Scalar | None:
        if self.key is None:
            return Scalar(str(len(self.entries) + 1), self.grid, line, min(self.grid.rows[line]))
        if self.key not in self.grid.rows[line]:
            return None
        name = self.context.value(self.grid, line, self.key, self.sheet.key.spelling)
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

    def _fix_number(self, name: str, line: int, column: int) -> None:
        text = self.grid.rows[line][column]
        number = number_of(canonical(word(text)))
        if number is None:
            refused = Refused(f"{quoted(text)} is not a card's number.", "Write 1 or more, or leave the cell blank.")
        elif name.isascii() and number_of(canonical(name)) not in (None, number):
            refused = Refused(f"Card {name} is printed with its own number.", "Leave this cell blank.")
        elif self.numbered.setdefault(number, name) != name:
            message = f"Number {number} already belongs to `{self.numbered[number]}`."
            refused = Refused(message, "Give one of them another number, or none.", DUPLICATE_ID)
        else:
            self.context.numbers[fold(name)] = number
            return
        self.context.refuse(self.grid.locate(line, column), refused)

    def _refuse_nameless(self, line: int, own: list[int], groups: dict[int, list[int]]) -> None:
        filled = own or [column for columns in groups.values() for column in columns]
        if not filled or self.key is None:
            return  # All that the row holds has been reported with its column.
        headings = self.grid.rows[self.top]
        help = f"Fill in {self.grid.locate(line, self.key).cell}."
        if self.may_be_sorted:
            help += f" On a sheet with a `{ROW_ORDER.heading}` every row needs it, so that rows can be sorted."
        elif self.sheet.parts and self.sheet.has_fields:
            help += f" Only a further {self.sheet.parts.noun} of the row above may leave it blank."
        message = f"This row has {quoted(headings[filled[0]])}, but no {quoted(headings[self.key])}."
        self.context.refuse(self.grid.locate(line, filled[0]), Refused(message, help))

    def _value(self, line: int, column: int) -> Node:
        held = self.meanings[column].column
        return self.context.value(self.grid, line, column, held.spelling, is_prose=held.is_prose)

    def _fields(self, line: int, columns: list[int], part: int | None) -> Table:
        """A required cell that is blank is kept, so that the finding about it can point at it."""
        filled = {self.meanings[column].column.field for column in columns}
        required = (at for at, each in self.required if each.part == part and filled.isdisjoint(each.column.unless))
        ordered = sorted({*columns, *required}, key=self.ranks.__getitem__)
        table = Table(self.grid, line, ordered[0] if ordered else self.key or 1)
        for column in ordered:
            path = self.meanings[column].path
            if self.meanings[column].column.may_stand_alone and len(path) > 1:
                has_company = any(self.meanings[other].path[0] == path[0] for other in ordered if other != column)
                path = path if has_company else path[:-1]
            put(table, path, self._value(line, column))
        return table

    def _parts_in(self, line: int, columns: list[int], part: int) -> list[Node]:
        """One, unless a cell that may stand alone lists several."""
        fields = [column for column in columns if not self.meanings[column].is_aside]
        if len(fields) != 1 or not self.meanings[fields[0]].column.may_stand_alone:
            return [self._fields(line, columns, part)]
        for column in (column for column in columns if column not in fields):
            message = "A case has no place for a remark on this row."
            self.context.remark(self.grid.locate(line, column), message, "Remove it.", "It is left out.", is_meant=True)
        return as_items(self._value(line, fields[0]))
