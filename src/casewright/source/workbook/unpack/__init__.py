"""Turns an .xlsx or .ods file into rows of text. This is a job for a child process, so it imports little.

A few bytes of a workbook can ask for gigabytes, and calamine then aborts the process that it runs in.
"""

import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

MOST_FILLED_ROWS = 100_000
TOP_ROWS = 30
"""How many filled rows are searched for the headings."""

_MOST_MEMORY = 420 * 2**20
_MOST_UNPACKED = 80_000_000
_MEDIA = ("xl/media/", "Pictures/")


def unpack(data: bytes, most_characters: int, most_values: int, most_keys: int) -> Iterator[str]:
    """The sheets as JSON, twice. Raises `MemoryError` for a workbook that is beyond the limits.

    The first is a preview, from which a sheet of too many cards is refused before the slow second pass.
    """
    from zipfile import ZipFile

    from casewright.source.workbook.unpack import ods, xlsx
    from casewright.source.workbook.unpack.sheet import RawSheet, read_values

    def as_json(sheets: Iterable[RawSheet]) -> str:
        text = json.dumps([sheet.as_json() for sheet in sheets], ensure_ascii=False, separators=(",", ":"))
        if len(text) > most_characters:
            raise MemoryError
        return text

    _cap_memory()
    package = ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in package.infolist() if not part.filename.startswith(_MEDIA)) > _MOST_UNPACKED:
        raise MemoryError
    sheets = read_values(data)
    is_long = any(len(sheet.rows) > most_keys for sheet in sheets.values())
    yield as_json(sheet.preview(TOP_ROWS, most_keys) for sheet in sheets.values() if is_long)
    # Any other will be refused for its size.
    if all(len(sheet.rows) <= MOST_FILLED_ROWS and sheet.size <= most_values for sheet in sheets.values()):
        kind = ods if ods.CONTENT in package.namelist() else xlsx
        kind.add_what_is_seen(package, sheets)
    yield as_json(sheets.values())


def _cap_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
