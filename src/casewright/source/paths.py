"""Paths that a case names, which must stay inside its folder."""

import errno
import os
import unicodedata
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath


@dataclass(frozen=True)
class Folder:
    root: Path
    """The case's folder, which no path may leave."""
    base: Path
    """What paths are written relative to. It differs from `root` only for a compiled case."""

    def resolve(self, written: str) -> Path | None:
        """The absolute path, links resolved, or None if it leaves the folder."""
        if "\0" in written or PureWindowsPath(written).drive:
            return None
        try:
            path = Path(os.path.realpath(as_stored(self.base, written.replace("\\", "/"))))
        except UnicodeEncodeError:
            raise OSError(errno.EILSEQ, "This name needs a UTF-8 locale", written) from None
        return path if path.is_relative_to(os.path.realpath(self.root)) else None


def held_inside(path: Path, *folders: Path) -> Path:
    """For a file that casewright came upon, and nobody named. Raises `OSError` if it is a link out of these folders."""
    real = Path(os.path.realpath(path))
    if not any(real.is_relative_to(os.path.realpath(folder)) for folder in (path.parent, *folders)):
        raise OSError(errno.EACCES, "This is a link that leaves the case's folder. Put the file itself there", path)
    return path


def as_stored(base: Path, written: str) -> Path:
    """The path, with each name spelt as it is on the disk. A Mac may store an accent apart from its letter."""
    if written.isascii():
        return base / written
    path = base
    for part in Path(written).parts:
        if part.isascii() or os.path.lexists(path / part):
            path /= part
        else:
            path /= next((name for name in names_in(path) if composed(name) == composed(part)), part)
    return path


def names_in(folder: Path) -> list[str]:
    """None, if it is no folder that can be read."""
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
