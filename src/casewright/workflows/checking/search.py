"""Finds the cases that the paths on a command line stand for."""

import glob
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import webencodings

from casewright.findings.errors import UsageError
from casewright.findings.wording import nearest
from casewright.source.files import DISK, Files
from casewright.source.includes import included_files
from casewright.source.limits import MOST_BYTES, Unreadable
from casewright.source.lock import lock_path
from casewright.source.model.fields import keys_of
from casewright.source.names import fold
from casewright.source.tree import Table
from casewright.source.yaml.reader import read_yaml
from casewright.workspace.loading import CASE_FILE, KINDS, check_size, game, load

TEXT_SUFFIXES = (".yaml", ".yml", ".json")
_A_KIND = f"({'|'.join(KINDS)})"
_CONTENT = ("cards", "questions", "suspects", "scenes", "include")
_MAY_BE_A_CASE = re.compile(f"{_A_KIND}|{'|'.join(_CONTENT)}", re.IGNORECASE)
_FIELD = re.compile(rf"""(?<![\w-])(format|kind|title|{"|".join(_CONTENT)})["']?\s*:[ \t]*["']?([\w-]*)""")
_LIKE_A_KIND = 75
_PLAINLY_A_CASE = re.compile(rf"""^kind: +{_A_KIND}\s*$|\A\s*{{[^{{[]*?"kind": *"{_A_KIND}",\s*"title":""", re.M)
"""Spares the usual case from being parsed twice."""

Problem = OSError | UsageError
"""Why a path could not be checked."""


class Found(NamedTuple):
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
                    if _is_case(path, self.files):
                        cases.append(self.files.held_inside(path, top))
                except OSError as error:
                    self.problems.append(error)
        return sorted(cases, key=lambda path: path.parts)

    def file(self, path: Path, skip_unrelated: bool) -> list[Path]:
        if not self.files.is_file(path):
            path.stat()  # A missing file is a problem, even where an unrelated one is not.
        if is_text_case(path, self.files):
            return [path]
        owners = [] if not self.files.is_file(path) or self.files.is_compiled(path) else list(self.owners(path))
        if not owners and not skip_unrelated:
            return [path]  # It is checked either way, which spares a workbook from being read twice.
        return [path] if _is_case(path, self.files) else owners

    def owners(self, part: Path) -> Iterator[Path]:
        """The cases that are made of this file. They lie in its folder or above, as no case reaches out of its own."""
        real = part.parent.resolve()
        for folder in (real, *real.parents):
            beside = (case for case in _text_files(folder) if part.name.startswith(f"{case.stem}."))
            namesakes = (case for case in beside if folder == real and is_text_case(case, self.files))
            for case in sorted({*namesakes, *self.candidates(folder, part.suffix)}):
                parts = self.parts_of(case)
                # Nobody can tell what a broken `case.yaml` includes, and it must not let a change through.
                if (case.name == CASE_FILE) if parts is None else self.is_among(part, parts):
                    self.files.held_inside(case, Path())
                    yield case if part.is_absolute() else Path(os.path.relpath(case))
            if (folder / ".git").exists():
                return

    def is_among(self, part: Path, parts: list[Path]) -> bool:
        """A file that has never been saved is known only by its path."""
        from casewright.workflows.outputs import is_among

        return is_among(part, parts) or self.files.real(part) in map(self.files.real, parts)


def _is_case(path: Path, files: Files) -> bool:
    return is_text_case(path, files) or _is_workbook_case(path)


def is_text_case(path: Path, files: Files) -> bool:
    if path.name == CASE_FILE:
        return True
    if path.suffix.lower() not in TEXT_SUFFIXES or not files.is_file(path) or files.is_compiled(path):
        return False
    text = _skimmed(path, files)
    if not _MAY_BE_A_CASE.search(text):
        return False
    if _PLAINLY_A_CASE.search(text):
        return True
    stated = _FIELD.findall(text.lower())
    if len({key for key, _ in stated} - {"title"}) < 2 and not any(key in ("format", "kind") for key, _ in stated):
        return False  # An included file, which is not worth parsing twice.
    try:
        root = read_yaml(path.as_posix(), files.read_text(path), check_size=check_size)
    except Unreadable:
        return _are_ours(dict(reversed(stated))) or any(("kind", kind) in stated for kind in KINDS)
    if not isinstance(root, Table):
        return False
    top = {name: fold(root.text_of(name) or "") for name in root.entries}
    return _are_ours(top) and not (top.get("kind") in KINDS and _is_reply(set(top), top["kind"]))


