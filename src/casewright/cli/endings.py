"""The ending of `-o` says what to write, so a wrong one is refused before any work is done."""

from collections.abc import Sequence
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.wording import listed

PAGE = (".html", ".htm")


def ending_of(output: Path, endings: Sequence[str], advice: str = "") -> str:
    if output.suffix.lower() not in endings:
        raise UsageError(f"{output} must end in {listed(endings, 'or')}. {advice}".strip())
    return output.suffix.lower()
