"""`casewright number`."""

from dataclasses import replace
from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import show_faults, valid_case
from casewright.cli.output import show, show_written
from casewright.findings.wording import columns, printable
from casewright.workflows.loading.load import load
from casewright.workflows.loading.moved_numbers import MOVED_NUMBER
from casewright.workflows.print.numbering import lock_numbers


@click.command("number")
@options.case
@options.encoding
def command(path: Path) -> None:
    """Lock the printed numbers of named cards, so that later edits move none.

    Example: casewright number my-case
    """
    loaded = load(path)
    case = valid_case(loaded)
    # To accept a moved number is what this command is for.
    show_faults(replace(loaded, findings=tuple(each for each in loaded.findings if each.rule != MOVED_NUMBER.name)))
    lock = lock_numbers(case)
    entries = sorted(lock.numbers.items(), key=lambda entry: entry[1])
    rows = [(str(number), name, f"({lock.remarks[name]})" if name in lock.remarks else "") for name, number in entries]
    show("".join(f"{printable(line)}\n" for line in columns(rows, right=(0,))))
    if lock.written:
        show_written(lock.written)
    else:
        show("Every number is already locked.\n" if lock.numbers else "No card needs a number.\n", aside=True)
