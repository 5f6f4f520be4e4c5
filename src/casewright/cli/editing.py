"""What `fix` and `rename` share."""

from pathlib import Path

import click

from casewright.cli.output import show
from casewright.findings.wording import one_line, printable
from casewright.source.disk.files import Files
from casewright.workspace.workspace import Workspace

diff = click.option("--diff", is_flag=True, help="Show the change, and write nothing.")


def opened(path: Path, files: Files) -> Workspace:
    workspace = Workspace(path, files)
    workspace.check_editable()
    return workspace


def conclude(workspace: Workspace, *, diff: bool) -> None:
    if diff:
        show(printable(workspace.diff()))
        return
    for saved in workspace.save():
        show(f"{'Wrote' if saved.data else 'Removed'} {one_line(str(saved.path))}\n", aside=True)
