"""Brings a case in from another tool's file, or writes it out for one. The file's ending says which tool."""

import filecmp
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from casewright.findings.errors import UsageError
from casewright.findings.finding import Finding, Location, in_reading_order, mistakes_and_tasks
from casewright.findings.source_rules import DUPLICATE_ID, INVALID_FIELD
from casewright.findings.wording import listed
from casewright.games.interface import Case
from casewright.games.investigation.formats.twine.files import read_html, read_twee
from casewright.games.investigation.formats.twine.outline import outline
from casewright.render.tabletop import saved_object
from casewright.source.compiled import write_compiled
from casewright.source.files import DISK, Files, relative
from casewright.source.includes import included_files
from casewright.source.limits import Unreadable
from casewright.source.lock import lock_path, read_lock, write_lock
from casewright.source.model.validation import repeated_keys, validate
from casewright.source.names import number_of
from casewright.source.template import printed_files
from casewright.source.tree import Table, unlocated
from casewright.source.yaml.reader import read_yaml
from casewright.source.yaml.writer import write_yaml
from casewright.workflows.outputs import Output, is_among, leftovers, sources_of, write_file, write_files
from casewright.workflows.printing import PrintJob
from casewright.workspace.catalogue import RULES
from casewright.workspace.drafting import as_typed
from casewright.workspace.loading import SPREADSHEET_SUFFIXES, game, kind_of, overruled, read_source

_STORY_READERS = {".twee": read_twee, ".tw": read_twee, ".html": read_html, ".htm": read_html}
_IMPLIED = {"format", "kind", "title"}


@dataclass(frozen=True)
class Converted:
    written: list[Path]
    remarks: list[str]
    """What could not be carried over as it was."""
    faults: tuple[Finding, ...] = ()
    """Why nothing was written."""


def import_case(path: Path, destination: Path, files: Files = DISK, *, force: bool = False) -> Converted:
    if destination.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f"A case is written as YAML. Name a file such as {destination / 'case.yaml'}.")
    parts = listed([part.as_posix() for part in _included_by(destination, files)])
    if destination.exists() and not force:
        stranded = f" What it includes would then be no part of the case: {parts}." if parts else ""
        merging = f"To bring a workbook's edits into it, run `casewright merge {destination} {path}`. "
        advice = merging if path.suffix.lower() in SPREADSHEET_SUFFIXES else ""
        raise UsageError(f"{destination} exists. {advice}Pass --force to replace it.{stranded}")
    try:
        importer = _import_spreadsheet if path.suffix.lower() in SPREADSHEET_SUFFIXES else _import_story
        converted = importer(path, destination, files, force)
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
    if path.suffix.lower() not in _STORY_READERS:
        endings = listed([*SPREADSHEET_SUFFIXES, *_STORY_READERS], "or")
        raise UsageError(f"{path} cannot be imported. Save it as {endings}.")
    data, remarks = read_story(path, files)
    write_file(destination, write_yaml(data), "source", force=force)
    return Converted([destination], remarks)


def read_story(path: Path, files: Files) -> tuple[dict[str, Any], list[str]]:
    """The source, and what could not be carried over. Raises `Unreadable` for a file that holds no story."""
    text = files.read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    return outline(_STORY_READERS[path.suffix.lower()](path.as_posix(), text))


def _import_spreadsheet(path: Path, destination: Path, files: Files, force: bool) -> Converted:
    """Errors of the case are left for `check`. Only what YAML could not hold without a loss stops the import."""
    from casewright.source.workbook.reader import is_case_sheet

    read = read_source(path, files)
    document, case_type = read.document, game(kind_of(read.document.root))
    source, findings = validate(case_type.model_type, document, RULES)
    unclear = [remark.finding for remark in read.remarks if not remark.fate]
    if faults := [*read.faults, *unclear, *(each for each in findings if each.rule == DUPLICATE_ID.name)]:
        return Converted([], [], in_reading_order(faults))
    layout = case_type.workbook_layout()
    has_case_sheet = is_case_sheet(document.root.location.sheet)
    if not has_case_sheet and document.root.entries.keys() <= _IMPLIED:
        message, help = "This spreadsheet holds no card: it has only headings.", "See whether another sheet was meant."
        return Converted([], [], (INVALID_FIELD.at(Location(path.as_posix()), "case", message, help),))
    if is_among(destination, document.included):
        raise UsageError(f"{destination} is part of the case itself. Choose another name for the output.")
    lock, locked = lock_path(destination), read_lock(destination)
    numbers = overruled(locked, document.numbers)
    if not force and not locked.items() <= numbers.items():
        raise UsageError(f"{lock} holds other card numbers. Pass --force to change them.")
    outputs = [Output(destination, _case_text(document.root, {} if has_case_sheet else layout.outline), "source")]
    if numbers != locked:
        outputs.append(Output(lock, write_lock(numbers), "update"))
    copies, kept = carried(printed_files(source) if source else (), path.parent, destination.parent)
    remarks = [f"{remark.finding.location}: {remark.finding.message} {remark.fate}" for remark in read.remarks]
    if not any(document.root.get(deck) for deck in layout.decks):
        remarks.append(f"{path} holds no card, so the case has none yet.")
    return Converted(write_files(chain(outputs, copies), force=force), remarks + kept)


