"""Which values a spreadsheet has a place for. What it has no sheet or column for, its writer has not deleted."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from casewright.findings.finding import Location
from casewright.findings.wording import listed
from casewright.source.tree import Table, Trail, find, match_key
from casewright.source.workbook.context import ReadContext
from casewright.source.workbook.layout import CASE_SHEET, ROW_ORDER, Layout, Sheet
from casewright.source.workbook.reader import is_case_sheet
from casewright.workflows.merging.values import Value


class Sheets:
    """It remembers what it was asked for in vain, for `remarks`."""

    def __init__(self, root: Table, read: ReadContext, layout: Layout) -> None:
        self.layout = layout
        self.has_case_sheet = any(_is_on_case_sheet(root, (key,)) for key in root.entries.keys() - {"format", "kind"})
        """One that has lost its values is as good as none."""
        self._columns = {
            sheet: {tuple(map(match_key, path)): column for path, column in columns.items()}
            for sheet, columns in read.columns.items()
        }
        # A map that rows cannot express stands in a cell of the Case sheet.
        in_a_cell = {sheet for sheet in layout.sheets if _is_on_case_sheet(root, sheet.path)} - read.columns.keys()
        self._sheets = [sheet for sheet in layout.sheets if sheet not in in_a_cell]
        self._ordered = {sheet for sheet, columns in self._columns.items() if columns.pop(ROW_ORDER.path, None)}
        self._missing: defaultdict[str, set[str]] = defaultdict(set)
        self._passed_over: set[str] = set()
        self.withholds: Callable[[Trail], bool] = lambda trail: False
        """Whether a value may have been cleared only to keep it from the co-writer."""

    def holds(self, trail: Trail) -> bool:
        if self.withholds(trail):
            self._passed_over.add(
                "The solution was cleared from the spreadsheet. Yours stays, with its hints and notes."
            )
            return False
        sheet, keys = self._place(trail)
        if sheet in self._columns:
            if any(path[: len(keys)] == keys[: len(path)] for path in self._columns[sheet]):
                return True
            self._missing[sheet.name].add(f"`{'.'.join(keys) or 'its values'}`")
        elif sheet or not self.has_case_sheet:
            self._missing.setdefault(sheet.name if sheet else CASE_SHEET, set())
        else:
            return True
        return False

    def holds_order(self, trail: Trail) -> bool:
        """Rows may just have been sorted, unless they state their order. That of the cards means nothing in play."""
        sheet, keys = self._place(trail)
        if sheet is None or (trail != sheet.path and not (sheet.parts and keys == sheet.parts.path)):
            return True
        if sheet not in self._ordered:
            self._passed_over.add(f"The sheet {sheet.name} has no `{ROW_ORDER.heading}`, so your order stays.")
        elif trail == sheet.path and sheet.field in self.layout.decks:
            self._passed_over.add(f"The order of the {sheet.field} is not merged: your files keep their own.")
        else:
            return True
        return False

    def cell(self, trail: Trail, value: Value) -> Location:
        """Even if it has been cleared."""
        sheet, keys = self._place(trail)
        column = self._columns.get(sheet, {}).get(keys) if sheet and keys and value.form == "absent" else None
        node = (value.key or value).node if value.form == "fields" else value.node
        return node.origin.locate(node.line, column, 1) if column else node.location

    def remarks(self) -> Iterator[str]:
        if sheets := [name for name, columns in self._missing.items() if not columns]:
            yield f"The spreadsheet has no sheet {listed(sheets, 'or')}, so that part of the case stays as it is."
        for name, columns in self._missing.items():
            if columns:
                yield f"The sheet {name} has no column for {listed(sorted(columns), 'or')}, so those values stay."
        yield from sorted(self._passed_over)

    def _place(self, trail: Trail) -> tuple[Sheet | None, tuple[str, ...]]:
        """The sheet that would hold a value, and the keys that lead to it from its row."""
        for sheet in self._sheets:
            if trail[: len(sheet.path)] == sheet.path:
                return sheet, tuple(step for step in trail[len(sheet.path) + 1 :] if isinstance(step, str))
        return None, ()


def _is_on_case_sheet(root: Table, path: Trail) -> bool:
    key, node = find(root, path)
    return key is not None and match_key(key.text or "") == path[-1] and is_case_sheet(node.location.sheet)
