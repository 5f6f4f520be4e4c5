"""The requests and notifications of the Language Server Protocol, and who answers each."""

import asyncio
import logging
import os
import sys
import threading
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from importlib.metadata import version as installed_version
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.io_ import StdoutWriter, run_async
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from casewright.findings.errors import UsageError, problem_text
from casewright.lsp.cases import Cases, OpenCase, Version, names_in
from casewright.lsp.changes import Renames, code_actions, is_within, renamed
from casewright.lsp.completion import Typing, completions, field_meaning
from casewright.lsp.documents import Documents, Text
from casewright.lsp.navigation import Index, how_soon
from casewright.source.editing.sites import Site
from casewright.source.names import caseless
from casewright.source.text_files import YamlFile
from casewright.source.tree import Table
from casewright.workflows.checking import CheckRequest
from casewright.workspace.loading import KINDS, SPREADSHEET_SUFFIXES, game
from casewright.workspace.names import CaseNames

_SECONDS_TO_HOVER = 1.0
_SECONDS_FOR_REPAIRS = 3.0
_WATCHED = "**/*.{yaml,yml,json,csv,tsv,xlsx,ods,lock,po,svg,png,jpg,jpeg}"


class Server(LanguageServer):
    request: CheckRequest
    cases: Cases
    renames: defaultdict[Path, Renames]


class Refusal(JsonRpcException):
    """The editor shows its message."""

    CODE = types.LSPErrorCodes.RequestFailed.value
    MESSAGE = ""


# Whole texts are sent, since pygls would apply a change by lines that end at a form feed too.
server = Server("casewright", installed_version("casewright"), types.TextDocumentSyncKind.Full)


def serve(request: CheckRequest) -> bool:
    """Until the editor says to stop, or closes the input. False if it says so without having shut the server down."""
    log = logging.getLogger("pygls.protocol.json_rpc")
    log.addFilter(lambda record: bool(record.exc_info and not isinstance(record.exc_info[1], Refusal)))
    # No library may read or write the protocol's streams.
    incoming, outgoing = os.dup(0), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # Each look at a file lets a proof in, and an answer would wait 5 ms for its turn every time.
    sys.setswitchinterval(0.0005)
    server.request = request
    server.protocol.set_writer(StdoutWriter(outgoing))
    try:
        asyncio.run(_listen(incoming))
    except SystemExit as stop:
        return not stop.code
    finally:
        for case in server.cases.open.values() if hasattr(server, "cases") else ():
            case.close()
    return True


async def _listen(incoming: int) -> None:
    """pygls's own reader takes one line at a time, and would let a case be read between any two waiting keys."""
    reader, loop = asyncio.StreamReader(), asyncio.get_running_loop()

    def pass_on() -> None:
        with suppress(RuntimeError):  # The loop has closed.
            while data := os.read(incoming, 2**20):
                loop.call_soon_threadsafe(reader.feed_data, data)
            loop.call_soon_threadsafe(reader.feed_eof)

    threading.Thread(target=pass_on, daemon=True).start()
    with suppress(asyncio.IncompleteReadError):
        await run_async(threading.Event(), reader, server.protocol, error_handler=server.report_server_error)


@dataclass(frozen=True)
class Asked:
    """The file that a request is about."""

    case: OpenCase
    version: Version
    text: Text
    """Under the name that the case has for it."""

    @property
    def index(self) -> Index | None:
        return Index(self.version.names, self.version.documents) if self.version.names else None

    @property
    def numbers(self) -> Mapping[str, int]:
        """A card that does not parse would move the others' numbers, so these are from when all did."""
        draft = self.case.last_parsed and self.case.last_parsed.workspace.draft
        return draft.numbers if draft else {}

    def typing(self, position: types.Position) -> Typing:
        version, last = self.version, self.case.last_parsed
        names = version.names if version.parses else None
        if names is None:
            rest = version.without_row(self.text, position.line)
            names = last.names if last and not (rest.document and rest.document.is_whole) else names_in(rest)
        # Until a new case has its `kind`, it is taken for one of the first.
        names = names or CaseNames(game(KINDS[0]), Table(YamlFile("", ""), 1, 1))
        return Typing(names, self.text, self.text.offset(position), self.text.name != self.case.path.as_posix())

    def site_at(self, position: types.Position) -> tuple[Index, Site, types.Range] | None:
        index, offset = self.index, self.text.offset(position)
        found = index and next(index.sites_between(self.text, offset, offset), None)
        return (index, found[0], self.text.between(*found[1:])) if index and found else None


