"""Results as JSON, for scripts. Fields may be added, but never renamed or removed."""

import json
from collections.abc import Sequence
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from casewright.findings.finding import CheckResult, Finding, Location, Severity, Verdict
from casewright.findings.wording import defused


class PlaceJson(TypedDict):
    file: str
    line: int
    column: int
    sheet: NotRequired[str]
    cell: NotRequired[str]


class CauseJson(TypedDict):
    rule: str
    subject: str


class RepairJson(TypedDict):
    subject: str
    field: str
    value: str


class FindingJson(PlaceJson):
    rule: str
    severity: Severity
    subject: str
    message: str
    help: str
    caused_by: CauseJson | None
    repairs: NotRequired[list[RepairJson] | None]


class CaseJson(TypedDict):
    path: str
    kind: str | None
    verdict: Verdict
    findings: list[FindingJson]


class CheckJson(TypedDict):
    format: Literal[1]
    cases: list[CaseJson]


def write(results: Sequence[CheckResult]) -> str:
    cases = [
        CaseJson(path=each.path, kind=each.kind, verdict=each.verdict, findings=list(map(finding_json, each.findings)))
        for each in results
    ]
    return dumps(CheckJson(format=1, cases=cases))


def dumps(data: object) -> str:
    return defused(json.dumps(data, ensure_ascii=False, indent=2), r"\u{code:04x}") + "\n"


def finding_json(finding: Finding) -> FindingJson:
    cause = finding.caused_by
    data: dict[str, object] = {
        "rule": finding.rule,
        "severity": finding.severity,
        "subject": finding.subject,
        "message": finding.message,
        "help": finding.help,
        **place_json(finding.location),
        "caused_by": CauseJson(rule=cause.rule, subject=cause.subject) if cause else None,
    }
    if finding.repairs == "unknown":
        data["repairs"] = None
    elif finding.repairs is not None:
        data["repairs"] = [RepairJson(subject=r.subject, field=r.field, value=r.value) for r in finding.repairs]
    return cast(FindingJson, {**data, **finding.details})


def place_json(location: Location) -> PlaceJson:
    place = PlaceJson(file=location.file, line=location.line, column=location.column)
    if location.sheet:
        place["sheet"] = location.sheet
    if location.cell:
        place["cell"] = location.cell
    return place
