"""Tells casewright's untouched outputs from all other files.

An output bears a stamp in a comment: its kind, and a hash of the rest of it. So nothing is kept beside it or on one
machine only, and the same input still gives the same bytes.
"""

import hashlib
import re
import zlib
from pathlib import Path
from typing import Literal, NamedTuple

Kind = Literal[
    "compiled case", "deck", "game page", "graph", "report", "schema", "tabletop game", "workbook", "source", "update"
]
"""The last two bear no stamp. A `source` is the user's from the start. An `update` carries its file's content over."""

_LARGEST_OUTPUT = 1_000_000_000
_HASH_DIGITS = 16
_STAMP = re.compile(rb"Written by casewright: ([a-z ]+), ([0-9a-f]{%d})" % _HASH_DIGITS)
_PNG = b"\x89PNG"


class Provenance(NamedTuple):
    kind: str | None = None
    """What casewright wrote this file as. None if it bears no stamp."""
    is_edited: bool = False


def stamped(data: bytes, kind: Kind) -> bytes:
    if kind in ("source", "update"):
        return data
    words = f"Written by casewright: {kind}, ".encode()
    draft = _with_comment(data, words + b"0" * _HASH_DIGITS)
    stamp = _last_stamp(draft)
    assert stamp
    return _with_comment(data, words + _hash_around(draft, stamp))


def provenance_of(path: Path) -> Provenance:
    if path.stat().st_size > _LARGEST_OUTPUT:
        return Provenance()
    data = path.read_bytes()
    if stamp := _last_stamp(data):
        return Provenance(stamp[1].decode(), is_edited=stamp[2] != _hash_around(data, stamp))
    return Provenance()


def _last_stamp(data: bytes) -> re.Match[bytes] | None:
    """An earlier one belongs to something within, such as a picture."""
    stamps = list(_STAMP.finditer(data))
    return stamps[-1] if stamps else None


def _hash_around(data: bytes, stamp: re.Match[bytes]) -> bytes:
    before, after = data[: stamp.start(2)], data[stamp.end(2) :]
    if data.startswith(_PNG):
        after = after[4:]  # The chunk's checksum, which covers the stamp.
    # git may change the line endings of a file that nobody has edited.
    rest = (before + after).replace(b"\r\n", b"\n")
    return hashlib.sha256(rest).hexdigest()[:_HASH_DIGITS].encode()


def _with_comment(data: bytes, comment: bytes) -> bytes:
    """Near the end, in a place that the format keeps for comments and where no offset moves."""
    if data.startswith(_PNG):
        chunk = b"tEXtComment\0" + comment
        return data[:-12] + (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + data[-12:]
    if data.startswith(b"PK"):
        return data[:-2] + len(comment).to_bytes(2, "little") + comment
    if data.startswith(b"%PDF"):
        return _before_last(b"startxref", data, b"% " + comment + b"\n")
    if data.startswith(b"<"):
        return _before_last(b"</", data, b"<!-- " + comment + b" -->\n")
    if opening := re.match(rb'\{(\s*)("\$schema")?', data):
        # `$comment` would sort before the key by which a compiled case is known.
        key = b'"$comment"' if opening[2] else b'"stamp"'
        return data.rstrip()[:-1].rstrip() + b"," + opening[1] + key + b': "' + comment + b'"\n}\n'
    if data.endswith(b"\n}\n"):  # DOT
        return _before_last(b"}", data, b"\t// " + comment + b"\n")
    return data + b"  %% " + comment + b"\n"  # Mermaid


def _before_last(mark: bytes, data: bytes, insert: bytes) -> bytes:
    at = data.rindex(mark)
    return data[:at] + insert + data[at:]