def _path(uri: str) -> Path | None:
    return Path(path) if (path := to_fs_path(uri)) else None


def _asked(document: types.TextDocumentIdentifier) -> list[Asked]:
    """Once for each case that has the file."""
    if (path := _path(document.uri)) is None or path.suffix.lower() in SPREADSHEET_SUFFIXES:
        return []
    real = server.request.files.real(path)
    versions = ((case, case.version) for case in server.cases.of(path) if case.version)
    return [Asked(case, each, each.documents.text(case.parts[real].as_posix())) for case, each in versions]


def _named(
    document: types.TextDocumentIdentifier, position: types.Position
) -> list[tuple[Asked, Index, Site, types.Range]]:
    return [(asked, *found) for asked in _asked(document) if (found := asked.site_at(position))]


@server.feature(types.INITIALIZE)
def initialize(_params: types.InitializeParams) -> None:
    documents = Documents(server.request.files, server.workspace.position_codec)
    server.renames = defaultdict(Renames)
    server.cases = Cases(documents, server.request, server.text_document_publish_diagnostics)


@server.feature(types.INITIALIZED)
def initialized(_params: types.InitializedParams) -> None:
    abilities = server.client_capabilities.workspace
    if abilities and abilities.did_change_watched_files and abilities.did_change_watched_files.dynamic_registration:
        options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher(_WATCHED)])
        watching = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(types.RegistrationParams([watching]))


@server.feature(types.SHUTDOWN)
def shutdown(_params: None) -> None:
    for case in server.cases.open.values():
        case.stop()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def did_open(params: types.DidOpenTextDocumentParams) -> None:
    cases, item = server.cases, params.text_document
    if path := _path(item.uri):
        cases.documents = cases.documents.with_buffer(path, item.uri, item.version, item.text)
        cases.opened(path)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def did_change(params: types.DidChangeTextDocumentParams) -> None:
    cases, item = server.cases, params.text_document
    if (path := _path(item.uri)) and params.content_changes:
        cases.documents = cases.documents.with_buffer(path, item.uri, item.version, params.content_changes[-1].text)
        cases.typed(path)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def did_close(params: types.DidCloseTextDocumentParams) -> None:
    if path := _path(params.text_document.uri):
        server.cases.documents = server.cases.documents.without(path)
        server.cases.closed(path)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def did_save(params: types.DidSaveTextDocumentParams) -> None:
    server.cases.saved(list(filter(None, [_path(params.text_document.uri)])))


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def did_change_watched_files(params: types.DidChangeWatchedFilesParams) -> None:
    server.cases.saved(list(filter(None, (_path(each.uri) for each in params.changes))))


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["[", ":", ".", "("]))
def completion(params: types.CompletionParams) -> types.CompletionList | None:
    asked = next(iter(_asked(params.text_document)), None)
    return completions(asked.typing(params.position), asked.numbers) if asked else None


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def hover(params: types.HoverParams) -> types.Hover | None:
    lines, span = list[str](), None
    if named := _named(params.text_document, params.position):
        asked, index, site, span = named[0]
        lines, version = index.described(site, asked.numbers), asked.version
        if (thing := index.thing(site)) and version.workspace.case:
            if thing not in version.explained:
                deadline = version.deadline.part(_SECONDS_TO_HOVER)
                version.explained[thing] = await asyncio.to_thread(how_soon, version.workspace, thing, deadline)
            lines += version.explained[thing]
    lines = lines or [field_meaning(asked.typing(params.position)) for asked in _asked(params.text_document)[:1]]
    # Not Markdown, in which a case's own words would be markup.
    return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, "\n".join(lines)), span) if any(lines) else None


