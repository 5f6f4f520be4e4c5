"""A case from a spreadsheet, and a workbook from a case."""

import filecmp
import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.finding import Location, in_reading_order
from casewright.findings.source_rules import DUPLICATE_ID, INVALID_FIELD
from casewright.games.interface import Case
from casewright.source.files import Files, relative
from casewright.source.limits import Unreadable
from casewright.source.lock import lock_path, read_lock, write_lock
from casewright.source.model.fields import files
from casewright.source.model.source import Document
from casewright.source.model.validation import validate
from casewright.source.names import number_of
from casewright.source.tree import unlocated
from casewright.source.workbook.reader import is_case_sheet
from casewright.source.workbook.writer import lay_out
from casewright.source.workbook.xlsx import write_xlsx
from casewright.source.yaml.writer import write_yaml
from casewright.workflows.converting import Converted
from casewright.workflows.outputs import Output, is_among, write_files
from casewright.workspace.reading import game, kind_of, overruled, read_source

_IMPLIED = {"format", "kind", "title"}


def export_workbook(case: Case, destination: Path, force: bool) -> Converted:
    model, document = case.source.model, case.source.document
    source = model.as_source(document.folder.root)
    source.pop("include", None)
    locked = {name: number for name, number in case.numbers.items() if document.numbers and not number_of(name)}
    try:
        pages = lay_out(source, locked, case.workbook_layout())
    except Unreadable as error:
        raise UsageError(f"A workbook could not be read back. {error.finding.message}") from None
    copies, remarks = _carried(files(model), document.folder.root, destination.parent)
    outputs = chain([Output(destination, write_xlsx(pages), "workbook")], copies)
    return Converted(write_files(outputs, made_from=case, force=force), remarks)


def import_spreadsheet(path: Path, destination: Path, disk: Files, force: bool) -> Converted:
    """Errors of the case are left for `check`. Only what YAML could not hold without a loss stops the import."""
    read = read_source(path, disk)
    document, case_type = read.document, game(kind_of(read.document.root))
    source, findings = validate(case_type.model_type, document)
    unclear = [stray.finding for stray in read.strays if not stray.fate]
    if faults := [*read.faults, *unclear, *(each for each in findings if each.rule == DUPLICATE_ID.name)]:
        return Converted([], [], in_reading_order(faults))
    layout = case_type.workbook_layout()
    if not is_case_sheet(document.root.location.sheet) and document.root.entries.keys() <= _IMPLIED:
        message, help = "This spreadsheet holds no card: it has only headings.", "See whether another sheet was meant."
        return Converted([], [], (INVALID_FIELD.at(Location(path.as_posix()), "case", message, help),))
    if is_among(destination, document.included):
        raise UsageError(f"{destination} is part of the case itself. Choose another name for the output.")
    lock, locked = lock_path(destination), read_lock(destination)
    numbers = overruled(locked, document.numbers)
    if not force and not locked.items() <= numbers.items():
        raise UsageError(f"{lock} holds other card numbers. Pass --force to change them.")
    outputs = [Output(destination, _case_text(document, layout.outline), "source")]
    if numbers != locked:
        outputs.append(Output(lock, write_lock(numbers), "update"))
    copies, kept = _carried(files(source.model) if source else (), path.parent, destination.parent)
    remarks = [f"{stray.finding.location}: {stray.finding.message} {stray.fate}" for stray in read.strays]
    if not any(document.root.get(deck) for deck in layout.decks):
        remarks.append(f"{path} holds no card, so the case has none yet.")
    return Converted(write_files(chain(outputs, copies), force=force), remarks + kept)


def _case_text(document: Document, outline: dict[str, str]) -> str:
    root = document.root
    data = {key.text or "": unlocated(value) for name, (key, value) in root.entries.items() if name != "include"}
    text = write_yaml(data)
    if is_case_sheet(root.location.sheet):
        return text
    missing = "\n".join(f"{key}: {sample}" for key, sample in outline.items() if key not in root.entries)
    lines = "".join(f"# {line}".rstrip() + "\n" for line in missing.splitlines())
    return f"{text}\n# To complete the case, fill in what it needs of these, and remove the `# ` before them.\n{lines}"


def _carried(paths: Iterable[Path], folder: Path, target: Path) -> tuple[Iterator[Output], list[str]]:
    """Copies of pictures and fonts below another folder, since a case cannot reach out of its own, and remarks."""
    copies, remarks = {}, []
    for path in sorted({path for path in paths if path.is_file()}):
        copy = target / relative(path, folder)
        if not os.path.lexists(copy):
            copies[copy] = path
        elif not copy.is_file() or not filecmp.cmp(path, copy, shallow=False):
            remarks.append(f"{copy} differs from {folder / relative(path, folder)}, and was not replaced.")
    return (Output(copy, path.read_bytes(), "source") for copy, path in copies.items()), remarks
