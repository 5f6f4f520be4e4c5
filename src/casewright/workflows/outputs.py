"""The one way to write files: all or none, and never over someone's work.

An output bears a stamp in a comment: its kind, and a hash of the rest of it. So nothing is kept beside it or on one
machine only, and the same input still gives the same bytes.
"""

import hashlib
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.source.lock import lock_path
from casewright.source.template import printed_files
from casewright.workspace.saving import replace_files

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


class Output(NamedTuple):
    path: Path
    content: str | bytes
    kind: Kind


def write_file(
    path: Path, content: str | bytes, kind: Kind, *, made_from: Case | None = None, force: bool = False
) -> None:
    write_files([Output(path, content, kind)], made_from=made_from, force=force)


def write_files(
    outputs: Iterable[Output], *, made_from: Case | None = None, force: bool = False, remove: Iterable[Path] = ()
) -> list[Path]:
    """Writes all or none, with any missing folders, and gives the paths. Outputs may be made one by one.

    Raises `UsageError` for one that `check_replaceable` refuses. The files in `remove` go as the others arrive.
    """
    inputs = sources_of(made_from) if made_from else []

    def contents() -> Iterator[tuple[Path, bytes]]:
        for path, content, kind in outputs:
            check_replaceable(path, kind, inputs, force=force)
            # The name of a file may hold bytes that are no text.
            data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
            yield path, _stamped(data, kind)

    return replace_files(contents(), remove)


def check_replaceable(path: Path, kind: Kind, inputs: Iterable[Path] = (), *, force: bool = False) -> None:
    """Raises `UsageError` if writing this file would lose something. Call it early to spare the user a long wait."""
    if not force and (objection := objection_to_replacing(path, kind, inputs)):
        raise UsageError(f"{path} {objection}. Choose another name for the output, or pass --force to replace it.")


def objection_to_replacing(path: Path, kind: Kind, inputs: Iterable[Path] = ()) -> str | None:
    """What would be lost, in words that follow the file's name. None for an untouched output of this kind."""
    if kind == "update" or not path.is_file():
        return None
    if is_among(path, inputs):
        return "is part of the case itself"
    if path.stat().st_size == 0:
        return None
    if kind == "source":
        return "is there already"
    provenance = provenance_of(path)
    if not provenance.kind:
        return f"is not a {kind} as casewright wrote it, and may hold someone's work"
    if kind != provenance.kind:
        return f"holds a {provenance.kind}, not a {kind}"
    return "has been edited since casewright wrote it" if provenance.is_edited else None


def leftovers(kinds: Mapping[Path, Kind], inputs: Sequence[Path]) -> tuple[list[Path], dict[Path, str]]:
    """Of files that are no longer wanted, those that may go, and for each other what would be lost."""
    objections = {
        path: objection_to_replacing(path, kind, inputs) if path.stat().st_size else "is empty"
        for path, kind in kinds.items()
        if path.is_file()
    }
    kept = {path: objection for path, objection in objections.items() if objection}
    return [path for path in objections if path not in kept], kept


def sources_of(case: Case) -> list[Path]:
    """Every file that a case is made of, pictures and fonts included."""
    document = case.source.document
    texts = [document.path, *document.included, lock_path(document.path, document.files)]
    return [*(document.files.base / path for path in texts), *printed_files(case.source)]


def is_among(path: Path, others: Iterable[Path]) -> bool:
    return path.exists() and any(other.exists() and path.samefile(other) for other in others)


def _stamped(data: bytes, kind: Kind) -> bytes:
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
    if data.endswith(b"\n\n"):  # Plain text
        return data + comment + b"\n"
    return data + b"  %% " + comment + b"\n"  # Mermaid


def _before_last(mark: bytes, data: bytes, insert: bytes) -> bytes:
    at = data.rindex(mark)
    return data[:at] + insert + data[at:]