def _once(locations: list[types.Location]) -> list[types.Location] | None:
    return list({repr(each): each for each in locations}.values()) or None


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def definition(params: types.DefinitionParams) -> list[types.Location] | None:
    found = []
    for _, index, site, _ in _named(params.text_document, params.position):
        found += index.locations(filter(index.names.defines, index.uses(site)))
    return _once(found)


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
def references(params: types.ReferenceParams) -> list[types.Location] | None:
    found = []
    for _, index, site, _ in _named(params.text_document, params.position):
        wants_all = params.context.include_declaration
        found += index.locations(each for each in index.uses(site) if wants_all or not index.names.defines(each))
    return _once(found)


@server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(params: types.PrepareRenameParams) -> types.Range | None:
    return next(
        (span for _, index, site, span in _named(params.text_document, params.position) if index.thing(site)), None
    )


@server.feature(types.TEXT_DOCUMENT_RENAME)
def rename(params: types.RenameParams) -> types.WorkspaceEdit | None:
    for asked, index, site, _ in _named(params.text_document, params.position):
        if thing := index.thing(site):
            documents = replace(server.cases.documents)
            try:
                server.renames[asked.case.path].check_saved(index.names, documents)
                changed = renamed(asked.case.path, documents.files, thing, params.new_name)
                server.renames[asked.case.path].note(changed, thing.sort, params.new_name, documents)
                return documents.edit(changed, server.client_capabilities)
            except (OSError, UsageError) as error:
                raise Refusal(problem_text(error)) from None
    return None


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
async def code_action(params: types.CodeActionParams) -> list[types.CodeAction]:
    actions: dict[str, types.CodeAction] = {}
    for version, text in ((each.version, each.text) for each in _asked(params.text_document)):
        offered = partial(code_actions, version, text, params.range, server.client_capabilities)
        found = list(offered())
        # Repairs come after their findings, and whoever asks at one would be told that there is none.
        if not found and any(is_within(each.location, text, params.range) for each in version.findings):
            with suppress(TimeoutError):
                await asyncio.wait_for(version.is_settled.wait(), _SECONDS_FOR_REPAIRS)
            found = [] if version.deadline.is_cancelled() else list(offered())
        actions |= {each.title: each for each in found}
    return list(actions.values())


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def document_symbol(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol] | None:
    asked = next(iter(_asked(params.text_document)), None)
    index = asked and asked.index
    return sorted(index.outline(asked.text), key=lambda each: each.range.start) if asked and index else None


@server.feature(types.WORKSPACE_SYMBOL)
def workspace_symbol(params: types.WorkspaceSymbolParams) -> list[types.SymbolInformation]:
    found = []
    for case in server.cases.open.values():
        if (version := case.latest()) and version.names:
            index = Index(version.names, version.documents)
            for thing, key in index.symbols():
                name = f"{thing.name}: {thing.title}" if thing.title else thing.name
                if caseless(params.query) in caseless(name):
                    place = version.documents.location(key.location)
                    found.append(types.SymbolInformation(location=place, name=name, kind=index.kind(thing)))
    return found


@server.command("casewright.mainFile")
def main_file(uri: str) -> str | None:
    """Of the case that a file belongs to, for opening it in the studio."""
    return next((str(asked.case.path) for asked in _asked(types.TextDocumentIdentifier(uri))), None)


@server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
def inlay_hint(params: types.InlayHintParams) -> list[types.InlayHint] | None:
    asked = next(iter(_asked(params.text_document)), None)
    if not asked or not (index := asked.index):
        return None
    start, end = map(asked.text.offset, (params.range.start, params.range.end))
    return sorted(index.hints(asked.text, start, end, asked.numbers), key=lambda each: each.position)
