"""`casewright solve`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import show_faults
from casewright.cli.output import Exit, show_reply
from casewright.cli.progress import working
from casewright.workflows.loading.load import load
from casewright.workflows.prove.solve import solve_case


@click.command("solve")
@options.case
@options.format()
@options.timeout
@options.encoding
def command(path: Path, format: str, timeout: float) -> Exit:
    """Show the fastest solving play, or a line-up's worst deal and odds.

    Example: casewright solve my-case
    """
    with working(timeout) as deadline:
        loaded = load(path)
        reply = solve_case(loaded, deadline)
    show_faults(loaded)
    show_reply(reply, format)
    return {"solvable": Exit.DONE, "unknown": Exit.UNDECIDED}.get(reply.data.verdict, Exit.ERRORS)
