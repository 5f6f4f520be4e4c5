"""Brings a case in from another tool's file, or writes it out for one. The file's ending says which tool."""

from dataclasses import replace
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.wording import listed
from casewright.games.interface import Case
from casewright.source.disk.files import DISK, Files
from casewright.source.includes import included_files
from casewright.source.limits import Unreadable
from casewright.source.tree import Table
from casewright.source.yaml_reader import read_yaml
from casewright.source.yaml_writer import write_yaml
from casewright.workflows.convert.converted import Converted
from casewright.workflows.files import write_file
from casewright.workflows.loading.reading import SPREADSHEET_SUFFIXES


def import_case(path: Path, destination: Path, files: Files = DISK, *, force: bool = False) -> Converted:
    if destination.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f"A case is written as YAML. Name a file such as {destination / 'case.yaml'}.")
    parts = listed([part.as_posix() for part in _included_by(destination, files)])
    if destination.exists() and not force:
        stranded = f" What it includes would then be no part of the case: {parts}." if parts else ""
        raise UsageError(f"{destination} exists. Pass --force to replace it.{stranded}")
    try:
        if path.suffix.lower() in SPREADSHEET_SUFFIXES:
            from casewright.workflows.convert.spreadsheets import import_spreadsheet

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
    from casewright.workflows.convert import twine

    if path.suffix.lower() not in twine.SUFFIXES:
        endings = listed([*SPREADSHEET_SUFFIXES, *twine.SUFFIXES], "or")
        raise UsageError(f"{path} cannot be imported. Save it as {endings}.")
    data, remarks = twine.read_story(path, files)
    write_file(destination, write_yaml(data), "source", force=force)
    return Converted([destination], remarks)


def export_case(case: Case, destination: Path, *, force: bool = False) -> Converted:
    if destination.suffix.lower() == ".xlsx":
        from casewright.workflows.convert.spreadsheets import export_workbook

        return export_workbook(case, destination, force)
    raise UsageError(f"{destination} must end in .xlsx for a workbook, or in .json for Tabletop Simulator.")
