"""From a path to a compiled case, with every fault that can be seen on the way."""

from dataclasses import dataclass
from pathlib import Path

from casewright.findings.catalogue.source import INVALID_FIELD
from casewright.findings.errors import UsageError
from casewright.findings.finding import Finding, in_reading_order
from casewright.findings.wording import did_you_mean, listed, quoted
from casewright.games.interface import Case
from casewright.source.case_fields import FORMAT
from casewright.source.compiled import Graph, GraphEdge, damaged, is_compiled, read_compiled, write_compiled
from casewright.source.decoding import is_encoding, read_text
from casewright.source.includes import included_files, merge_includes
from casewright.source.limits import Allowance, Unreadable
from casewright.source.lock import read_lock
from casewright.source.names import canonical, fold, number_of
from casewright.source.paths import Folder
from casewright.source.source import Document
from casewright.source.tree import Node, Table, locate
from casewright.source.validation import invalid_root, validate
from casewright.source.yaml_reader import read_yaml
from casewright.workflows.games import KINDS, game

CASE_FILE = "case.yaml"


@dataclass(frozen=True)
class Loaded:
    """A case as it was read. A faulty source is not an exception: its faults are findings."""

    path: Path
    kind: str | None
    case: Case | None
    """None if the verdict is `invalid`."""
    findings: tuple[Finding, ...]
    """Those that need no proof, before `ignore` is applied."""


def load(path: Path, *, encoding: str | None = None, language: str | None = None) -> Loaded:
    """Reads a case file, a case folder or a compiled case. Raises `OSError` or `UsageError` for a bad request."""
    if encoding and not is_encoding(encoding):
        raise UsageError(f"There is no encoding {quoted(encoding)}. Try a name such as windows-1252 or koi8-r.")
    path = case_file(path)
    try:
        loaded = _load_compiled(path) if is_compiled(path) else _load_source(path, encoding)
    except Unreadable as error:
        return Loaded(path, None, None, (error.finding,))
    if language and loaded.case:
        from casewright.workflows.translate import translated

        return translated(loaded, language)
    return loaded


def case_file(path: Path) -> Path:
    if not path.is_dir():
        return path
    if not (path / CASE_FILE).is_file():
        raise UsageError(f"There is no {CASE_FILE} in {path}.")
    return path / CASE_FILE


def compile_document(document: Document, findings: list[Finding]) -> Loaded:
    """Types and compiles what was read. `findings` are the faults met while reading it."""
    kind = _kind_of(document.root)
    source, faults = validate(game(kind).model_type, document)
    case, more = game(kind).compile(source) if source else (None, [])
    every = in_reading_order([*findings, *faults, *more])
    if case is None or any(finding.invalidates for finding in every):
        # No later step can apply `ignore` to an invalid case.
        shown = (
            each for each in every if each.invalidates or not (source and source.model.ignores(each.rule, each.subject))
        )
        return Loaded(document.path, kind, None, tuple(shown))
    return Loaded(document.path, kind, case, every)


def compiled_text(case: Case, destination: Path) -> str:
    """The compiled case, as it must read if it is to lie at `destination`."""
    return write_compiled(case.source, case.numbers, _graph_json(case), destination)


def _load_source(path: Path, encoding: str | None) -> Loaded:
    allowance = Allowance()

    def read(file: Path) -> Node:
        return read_yaml(file.as_posix(), read_text(file, encoding, allowance), allowance)

    root = read(path)
    if not isinstance(root, Table):
        raise Unreadable(invalid_root(root))
    model_type = game(_kind_of(root)).model_type
    files, findings = included_files(root, path)
    root, faults = merge_includes(root, files, model_type.includable, read)
    findings += faults
    model_type.check_size(root)
    document = Document(
        path, Folder(path.parent, path.parent), root, read_lock(path), tuple(files), is_whole=not findings
    )
    return compile_document(document, findings)


def _load_compiled(path: Path) -> Loaded:
    document, graph = read_compiled(path)
    game(_kind_of(document.root)).model_type.check_size(document.root)
    loaded = compile_document(document, [])
    # Proofs start from the source within, so an edit to the graph alone would be ignored in silence.
    if loaded.case and _shape(graph) != _shape(_graph_json(loaded.case)):
        raise damaged(path, "its graph does not match its source")
    return loaded


def _kind_of(root: Table) -> str:
    """Raises `Unreadable` unless this is a case that this casewright can read."""
    version = number_of(canonical(root.text_of("format") or ""))
    if version and version > FORMAT:
        message = f"This case is in format {version}, and this casewright reads format {FORMAT}."
        raise Unreadable(INVALID_FIELD.at(locate(root, ("format",)), "case", message, "Please upgrade casewright."))
    written = root.text_of("kind") or ""
    if fold(written) in KINDS:
        return fold(written)
    message = f"There is no kind of case called {quoted(written)}." if written else "This case has no `kind`."
    choices = listed([f"`kind: {kind}`" for kind in KINDS], "or")
    help = did_you_mean(written, KINDS, f"Write {choices}.")
    raise Unreadable(INVALID_FIELD.at(locate(root, ("kind",)), "case", message, help))


def _graph_json(case: Case) -> Graph:
    return Graph(
        nodes=[{"id": node, **attributes} for node, attributes in case.graph.nodes(data=True)],  # type: ignore[typeddict-item]
        edges=[GraphEdge(source=a, target=b, role=data["role"]) for a, b, data in case.graph.edges(data=True)],
    )


def _shape(graph: Graph) -> tuple[object, ...]:
    edges = {(edge["source"], edge["target"], edge["role"]) for edge in graph["edges"]}
    return {node["id"]: node for node in graph["nodes"]}, edges
