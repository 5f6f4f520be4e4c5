"""From a file to its text."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import webencodings

from casewright.findings.catalogue.source import SYNTAX
from casewright.findings.errors import UsageError
from casewright.findings.finding import Location
from casewright.findings.wording import quoted
from casewright.source.limits import Allowance, Unreadable

_CODE_PAGE = ContextVar[str | None]("code_page", default=None)
_DRAFTS = ContextVar[Mapping[Path, bytes | None] | None]("drafts", default=None)


@contextmanager
def code_page(label: str | None) -> Iterator[None]:
    """Within this block, `read_text` reads this encoding. Another thread or process must enter it anew."""
    if label and webencodings.lookup(label) is None:
        raise UsageError(f"There is no encoding {quoted(label)}. Try a name such as windows-1252 or koi8-r.")
    earlier = _CODE_PAGE.set(label)
    try:
        yield
    finally:
        _CODE_PAGE.reset(earlier)


def named_code_page() -> str | None:
    return _CODE_PAGE.get()


@contextmanager
def as_if_written(drafts: Mapping[Path, bytes | None]) -> Iterator[None]:
    """Within this block these files are read as if they had been changed so, or with None removed."""
    earlier = _DRAFTS.set({**(_DRAFTS.get() or {}), **{path.resolve(): data for path, data in drafts.items()}})
    try:
        yield
    finally:
        _DRAFTS.reset(earlier)


def is_file(path: Path) -> bool:
    drafts = _DRAFTS.get()
    return drafts[path.resolve()] is not None if drafts and path.resolve() in drafts else path.is_file()


def read_bytes(path: Path, most: int = -1) -> bytes:
    drafts = _DRAFTS.get()
    if drafts and (draft := drafts.get(path.resolve())) is not None:
        return draft
    with path.open("rb") as file:
        return file.read(most)


def read_text(path: Path, allowance: Allowance | None = None) -> str:
    """Reads a file that the designer saved: UTF-8, or the named `code_page`. A byte-order mark outranks both."""
    return _read(path, named_code_page(), allowance)


def read_utf8(path: Path, allowance: Allowance | None = None) -> str:
    """Reads a file that casewright began, which `--encoding` does not speak of."""
    return _read(path, None, allowance)


def _read(path: Path, encoding: str | None, allowance: Allowance | None) -> str:
    allowance = allowance or Allowance()
    data = read_bytes(path, allowance.bytes + 1)
    allowance.spend_bytes(len(data), path.as_posix())
    try:
        return str(webencodings.decode(data, encoding or "utf-8", errors="strict")[0])
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace").split("\n")
        place = Location(path.as_posix(), len(before), len(before[-1]) + 1)
        message = f"This is not {encoding or 'UTF-8'} text: the byte 0x{error.object[error.start]:02X} has no meaning."
        help = "Save the file as UTF-8, or name its code page, as in `--encoding windows-1252`."
        raise Unreadable(SYNTAX.at(place, "case", message, help)) from None
