"""Writes a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.source.fields import files
from casewright.source.lock import lock_path


def write_file(path: Path, content: str | bytes, *, made_from: Case | None = None) -> None:
    """Makes missing folders too. It refuses to replace any file that `made_from` was read from."""
    if made_from and is_among(path, sources_of(made_from)):
        raise UsageError(f"{path} is part of the case itself. Choose another name for the output.")
    # The name of a file may hold bytes that are no text.
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    if path.exists() and not path.is_file():
        # A pipe or a device cannot be replaced, and a folder fails here with the right message.
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".casewright-{secrets.token_hex(6)}.tmp")
    try:
        if not target.parent.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def sources_of(case: Case) -> list[Path]:
    """Every file that a case is made of, pictures and fonts included."""
    document = case.source.document
    return [document.path, *document.included, lock_path(document.path), *files(case.source.model)]


def is_among(path: Path, others: Iterable[Path]) -> bool:
    return path.exists() and any(other.exists() and path.samefile(other) for other in others)
