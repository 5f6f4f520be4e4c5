"""`casewright number`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import valid_case
from casewright.cli.output import show, show_written
from casewright.findings.formats.text import write_findings
from casewright.findings.wording import columns, printable
from casewright.source.disk.files import Files
from casewright.workflows.edit.numbers import lock_numbers
from casewright.workflows.loading.moved_numbers import MOVED_NUMBER
from casewright.workspace.workspace import Workspace


@click.command("number")
@options.case
@options.encoding
def command(path: Path, files: Files) -> None:
    """Lock the printed numbers of named cards, so that later edits move none.

    Example: casewright number my-case
    """
    workspace = Workspace(path, files)
    case = valid_case(workspace)
    # To accept a moved number is what this command is for.
    show(write_findings([each for each in workspace.findings if each.rule != MOVED_NUMBER.name]), aside=True)
    lock = lock_numbers(workspace, case)
    saved = workspace.save()
    entries = sorted(lock.numbers.items(), key=lambda entry: entry[1])
    rows = [(str(number), name, f"({lock.remarks[name]})" if name in lock.remarks else "") for name, number in entries]
    show("".join(f"{printable(line)}\n" for line in columns(rows, right=(0,))))
    if saved:
        show_written(*(file.path for file in saved))
    else:
        show("Every number is already locked.\n" if lock.numbers else "No card needs a number.\n", aside=True)
