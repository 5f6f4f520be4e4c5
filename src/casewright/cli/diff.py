"""`casewright diff`."""

import math

import click

from casewright.cli import options
from casewright.cli.output import Exit, show
from casewright.cli.progress import working
from casewright.games.deadline import Deadline
from casewright.source.disk.files import Files
from casewright.workflows.prove.diff.compare import compare, snapshot
from casewright.workflows.prove.diff.formats import WRITERS
from casewright.workflows.prove.diff.versions import versions


@click.command(
    "diff",
    epilog="OLD and NEW are each a case, a git revision of the other, or REVISION:PATH.",
)
@click.argument("old", type=click.Path())
@click.argument("new", type=click.Path())
@options.format("markdown")
@options.notes
@options.timeout
@options.encoding
def command(old: str, new: str, format: str, notes: bool, timeout: float, files: Files) -> Exit:
    """Show what a change does to the game, and which cards to reprint.

    Example: casewright diff HEAD my-case
    """
    with working(math.inf) as whole:
        before, after = (
            snapshot(version, files, Deadline(timeout, whole.progress), notes=notes) for version in versions(old, new)
        )
    show(WRITERS[format](compare(before, after)))
    if after.result.verdict == "invalid":
        return Exit.ERRORS
    return Exit.UNDECIDED if before.ran_out or after.ran_out else Exit.DONE