def _are_ours(top: Mapping[str, str]) -> bool:
    """Whether these are the top fields of a case, if one of them has a slip or is missing."""
    kind = top.get("kind", "")
    has_both_parts = len(top.keys() & _CONTENT) > 1
    has_a_kind = bool(kind and nearest(kind, KINDS, _LIKE_A_KIND))
    marks = top.get("format", "").isdigit(), "title" in top, has_a_kind, has_both_parts
    return kind in KINDS or (sum(marks) >= 2 and not top.keys().isdisjoint(_CONTENT))


def _skimmed(path: Path, files: Files) -> str:
    """For finding a field's name in any file, even one that is too long or in an unknown code page."""
    return str(webencodings.decode(files.read_bytes(path, MOST_BYTES), "utf-8")[0]).replace("\0", "")


def _is_reply(keys: set[str], kind: str) -> bool:
    """Whether this is the saved JSON output of `solve` or the like, which has a `kind` too."""
    if "title" in keys or keys <= set(keys_of(game(kind).model_type)):
        return False
    return any(keys <= {each.name for each in fields(reply)} for reply in game(kind).reply_types().values())


def _is_workbook_case(path: Path) -> bool:
    """It must have the settings of a case, or any list of cards or of expenses would pass for one."""
    if path.suffix.lower() not in (".xlsx", ".ods") or not path.is_file():
        return False
    from casewright.source.workbook.files import glance_at_grids
    from casewright.workflows.outputs import Provenance, provenance_of

    if provenance_of(path) == Provenance("workbook", is_edited=False):
        return False
    try:
        grids = glance_at_grids(path)
    except Unreadable:
        return False
    rows = (row.values() for grid in grids for row in grid.rows.values())
    pairs = [(fold(name).rstrip(":"), fold(value)) for row in rows for name, value in pairwise(row)]
    settings = {name: value for name, value in reversed(pairs) if name in ("format", "kind", "title")}
    return _are_ours({fold(grid.sheet or ""): "" for grid in grids} | settings) or any(
        ("kind", kind) in pairs for kind in KINDS
    )


def _text_files(folder: Path) -> list[Path]:
    named = (path for path in folder.glob("[!.]*") if path.suffix.lower() in TEXT_SUFFIXES)
    return [path for path in named if path.is_file() and os.access(path, os.R_OK)]


def _candidates(files: Files, folder: Path, suffix: str) -> list[Path]:
    """The cases that may name a file with this ending. Loading every case would be slow in a crowded folder."""
    hint = re.compile(f"include|{re.escape(suffix)}", re.IGNORECASE)
    return [path for path in _text_files(folder) if hint.search(_skimmed(path, files)) and is_text_case(path, files)]


def _parts(files: Files, path: Path) -> list[Path] | None:
    """The files that a case is made of. None if it may include some, but does not parse."""
    from casewright.workflows.outputs import sources_of

    translations = list(path.parent.glob(f"{glob.escape(path.stem)}.*.po"))
    try:
        if case := load(path, files).case:
            return [*sources_of(case), *translations]
        root = read_yaml(path.as_posix(), files.read_text(path))
    except Unreadable:
        return None if "include" in _skimmed(path, files).lower() else []
    except OSError:
        return None
    return [lock_path(path), *included_files(root, path, files)[0], *translations] if isinstance(root, Table) else []


def _is_foreign(folder: Path) -> bool:
    """Tools keep other people's files in these, our own starter cases among them."""
    return folder.name.startswith(".") or folder.name == "node_modules" or os.path.lexists(folder / "pyvenv.cfg")
