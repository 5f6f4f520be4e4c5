"""Reads the workbook on stdin, and writes its sheets to stdout as JSON."""

import io
import json
import sys
import zipfile
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetTypeEnum

from casewright.source.workbook.unpack import MOST_FILLED_ROWS, TOO_LARGE, ods, xlsx
from casewright.source.workbook.unpack.sheet import MOST_AREA, Sheet

_MOST_MEMORY = 420 * 2**20
_MOST_UNPACKED = 80_000_000
_MEDIA = ("xl/media/", "Pictures/")


def unpack(data: bytes, most_values: int) -> list[Sheet]:
    package = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in package.infolist() if not part.filename.startswith(_MEDIA)) > _MOST_UNPACKED:
        raise MemoryError
    sheets = _values(data)
    # Such a workbook will be refused, and the second pass is the slow one.
    if any(len(sheet.rows) > MOST_FILLED_ROWS or sheet.size > most_values for sheet in sheets.values()):
        return list(sheets.values())
    if ods.CONTENT in package.namelist():
        ods.add_what_is_seen(package, sheets)
    else:
        xlsx.add_what_is_seen(package, sheets)
    return list(sheets.values())


def _values(data: bytes) -> dict[str, Sheet]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets, area = {}, 0
    for name in (each.name for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
        sheet = workbook.get_sheet_by_name(name)
        area += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
        if area > MOST_AREA:
            raise MemoryError
        every_row = enumerate(sheet.to_python(skip_empty_area=False))
        rows: dict[int, list[object]] = {line: list(row) for line, row in every_row if row.count("") < len(row)}
        sheets[name] = Sheet(name, rows, sheet.merged_cell_ranges or [])
    return sheets


def main(most_characters: int, most_values: int) -> int:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        sheets = [sheet.as_json() for sheet in unpack(sys.stdin.buffer.read(), most_values)]
        text = json.dumps(sheets, ensure_ascii=False, separators=(",", ":"))
    except MemoryError:
        return TOO_LARGE
    if len(text) > most_characters:
        return TOO_LARGE
    sys.stdout.buffer.write(text.encode())
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
