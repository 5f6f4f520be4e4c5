"""The cases that the open files belong to: reads each anew as it is typed, proves it, and publishes its findings."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

from lsprotocol import types

from casewright.findings.errors import UsageError, problem_text
from casewright.findings.finding import CheckResult, Finding, Location
from casewright.findings.source_rules import SYNTAX
from casewright.games.deadline import Deadline
from casewright.lsp.documents import Documents, Text
from casewright.workflows.checking import CheckRequest, further_findings
from casewright.workflows.checking.search import TEXT_SUFFIXES, find_cases, is_text_case
from casewright.workspace.loading import LoadResult, game, load, sound_part
from casewright.workspace.names import CaseNames, Named
from casewright.workspace.proving import Background
from casewright.workspace.workspace import Workspace

_QUIET_SECONDS = 0.15
"""A proof waits for a pause in the typing, since the next key would cancel it."""
_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "note": types.DiagnosticSeverity.Information,
}


@dataclass
class Version:
    """A case at one moment. Only its proof may put questions to the compiled case, which serves one thread."""

    workspace: Workspace
    documents: Documents
    findings: Sequence[Finding]
    """As many as are known by now."""
    deadline: Deadline
    is_settled: asyncio.Event = field(default_factory=asyncio.Event)
    explained: dict[Named, list[str]] = field(default_factory=dict)

    @cached_property
    def sound(self) -> LoadResult:
        return sound_part(self.workspace.loaded, self.workspace.files)

    @cached_property
    def names(self) -> CaseNames | None:
        return names_in(self.sound)

    def without_row(self, text: Text, row: int) -> LoadResult:
        """The row that is being typed is the likeliest fault, though the parser may blame the next."""
        if self.parses or row >= len(text.rows):
            return self.sound
        rows = [*text.rows[:row], re.sub(r"[^\r\n]", " ", text.rows[row]), *text.rows[row + 1 :]]
        files = self.documents.with_buffer(Path(text.name), "", 0, "".join(rows)).files
        return sound_part(load(self.workspace.path, files), files)

    @property
    def parses(self) -> bool:
        loaded = self.workspace.loaded
        return loaded.document is not None and all(each.rule != SYNTAX.name for each in loaded.findings)


def names_in(loaded: LoadResult) -> CaseNames | None:
    return CaseNames(game(loaded.kind), loaded.document.root) if loaded.kind and loaded.document else None


class OpenCase:
    def __init__(self, path: Path, cases: "Cases") -> None:
        self.path, self._cases = path, cases
        self.version: Version | None = None
        """None if the main file cannot be opened."""
        self.last_parsed: Version | None = None
        self.parts = {cases.documents.disk.real(path): path}
        """Its sources by their real paths, as of the last time that the main file parsed."""
        self.diagnostics: dict[str, list[types.Diagnostic]] = {}
        self._workspace = Workspace(path)
        self._background = Background(cases.request.seconds)
        self._due: asyncio.Handle | None = None

    def stop(self) -> None:
        self._background.cancel()
        if self.version:
            self.version.is_settled.set()
        if self._due:
            self._due.cancel()
        self._due = None

    def close(self) -> None:
        self.stop()
        self._background.close()

    def outdate(self) -> None:
        """It is read once the messages that have come in are handled, so keys that queued up cost one reading."""
        self.stop()
        self._due = asyncio.get_running_loop().call_soon(self.read)

    def latest(self) -> Version | None:
        if self._due:
            self.read()
        return self.version

    def read(self) -> None:
        self.stop()
        documents = replace(self._cases.documents)
        # A copy keeps the memory of proofs.
        workspace = self._workspace = copy(self._workspace)
        workspace.files = documents.files
        try:
            version = self.version = Version(workspace, documents, workspace.findings, self._background.next_version())
        except (OSError, UsageError) as error:
            top = types.Range(types.Position(0, 0), types.Position(0, 0))
            trouble = types.Diagnostic(top, problem_text(error), _SEVERITIES["error"], source="casewright")
            self.version, self.diagnostics = None, {documents.uri(self.path): [trouble]}
            self._cases.publish()
            return
        self.last_parsed = version if version.parses else self.last_parsed
        if document := (workspace.loaded if self.last_parsed else version.sound).document:
            self.parts = {documents.disk.real(each): each for each in (self.path, *document.included)}
        self._show(version, version.findings)
        if workspace.case:
            prove = partial(self._prove, version, asyncio.get_running_loop())
            self._background.run(prove, version.deadline, pause=_QUIET_SECONDS)
        else:
            version.is_settled.set()

    def _prove(self, version: Version, loop: asyncio.AbstractEventLoop) -> None:
        workspace, deadline, request = version.workspace, version.deadline, self._cases.request
        more = partial(further_findings, workspace, request)

        def soon(step: Callable[[], None]) -> None:
            with suppress(RuntimeError):  # The editor has gone.
                loop.call_soon_threadsafe(step)

        def tell(result: CheckResult, _has_repairs: bool) -> None:
            soon(partial(self._show, version, result.findings))

        with suppress(OSError, UsageError):  # A translation may go while it is read.
            self._background.check(workspace, deadline, tell, notes=request.notes, more=more)
        soon(version.is_settled.set)

    def _show(self, version: Version, findings: Sequence[Finding]) -> None:
        if not version.deadline.is_cancelled():
            version.findings = findings
            by_file = defaultdict(list)
            for place, diagnostic in _diagnostics(findings, version.documents):
                by_file[place.file].append(diagnostic)
            self.diagnostics = {version.documents.uri(file): own for file, own in by_file.items()}
            self._cases.publish()


def _diagnostics(findings: Sequence[Finding], documents: Documents) -> Iterator[tuple[Location, types.Diagnostic]]:
    causes = {each.as_cause: each for each in reversed(findings)}
    for finding in findings:
        place, cause = finding.location, finding.caused_by and causes.get(finding.caused_by)
        message = f"{f'{place.cell}: ' if place.cell else ''}{finding.message}\n{finding.help}".strip()
        severity = _SEVERITIES[finding.severity]
        diagnostic = types.Diagnostic(documents.range(place), message, severity, finding.rule, source="casewright")
        if cause:
            because = types.DiagnosticRelatedInformation(documents.location(cause.location), cause.message)
            diagnostic.related_information = [because]
        yield place, diagnostic


class Cases:
    def __init__(
        self, documents: Documents, request: CheckRequest, send: Callable[[types.PublishDiagnosticsParams], None]
    ) -> None:
        self.documents, self.request, self._send = documents, request, send
        self.open: dict[Path, OpenCase] = {}
        """By the real path of the main file."""
        self._sent: dict[str, tuple[int | None, list[types.Diagnostic]]] = {}

    def of(self, path: Path) -> list[OpenCase]:
        """Those that have this file as a source."""
        for case in self.open.values():
            case.latest()
        return self._owners(path)

    def _owners(self, path: Path) -> list[OpenCase]:
        real = self.documents.disk.real(path)
        return [case for case in self.open.values() if real in case.parts]

    def opened(self, path: Path) -> None:
        self._find(path)
        self.changed(path)

    def typed(self, path: Path) -> None:
        owners = self._owners(path)
        for case in owners:
            case.outdate()
        if path.suffix.lower() not in TEXT_SUFFIXES:
            self.changed(path)
        elif not owners and is_text_case(path, self.documents.files):
            self._find(path)

    def changed(self, path: Path) -> None:
        """Any file in its folder may be a case's picture, its lock or a new match for one of its patterns."""
        real = self.documents.disk.real(path)
        for main, case in self.open.items():
            if real.is_relative_to(main.parent) and (real == main or real not in self.open):
                case.outdate()

    def saved(self, paths: Sequence[Path]) -> None:
        if any(path.suffix.lower() in TEXT_SUFFIXES for path in paths):
            for buffer in self.documents.buffers.values():
                if not self._owners(buffer.path):
                    self._find(buffer.path)
        for path in paths:
            self.changed(path)

    def closed(self, path: Path) -> None:
        for main, case in list(self.open.items()):
            if case.parts.keys().isdisjoint(self.documents.buffers):
                self.open.pop(main).stop()
        self.changed(path)
        self.publish()

    def _find(self, path: Path) -> None:
        files = self.documents.files
        if path.suffix.lower() not in TEXT_SUFFIXES:
            return
        for main in find_cases([path], files, skip_unrelated=True).cases:
            if files.real(main) not in self.open and not files.is_compiled(main):
                # The editor would take the same file by another way for a second one.
                folder = next((each for each in path.parents if files.real(each) == main.parent), main.parent)
                case = self.open[files.real(main)] = OpenCase(folder / main.name, self)
                case.outdate()

    def publish(self) -> None:
        """What has changed, and for an open file each new version too. Two cases may share a file."""
        now: dict[str, list[types.Diagnostic]] = {uri: [] for uri in self._sent}
        for case in self.open.values():
            now = {buffer.uri: [] for real, buffer in self.documents.buffers.items() if real in case.parts} | now
            for uri, own in case.diagnostics.items():
                said = set(map(repr, now.setdefault(uri, [])))
                now[uri] += (each for each in own if not said or repr(each) not in said)
        versions = {each.uri: each.version for each in self.documents.buffers.values()}
        for uri, diagnostics in now.items():
            if self._sent.get(uri) != (versions.get(uri), diagnostics):
                self._sent[uri] = versions.get(uri), diagnostics
                self._send(types.PublishDiagnosticsParams(uri, diagnostics, versions.get(uri)))
