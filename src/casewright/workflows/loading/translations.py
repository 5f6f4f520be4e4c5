"""Where a case's translations lie."""

from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from casewright.findings.errors import UsageError
from casewright.findings.wording import listed, quoted
from casewright.source.case_fields import Language
from casewright.source.paths import held_inside


def language_code(written: str) -> str:
    try:
        return TypeAdapter[str](Language).validate_python(written)
    except ValidationError:
        raise UsageError(f"{quoted(written)} is not a language code, such as `de` or `pt-BR`.") from None


def po_path(case_path: Path, language: str) -> Path:
    """`pt-BR` also finds `case.pt_br.po`, on any file system."""
    existing = (path for code, path in translations_of(case_path).items() if code.lower() == language.lower())
    return next(existing, case_path.with_suffix(f".{language}.po"))


def existing_po_path(case_path: Path, language: str) -> Path:
    """Raises `UsageError` if the case has no translation into this language."""
    path = po_path(case_path, language)
    if not path.exists():
        others = list(translations_of(case_path))
        known = f"The case is translated into {listed(others)}. " if others else ""
        start = f"Start one with `casewright translate {case_path} --language {language}`."
        raise UsageError(f"There is no translation {path}. {known}{start}")
    return path


def translations_of(case_path: Path) -> dict[str, Path]:
    """By language code, the PO files beside the case. A copy such as `case.de (old).po` is none."""
    beside = (path for path in sorted(case_path.parent.glob("*.*.po")) if Path(path.stem).stem == case_path.stem)
    by_code = {path.suffixes[-2][1:].replace("_", "-"): path for path in beside}
    return {code: held_inside(path) for code, path in by_code.items() if _is_language(code)}


def _is_language(code: str) -> bool:
    try:
        return bool(language_code(code))
    except UsageError:
        return False
