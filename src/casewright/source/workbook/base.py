"""The case as it was exported, which a workbook keeps on a hidden sheet so that `merge` can tell who changed what."""

import json
import re
import zlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from casewright.source.limits import MOST_BYTES

BASE_SHEET = "x-casewright-base"
"""Like any sheet whose name starts with `x-`, it is no part of the case."""
_ABOUT = "`casewright merge` needs this sheet to tell your edits from those of others. Leave it as it is."
# Each byte is a Braille pattern, which no "Replace all" hits and no program takes for a number or a formula.
_FIRST_PATTERN = 0x2800
_PATTERNS = re.compile("[\u2800-\u28ff]+")
_CELL_LENGTH = 8000


class Snapshot(NamedTuple):
    source: object
    """Dicts, lists, text and None, as a reader gives them."""
    numbers: Mapping[str, int]
    """Printed numbers, by the names of their cards."""

    def packed(self) -> bytes:
        return zlib.compress(json.dumps(self, separators=(",", ":")).encode())

    @classmethod
    def unpacked(cls, data: bytes) -> "Snapshot | None":
        """None if the data is damaged."""
        unpacker = zlib.decompressobj()
        try:
            source, numbers = json.loads(unpacker.decompress(data, 6 * MOST_BYTES))
            return cls(dict(source), dict(numbers)) if unpacker.eof else None
        except (zlib.error, ValueError, TypeError, RecursionError):
            return None


def base_cells(base: Snapshot) -> list[str]:
    text = "".join(chr(_FIRST_PATTERN + byte) for byte in base.packed())
    return [_ABOUT, *(text[start : start + _CELL_LENGTH] for start in range(0, len(text), _CELL_LENGTH))]


def base_in(cells: Iterable[str]) -> Snapshot | None:
    text = "".join(filter(_PATTERNS.fullmatch, cells))
    return Snapshot.unpacked(bytes(ord(pattern) - _FIRST_PATTERN for pattern in text))
