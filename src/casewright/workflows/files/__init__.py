"""The one way to write files: all or none, and never over someone's work."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.source.fields import files
from casewright.source.lock import lock_path
from casewright.workflows.files.replacing import replace_files
from casewright.workflows.files.stamps import Kind, provenance_of, stamped


class Output(NamedTuple):
    path: Path
    content: str | bytes
    kind: Kind


def write_file(
    path: Path, content: str | bytes, kind: Kind, *, made_from: Case | None = None, force: bool = False
) -> None:
    write_files([Output(path, content, kind)], made_from=made_from, force=force)


def write_files(
    outputs: Iterable[Output], *, made_from: Case | None = None, force: bool = False, remove: Iterable[Path] = ()
) -> list[Path]:
    """Writes all or none, with any missing folders, and gives the paths. Outputs may be made one by one.

    Raises `UsageError` for one that `check_replaceable` refuses. The files in `remove` go as the others arrive.
    """
    inputs = sources_of(made_from) if made_from else []

    def contents() -> Iterator[tuple[Path, bytes]]:
        for path, content, kind in outputs:
            check_replaceable(path, kind, inputs, force=force)
            # The name of a file may hold bytes that are no text.
            data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
            yield path, stamped(data, kind)

    return replace_files(contents(), remove)


def check_replaceable(path: Path, kind: Kind, inputs: Iterable[Path] = (), *, force: bool = False) -> None:
    """Raises `UsageError` if writing this file would lose something. Call it early to spare the user a long wait."""
    if not force and (objection := objection_to_replacing(path, kind, inputs)):
        raise UsageError(f"{path} {objection}. Choose another name for the output, or pass --force to replace it.")


def objection_to_replacing(path: Path, kind: Kind, inputs: Iterable[Path] = ()) -> str | None:
    """What would be lost, in words that follow the file's name. None for an untouched output of this kind."""
    if kind == "update" or not path.is_file():
        return None
    if is_among(path, inputs):
        return "is part of the case itself"
    if path.stat().st_size == 0:
        return None
    if kind == "source":
        return "is there already"
    provenance = provenance_of(path)
    if not provenance.kind:
        return f"is not a {kind} as casewright wrote it, and may hold someone's work"
    if kind != provenance.kind:
        return f"holds a {provenance.kind}, not a {kind}"
    return "has been edited since casewright wrote it" if provenance.is_edited else None


def sources_of(case: Case) -> list[Path]:
    """Every file that a case is made of, pictures and fonts included."""
    document = case.source.document
    texts = [document.path, *document.included, lock_path(document.path, document.files)]
    return [*(document.files.base / path for path in texts), *files(case.source.model)]


def is_among(path: Path, others: Iterable[Path]) -> bool:
    return path.exists() and any(other.exists() and path.samefile(other) for other in others)
