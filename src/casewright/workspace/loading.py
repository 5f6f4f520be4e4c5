"""From a path to a compiled case: its files, YAML or spreadsheets, become one document, which is typed and compiled.

Every fault that can be seen on the way is a finding.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from casewright.findings.errors import UsageError
from casewright.findings.finding import Finding, Gap, Subject, in_reading_order
from casewright.findings.source_rules import INVALID_FIELD, SYNTAX, UNDECIDED
from casewright.findings.wording import did_you_mean_one_of, listed, quoted
from casewright.games.interface import Case
from casewright.source.editing.saved import SavedFile, Splice
from casewright.source.files import DISK, Files
from casewright.source.includes import included_files, merge_includes
from casewright.source.limits import Allowance, Unreadable
from casewright.source.lock import MOVED_NUMBER, read_lock
from casewright.source.model.case_fields import FORMAT, CaseFields, too_new
from casewright.source.model.fields import Fields, part_of
from casewright.source.model.source import Document, Source, corrected
from casewright.source.model.validation import invalid_root, validate
from casewright.source.names import canonical, fold, number_of
from casewright.source.text_files import TextFile
from casewright.source.tree import Node, Table, Trail, locate
from casewright.source.yaml.reader import read_yaml
from casewright.workspace.catalogue import RULES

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


def is_ignored(finding: Finding, model: CaseFields) -> bool:
    """By its subject, or by a part of that subject that has no name of its own, such as an extra card."""
    if finding.rule == UNDECIDED.name:
        return False
    return model.ignores(finding.rule, finding.subject) or any(
        finding.rule in part.ignore and model.subject_of(trail) == finding.subject
        for trail, part in _parts_along(model, finding.trail)
    )


def _parts_along(model: CaseFields, trail: Trail) -> Iterator[tuple[Trail, Fields]]:
    part: object = model
    for depth, step in enumerate(trail, 1):
        part = part_of(part, step)
        if isinstance(part, Fields):
            yield trail[:depth], part


def reported(case: Case, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The findings that the case does not `ignore`."""
    return tuple(each for each in findings if not is_ignored(each, case.source.model))


def moved_numbers(case: Case) -> Iterator[Finding]:
    source, locks = case.source, case.source.document.numbers
    if not locks:
        return
    for name, number in case.numbers.items():
        locked = locks.get(fold(name), number)
        if locked != number:
            section = next(key for key in source.model.includable if name in getattr(source.model, key))
            message = f"This card was locked as number {locked}, but now prints as {number}."
            help = f"Give card {locked} another id, or run `casewright number` to accept the change."
            yield source.finding(MOVED_NUMBER, (section, name), message, help, key=True)


CASE_FILE = "case.yaml"
_MOST_BROKEN_LINES = 20
_ENTRY = re.compile(r"([ \t]*+)[^\r\n]+(?:[\r\n]+\1 [^\r\n]*)*")
"""A line, with those that are indented below it."""


class LoadResult(NamedTuple):
    """A case as it was read. A faulty source is not an exception: its faults are findings."""

    path: Path
    kind: str | None
    case: Case | None
    """None if the verdict is `invalid`."""
    findings: tuple[Finding, ...]
    """Those that need no proof, before `ignore` is applied."""
    document: Document | None = None
    """None if the main file does not parse."""
    source: Source[CaseFields] | None = None
    """The case less its faulty values, even if it is invalid."""


def load(path: Path, files: Files = DISK, language: str | None = None) -> LoadResult:
    """Reads a case file, a folder, a spreadsheet or a compiled case. A bad request is an `OSError` or `UsageError`."""
    path = case_file(path, files)
    try:
        loaded = _load_compiled(path, files) if files.is_compiled(path) else _load_source(path, files)
    except Unreadable as error:
        return LoadResult(path, None, None, (error.finding,))
    return translated(loaded, language) if language else loaded


def case_file(path: Path, files: Files = DISK) -> Path:
    if not files.is_dir(path):
        return path
    if not files.is_file(path / CASE_FILE):
        raise UsageError(f"There is no {CASE_FILE} in {path}.")
    return files.held_inside(path / CASE_FILE)


