"""`casewright explain`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import show_faults, valid_case
from casewright.cli.output import Exit, show, show_reply
from casewright.cli.progress import working
from casewright.findings.catalogue import RULES
from casewright.findings.errors import UsageError
from casewright.findings.formats.json import dumps
from casewright.findings.pages import rule_page
from casewright.findings.wording import did_you_mean, quoted
from casewright.source.disk.files import Files
from casewright.workspace.workspace import Workspace


@click.command("explain")
@click.argument("first", metavar="RULE | CASE")
@click.argument("subject", required=False)
@options.format()
@options.timeout
@options.encoding
def command(first: str, subject: str | None, format: str, timeout: float, files: Files) -> Exit:
    """Explain a rule, or how players get to one thing in a case.

    Example: casewright explain my-case card:12
    """
    if subject is None:
        show(_rule_text(first, format))
        return Exit.DONE
    with working(timeout) as deadline:
        workspace = Workspace(Path(first), files)
        reply = valid_case(workspace).explain(subject, deadline)
    show_faults(workspace)
    show_reply(reply, format)
    return Exit.DONE if reply.is_complete else Exit.UNDECIDED


def _rule_text(name: str, format: str) -> str:
    rule = RULES.get(name.lower())
    if rule is None and Path(name).exists():
        raise UsageError(f"Say what to explain in this case, as in: casewright explain {name} card:7")
    if rule is None:
        raise UsageError(f"There is no rule {quoted(name)}. {did_you_mean(name, RULES, 'A finding names its rule.')}")
    if format == "text":
        return rule_page(rule).removeprefix("### ")
    fields = ("severity", "summary", "explanation", "example")
    return dumps({"format": 1, "rule": rule.name, **{field: getattr(rule, field) for field in fields}})
