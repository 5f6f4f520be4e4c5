"""Tells a case from the other files of a repository, even if it is a faulty one."""

import re
from dataclasses import fields
from itertools import pairwise
from pathlib import Path

import webencodings

from casewright.source.compiled_mark import is_compiled
from casewright.source.decoding import read_text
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
_MENTIONS_A_KIND = re.compile(_A_KIND, re.IGNORECASE)
_STATES_A_KIND = re.compile(rf"""\bkind["']?\s*:\s*["']?{_A_KIND}\b""", re.IGNORECASE)
_PLAINLY_A_CASE = re.compile(rf"""^kind: +{_A_KIND}\s*$|\A\s*{{[^{{[]*?"kind": *"{_A_KIND}",\s*"title":""", re.M)
"""Spares the usual case from being parsed twice."""
_UNTOUCHED_EXPORT = Provenance("workbook")


def is_case(path: Path) -> bool:
    return is_text_case(path) or _is_workbook_case(path)


def is_text_case(path: Path) -> bool:
    if path.name == CASE_FILE:
        return True
    if path.suffix.lower() not in TEXT_SUFFIXES or not path.is_file() or is_compiled(path):
        return False
    text = skimmed(path)
    if not _MENTIONS_A_KIND.search(text):
        return False
    if _PLAINLY_A_CASE.search(text):
        return True
    try:
        root = read_yaml(path.as_posix(), read_text(path), check_size=check_size)
    except Unreadable:
        return _STATES_A_KIND.search(text) is not None
    if not isinstance(root, Table):
        return False
    kind = fold(root.text_of("kind") or "")
    return kind in KINDS and not _is_reply(set(root.entries), kind)


def skimmed(path: Path) -> str:
    """For finding a field's name in any file, even one that is too long or in an unknown code page."""
    with path.open("rb") as file:
        return str(webencodings.decode(file.read(MOST_BYTES), "utf-8")[0])


def _is_reply(keys: set[str], kind: str) -> bool:
    """Whether this is the saved JSON output of `solve` or the like, which has a `kind` too."""
    if "title" in keys or keys <= set(keys_of(game(kind).model_type)):
        return False
    return any(keys <= {each.name for each in fields(reply)} for reply in game(kind).reply_types().values())


def _is_workbook_case(path: Path) -> bool:
    """It must state its kind, or any list of cards or of expenses would pass for a case."""
    if path.suffix.lower() not in (".xlsx", ".ods") or not path.is_file() or provenance_of(path) == _UNTOUCHED_EXPORT:
        return False
    from casewright.source.workbook.files import glance_at_grids

    try:
        grids = glance_at_grids(path)
    except Unreadable:
        return False
    pairs = (pair for grid in grids for row in grid.rows.values() for pair in pairwise(row.values()))
    return any(fold(name).rstrip(":") == "kind" and fold(value) in KINDS for name, value in pairs)
