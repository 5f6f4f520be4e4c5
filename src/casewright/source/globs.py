"""Finds the files that a pattern such as `cards/**/*.yaml` means. Unlike `glob`, it enters each folder once."""

import re
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from casewright.source.disk.files import Files, as_stored, composed

# Hidden files, and the locks, backups and thumbnails that editors, office programs and desktops leave behind.
_LITTER = re.compile(r"\..*|~\$.*|.*~|#.*#|thumbs\.db|desktop\.ini|__macosx", re.IGNORECASE | re.DOTALL)
_WILDCARD = re.compile(r"[*?\[]")


def matching_files(pattern: str, folder: Path, files: Files) -> list[str]:
    """Their paths from the folder, in natural order. A file whose very name is the pattern will do too."""
    parts = Path(pattern).parts
    if parts[-1:] == ("**",):
        parts += ("*",)
    paths = [Path()]
    for part in parts:
        by_real: dict[Path, Path] = {}  # Of several ways to one file or folder, the first counts.
        for found in (found for path in paths for found in _step(folder, path, part, files)):
            by_real.setdefault(files.real(folder / found), found)
        paths = list(by_real.values())
    matches = [path for path in paths if files.is_file(folder / path)]
    if not matches and files.is_file(folder / pattern):
        matches = [Path(pattern)]
    return sorted((path.as_posix() for path in matches), key=_natural)


def _step(folder: Path, path: Path, part: str, files: Files) -> Iterator[Path]:
    if part == "**":
        yield from _folders_below(folder, path, files)
    elif not _WILDCARD.search(part):
        yield path / part if part.isascii() else path / as_stored(files.base / folder / path, part).name
    else:
        wants_hidden = part.startswith(".")
        for name in files.names_in(folder / path):
            if fnmatch(composed(name), composed(part)) and (wants_hidden or not _LITTER.fullmatch(name)):
                yield path / name


def _folders_below(folder: Path, top: Path, files: Files) -> Iterator[Path]:
    """A link is followed unless it leads back, or out of the case's folder and so perhaps over the whole disk."""
    root, seen, waiting = files.real(folder), set(), [top]
    for path in waiting:
        real = files.real(folder / path)
        if real not in seen and (path == top or real.is_relative_to(root)):
            seen.add(real)
            yield path
            inner = (path / name for name in files.names_in(real) if not _LITTER.fullmatch(name))
            waiting.extend(each for each in inner if files.is_dir(folder / each))


def _natural(name: str) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"([0-9]+)", composed(name))]
