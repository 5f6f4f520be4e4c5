"""What the formats that are pinned to a repository's lines have in common."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from casewright.findings.finding import SEVERITIES, CheckResult, Finding
from casewright.findings.wording import printable


def causes_first(results: Sequence[CheckResult]) -> list[Finding]:
    """Across all cases, because a host keeps only the first few, and one case's consequences could fill them."""
    findings = (finding for result in results for finding in result.findings)
    return sorted(findings, key=lambda each: (each.caused_by is not None, SEVERITIES.index(each.severity)))


def repository_path(file: str) -> Path:
    """Relative to the working folder, which in CI is the repository's root, if the file lies in it."""
    written = Path(printable(file))
    for path in (Path(os.path.normpath(written.absolute())), written.resolve()):
        if path.is_relative_to(Path.cwd()):
            return path.relative_to(Path.cwd())
    return written


def whole_message(finding: Finding) -> str:
    """All that the text format says of a finding, less the source line."""
    lines = [finding.message, finding.help]
    if finding.location.cell:
        lines.append(f"In {finding.location}.")
    if cause := finding.caused_by:
        lines.append(f"This follows from {cause.rule} on {cause.subject}.")
    if isinstance(finding.repairs, tuple):
        lines += [f"Repair: `{each.field}: {each.value}` on {each.subject}." for each in finding.repairs]
    return printable("\n".join(filter(None, lines)))


_COMMAND = re.compile(r"(?P<lead>(?:^|\r)(?:[^\S\n]|\x1b\[[0-9;]*m)*:)(?P<colon>:)|(?<=#)#(?=(?:vso)?\[)", re.MULTILINE)


def defused(text: str, escape: str = " {character}") -> str:
    """Rewrites the second character of each command. A format that can spell it otherwise passes that `escape`."""

    def rewritten(command: re.Match[str]) -> str:
        character = command["colon"] or "#"
        return (command["lead"] or "") + escape.format(character=character, code=ord(character))

    return _COMMAND.sub(rewritten, text)
