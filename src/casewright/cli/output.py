"""How commands speak: results on stdout, all else on stderr, and an exit code."""

import os
import sys
from collections.abc import Iterable
from dataclasses import asdict
from enum import IntEnum
from pathlib import Path
from typing import Any

import click

from casewright.findings.catalogue.source import UNDECIDED
from casewright.findings.errors import UsageError
from casewright.findings.finding import CheckResult
from casewright.findings.formats import text
from casewright.findings.formats.ci_logs import defused
from casewright.findings.wording import one_line, printable
from casewright.games.replies import Reply


class Exit(IntEnum):
    DONE = 0
    ERRORS = 1
    USAGE = 2
    UNDECIDED = 3
    INTERRUPTED = 130


def show(content: str, *, aside: bool = False, has_commands: bool = False) -> None:
    """Writes text, to stderr if it is an aside. Colour is kept only on a terminal, and not under NO_COLOR.

    No CI runner will obey any of it, unless it `has_commands` of our own.
    """
    content = content if has_commands else defused(content)
    stream = sys.stderr if aside else sys.stdout
    if stream is None:
        return
    try:
        click.echo(content, stream, nl=False, color=False if os.environ.get("NO_COLOR") else None)
    except OSError as error:
        # Python would otherwise try the same write again as it exits, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not aside:
            complain(f"The output could not be written: {error.strerror}.")
            raise click.exceptions.Exit(Exit.USAGE) from None


def complain(message: str) -> None:
    show(f"casewright: {printable(message)}\n", aside=True)


def show_written(*paths: Path) -> None:
    show("".join(f"Wrote {one_line(str(path))}\n" for path in paths), aside=True)


def show_remarks(remarks: Iterable[str]) -> None:
    show("".join(f"{printable(remark)}\n" for remark in remarks), aside=True)


def show_reply(reply: Reply[Any], format: str) -> None:
    from casewright.findings.formats.json import dumps

    show(dumps(asdict(reply.data)) if format == "json" else printable(reply.text))


def show_findings(result: CheckResult) -> None:
    """Shows the findings of a case beside a command's own output."""
    if result.findings:
        show(text.write([result]), aside=True)


def exit_for(results: Iterable[CheckResult], *, strict: bool = False) -> Exit:
    failing = ("error", "warning") if strict else ("error",)
    rules = {finding.rule for result in results for finding in result.findings if finding.severity in failing}
    if rules - {UNDECIDED.name}:
        return Exit.ERRORS
    return Exit.UNDECIDED if rules else Exit.DONE


def problem_text(error: UsageError | OSError) -> str:
    """On one line, since a CI log would obey a line that a file's name began."""
    if isinstance(error, UsageError):
        message = str(error)
    else:
        message = f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}."
    return " ".join(message.splitlines())
