"""Results for CI hosts, pinned to a repository's lines: GitHub annotations, JUnit XML and SARIF."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from textwrap import shorten
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from casewright.findings.finding import SEVERITIES, CheckResult, Finding, Location
from casewright.findings.formats.json import dumps
from casewright.findings.rule import Rule
from casewright.findings.wording import defused, printable

_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_LONGEST_MESSAGE = 4096
_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_LONGEST_DESCRIPTION = 960
"""GitHub takes 1,024 characters, doubled braces included."""
_MOST_RESULTS = 25_000
"""GitHub refuses a run that has more."""


def write_github(results: Sequence[CheckResult]) -> str:
    """Workflow commands, which become annotations on a pull request."""
    lines = [*map(_annotation, _causes_first(results)), *map(_verdict, results)]
    return "".join(f"{line}\n" for line in lines)


def _annotation(finding: Finding) -> str:
    place = finding.location
    properties: dict[str, object] = {"file": _repository_path(place.file).as_posix(), "line": place.line}
    properties |= {"col": place.column, "endColumn": place.column + place.width, "title": finding.rule}
    written = ",".join(f"{name}={_property(str(value))}" for name, value in properties.items())
    return f"::{_LEVELS[finding.severity]} {written}::{_data(_whole_message(finding)[:_LONGEST_MESSAGE])}"


def _verdict(result: CheckResult) -> str:
    line = f"Checked {_repository_path(result.path).as_posix()}: {result.verdict}. {result.remark}"
    return defused(" ".join(printable(line).split()))


def _data(value: str) -> str:
    return "%0A".join(printable(value).replace("%", "%25").splitlines())


def _property(value: str) -> str:
    return _data(value).replace(":", "%3A").replace(",", "%2C")


def write_junit(results: Sequence[CheckResult], *, strict: bool = False) -> str:
    """A suite for each case, with a test for its verdict and one for each finding, which fails if the command does."""
    root = Element("testsuites", name="casewright")
    root.extend([_suite(result, ("error", "warning") if strict else ("error",)) for result in results])
    _tally(root)
    indent(root)
    # XML has no way to write these two, nor what `printable` replaces.
    document = re.sub("[\ufffe\uffff]", "\ufffd", printable(tostring(root, encoding="unicode")))
    return defused(f'<?xml version="1.0" encoding="UTF-8"?>\n{document}\n', "&#{code};")


def _suite(result: CheckResult, failing: tuple[str, ...]) -> Element:
    path = _repository_path(result.path).as_posix()
    suite = Element("testsuite", name=path)
    seen = Counter[str]()
    for finding in result.findings:
        name = f"{finding.rule} {finding.subject}"
        seen[name] += 1
        # GitLab shows only one of the tests that share a name.
        unique = f"{name} ({seen[name]})" if seen[name] > 1 else name
        test = SubElement(suite, "testcase", classname=path, name=unique)
        _describe(test, finding, finding.severity in failing or finding.invalidates)
    verdict = SubElement(suite, "testcase", classname=path, name="solvable", file=path)
    if result.verdict != "solvable":
        # Not a failure: the finding behind the verdict is one already, unless the case ignores it.
        SubElement(verdict, "skipped", message=f"The verdict is {result.verdict}.")
    _tally(suite)
    return suite


def _describe(test: Element, finding: Finding, fails: bool) -> None:
    place = finding.location
    test.attrib.update(file=_repository_path(place.file).as_posix(), line=str(place.line))
    if fails:
        body = SubElement(test, "failure", message=finding.message, type=finding.rule)
    else:
        body = SubElement(test, "system-out")
    body.text = f"{test.get('file')}:{place.line}:{place.column}: {finding.severity}: {_whole_message(finding)}"


def _tally(parent: Element) -> None:
    for total, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
        parent.set(total, str(len(parent.findall(f".//{tag}"))))


def write_sarif(results: Sequence[CheckResult], rules: Mapping[str, Rule]) -> str:
    """SARIF 2.1.0, for code scanning and editors."""
    findings = _causes_first(results)
    cases = [{"path": _repository_path(each.path).as_posix(), "verdict": each.verdict} for each in results]
    run = {
        "tool": {
            "driver": {
                "name": "casewright",
                "version": version("casewright"),
                "rules": list(map(_rule, rules.values())),
            }
        },
        "columnKind": "unicodeCodePoints",
        "results": list(_results(findings[:_MOST_RESULTS], rules)),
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


def _results(findings: Sequence[Finding], rules: Iterable[str]) -> Iterator[dict[str, Any]]:
    indexes = {name: index for index, name in enumerate(rules)}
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
            "message": _message(_whole_message(finding)),
            "locations": [place],
            # `primaryLocationLineHash` is GitHub's own, which its upload works out from the file.
            "partialFingerprints": {"casewrightFinding/v1": f"{fingerprint}:{seen[fingerprint]}"},
        }


def _message(text: str) -> dict[str, str]:
    """In SARIF, `{0}` is a placeholder and `[text](target)` is a link."""
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("](", "] (")}


def _uri(file: str) -> str:
    path = _repository_path(file)
    return path.as_uri() if path.is_absolute() else quote(path.as_posix())


def _region(place: Location) -> dict[str, int]:
    end = place.column + place.width
    return {"startLine": place.line, "startColumn": place.column, "endLine": place.line, "endColumn": end}


def _causes_first(results: Sequence[CheckResult]) -> list[Finding]:
    """Across all cases, because a host keeps only the first few, and one case's consequences could fill them."""
    findings = (finding for result in results for finding in result.findings)
    return sorted(findings, key=lambda each: (each.caused_by is not None, SEVERITIES.index(each.severity)))


def _repository_path(file: str) -> Path:
    """Relative to the working folder, which in CI is the repository's root, if the file lies in it."""
    written = Path(printable(file))
    for path in (Path(os.path.normpath(written.absolute())), written.resolve()):
        if path.is_relative_to(Path.cwd()):
            return path.relative_to(Path.cwd())
    return written


def _whole_message(finding: Finding) -> str:
    """All that the text format says of a finding, less the source line."""
    lines = [finding.message, finding.help]
    if finding.location.cell:
        lines.append(f"In {finding.location}.")
    if cause := finding.caused_by:
        lines.append(f"This follows from {cause.rule} on {cause.subject}.")
    if isinstance(finding.repairs, tuple):
        lines += [f"Repair: `{each.field}: {each.value}` on {each.subject}." for each in finding.repairs]
    return printable("\n".join(filter(None, lines)))
