"""Results as GitHub workflow commands, which become annotations on a pull request."""

from collections.abc import Sequence

from casewright.findings.finding import CheckResult, Finding
from casewright.findings.formats.ci import causes_first, defused, repository_path, whole_message
from casewright.findings.wording import printable

_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_LONGEST_MESSAGE = 4096


def write(results: Sequence[CheckResult]) -> str:
    lines = [*map(_annotation, causes_first(results)), *map(_verdict, results)]
    return "".join(f"{line}\n" for line in lines)


def _annotation(finding: Finding) -> str:
    place = finding.location
    properties: dict[str, object] = {"file": repository_path(place.file).as_posix(), "line": place.line}
    properties |= {"col": place.column, "endColumn": place.column + place.width, "title": finding.rule}
    written = ",".join(f"{name}={_property(str(value))}" for name, value in properties.items())
    return f"::{_LEVELS[finding.severity]} {written}::{_data(whole_message(finding)[:_LONGEST_MESSAGE])}"


def _verdict(result: CheckResult) -> str:
    line = f"Checked {repository_path(result.path).as_posix()}: {result.verdict}. {result.remark}"
    return defused(" ".join(printable(line).split()))


def _data(value: str) -> str:
    return "%0A".join(printable(value).replace("%", "%25").splitlines())


def _property(value: str) -> str:
    return _data(value).replace(":", "%3A").replace(",", "%2C")
