"""`casewright playtests`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import Exit
from casewright.cli.studies import run_study
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.studies import Study
from casewright.source.disk.files import Files
from casewright.workflows.show.playtests import returned_logs
from casewright.workspace.workspace import Workspace


@click.command(
    "playtests",
    epilog="A LOG is what the player's “Copy moves and answers” gives, or moves typed up from a table: "
    "`3.1 wait go:quay`, or the numbers of the cards taken. A folder stands for its .txt files.",
)
@options.case
@click.argument("logs", metavar="LOG...", nargs=-1, required=True, type=click.Path(path_type=Path))
@options.format()
@options.output("FILE.html", "Also write a page, with the games drawn over the lead graph.", required=False)
@options.force
@options.timeout
@options.encoding
def command(
    path: Path, logs: tuple[Path, ...], format: str, output: Path | None, force: bool, timeout: float, files: Files
) -> Exit:
    """Show who solved a case, where each game was lost, and what nobody found.

    Example: casewright playtests my-case logs -o playtests.html
    """

    def study(case: Case, deadline: Deadline) -> Study[object]:
        return case.playtests(returned_logs(case, logs, deadline), deadline)

    return run_study(Workspace(path, files), study, format=format, output=output, force=force, timeout=timeout)
