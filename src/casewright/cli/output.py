"""How commands speak: results on stdout, all else on stderr, and an exit code."""

import os
import shutil
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from enum import IntEnum
from pathlib import Path
from typing import Any, NoReturn

import click

from casewright.findings.finding import CheckResult
from casewright.findings.formats import text
from casewright.findings.formats.text import write_findings
from casewright.findings.source_rules import UNDECIDED
from casewright.findings.wording import defused, one_line, printable
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.replies import Reply
from casewright.workspace.workspace import MISREADINGS, Workspace

_QUIET_SECONDS = 1.0
_REFRESH_SECONDS = 0.25
_ERASE_LINE = "\r\x1b[K"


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


def stop(message: str, code: Exit = Exit.ERRORS) -> NoReturn:
    """Ends the command, and says why."""
    show(f"{message}\n", aside=True)
    raise click.exceptions.Exit(code)


def complain(message: str) -> None:
    show(f"casewright: {printable(message)}\n", aside=True)


def show_written(*paths: Path) -> None:
    show("".join(f"Wrote {one_line(str(path))}\n" for path in paths), aside=True)


def show_remarks(remarks: Iterable[str]) -> None:
    show("".join(f"{printable(remark)}\n" for remark in remarks), aside=True)


def show_reply(workspace: Workspace, reply: Reply[Any], format: str) -> Exit:
    """With the findings that need no proof beside it. The code says whether time ran out."""
    from casewright.findings.formats.json import dumps

    show_faults(workspace)
    show(dumps(asdict(reply.data)) if format == "json" else printable(reply.text))
    return Exit.DONE if reply.is_complete else Exit.UNDECIDED


def show_findings(result: CheckResult) -> None:
    """Shows the findings of a case beside a command's own output."""
    if result.findings:
        show(text.write([result]), aside=True)


def exit_for(results: Iterable[CheckResult], *, strict: bool = False) -> Exit:
    failing = ("error", "warning") if strict else ("error",)
    rules = {
        finding.rule
        for result in results
        for finding in result.findings
        if finding.severity in failing or finding.invalidates
    }
    if rules - {UNDECIDED.name}:
        return Exit.ERRORS
    return Exit.UNDECIDED if rules else Exit.DONE


@contextmanager
def working(seconds: float) -> Iterator[Deadline]:
    """A deadline whose progress is shown while the block runs, if it runs long and stderr is a terminal."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield Deadline(seconds)
        return
    began, done = time.monotonic(), threading.Event()
    doing = deque(["Reading the case"], maxlen=1)

    def refresh() -> None:
        if done.wait(_QUIET_SECONDS):
            return
        while not done.is_set():
            line = f"{time.monotonic() - began:3.0f} s  {one_line(doing[0])}"
            sys.stderr.write(_ERASE_LINE + line[: shutil.get_terminal_size().columns - 1])
            sys.stderr.flush()
            done.wait(_REFRESH_SECONDS)
        sys.stderr.write(_ERASE_LINE)
        sys.stderr.flush()

    thread = threading.Thread(target=refresh, daemon=True)
    thread.start()
    try:
        yield Deadline(seconds, doing.append)
    finally:
        done.set()
        thread.join()


def show_faults(workspace: Workspace) -> None:
    """Shows on stderr the findings that need no proof."""
    show(write_findings(workspace.findings), aside=True)


def valid_case(workspace: Workspace) -> Case:
    """The case or, if it is invalid, its findings on stderr and exit code 1."""
    if workspace.case is None:
        show_faults(workspace)
        stop("The case is invalid, so nothing was done.")
    return workspace.case


def case_or_draft(workspace: Workspace) -> Case:
    """Ends as `valid_case` does if there is not even a draft. A command that takes one ends with `exit_after`."""
    return workspace.draft or valid_case(workspace)


def exit_after(case: Case) -> Exit:
    if not case.source.is_draft:
        return Exit.DONE
    show("The case is invalid, so this is only a draft: nothing about it is proved.\n", aside=True)
    return Exit.ERRORS


def faithful_case(workspace: Workspace) -> Case:
    """Shows the findings that need no proof, and exits with code 1 if the case or its draft may be misread."""
    case = case_or_draft(workspace)
    show_faults(workspace)
    if any(each.rule in MISREADINGS for each in workspace.findings):
        stop("Some of the case would not come out as it is written, so nothing was done.")
    return case
