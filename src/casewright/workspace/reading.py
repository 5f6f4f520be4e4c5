"""From a case's files, YAML or spreadsheets, to one document."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from casewright.findings.finding import Finding
from casewright.findings.source_rules import INVALID_FIELD
from casewright.findings.wording import did_you_mean_one_of, listed, quoted
from casewright.games.interface import Case
from casewright.source.files import DISK, Files
from casewright.source.includes import included_files, merge_includes
from casewright.source.limits import Allowance, Unreadable
from casewright.source.lock import read_lock
from casewright.source.model.case_fields import FORMAT, too_new
from casewright.source.model.source import Document, corrected
from casewright.source.model.validation import invalid_root
from casewright.source.names import canonical, fold, number_of
from casewright.source.tree import Node, Table, locate
from casewright.source.yaml.reader import read_yaml

if TYPE_CHECKING:
    from casewright.source.workbook.context import ReadContext, Remark

_GAMES = {
    "investigation": "casewright.games.investigation.case:InvestigationCase",
    "lineup": "casewright.games.lineup.case:LineupCase",
}
KINDS = tuple(_GAMES)
SPREADSHEET_SUFFIXES = (".xlsx", ".ods", ".csv", ".tsv")


def game(kind: str) -> type[Case]:
    found: type[Case] = resolve_name(_GAMES[kind])
    return found


class Read(NamedTuple):
    document: Document
    faults: list[Finding]
    remarks: list[Remark]
    workbook: ReadContext | None
    """What else was found in the main file, if that is a spreadsheet."""


def read_source(path: Path, files: Files = DISK) -> Read:
    """Raises `Unreadable` if the case's main file cannot be read, or a limit is exceeded."""
    reader = _Reader(files)
    root = reader.read(path)
    workbook = reader.last_workbook
    if not isinstance(root, Table):
        raise Unreadable(invalid_root(root))
    kind = kind_of(root)
    model_type = game(kind).model_type
    included, faults = included_files(root, path, files)
    root, more = merge_includes(
        root, included, model_type.includable, lambda file: reader.read(file, kind), model_type.check_size
    )
    faults += more + reader.faults
    model_type.check_size(root)
    numbers = overruled(read_lock(path, files), reader.numbers)
    is_whole = not faults and all(remark.is_meant for remark in reader.remarks)
    document = Document(path, files.folder_of(path), root, numbers, tuple(included), is_whole, files)
    return Read(document, faults, reader.remarks, workbook)


@dataclass
class _Reader:
    files: Files
    allowance: Allowance = field(default_factory=Allowance)
    faults: list[Finding] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    last_workbook: ReadContext | None = None

    def read(self, file: Path, included_in: str | None = None) -> Node:
        """`included_in` is the kind of the case that includes the file."""
        if file.suffix.lower() not in SPREADSHEET_SUFFIXES:
            text = self.files.read_text(file, self.allowance)
            return read_yaml(file.as_posix(), text, self.allowance, check_size=check_size)
        from casewright.source.workbook.context import ReadContext
        from casewright.source.workbook.reader import read_workbook

        layouts = [game(kind).workbook_layout() for kind in ([included_in] if included_in else KINDS)]
        self.last_workbook = ReadContext(self.allowance, self.faults, self.remarks, self.numbers, self.files)
        return read_workbook(file, layouts, self.last_workbook, is_included=bool(included_in))


def check_size(part: Table) -> None:
    """Stops a file that is far too long while it is read, when its kind may be yet to come."""
    for kind in KINDS:
        game(kind).model_type.check_size(part)


def overruled(locked: Mapping[str, int], stated: Mapping[str, int]) -> dict[str, int]:
    """A printed number that a sheet states outranks the lock file, both for its card and for its number."""
    taken = set(stated.values())
    return {name: number for name, number in locked.items() if number not in taken} | dict(stated)


def kind_of(root: Table) -> str:
    """Raises `Unreadable` unless this is a case that this casewright can read."""
    version = number_of(canonical(root.text_of("format") or ""))
    if version and version > FORMAT:
        refused = too_new(version)
        raise Unreadable(INVALID_FIELD.at(locate(root, ("format",)), "case", refused.message, refused.help))
    written = root.text_of("kind") or ""
    if fold(written) in KINDS:
        return fold(written)
    message = f"There is no kind of case called {quoted(written)}." if written else "This case has no `kind`."
    choices = listed([f"`kind: {kind}`" for kind in KINDS], "or")
    help = did_you_mean_one_of(written, KINDS, f"Write {choices}.")
    finding = INVALID_FIELD.at(locate(root, ("kind",)), "case", message, help)
    raise Unreadable(corrected(finding, help, root, ("kind",)))
