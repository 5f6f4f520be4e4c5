"""Tells a case from the other files of a repository, even if it is a faulty one."""

import re
from collections.abc import Mapping
from dataclasses import fields
from itertools import pairwise
from pathlib import Path

import webencodings

from casewright.findings.wording import nearest
from casewright.source.disk.files import Files
from casewright.source.fields import keys_of
from casewright.source.limits import MOST_BYTES, Unreadable
from casewright.source.names import fold
from casewright.source.tree import Table
from casewright.source.yaml_reader import read_yaml
from casewright.workflows.files.stamps import Provenance, provenance_of
from casewright.workflows.loading.games import KINDS, game
from casewright.workflows.loading.load import CASE_FILE
from casewright.workflows.loading.reading import check_size

TEXT_SUFFIXES = (".yaml", ".yml", ".json")
_A_KIND = f"({'|'.join(KINDS)})"
_CONTENT = ("cards", "questions", "suspects", "scenes", "include")
_MAY_BE_A_CASE = re.compile(f"{_A_KIND}|{'|'.join(_CONTENT)}", re.IGNORECASE)
_FIELD = re.compile(rf"""(?<![\w-])(format|kind|title|{"|".join(_CONTENT)})["']?\s*:[ \t]*["']?([\w-]*)""")
_LIKE_A_KIND = 75
_PLAINLY_A_CASE = re.compile(rf"""^kind: +{_A_KIND}\s*$|\A\s*{{[^{{[]*?"kind": *"{_A_KIND}",\s*"title":""", re.M)
"""Spares the usual case from being parsed twice."""
_UNTOUCHED_EXPORT = Provenance("workbook")


def is_case(path: Path, files: Files) -> bool:
    return is_text_case(path, files) or _is_workbook_case(path)


def is_text_case(path: Path, files: Files) -> bool:
    if path.name == CASE_FILE:
        return True
    if path.suffix.lower() not in TEXT_SUFFIXES or not path.is_file() or files.is_compiled(path):
        return False
    text = skimmed(path)
    if not _MAY_BE_A_CASE.search(text):
        return False
    if _PLAINLY_A_CASE.search(text):
        return True
    try:
        root = read_yaml(path.as_posix(), files.read_text(path), check_size=check_size)
    except Unreadable:
        stated = _FIELD.findall(text.lower())
        return _are_ours(dict(reversed(stated))) or any(("kind", kind) in stated for kind in KINDS)
    if not isinstance(root, Table):
        return False
    top = {name: fold(root.text_of(name) or "") for name in root.entries}
    return _are_ours(top) and not (top.get("kind") in KINDS and _is_reply(set(top), top["kind"]))


def _are_ours(top: Mapping[str, str]) -> bool:
    """Whether these are the top fields of a case, if one of them has a slip or is missing."""
    kind = top.get("kind", "")
    marks = top.get("format", "").isdigit(), "title" in top, bool(nearest(kind, KINDS, _LIKE_A_KIND))
    return kind in KINDS or (sum(marks) >= 2 and not top.keys().isdisjoint(_CONTENT))


def skimmed(path: Path) -> str:
    """For finding a field's name in any file, even one that is too long or in an unknown code page."""
    with path.open("rb") as file:
        return str(webencodings.decode(file.read(MOST_BYTES), "utf-8")[0]).replace("\0", "")


def _is_reply(keys: set[str], kind: str) -> bool:
    """Whether this is the saved JSON output of `solve` or the like, which has a `kind` too."""
    if "title" in keys or keys <= set(keys_of(game(kind).model_type)):
        return False
    return any(keys <= {each.name for each in fields(reply)} for reply in game(kind).reply_types().values())


def _is_workbook_case(path: Path) -> bool:
    """It must have the settings of a case, or any list of cards or of expenses would pass for one."""
    if path.suffix.lower() not in (".xlsx", ".ods") or not path.is_file() or provenance_of(path) == _UNTOUCHED_EXPORT:
        return False
    from casewright.source.workbook.files import glance_at_grids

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
