"""Finds the cases that the paths on a command line stand for."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.source.disk.files import DISK, Files
from casewright.source.includes import included_files
from casewright.source.limits import Unreadable
from casewright.source.lock import lock_path
from casewright.source.tree import Table
from casewright.source.yaml_reader import read_yaml
from casewright.workflows.files import is_among, sources_of
from casewright.workflows.loading.load import CASE_FILE, load
from casewright.workflows.loading.search_files import TEXT_SUFFIXES, is_case, is_text_case, skimmed

Problem = OSError | UsageError
"""Why a path could not be checked."""


@dataclass(frozen=True)
class Found:
    cases: list[Path]
    """Each once, in the order asked for. Those of a folder are sorted by path."""
    problems: list[Problem]


def find_cases(paths: Iterable[Path], files: Files = DISK, *, skip_unrelated: bool = False) -> Found:
    """A file that is named is taken for a case if it is no part of one, unless `skip_unrelated`."""
    search = _Search(files)
    cases: dict[str, Path] = {}
    for path in paths:
        try:
            for case in search.folder(path) if path.is_dir() else search.file(path, skip_unrelated):
                cases.setdefault(os.path.realpath(case), case)
        except OSError as error:
            search.problems.append(error)
    return Found(list(cases.values()), search.problems)


class _Search:
    def __init__(self, files: Files) -> None:
        self.files = files
        self.problems: list[Problem] = []
        self.parts_of = cache(partial(_parts, files))
        self.candidates = cache(partial(_candidates, files))

    def folder(self, top: Path) -> list[Path]:
        cases = []
        for folder, below, names in os.walk(top, onerror=self.problems.append):
            below[:] = sorted(name for name in below if not _is_foreign(Path(folder, name)))
            for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
                try:
                    if is_case(path, self.files):
                        cases.append(self.files.held_inside(path, top))
                except OSError as error:
                    self.problems.append(error)
        return sorted(cases, key=lambda path: path.parts)

    def file(self, path: Path, skip_unrelated: bool) -> list[Path]:
        path.stat()  # A missing file is a problem, even where an unrelated one is not.
        if is_text_case(path, self.files):
            return [path]
        owners = [] if not path.is_file() or self.files.is_compiled(path) else list(self.owners(path))
        if not owners and not skip_unrelated:
            return [path]  # It is checked either way, which spares a workbook from being read twice.
        return [path] if is_case(path, self.files) else owners

    def owners(self, part: Path) -> Iterator[Path]:
        """The cases that are made of this file. They lie in its folder or above, as no case reaches out of its own."""
        real = part.parent.resolve()
        for folder in (real, *real.parents):
            beside = (case for case in _text_files(folder) if part.name.startswith(f"{case.stem}."))
            namesakes = (case for case in beside if folder == real and is_text_case(case, self.files))
            for case in sorted({*namesakes, *self.candidates(folder, part.suffix)}):
                parts = self.parts_of(case)
                # Nobody can tell what a broken `case.yaml` includes, and it must not let a change through.
                if (case.name == CASE_FILE) if parts is None else is_among(part, parts):
                    self.files.held_inside(case, Path())
                    yield case if part.is_absolute() else Path(os.path.relpath(case))
            if (folder / ".git").exists():
                return


def _text_files(folder: Path) -> list[Path]:
    named = (path for path in folder.glob("[!.]*") if path.suffix.lower() in TEXT_SUFFIXES)
    return [path for path in named if path.is_file() and os.access(path, os.R_OK)]


def _candidates(files: Files, folder: Path, suffix: str) -> list[Path]:
    """The cases that may name a file with this ending. Loading every case would be slow in a crowded folder."""
    hint = re.compile(f"include|{re.escape(suffix)}", re.IGNORECASE)
    return [path for path in _text_files(folder) if hint.search(skimmed(path)) and is_text_case(path, files)]


def _parts(files: Files, path: Path) -> list[Path] | None:
    """The files that a case is made of. None if it may include some, but does not parse."""
    translations = list(path.parent.glob(f"{glob.escape(path.stem)}.*.po"))
    try:
        if case := load(path, files).case:
            return [*sources_of(case), *translations]
        root = read_yaml(path.as_posix(), files.read_text(path))
    except Unreadable:
        return None if "include" in skimmed(path).lower() else []
    except OSError:
        return None
    return [lock_path(path), *included_files(root, path, files)[0], *translations] if isinstance(root, Table) else []


def _is_foreign(folder: Path) -> bool:
    """Tools keep other people's files in these, our own starter cases among them."""
    return folder.name.startswith(".") or folder.name == "node_modules" or os.path.lexists(folder / "pyvenv.cfg")
