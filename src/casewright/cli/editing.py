"""What `fix` and `rename` share."""

import click

from casewright.cli.output import show, show_written
from casewright.findings.wording import one_line, printable
from casewright.workflows.edit.draft import Draft

diff = click.option("--diff", is_flag=True, help="Show the change, and write nothing.")


def conclude(draft: Draft, *, diff: bool) -> None:
    if diff:
        show(printable(draft.diff()))
        return
    draft.write()
    for path, data in draft.changed.items():
        if data is None:
            show(f"Removed {one_line(str(path))}\n", aside=True)
        else:
            show_written(path)
