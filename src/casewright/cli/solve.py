"""`casewright solve`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import show_faults
from casewright.cli.output import Exit, show_reply
from casewright.cli.progress import working
from casewright.source.disk.files import Files
from casewright.workspace.workspace import Workspace


@click.command("solve")
@options.case
@options.format()
@options.timeout
@options.encoding
def command(path: Path, format: str, timeout: float, files: Files) -> Exit:
    """Show the fastest solving play, or a line-up's worst deal and odds.

    Example: casewright solve my-case
    """
    with working(timeout) as deadline:
        workspace = Workspace(path, files)
        reply = workspace.solve(deadline)
    show_faults(workspace)
    show_reply(reply, format)
    return {"solvable": Exit.DONE, "unknown": Exit.UNDECIDED}.get(reply.data.verdict, Exit.ERRORS)
