"""Marks findings in a diagram, alike for every game."""

from collections.abc import Iterable

from casewright.findings.catalogue.source import UNDECIDED
from casewright.findings.finding import Finding
from casewright.render.diagrams.looks import Line
from casewright.source.case_fields import CaseFields


def flags(findings: Iterable[Finding], case: CaseFields) -> list[Line]:
    """A line for each rule that is broken and not ignored: red for an error, and amber for a warning."""
    faults = (each for each in findings if each.severity != "note" and each.rule != UNDECIDED.name)
    severities = {each.rule: each.severity for each in faults if not case.ignores(each.rule, each.subject)}
    return [Line(f"! {rule}", "red" if severity == "error" else "amber") for rule, severity in severities.items()]
