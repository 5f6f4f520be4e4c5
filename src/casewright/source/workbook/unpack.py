"""Turns the .xlsx or .ods file on stdin into JSON on stdout. It runs as a script, in a process of its own.

A few bytes of a workbook can ask for gigabytes, and calamine then aborts the process that it runs in.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any
from xml.etree.ElementTree import iterparse

TOO_LARGE = 3
_MOST_MEMORY = 420 * 2**20
_MOST_UNPACKED = 80_000_000
_MOST_AREA = 8_000_000
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_DURATION = re.compile(r"PT([0-9]{1,4})H([0-9]{1,2})M(?:0+S)?")

Merge = tuple[tuple[int, int], tuple[int, int]]


def unpack(data: bytes) -> list[dict[str, Any]]:
    """Each sheet's name and its rows that are not blank. A date stands in a list of its own."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    package = zipfile.ZipFile(io.BytesIO(data))
    parts = [part for part in package.infolist() if part.filename.endswith((".xml", ".rels", "mimetype"))]
    if sum(part.file_size for part in parts) > _MOST_UNPACKED:
        raise MemoryError
    rewritten, merges = io.BytesIO(), {}
    with zipfile.ZipFile(rewritten, "w") as copy:
        for part in parts:
            content = package.read(part)
            if part.filename == "content.xml" and re.search(rb'number-rows-spanned="(?!1")', content):
                merges = dict(_ods_merges(content))
            copy.writestr(part.filename, _with_formulas_shown(content))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(rewritten.getvalue()))
    sheets, area = [], 0
    for name in (each.name for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
        sheet = workbook.get_sheet_by_name(name)
        area += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
        if area > _MOST_AREA:
            raise MemoryError
        rows = {
            line: [cell if cell == "" else _text(cell) for cell in row]
            for line, row in enumerate(sheet.to_python(skip_empty_area=False))
            if row.count("") < len(row)
        }
        _fill_down(rows, sheet.merged_cell_ranges or merges.get(name, []))
        sheets.append({"name": name, "rows": [[line + 1, row] for line, row in rows.items()]})
    return sheets


def _with_formulas_shown(xml: bytes) -> bytes:
    """calamine gives a blank for a formula that failed or was never worked out. This makes it give their text."""
    xml = re.sub(rb' t="e"(?=[^<>]{0,200}>)', rb' t="str"', xml)
    xml = re.sub(rb' office:string-value=""([^<>]{0,200}) calcext:value-type="error"', rb"\1", xml)
    if b"</f>" not in xml:
        return xml
    unworked = rb'<c (r="\w+")(?: s="\d+")?(?: t="n")?><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>'
    return re.sub(unworked, rb'<c \1 t="str"><v>=\2</v></c>', xml)


def _ods_merges(xml: bytes) -> Iterator[tuple[str, list[Merge]]]:
    """calamine knows the merged cells of .xlsx only."""
    merges: list[Merge] = []
    line = column = 0
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag in (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"):
            if (height := int(element.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                merges.append(((line, column), (line + height - 1, column)))
            column += int(element.get(f"{_TABLE}number-columns-repeated", 1))
        elif element.tag == f"{_TABLE}table-row":
            line, column = line + int(element.get(f"{_TABLE}number-rows-repeated", 1)), 0
            element.clear()
        elif element.tag == f"{_TABLE}table":
            yield element.get(f"{_TABLE}name", ""), merges
            merges, line = [], 0


def _fill_down(rows: dict[int, list[Any]], merges: list[Merge]) -> None:
    """A merged cell holds its value for each of its rows that has anything else."""
    last, steps = max(rows, default=0), 0
    for (top, column), (bottom, _) in merges:
        if column < len(rows.get(top, ())):
            if (steps := steps + min(bottom, last) - top) > _MOST_AREA:
                raise MemoryError
            for line in filter(rows.__contains__, range(top + 1, min(bottom, last) + 1)):
                rows[line][column] = rows[top][column]


def _text(cell: object) -> str | list[str]:
    if isinstance(cell, str):
        match = _ODS_DURATION.fullmatch(cell)
        return _clock(timedelta(hours=int(match[1]), minutes=int(match[2]))) if match else cell
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, time):
        return _clock(datetime.combine(date.min, cell) - datetime.min)
    if isinstance(cell, timedelta):
        return _clock(cell)
    if isinstance(cell, date):
        moment = cell if isinstance(cell, datetime) else datetime.combine(cell, time())
        # From 24:00 on, a time is stored as one of the first days of the calendar.
        since = moment - datetime(1899, 12, 31)
        return _clock(since) if timedelta() <= since < timedelta(days=2) else [str(cell)]
    return f"{cell:.15g}"


def _clock(duration: timedelta) -> str:
    total = round(duration.total_seconds())
    minutes, seconds = divmod(abs(total), 60)
    return "-" * (total < 0) + "{}:{:02}".format(*divmod(minutes, 60)) + f":{seconds:02}" * bool(seconds)


def main(most_characters: int) -> int:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        text = json.dumps(unpack(sys.stdin.buffer.read()), ensure_ascii=False, separators=(",", ":"))
    except MemoryError:
        return TOO_LARGE
    if len(text) > most_characters:
        return TOO_LARGE
    sys.stdout.buffer.write(text.encode())
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
