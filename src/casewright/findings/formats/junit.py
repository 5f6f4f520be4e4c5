"""Results as JUnit XML: a suite for each case, with a test for its verdict and one for each finding."""

import re
from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from casewright.findings.finding import CheckResult, Finding
from casewright.findings.formats.ci import defused, repository_path, whole_message
from casewright.findings.wording import printable


def write(results: Sequence[CheckResult], *, strict: bool = False) -> str:
    """A finding is a failure if it fails the command."""
    root = Element("testsuites", name="casewright")
    root.extend([_suite(result, ("error", "warning") if strict else ("error",)) for result in results])
    _tally(root)
    indent(root)
    # XML has no way to write these two, nor what `printable` replaces.
    document = re.sub("[\ufffe\uffff]", "\ufffd", printable(tostring(root, encoding="unicode")))
    return defused(f'<?xml version="1.0" encoding="UTF-8"?>\n{document}\n', "&#{code};")


def _suite(result: CheckResult, failing: tuple[str, ...]) -> Element:
    path = repository_path(result.path).as_posix()
    suite = Element("testsuite", name=path)
    seen = Counter[str]()
    for finding in result.findings:
        name = f"{finding.rule} {finding.subject}"
        seen[name] += 1
        # GitLab shows only one of the tests that share a name.
        unique = f"{name} ({seen[name]})" if seen[name] > 1 else name
        test = SubElement(suite, "testcase", classname=path, name=unique)
        _describe(test, finding, finding.severity in failing)
    verdict = SubElement(suite, "testcase", classname=path, name="solvable", file=path)
    if result.verdict != "solvable":
        # Not a failure: the finding behind the verdict is one already, unless the case ignores it.
        SubElement(verdict, "skipped", message=f"The verdict is {result.verdict}.")
    _tally(suite)
    return suite


def _describe(test: Element, finding: Finding, fails: bool) -> None:
    place = finding.location
    test.attrib.update(file=repository_path(place.file).as_posix(), line=str(place.line))
    if fails:
        body = SubElement(test, "failure", message=finding.message, type=finding.rule)
    else:
        body = SubElement(test, "system-out")
    body.text = f"{test.get('file')}:{place.line}:{place.column}: {finding.severity}: {whole_message(finding)}"


def _tally(parent: Element) -> None:
    for total, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
        parent.set(total, str(len(parent.findall(f".//{tag}"))))
