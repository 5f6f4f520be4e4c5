"""Which translations a case has, and where they lie. Every check asks, so this imports little."""

import re
from fnmatch import fnmatch
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.wording import listed, quoted
from casewright.source.files import Files
from casewright.source.model.case_fields import LANGUAGE_CODE, parse_language
from casewright.source.model.values import Refused


def language_code(written: str) -> str:
    try:
        return parse_language(written)
    except Refused:
        raise UsageError(f"{quoted(written)} is not a language code, such as `de` or `pt-BR`.") from None


def po_path(case_path: Path, language: str, files: Files) -> Path:
    """`pt-BR` also finds `case.pt_br.po`, on any file system."""
    existing = (path for code, path in translations_of(case_path, files).items() if code.lower() == language.lower())
    return next(existing, case_path.with_suffix(f".{language}.po"))


def existing_po_path(case_path: Path, language: str, files: Files) -> Path:
    """Raises `UsageError` if the case has no translation into this language."""
    path = po_path(case_path, language, files)
    if not files.is_file(path):
        others = list(translations_of(case_path, files))
        known = f"The case is translated into {listed(others)}. " if others else ""
        start = f"Start one with `casewright translate {case_path} --language {language}`."
        raise UsageError(f"There is no translation {path}. {known}{start}")
    return path


def translations_of(case_path: Path, files: Files) -> dict[str, Path]:
    """By language code, the PO files beside the case. A copy such as `case.de (old).po` is none."""
    named = (case_path.with_name(name) for name in files.names_in(case_path.parent) if fnmatch(name, "*.*.po"))
    beside = (path for path in named if Path(path.stem).stem == case_path.stem)
    by_code = {path.suffixes[-2][1:].replace("_", "-"): path for path in beside}
    return {code: files.held_inside(path) for code, path in by_code.items() if re.fullmatch(LANGUAGE_CODE, code)}
