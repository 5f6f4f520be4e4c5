"""A sheet's values, which calamine reads, and what else its user sees, which calamine leaves out."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any

from python_calamine import CalamineWorkbook, SheetTypeEnum

MOST_AREA = 8_000_000
PICTURE = object()
"""The value of a cell that a picture was placed in."""
_ODS_DURATION = re.compile(r"PT([0-9]{1,4})H([0-9]{1,2})M(?:0+S)?")

Place = tuple[int, int]
"""A row and a column, counted from 0."""
Look = Mapping[str, bool]
"""Whether a font is "struck", "shifted" up or down, "italic" and "bold", as far as it says."""
Run = tuple[str, Look]


@dataclass
class RawSheet:
    name: str
    rows: dict[int, list[object]]
    """Those that are not blank."""
    merges: list[tuple[Place, Place]]
    shown: dict[Place, str | None] = field(default_factory=dict)
    """Of the cells with a number format. None if that depends on the computer that shows it."""
    drawings: list[tuple[Place, str]] = field(default_factory=list)
    """What floats over the cells: each a "picture" or a "text box"."""
    struck: dict[Place, str] = field(default_factory=dict)
    """The first words that are struck out in a cell, or the first digits that are raised or lowered."""
    emphasis: dict[Place, str] = field(default_factory=dict)
    """For each character of a cell but its spaces, how many stars would give it its italics and bold."""
    comments: list[tuple[Place, str]] = field(default_factory=list)
    was_sorted: bool = False
    day_zero: datetime = datetime(1899, 12, 31)

    @property
    def size(self) -> int:
        return sum(len(row) - row.count("") for row in self.rows.values())

    def get(self, place: Place) -> object:
        line, column = place
        row = self.rows.get(line, ())
        return row[column] if column < len(row) else ""

    def put(self, place: Place, value: object) -> None:
        line, column = place
        row = self.rows.setdefault(line, [])
        row += [""] * (column + 1 - len(row))
        row[column] = value

    def note_fonts(self, place: Place, runs: list[Run]) -> None:
        runs = [(words.strip(), look) for words, look in runs if words.strip()]
        for words, look in reversed(runs):
            # 10³ would read as 103. The “th” of a date does no harm.
            if look.get("struck") or (look.get("shifted") and len(runs) > 1 and any(map(str.isdigit, words))):
                self.struck[place] = words[:80]
        # Titles and ids are often bold for the look of the sheet.
        bold = 0 if all(look.get("bold") for _, look in runs) else 2
        stars = [look.get("italic", False) + bold * look.get("bold", False) for _, look in runs]
        if any(stars):
            lengths = (len("".join(words.split())) for words, _ in runs)
            self.emphasis[place] = "".join(str(count) * length for count, length in zip(stars, lengths, strict=True))

    def preview(self, top_rows: int, most_keys: int) -> "RawSheet":
        """The top rows and, of the others, the first value and the columns that have more than so many values."""
        rows = list(self.rows.items())
        varied = {at for at, column in enumerate(zip(*self.rows.values(), strict=True)) if len(set(column)) > most_keys}
        kept = dict(rows[:top_rows])
        for line, row in rows[top_rows:]:
            columns = varied | {next(at for at, cell in enumerate(row) if cell != "")}
            kept[line] = [row[at] if at in columns else "" for at in range(max(columns) + 1)]
        return RawSheet(self.name, kept, [])

    def as_json(self) -> dict[str, Any]:
        """Counts from 1. A cell is its text or, if that is not all, its kind, its value and what it shows."""
        self._fill_down()
        rows = [
            [line + 1, [cell if cell == "" else self._cell((line, column), cell) for column, cell in enumerate(row)]]
            for line, row in sorted(self.rows.items())
        ]
        marks: dict[str, Iterable[tuple[Place, str]]]
        marks = {"drawings": self.drawings, "struck": self.struck.items(), "comments": self.comments}
        marks["emphasis"] = self._own_emphasis()
        placed = {key: [[line + 1, column + 1, words] for (line, column), words in each] for key, each in marks.items()}
        return {"name": self.name, "rows": rows, "was_sorted": self.was_sorted, **placed}

    def _own_emphasis(self) -> list[tuple[Place, str]]:
        """A column that is in italics from top to bottom, but for its heading, has them for its look."""
        whole = Counter(column for (_, column), stars in self.emphasis.items() if not stars.strip("1"))
        filled = {column: sum(self.get((line, column)) != "" for line in self.rows) for column in whole}
        styled = {column for column, count in whole.items() if count >= max(filled[column] - 1, 3)}
        return [(place, stars) for place, stars in self.emphasis.items() if place[1] not in styled or stars.strip("1")]

    def _fill_down(self) -> None:
        """A merged cell holds its value for each of its rows that has anything else."""
        last, steps = max(self.rows, default=0), 0
        for first, (bottom, _) in self.merges:
            top, column = first
            if self.get(first) == "":
                continue
            if (steps := steps + min(bottom, last) - top) > MOST_AREA:
                raise MemoryError
            for line in filter(self.rows.__contains__, range(top + 1, min(bottom, last) + 1)):
                self.put((line, column), self.get(first))
                if first in self.shown:
                    self.shown[line, column] = self.shown[first]
                if first in self.emphasis:
                    self.emphasis[line, column] = self.emphasis[first]

    def _cell(self, place: Place, cell: object) -> str | list[str | None]:
        if cell is PICTURE:
            return ["picture", "picture", None]
        if isinstance(cell, bool):
            return ["value", str(cell).lower(), self.shown.get(place, str(cell).upper())]
        if (length := self._length(cell)) is not None:
            text = _clock(length)
        elif isinstance(cell, date):
            return ["date", str(cell), self.shown.get(place)]
        else:
            text = cell if isinstance(cell, str) else f"{cell:.15g}"
        shown = self.shown.get(place, text)
        return text if shown == text else ["value", text, shown]

    def _length(self, cell: object) -> timedelta | None:
        """A time of day or a duration."""
        if isinstance(cell, str):
            match = _ODS_DURATION.fullmatch(cell)
            return timedelta(hours=int(match[1]), minutes=int(match[2])) if match else None
        if isinstance(cell, time):
            return datetime.combine(date.min, cell) - datetime.min
        if isinstance(cell, date):
            # From 24:00 on, a time is stored as one of the first days of the calendar.
            since = (cell if isinstance(cell, datetime) else datetime.combine(cell, time())) - self.day_zero
            return since if timedelta() <= since < timedelta(days=2) else None
        return cell if isinstance(cell, timedelta) else None


def read_values(data: bytes) -> dict[str, RawSheet]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets, area = {}, 0
    for name in (each.name for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
        sheet = workbook.get_sheet_by_name(name)
        area += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
        if area > MOST_AREA:
            raise MemoryError
        every_row = enumerate(sheet.to_python(skip_empty_area=False))
        rows: dict[int, list[object]] = {line: list(row) for line, row in every_row if row.count("") < len(row)}
        sheets[name] = RawSheet(name, rows, sheet.merged_cell_ranges or [])
    return sheets


def _clock(duration: timedelta) -> str:
    total = round(duration.total_seconds())
    minutes, seconds = divmod(abs(total), 60)
    sign = "-" if total < 0 else ""
    clock = "{}{}:{:02}".format(sign, *divmod(minutes, 60))
    return f"{clock}:{seconds:02}" if seconds else clock
