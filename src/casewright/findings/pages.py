"""A rule's page, as `explain` prints it and as the manual holds it."""

from textwrap import fill

from casewright.findings.rule import Rule


def rule_page(rule: Rule, width: int = 80) -> str:
    """In Markdown, which also reads well in a terminal."""
    invalidates = " It makes the verdict `invalid`." if rule.invalidates else ""
    command = " ".join(("casewright check", *rule.example_flags))
    parts = [
        f"### {rule.name}",
        fill(f"{rule.severity.capitalize()}. {rule.summary}{invalidates}", width, break_on_hyphens=False),
        fill(rule.explanation, width, break_on_hyphens=False),
        f"`{command}` reports it for this case:",
        f"```yaml\n{rule.example.rstrip()}\n```",
        *(f"With this `{name}` beside it:\n\n```\n{text.rstrip()}\n```" for name, text in rule.example_files.items()),
    ]
    return "\n\n".join(parts) + "\n"