def sound_part(loaded: LoadResult, files: Files) -> LoadResult:
    """The case as it reads without the lines that do not parse. What is left keeps its places."""
    for _ in range(_MOST_BROKEN_LINES):
        broken = next((each.location for each in loaded.findings if each.rule == SYNTAX.name), None)
        if broken is None or broken.excerpt is None or broken.cell or not files.is_file(Path(broken.file)):
            break
        saved = SavedFile.read(Path(broken.file), files)
        start = TextFile(broken.file, saved.text).position(broken.line, 1)
        entry = _ENTRY.match(saved.text, start)
        if entry is None:
            break
        files = files.with_unsaved(
            saved.path, saved.spliced([Splice(*entry.span(), re.sub(r"[^\r\n]", " ", entry[0]))])
        )
        loaded = load(loaded.path, files)
    return loaded


def compile_document(document: Document, findings: list[Finding]) -> LoadResult:
    """Types and compiles what was read. `findings` are the faults met while reading it."""
    kind = kind_of(document.root)
    source, faults = validate(game(kind).model_type, document, RULES)
    if source and any("[[" in text for _, text in source.texts):
        from casewright.source.model.live import fill

        source, unfilled = fill(source, partial(game(kind).live_values, source))
        faults += unfilled
    case, more = game(kind).compile(source) if source else (None, [])
    every = in_reading_order([*findings, *faults, *more, *(moved_numbers(case) if case else ())])
    if case is None or any(finding.invalidates for finding in every):
        # No later step can apply `ignore` to an invalid case.
        ignored = {each for each in every if source and is_ignored(each, source.model)}
        every = tuple(each for each in every if each.invalidates or each not in ignored)
        return LoadResult(document.path, kind, None, every, document, source)
    return LoadResult(document.path, kind, case, every, document, source)


def _load_source(path: Path, files: Files) -> LoadResult:
    read = read_source(path, files)
    faults = [*read.faults, *(remark.finding for remark in read.remarks if remark.is_reported)]
    loaded = compile_document(read.document, faults)
    # A cell that was refused is left blank in the tree, which is no second fault.
    refused = {fault.location for fault in read.faults if fault.location.cell}
    findings = tuple(each for each in loaded.findings if each.location not in refused or each in read.faults)
    if any(fault.rule == SYNTAX.name for fault in read.faults):
        # Nor is the lack of what an included file that cannot be read may hold.
        hidden = {Gap(Subject("case"), key) for key in game(kind_of(read.document.root)).model_type.includable}
        findings = tuple(each for each in findings if each.gap not in hidden)
    return loaded._replace(findings=findings)


def translated(loaded: LoadResult, language: str) -> LoadResult:
    from casewright.source.translation.languages import existing_po_path, language_code
    from casewright.source.translation.overlay import overlay
    from casewright.source.translation.po_file import read_po

    if loaded.case is None:
        return loaded
    language, source = language_code(language), loaded.case.source
    if language.lower() == source.model.language.lower():
        return loaded
    files = source.document.files
    try:
        po = read_po(existing_po_path(loaded.path, language, files), files)
        document, findings = overlay(source, loaded.case.unwritten(), po, language)
    except Unreadable as error:
        return LoadResult(loaded.path, loaded.kind, None, (error.finding,))
    return compile_document(document, [*loaded.findings, *findings])


def _load_compiled(path: Path, files: Files) -> LoadResult:
    from casewright.source.compiled import read_compiled

    document = read_compiled(path, files)
    game(kind_of(document.root)).model_type.check_size(document.root)
    if not _may_read_its_folder(document):
        document = replace(document, folder=files.folder_of(path))
    return compile_document(document, [])


def _may_read_its_folder(compiled: Document) -> bool:
    """Anyone can edit the `folder` of a compiled case, so one that lies elsewhere must still hold the source."""
    files = compiled.files
    folder, source = files.real(compiled.folder.root.absolute()), Path(compiled.root.location.file)
    if any(folder.is_relative_to(files.real(near)) for near in (compiled.path.parent, Path())):
        return True
    try:
        return files.is_file(source) and files.real(source).parent == folder and bool(read_source(source, files))
    except (OSError, Unreadable):
        return False