def _case_text(root: Table, outline: dict[str, str]) -> str:
    """The case in YAML and, in a comment, whatever of the outline it lacks."""
    data = {key.text or "": unlocated(value) for name, (key, value) in root.entries.items() if name != "include"}
    text = write_yaml(data)
    if not outline:
        return text
    missing = "\n".join(f"{key}: {sample}" for key, sample in outline.items() if key not in root.entries)
    lines = "".join(f"# {line}".rstrip() + "\n" for line in missing.splitlines())
    return f"{text}\n# To complete the case, fill in what it needs of these, and remove the `# ` before them.\n{lines}"


def export_case(case: Case, destination: Path, findings: Sequence[Finding] = (), *, force: bool = False) -> Converted:
    """`findings` are for a draft, whose workbook lists them. One that would lose something is not written."""
    if destination.suffix.lower() != ".xlsx":
        raise UsageError(f"{destination} must end in .xlsx for a workbook, or in .json for Tabletop Simulator.")
    document = case.source.document
    if (workbook := workbook_of(case, findings)) is None:
        return Converted([], [], tuple(findings))
    copies, remarks = carried(printed_files(case.source), document.folder.root, destination.parent)
    outputs = chain([Output(destination, workbook, "workbook")], copies)
    return Converted(write_files(outputs, made_from=case, force=force), remarks)


def workbook_of(case: Case, findings: Sequence[Finding]) -> bytes | None:
    """None for a draft of which a workbook would lose something."""
    from casewright.source.workbook.writer import write_workbook

    model, document = case.source.model, case.source.document
    if document.typed and (not document.is_whole or any(repeated_keys(type(model), document.typed))):
        return None
    source = as_typed(case.source)
    source.pop("include", None)
    locked = {name: number for name, number in case.numbers.items() if document.numbers and not number_of(name)}
    try:
        return write_workbook(source, locked, case.workbook_layout(), _to_mend(findings) if document.typed else ())
    except Unreadable as error:
        raise UsageError(f"A workbook could not be read back. {error.finding.message}") from None


def carried(paths: Iterable[Path], folder: Path, target: Path) -> tuple[Iterator[Output], list[str]]:
    """Copies of pictures and fonts below another folder, since a case cannot reach out of its own, and remarks."""
    copies, remarks = {}, []
    for path in sorted({path for path in paths if path.is_file()}):
        copy = target / relative(path, folder)
        if not os.path.lexists(copy):
            copies[copy] = path
        elif not copy.is_file() or not filecmp.cmp(path, copy, shallow=False):
            remarks.append(f"{copy} differs from {folder / relative(path, folder)}, and was not replaced.")
    return (Output(copy, path.read_bytes(), "source") for copy, path in copies.items()), remarks


def _to_mend(findings: Sequence[Finding]) -> list[list[str]]:
    mistakes, tasks = mistakes_and_tasks(findings)
    rows = [[each.subject, f"{each.message} {each.help}"] for each in mistakes]
    return rows + [["Still to write", task.words] for task in tasks]


def export_tabletop(job: PrintJob, destination: Path, *, draft: bool = False, force: bool = False) -> Converted:
    """Writes the saved object, and its pictures into a folder beside it, from which those of an earlier export go."""
    case, folder = job.case, destination.with_name(f"{destination.stem}-pictures")
    # The game knows no relative path.
    saved = saved_object(job.printer, lambda name: (folder.resolve() / name).as_uri(), draft=draft)
    pictures = (Output(folder / name, png, "tabletop game") for name, png in saved.pictures.items())
    others = (path for path in sorted(folder.glob("*.png")) if path.name not in saved.pictures)
    stale, _ = leftovers(dict.fromkeys(others, "tabletop game"), sources_of(case))
    write_files(
        [Output(destination, saved.text, "tabletop game"), *pictures], made_from=case, force=force, remove=stale
    )
    return Converted([destination, folder], [])


def compiled_text(case: Case, destination: Path) -> str:
    """The compiled case, as it must read if it is to lie at `destination`."""
    nodes: list[Any] = [{"id": node, **attributes} for node, attributes in case.graph.nodes(data=True)]
    edges: list[Any] = [{"source": a, "target": b, **attributes} for a, b, attributes in case.graph.edges(data=True)]
    return write_compiled(case.source, case.numbers, {"nodes": nodes, "edges": edges}, destination)
