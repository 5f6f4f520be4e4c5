"""Finds the files that a pattern such as `cards/**/*.yaml` means. Unlike `glob`, it enters each folder once."""

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from casewright.source.paths import as_stored, composed, names_in

# Hidden files, and the locks, backups and thumbnails that editors, office programs and desktops leave behind.
_LITTER = re.compile(r"\..*|~\$.*|.*~|#.*#|thumbs\.db|desktop\.ini|__macosx", re.IGNORECASE | re.DOTALL)
_WILDCARD = re.compile(r"[*?\[]")


def matching_files(pattern: str, folder: Path) -> list[str]:
    """Their paths from the folder, in natural order. A file whose very name is the pattern will do too."""
    parts = Path(pattern).parts
    if parts[-1:] == ("**",):
        parts += ("*",)
    paths = [Path()]
    for part in parts:
        paths = _once_each(folder, (found for path in paths for found in _step(folder, path, part)))
    files = [path for path in paths if os.path.isfile(folder / path)]  # noqa: PTH113 (a name may be too long)
    if not files and os.path.isfile(folder / pattern):  # noqa: PTH113
        files = [Path(pattern)]
    return sorted((file.as_posix() for file in files), key=_natural)


def _step(folder: Path, path: Path, part: str) -> Iterator[Path]:
    if part == "**":
        yield from _folders_below(folder, path)
    elif not _WILDCARD.search(part):
        yield path / part if part.isascii() else path / as_stored(folder / path, part).name
    else:
        wants_hidden = part.startswith(".")
        for name in names_in(folder / path):
            if fnmatch(composed(name), composed(part)) and (wants_hidden or not _LITTER.fullmatch(name)):
                yield path / name


def _folders_below(folder: Path, top: Path) -> Iterator[Path]:
    """A link is followed unless it leads back, or out of the case's folder and so perhaps over the whole disk."""
    root, seen, waiting = os.path.realpath(folder), set(), [top]
    for path in waiting:
        real = Path(os.path.realpath(folder / path))
        if real not in seen and (path == top or real.is_relative_to(root)):
            seen.add(real)
            yield path
            inner = (path / name for name in names_in(real) if not _LITTER.fullmatch(name))
            waiting.extend(each for each in inner if os.path.isdir(folder / each))  # noqa: PTH112


def _once_each(folder: Path, paths: Iterator[Path]) -> list[Path]:
    """Of several ways to one file or folder, the first."""
    by_real: dict[str, Path] = {}
    for path in paths:
        by_real.setdefault(os.path.realpath(folder / path), path)
    return list(by_real.values())


def _natural(name: str) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"([0-9]+)", composed(name))]
