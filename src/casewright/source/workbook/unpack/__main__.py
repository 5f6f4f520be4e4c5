"""Reads the workbook on stdin, and writes its sheets to stdout as two lines of JSON.

The first is a preview, from which a sheet of too many cards is refused before the slow second pass.
"""

import io
import json
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetTypeEnum

from casewright.source.workbook.unpack import MOST_FILLED_ROWS, TOO_LARGE, ods, xlsx
from casewright.source.workbook.unpack.sheet import MOST_AREA, RawSheet

_MOST_MEMORY = 420 * 2**20
_MOST_UNPACKED = 80_000_000
_MEDIA = ("xl/media/", "Pictures/")


def unpack(data: bytes, most_values: int, most_keys: int) -> Iterator[list[RawSheet]]:
    package = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in package.infolist() if not part.filename.startswith(_MEDIA)) > _MOST_UNPACKED:
        raise MemoryError
    sheets = _values(data)
    is_long = any(len(sheet.rows) > most_keys for sheet in sheets.values())
    yield [sheet.preview(most_keys) for sheet in sheets.values()] if is_long else []
    # Any other will be refused for its size.
    if all(len(sheet.rows) <= MOST_FILLED_ROWS and sheet.size <= most_values for sheet in sheets.values()):
        kind = ods if ods.CONTENT in package.namelist() else xlsx
        kind.add_what_is_seen(package, sheets)
    yield list(sheets.values())


def _values(data: bytes) -> dict[str, RawSheet]:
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


def main(most_characters: int, most_values: int, most_keys: int) -> int:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        for sheets in unpack(sys.stdin.buffer.read(), most_values, most_keys):
            text = json.dumps([sheet.as_json() for sheet in sheets], ensure_ascii=False, separators=(",", ":"))
            if len(text) > most_characters:
                return TOO_LARGE
            sys.stdout.buffer.write(text.encode() + b"\n")
            sys.stdout.buffer.flush()
    except MemoryError:
        return TOO_LARGE
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
