"""Writes a case's translation file."""

from dataclasses import dataclass, replace
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.source.translation.matching import match
from casewright.source.translation.po_file import Entry, read_po, write_po
from casewright.source.translation.texts import case_texts
from casewright.workflows.files import write_file
from casewright.workflows.loading.translations import language_code, po_path


@dataclass(frozen=True)
class Progress:
    """How far a translation has come, counted in texts."""

    path: Path
    done: int
    outdated: int
    missing: int


def update_translation(case: Case, language: str) -> Progress:
    """Brings the PO file in step with the case. Raises `Unreadable` rather than replace one that it cannot read."""
    language = language_code(language)
    if language.lower() == case.source.model.language.lower():
        raise UsageError(f"The case is written in `{language}` already. If it is not, set its `language:`.")
    path = po_path(case.source.document.path, language, case.source.document.files)
    old = read_po(path) if path.exists() else None
    wanted = case_texts(case.source, case.unwritten())
    kept, spare = match(wanted, old.entries if old else ())
    entries = [replace(kept.get(text) or Entry(text.place, text.original), hints=text.hints) for text in wanted]
    retired = [replace(entry, is_obsolete=True, hints=()) for entry in spare]
    write_file(path, write_po(entries + retired, language, old.header if old else None), "update")
    counted = [
        each for each, text in zip(entries, wanted, strict=True) if each.translation.strip() or not text.is_optional
    ]
    done = sum(entry.is_done for entry in counted)
    missing = sum(not entry.translation.strip() for entry in counted)
    return Progress(path, done, len(counted) - done - missing, missing)
