"""Finds the cases that the paths on a command line stand for."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.source.compiled import is_compiled
from casewright.source.decoding import read_text
from casewright.source.fields import keys_of
from casewright.source.includes import included_files
from casewright.source.limits import MOST_BYTES, Unreadable
from casewright.source.lock import lock_path
from casewright.source.names import fold
from casewright.source.tree import Table
from casewright.source.yaml_reader import read_yaml
from casewright.workflows.files import is_among, sources_of
from casewright.workflows.games import KINDS, game
from casewright.workflows.load import CASE_FILE, load

_SUFFIXES = (".yaml", ".yml", ".json")
_A_KIND = f"({'|'.join(KINDS)})"
_MENTIONS_A_KIND = re.compile(_A_KIND.encode(), re.IGNORECASE)
_STATES_A_KIND = re.compile(rf"""\bkind["']?\s*:\s*["']?{_A_KIND}\b""".encode(), re.IGNORECASE)

Problem = OSError | UsageError
"""Why a path could not be checked."""


@dataclass
class Found:
    cases: list[Path] = field(default_factory=list)
    """Each once, in the order asked for. Those of a folder are sorted by path."""
    problems: list[Problem] = field(default_factory=list)


def find_cases(paths: Iterable[Path], *, encoding: str | None = None, skip_unrelated: bool = False) -> Found:
    """A file that is named is taken for a case if it is no part of one, unless `skip_unrelated`."""
    search = _Search(encoding)
    cases: dict[str, Path] = {}
    for path in paths:
        try:
            found = search.folder(path) if path.is_dir() else search.file(path, skip_unrelated)
        except OSError as error:
            search.problems.append(error)
            continue
        for case in found:
            cases.setdefault(os.path.realpath(case), case)
    return Found(list(cases.values()), search.problems)


class _Search:
    def __init__(self, encoding: str | None) -> None:
        self.encoding = encoding
        self.problems: list[Problem] = []
        self.cases_by_folder: dict[Path, list[Path]] = {}
        self.parts_by_case: dict[Path, list[Path] | None] = {}

    def folder(self, top: Path) -> list[Path]:
        cases = []
        for folder, below, names in os.walk(top, onerror=self.problems.append):
            below[:] = [name for name in below if not _is_foreign(Path(folder, name))]
            for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
                try:
                    cases += [path] * self.is_case(path)
                except OSError as error:
                    self.problems.append(error)
            below.sort()
        return sorted(cases, key=lambda path: path.parts)

    def file(self, path: Path, skip_unrelated: bool) -> list[Path]:
        path.stat()
        if self.is_case(path):
            return [path]
        if path.is_file() and is_compiled(path):
            return [] if skip_unrelated else [path]
        return list(self.owners(path)) or ([] if skip_unrelated else [path])

    def is_case(self, path: Path) -> bool:
        if path.name == CASE_FILE:
            return True
        if path.suffix.lower() not in _SUFFIXES or not path.is_file() or is_compiled(path):
            return False
        with path.open("rb") as file:
            # Without its zero bytes, UTF-16 spells these words as any other encoding does.
            data = file.read(MOST_BYTES).replace(b"\0", b"")
        if not _MENTIONS_A_KIND.search(data):
            return False
        try:
            root = read_yaml(path.as_posix(), read_text(path, self.encoding))
        except Unreadable:
            return _STATES_A_KIND.search(data) is not None
        kind = fold(root.text_of("kind") or "") if isinstance(root, Table) else None
        return isinstance(root, Table) and kind in KINDS and not _is_reply(root, kind)

    def owners(self, part: Path) -> Iterator[Path]:
        """The cases that are made of this file. They lie in its folder or above, as no case reaches out of its own."""
        real = Path(os.path.realpath(part.parent))
        for folder in (real, *real.parents):
            for case in self.cases_in(folder):
                parts = self.parts_of(case)
                # Nobody can tell what a broken `case.yaml` includes, and it must not let a change through.
                if (case.name == CASE_FILE) if parts is None else is_among(part, parts):
                    yield case if part.is_absolute() else Path(os.path.relpath(case))
            if (folder / ".git").exists():
                return

    def cases_in(self, folder: Path) -> list[Path]:
        if folder not in self.cases_by_folder:
            readable = (path for path in sorted(folder.glob("[!.]*")) if os.access(path, os.R_OK))
            self.cases_by_folder[folder] = list(filter(self.is_case, readable))
        return self.cases_by_folder[folder]

    def parts_of(self, case: Path) -> list[Path] | None:
        """None if the case does not parse."""
        if case not in self.parts_by_case:
            self.parts_by_case[case] = _parts(case, self.encoding)
        return self.parts_by_case[case]


def _parts(path: Path, encoding: str | None) -> list[Path] | None:
    try:
        if case := load(path, encoding=encoding).case:
            return sources_of(case)
        root = read_yaml(path.as_posix(), read_text(path, encoding))
    except (Unreadable, OSError):
        return None
    return [lock_path(path), *included_files(root, path)[0]] if isinstance(root, Table) else None


def _is_foreign(folder: Path) -> bool:
    """Tools keep other people's files in these, our own starter cases among them."""
    return folder.name.startswith(".") or folder.name == "node_modules" or any(folder.glob("pyvenv.cfg"))


def _is_reply(root: Table, kind: str) -> bool:
    """Whether this is the saved JSON output of `solve` or the like, which has a `kind` too."""
    keys = set(root.entries)
    if "title" in keys or keys <= set(keys_of(game(kind).model_type)):
        return False
    return any(keys <= {each.name for each in fields(reply)} for reply in game(kind).reply_types().values())
