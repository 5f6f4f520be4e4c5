"""Writes a case's translation file, and reads the case through it."""

from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from casewright.findings.errors import UsageError
from casewright.findings.wording import listed, quoted
from casewright.games.interface import Case
from casewright.source.case_fields import Language
from casewright.source.limits import Unreadable
from casewright.source.text import references
from casewright.source.translation.matching import Text, case_texts, match
from casewright.source.translation.overlay import overlay
from casewright.source.translation.po_file import Entry, read_po, write_po
from casewright.workflows.files import write_file
from casewright.workflows.loading.load import LoadResult, compile_document


@dataclass(frozen=True)
class Progress:
    """How far a translation has come, counted in texts."""

    path: Path
    done: int
    outdated: int
    missing: int


def translated(loaded: LoadResult, language: str) -> LoadResult:
    """The case with the texts of its PO file. Raises `UsageError` if it has none for this language."""
    if loaded.case is None:
        return loaded
    language, source = _language_code(language), loaded.case.source
    if language.lower() == source.model.language.lower():
        return loaded
    path = _po_path(loaded.path, language)
    if not path.exists():
        others = list(_translations(loaded.path))
        known = f"The case is translated into {listed(others)}. " if others else ""
        start = f"Start one with `casewright translate {loaded.path} --language {language}`."
        raise UsageError(f"There is no translation {path}. {known}{start}")
    try:
        document, findings = overlay(source, read_po(path), language)
    except Unreadable as error:
        return LoadResult(loaded.path, loaded.kind, None, (error.finding,))
    return compile_document(document, [*loaded.findings, *findings])


def update_translation(case: Case, language: str) -> Progress:
    """Brings the PO file in step with the case. Raises `Unreadable` rather than replace one that it cannot read."""
    language = _language_code(language)
    if language.lower() == case.source.model.language.lower():
        raise UsageError(f"The case is written in `{language}` already. If it is not, set its `language:`.")
    path = _po_path(case.source.document.path, language)
    old = read_po(path) if path.exists() else None
    wanted = case_texts(case.source)
    kept, spare = match(wanted, old.entries if old else ())
    entries = [replace(kept.get(text) or Entry(text.place, text.original), hints=_hints(text)) for text in wanted]
    retired = [replace(entry, is_obsolete=True, hints=()) for entry in spare]
    write_file(path, write_po(entries + retired, language, old.header if old else None), "update")
    done = sum(entry.is_done for entry in entries)
    missing = sum(not entry.translation.strip() for entry in entries)
    return Progress(path, done, len(entries) - done - missing, missing)


def _hints(text: Text) -> tuple[str, ...]:
    names = dict.fromkeys(references(text.original))
    return tuple(f"Keep [[{name}]] as it is: it prints as a card's number." for name in names)


def _language_code(written: str) -> str:
    try:
        return TypeAdapter[str](Language).validate_python(written)
    except ValidationError:
        raise UsageError(f"{quoted(written)} is not a language code, such as `de` or `pt-BR`.") from None


def _po_path(case_path: Path, language: str) -> Path:
    """`pt-BR` also finds `case.pt_br.po`, on any file system."""
    existing = (path for code, path in _translations(case_path).items() if code.lower() == language.lower())
    return next(existing, case_path.with_suffix(f".{language}.po"))


def _translations(case_path: Path) -> dict[str, Path]:
    beside = (path for path in sorted(case_path.parent.glob("*.*.po")) if Path(path.stem).stem == case_path.stem)
    return {path.suffixes[-2][1:].replace("_", "-"): path for path in beside}
