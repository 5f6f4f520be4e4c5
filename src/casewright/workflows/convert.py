"""Brings a case in from another tool's file, or writes it out for one. The file's ending says which tool."""

from dataclasses import dataclass
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.source.yaml_writer import write_yaml
from casewright.workflows.files import write_file


@dataclass(frozen=True)
class Converted:
    written: list[Path]
    remarks: list[str]
    """What could not be carried over as it was."""


def import_case(path: Path, destination: Path, *, encoding: str | None = None, force: bool = False) -> Converted:
    """Raises `Unreadable` if the file cannot be read."""
    from casewright.workflows import twine

    if destination.exists() and not force:
        raise UsageError(f"{destination} exists. Pass --force to replace it.")
    data, remarks = twine.read_story(path, encoding)
    write_file(destination, write_yaml(data))
    return Converted([destination], remarks)


def export_case(case: Case, destination: Path) -> Converted:
    from casewright.workflows.tabletop import write_tabletop

    return Converted(write_tabletop(case, destination), [])
