"""`casewright balance`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import show_faults, valid_case
from casewright.cli.output import Exit, show_reply
from casewright.cli.progress import working
from casewright.cli.studies import run_study
from casewright.findings.errors import UsageError
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.odds import DEFAULT_PLAYS
from casewright.games.studies import Study
from casewright.source.disk.files import Files
from casewright.workspace.workspace import Workspace


@click.command(
    "balance",
    epilog="A sweep names a value as `fix` does, and may give a range or a list: end=16:00..19:00, "
    "lead:3.2.until=10:00..12:00/30, lead:3.2.minutes=15,30,60, tokens.favour=0..4.",
)
@options.case
@options.format()
@click.option(
    "--plays",
    type=click.IntRange(min=2),
    default=DEFAULT_PLAYS,
    show_default=True,
    metavar="NUMBER",
    help="Sets the size of the simulation: each skill gets a twentieth of this many plays.",
)
@options.seed("The same seed gives the same estimates.")
@click.option("--sweep", metavar="NAME=RANGE", help="Give the verdict, slack and odds for each value in a range.")
@options.output("FILE.html", "Also write the sweep as a page with plots.", required=False)
@options.force
@options.timeout
@options.encoding
def command(
    path: Path,
    format: str,
    plays: int,
    seed: int,
    sweep: str | None,
    output: Path | None,
    force: bool,
    timeout: float,
    files: Files,
) -> Exit:
    """Show how tight a case is, and the odds of players who do not know it.

    Example: casewright balance my-case
    """
    if sweep is not None:

        def study(case: Case, deadline: Deadline) -> Study[object]:
            return case.sweep(sweep, deadline, plays=plays, seed=seed)

        return run_study(Workspace(path, files), study, format=format, output=output, force=force, timeout=timeout)
    if output:
        raise UsageError("`-o` writes the plots of a `--sweep`. For the balance as a page, use `casewright report`.")
    with working(timeout) as deadline:
        workspace = Workspace(path, files)
        reply = valid_case(workspace).balance(deadline, plays=plays, seed=seed)
    show_faults(workspace)
    show_reply(reply, format)
    return Exit.DONE if reply.is_complete else Exit.UNDECIDED
