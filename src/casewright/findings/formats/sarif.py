"""Results as SARIF 2.1.0, for code scanning and editors."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from textwrap import shorten
from typing import Any
from urllib.parse import quote

from casewright.findings.catalogue import RULES
from casewright.findings.finding import CheckResult, Finding, Location
from casewright.findings.formats.ci import causes_first, repository_path, whole_message
from casewright.findings.formats.json import dumps
from casewright.findings.rule import Rule

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_LONGEST_DESCRIPTION = 960
"""GitHub takes 1,024 characters, doubled braces included."""
_MOST_RESULTS = 25_000
"""GitHub refuses a run that has more."""


def write(results: Sequence[CheckResult]) -> str:
    findings = causes_first(results)
    cases = [{"path": repository_path(each.path).as_posix(), "verdict": each.verdict} for each in results]
    run = {
        "tool": {
            "driver": {
                "name": "casewright",
                "version": version("casewright"),
                "rules": list(map(_rule, RULES.values())),
            }
        },
        "columnKind": "unicodeCodePoints",
        "results": list(_results(findings[:_MOST_RESULTS])),
        "properties": {"cases": cases, "omittedResults": len(findings[_MOST_RESULTS:])},
    }
    return dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.name,
        "shortDescription": _message(rule.summary),
        "fullDescription": _message(shorten(rule.explanation, _LONGEST_DESCRIPTION, placeholder="…")),
        "help": _message(f"{rule.explanation}\n\n`casewright explain {rule.name}` shows an example."),
        "defaultConfiguration": {"level": rule.severity},
    }


def _results(findings: Sequence[Finding]) -> Iterator[dict[str, Any]]:
    indexes = {name: index for index, name in enumerate(RULES)}
    seen = Counter[str]()
    for finding in findings:
        uri = _uri(finding.location.file)
        # No line number goes into it, so an alert keeps its history when its lines move.
        fingerprint = hashlib.sha256(ascii((uri, finding.rule, finding.subject)).encode()).hexdigest()[:16]
        seen[fingerprint] += 1
        place = {
            "physicalLocation": {"artifactLocation": {"uri": uri}, "region": _region(finding.location)},
            "logicalLocations": [{"fullyQualifiedName": finding.subject}],
        }
        yield {
            "ruleId": finding.rule,
            "ruleIndex": indexes[finding.rule],
            "level": finding.severity,
            "message": _message(whole_message(finding)),
            "locations": [place],
            # `primaryLocationLineHash` is GitHub's own, which its upload works out from the file.
            "partialFingerprints": {"casewrightFinding/v1": f"{fingerprint}:{seen[fingerprint]}"},
        }


def _message(text: str) -> dict[str, str]:
    """In SARIF, `{0}` is a placeholder and `[text](target)` is a link."""
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("](", "] (")}


def _uri(file: str) -> str:
    path = repository_path(file)
    return path.as_uri() if path.is_absolute() else quote(path.as_posix())


def _region(place: Location) -> dict[str, int]:
    end = place.column + place.width
    return {"startLine": place.line, "startColumn": place.column, "endLine": place.line, "endColumn": end}
