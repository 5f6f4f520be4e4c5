"""Brings a case in from another tool's file, or writes it out for one. The file's ending says which tool."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from casewright.findings.errors import UsageError
from casewright.findings.wording import listed
from casewright.games.interface import Case
from casewright.games.investigation.formats.twine.files import read_html, read_twee
from casewright.games.investigation.formats.twine.outline import outline
from casewright.render.tabletop import saved_object
from casewright.source.compiled import write_compiled
from casewright.source.files import DISK, Files
from casewright.source.includes import included_files
from casewright.source.limits import Unreadable
from casewright.source.tree import Table
from casewright.source.yaml.reader import read_yaml
from casewright.source.yaml.writer import write_yaml
from casewright.workflows.converting import Converted
from casewright.workflows.outputs import Output, write_file, write_files
from casewright.workflows.printing import PrintJob, untouched_outputs
from casewright.workspace.reading import SPREADSHEET_SUFFIXES


def import_case(path: Path, destination: Path, files: Files = DISK, *, force: bool = False) -> Converted:
    if destination.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f"A case is written as YAML. Name a file such as {destination / 'case.yaml'}.")
    parts = listed([part.as_posix() for part in _included_by(destination, files)])
    if destination.exists() and not force:
        stranded = f" What it includes would then be no part of the case: {parts}." if parts else ""
        raise UsageError(f"{destination} exists. Pass --force to replace it.{stranded}")
    try:
        if path.suffix.lower() in SPREADSHEET_SUFFIXES:
            from casewright.workflows.converting.spreadsheets import import_spreadsheet

            converted = import_spreadsheet(path, destination, files, force)
        else:
            converted = _import_story(path, destination, files, force)
    except Unreadable as error:
        return Converted([], [], (error.finding,))
    if parts and converted.written:
        remark = f"{destination} holds the whole case, and includes nothing. Edits do not count in {parts}."
        return replace(converted, remarks=[*converted.remarks, remark])
    return converted


def _included_by(case: Path, files: Files) -> list[Path]:
    try:
        root = read_yaml(case.as_posix(), files.read_text(case)) if case.is_file() else None
    except (Unreadable, OSError):
        return []
    return included_files(root, case, files)[0] if isinstance(root, Table) else []


def _import_story(path: Path, destination: Path, files: Files, force: bool) -> Converted:
    from casewright.workflows.converting import by_ending as twine

    if path.suffix.lower() not in twine.SUFFIXES:
        endings = listed([*SPREADSHEET_SUFFIXES, *twine.SUFFIXES], "or")
        raise UsageError(f"{path} cannot be imported. Save it as {endings}.")
    data, remarks = twine.read_story(path, files)
    write_file(destination, write_yaml(data), "source", force=force)
    return Converted([destination], remarks)


def export_case(case: Case, destination: Path, *, force: bool = False) -> Converted:
    if destination.suffix.lower() == ".xlsx":
        from casewright.workflows.converting.spreadsheets import export_workbook

        return export_workbook(case, destination, force)
    raise UsageError(f"{destination} must end in .xlsx for a workbook, or in .json for Tabletop Simulator.")


_READERS = {".twee": read_twee, ".tw": read_twee, ".html": read_html, ".htm": read_html}
SUFFIXES = tuple(_READERS)


def read_story(path: Path, files: Files) -> tuple[dict[str, Any], list[str]]:
    """The source, and what could not be carried over. Raises `Unreadable` for a file that holds no story."""
    text = files.read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    return outline(_READERS[path.suffix.lower()](path.as_posix(), text))


def export_tabletop(job: PrintJob, destination: Path, *, draft: bool = False, force: bool = False) -> Converted:
    """Writes the saved object, and its pictures into a folder beside it, from which those of an earlier export go."""
    case, folder = job.case, destination.with_name(f"{destination.stem}-pictures")
    # The game knows no relative path.
    saved = saved_object(job.printer, lambda name: (folder.resolve() / name).as_uri(), draft=draft)
    pictures = (Output(folder / name, png, "tabletop game") for name, png in saved.pictures.items())
    others = (path for path in sorted(folder.glob("*.png")) if path.name not in saved.pictures)
    stale = untouched_outputs(others, "tabletop game", case)
    write_files(
        [Output(destination, saved.text, "tabletop game"), *pictures], made_from=case, force=force, remove=stale
    )
    return Converted([destination, folder], [])


def compiled_text(case: Case, destination: Path) -> str:
    """The compiled case, as it must read if it is to lie at `destination`."""
    nodes: list[Any] = [{"id": node, **attributes} for node, attributes in case.graph.nodes(data=True)]
    edges: list[Any] = [{"source": a, "target": b, **attributes} for a, b, attributes in case.graph.edges(data=True)]
    return write_compiled(case.source, case.numbers, {"nodes": nodes, "edges": edges}, destination)
