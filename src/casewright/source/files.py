"""Where a case's files come from, and the one place that keeps reads inside its folder."""

import errno
import os
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import webencodings

from casewright.findings.errors import UsageError
from casewright.findings.finding import Location
from casewright.findings.source_rules import SYNTAX
from casewright.findings.wording import quoted
from casewright.source.limits import Allowance, Unreadable

# The key sorts first, so it is found even after a tool has sorted the file.
_COMPILED = re.compile(r'\W*"casewright_compiled"')
_HEAD_BYTES = 200


@dataclass(frozen=True)
class Files:
    """The disk, with any unsaved text laid over it. Paths are given as the user would see them."""

    encoding: str | None = None
    """The code page of what the designer saved, if that is not UTF-8."""
    base: Path = Path()
    """What relative paths start from: the working folder, or a copy of a git revision."""
    unsaved: Mapping[Path, bytes | None] = field(default_factory=dict, hash=False)
    """By `real` path. None stands for a file that is to go."""

    def __post_init__(self) -> None:
        if self.encoding and webencodings.lookup(self.encoding) is None:
            hint = "Try a name such as windows-1252 or koi8-r."
            raise UsageError(f"There is no encoding {quoted(self.encoding)}. {hint}")

    def with_unsaved(self, path: Path, data: bytes | None) -> "Files":
        return replace(self, unsaved={**self.unsaved, self.real(path): data})

    def real(self, path: Path) -> Path:
        """Absolute, with links resolved."""
        return Path(os.path.realpath(self.base / path))

    def is_file(self, path: Path) -> bool:
        if self.unsaved and (real := self.real(path)) in self.unsaved:
            return self.unsaved[real] is not None
        return os.path.isfile(self.base / path)  # noqa: PTH113 (`Path.is_file` raises for a name that is too long)

    def is_dir(self, path: Path) -> bool:
        return os.path.isdir(self.base / path) or bool(self._unsaved_in(path))  # noqa: PTH112

    def names_in(self, folder: Path) -> list[str]:
        return sorted({*_names_on_disk(self.base / folder), *self._unsaved_in(folder)})

    def _unsaved_in(self, folder: Path) -> list[str]:
        real = self.real(folder) if self.unsaved else folder
        kept = (path for path, data in self.unsaved.items() if data is not None and real in path.parents)
        return [path.parts[len(real.parts)] for path in kept]

    def read_bytes(self, path: Path, most: int = -1) -> bytes:
        if self.unsaved and (data := self.unsaved.get(self.real(path))) is not None:
            return data
        with (self.base / path).open("rb") as file:
            return file.read(most)

    def read_text(self, path: Path, allowance: Allowance | None = None) -> str:
        """Raises `Unreadable`. A byte-order mark outranks the `encoding`."""
        allowance = allowance or Allowance()
        data = self.read_bytes(path, allowance.bytes + 1)
        allowance.spend_bytes(len(data), path.as_posix())
        try:
            return str(webencodings.decode(data, self.encoding or "utf-8", errors="strict")[0])
        except UnicodeDecodeError as error:
            before = error.object[: error.start].decode(error.encoding, "replace").split("\n")
            place = Location(path.as_posix(), len(before), len(before[-1]) + 1)
            byte = f"0x{error.object[error.start]:02X}"
            message = f"This is not {self.encoding or 'UTF-8'} text: the byte {byte} has no meaning."
            help = "Save the file as UTF-8, or name its code page, as in `--encoding windows-1252`."
            raise Unreadable(SYNTAX.at(place, "case", message, help)) from None

    def read_utf8(self, path: Path, allowance: Allowance | None = None) -> str:
        """For a file that casewright began, of which the `encoding` does not speak."""
        return replace(self, encoding=None).read_text(path, allowance)

    def is_compiled(self, path: Path) -> bool:
        # A pipe, which is no file, can be read only once.
        head = self.read_bytes(path, _HEAD_BYTES) if self.is_file(path) else b""
        return _COMPILED.match(webencodings.decode(head, "utf-8")[0]) is not None

    def folder_of(self, path: Path) -> "Folder":
        return Folder(self.base / path.parent, self.base / path.parent)

    def held_inside(self, path: Path, *folders: Path) -> Path:
        """For a file that nobody has named. Raises `OSError` if it is a link out of its own folder and of these."""
        if not any(self.real(path).is_relative_to(self.real(folder)) for folder in (path.parent, *folders)):
            raise OSError(errno.EACCES, "This is a link that leaves the case's folder. Put the file itself there", path)
        return path


DISK = Files()


class Folder(NamedTuple):
    """Resolves the paths that a case names."""

    root: Path
    """The case's folder, which no path may leave."""
    base: Path
    """What paths are written relative to. It differs from `root` only for a compiled case."""

    def resolve(self, written: str) -> Path | None:
        """The absolute path, links resolved, or None if it leaves the folder."""
        # Only a compiled case that lies on another drive than its source has to name one.
        drives = ("",) if self.root == self.base else ("", self.root.drive)
        if "\0" in written or PureWindowsPath(written).drive not in drives:
            return None
        try:
            path = Path(os.path.realpath(as_stored(self.base, written.replace("\\", "/"))))
        except UnicodeEncodeError:
            raise OSError(errno.EILSEQ, "This name needs a UTF-8 locale", written) from None
        return path if path.is_relative_to(os.path.realpath(self.root)) else None


def as_stored(base: Path, written: str) -> Path:
    """The path, with each name spelt as it is on the disk. A Mac may store an accent apart from its letter."""
    if written.isascii():
        return base / written
    path = base
    for part in Path(written).parts:
        if part.isascii() or os.path.lexists(path / part):
            path /= part
        else:
            path /= next((name for name in _names_on_disk(path) if composed(name) == composed(part)), part)
    return path


def _names_on_disk(folder: Path) -> list[str]:
    """Empty for what is no folder that can be read."""
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except OSError:
        return []


def composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def relative(path: Path, base: Path) -> str:
    """How to write `path` in a file that lies in `base`."""
    try:
        return Path(os.path.relpath(path, os.path.realpath(base))).as_posix()
    except ValueError:  # Windows has no relative path from one drive to another.
        return path.as_posix()
