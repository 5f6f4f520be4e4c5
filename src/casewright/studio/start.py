"""The work of the start page: the cases that there are to open, and the ways to begin one."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.wording import quoted
from casewright.source.files import DISK
from casewright.source.includes import natural_order
from casewright.source.limits import Unreadable
from casewright.source.model.case_fields import FORMAT
from casewright.source.tree import Table
from casewright.source.yaml.reader import read_yaml
from casewright.source.yaml.writer import write_yaml
from casewright.studio.values import Json
from casewright.workflows.converting import import_case
from casewright.workspace.loading import CASE_FILE, KINDS
from casewright.workspace.names import as_read, name_for
from casewright.workspace.saving import replace_files

_HERE = Path(__file__).parent
_SHIPPED = _HERE / "cases" if (_HERE / "cases").is_dir() else _HERE.parents[2] / "cases"
"""In a wheel, or else in a checkout."""
_FOR_BEGINNERS = "first-case"
_MOST_RECENT = 8


def offers(recent: Path | None) -> Json:
    shipped = sorted(_SHIPPED.glob(f"*/{CASE_FILE}"), key=lambda path: (path.parent.name != _FOR_BEGINNERS, path))
    return {
        "recent": list(_described(Path(path) for path in (_recent(recent) if recent else ()))),
        "shipped": list(_described(shipped)),
        "folder": str(Path.cwd()),
    }


def remember(recent: Path, case: Path) -> None:
    """A list that cannot be kept is no reason not to open the case."""
    paths = list(dict.fromkeys([str(case.absolute()), *_recent(recent)]))[:_MOST_RECENT]
    with suppress(OSError):
        replace_files([(recent, json.dumps(paths, indent=2).encode())])


def folders_in(folder: Path) -> Json:
    folder = folder.expanduser().resolve()
    names = sorted((each.name for each in folder.iterdir() if not each.name.startswith(".")), key=natural_order)
    inner = [folder / name for name in names if DISK.is_dir(folder / name)]
    return {
        "path": str(folder),
        "parent": str(folder.parent),
        "isCase": DISK.is_file(folder / CASE_FILE),
        "folders": [{"name": each.name, "path": str(each), "isCase": DISK.is_file(each / CASE_FILE)} for each in inner],
    }


def new_case(parent: Path, title: str, kind: str) -> Path:
    if kind not in KINDS or not title.strip():
        raise UsageError("Give the case a title, and choose its kind.")
    path = _new_folder(parent, title) / CASE_FILE
    replace_files([(path, write_yaml({"format": FORMAT, "kind": kind, "title": title.strip()}).encode())])
    return path


def copied_case(parent: Path, name: str) -> Path:
    shipped = {path.parent.name: path.parent for path in _SHIPPED.glob(f"*/{CASE_FILE}")}
    if name not in shipped:
        raise UsageError(f"No case called {quoted(name)} comes with casewright.")
    folder, files = _new_folder(parent, name), (path for path in shipped[name].rglob("*") if path.is_file())
    replace_files((folder / path.relative_to(shipped[name]), path.read_bytes()) for path in files)
    return folder / CASE_FILE


def imported_case(parent: Path, name: str, content: bytes) -> tuple[Path, list[str]]:
    """Gives remarks too. The upload itself is never written."""
    folder = _new_folder(parent, Path(name).stem)
    upload = folder / Path(name).name
    converted = import_case(upload, folder / CASE_FILE, DISK.with_unsaved(upload, content))
    said = [*(f"{each.location}: {each.message} {each.help}" for each in converted.faults), *converted.remarks]
    said = [line.replace(f"{folder.as_posix()}/", "") for line in said]
    if converted.faults:
        raise UsageError("\n".join(said))
    return folder / CASE_FILE, said


def _new_folder(parent: Path, title: str) -> Path:
    parent, stem, number = parent.expanduser().absolute(), name_for(title) or "case", 1
    while os.path.lexists(folder := parent / (stem if number == 1 else f"{stem}-{number}")):
        number += 1
    return folder


def _recent(recent: Path) -> list[str]:
    try:
        return [path for path in json.loads(recent.read_bytes()) if isinstance(path, str)]
    except (OSError, ValueError, TypeError):
        return []


def _described(paths: Iterator[Path] | list[Path]) -> Iterator[Json]:
    for path in filter(DISK.is_file, paths):
        fields = {"title": "", "kind": "", "intro": ""}
        with suppress(OSError, Unreadable):
            if isinstance(root := read_yaml(path.name, DISK.read_text(path)), Table):
                fields = {key: as_read(root.text_of(key) or "") for key in fields}
        yield {**fields, "path": str(path), "name": path.parent.name}
