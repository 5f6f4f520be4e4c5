"""The commands `solve`, `explain` and `diff`."""

import math
from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import Exit, show, show_reply, valid_case, working
from casewright.findings.errors import UsageError
from casewright.findings.formats.json import dumps
from casewright.findings.rule import rule_page
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.deadline import Deadline
from casewright.source.files import Files
from casewright.workspace.catalogue import RULES
from casewright.workspace.workspace import Workspace


@click.command("solve")
@options.format()
@options.timeout
@options.case
def solve_command(workspace: Workspace, format: str, timeout: float) -> Exit:
    """Show the fastest solving play, or a line-up's worst deal and odds.

    Example: casewright solve my-case
    """
    with working(timeout) as deadline:
        reply = workspace.solve(deadline)
    show_reply(workspace, reply, format)
    return {"solvable": Exit.DONE, "unknown": Exit.UNDECIDED}.get(reply.data.verdict, Exit.ERRORS)


@click.command("explain")
@click.argument("first", metavar="RULE | CASE")
@click.argument("subject", required=False)
@options.format()
@options.timeout
@options.encoding
def explain_command(first: str, subject: str | None, format: str, timeout: float, files: Files) -> Exit:
    """Explain a rule, or how players get to one thing in a case.

    Example: casewright explain my-case card:12
    """
    if subject is None:
        show(_rule_text(first, format))
        return Exit.DONE
    with working(timeout) as deadline:
        workspace = Workspace(Path(first), files)
        reply = valid_case(workspace).explain(subject, deadline)
    return show_reply(workspace, reply, format)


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


@click.command("diff", epilog="OLD and NEW are each a case, a git revision of the other, or REVISION:PATH.")
@click.argument("old", type=click.Path())
@click.argument("new", type=click.Path())
@options.format("markdown")
@options.notes
@options.timeout
@options.encoding
def diff_command(old: str, new: str, format: str, notes: bool, timeout: float, files: Files) -> Exit:
    """Show what a change does to the game, and which cards to reprint.

    Example: casewright diff HEAD my-case
    """
    from casewright.workflows.comparing.compare import compare, snapshot, versions
    from casewright.workflows.comparing.formats import WRITERS

    with working(math.inf) as whole:
        before, after = (
            snapshot(version, files, Deadline(timeout, whole.progress), notes=notes) for version in versions(old, new)
        )
    show(WRITERS[format](compare(before, after)))
    if after.result.verdict == "invalid":
        return Exit.ERRORS
    return Exit.UNDECIDED if before.ran_out or after.ran_out else Exit.DONE
