"""The one description of a rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from textwrap import dedent, fill

from casewright.findings.finding import Finding, Location, Severity, Subject
from casewright.findings.wording import Help


@dataclass(frozen=True, eq=False)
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
    """What `check` needs to show it, besides the `--notes` of a note."""
    example_files: Mapping[str, str] = field(default_factory=dict)
    """Text files that lie beside the example."""

    @property
    def flags(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.example_flags, *["--notes"] * (self.severity == "note"))))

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
        basics = (self.name, self.severity, Subject(subject), location, message, str(help))
        return Finding(*basics, details=details, invalidates=self.invalidates, trail=trail)


_QUESTION = 'questions:\n  who: {ask: "Who took the cup?", answer: The coach., needs: 2}\n'
_SUSPECTS = "{cook: {props: [hat, key]}, maid: {props: [pipe, ring]}}"


def investigation(body: str) -> str:
    """A whole investigation around `body`. Unless that has questions of its own, there is one, which needs card 2."""
    question = "" if "questions:" in body else _QUESTION
    return f"format: 1\nkind: investigation\ntitle: The Missing Cup\n{dedent(body).strip()}\n{question}"


def timed(body: str) -> str:
    """The same with a timeline."""
    return investigation(f"timeline: {{start: 9:00, end: 10:00}}\n{dedent(body).strip()}")


def lineup(more: str = "", *, props: str = "", suspects: str = _SUSPECTS, scenes: str = "{1: {shot: C}}") -> str:
    """A whole line-up on a set of four cells, with `more` at its end."""
    return (
        "format: 1\nkind: lineup\ntitle: The Stolen Reel\n"
        f"props: {{hat: , pipe: , key: , ring: {props}}}\nset: {{rows: [hat, pipe], columns: [key, ring]}}\n"
        f"deal: 2\nfilm: 1\nsuspects: {suspects}\nscenes: {scenes}\n{dedent(more).strip()}"
    ).strip() + "\n"


def rule_page(rule: Rule, width: int = 80) -> str:
    """In Markdown, which also reads well in a terminal."""
    invalidates = " It makes the verdict `invalid`." if rule.invalidates else ""
    command = " ".join(("casewright check", *rule.flags))
    parts = [
        f"### {rule.name}",
        fill(f"{rule.severity.capitalize()}. {rule.summary}{invalidates}", width, break_on_hyphens=False),
        fill(rule.explanation, width, break_on_hyphens=False),
        f"`{command}` reports it for this case:",
        f"```yaml\n{rule.example.rstrip()}\n```",
        *(f"With this `{name}` beside it:\n\n```\n{text.rstrip()}\n```" for name, text in rule.example_files.items()),
    ]
    return "\n\n".join(parts) + "\n"
