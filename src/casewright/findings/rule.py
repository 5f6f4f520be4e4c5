"""The one description of a rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from casewright.findings.finding import Finding, Location, Severity
from casewright.findings.wording import Help


@dataclass(frozen=True)
class Rule:
    """Feeds `ignore`, `explain`, the manual, SARIF and the test that the example fires."""

    name: str
    severity: Severity
    summary: str
    explanation: str
    example: str
    """A small `case.yaml` that breaks the rule."""
    invalidates: bool = False
    example_flags: tuple[str, ...] = ()
    """What `check` needs to show it."""
    example_files: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Text files that lie beside the example."""

    def at(
        self,
        location: Location,
        subject: str,
        message: str,
        help: Help,
        trail: tuple[str | int, ...] = (),
        /,
        **details: object,
    ) -> Finding:
        basics = (self.name, self.severity, subject, location, message, str(help))
        return Finding(*basics, details=details, invalidates=self.invalidates, trail=trail)
