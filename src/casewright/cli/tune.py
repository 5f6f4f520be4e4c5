"""The commands `balance` and `playtests`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from casewright.cli import options
from casewright.cli.options import PAGE, ending_of
from casewright.cli.output import Exit, show_reply, show_written, valid_case, working
from casewright.findings.errors import UsageError
from casewright.games.deadline import Deadline
from casewright.games.interface import Case, Study
from casewright.games.odds import DEFAULT_PLAYS
from casewright.workflows.outputs import check_replaceable, write_file
from casewright.workflows.playtests import returned_logs
from casewright.workspace.workspace import Workspace


def _run_study(
    workspace: Workspace,
    make: Callable[[Case, Deadline], Study[object]],
    *,
    format: str,
    output: Path | None,
    force: bool,
    timeout: float,
) -> Exit:
    if output:
        ending_of(output, PAGE)
        check_replaceable(output, "report", force=force)
    with working(timeout) as deadline:
        case = valid_case(workspace)
        if output:
            from casewright.workflows.showing import checked_for_page, report_html

            checked = checked_for_page(workspace, deadline.part(deadline.remaining / 2))
        study = make(case, deadline)
        page = report_html(case, checked, deadline, study) if output else ""
    code = show_reply(workspace, study.reply, format)
    if output:
        write_file(output, page, "report", made_from=case, force=force)
        show_written(output)
    return Exit.ERRORS if study.has_problems else code


@click.command(
    "balance",
    epilog="A sweep names a value as `fix` does, and may give a range or a list: end=16:00..19:00, "
    "lead:3.2.until=10:00..12:00/30, lead:3.2.minutes=15,30,60, tokens.favour=0..4.",
)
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
@options.timeout
@options.case
def balance_command(workspace: Workspace, plays: int, seed: int, sweep: str | None, **shown: Any) -> Exit:
    """Show how tight a case is, and the odds of players who do not know it.

    Example: casewright balance my-case
    """
    if sweep is None and shown["output"]:
        raise UsageError("`-o` writes the plots of a `--sweep`. For the balance as a page, use `casewright report`.")

    def study(case: Case, deadline: Deadline) -> Study[object]:
        if sweep is None:
            return Study(case.balance(deadline, plays=plays, seed=seed), lambda proof: [])
        return case.sweep(sweep, deadline, plays=plays, seed=seed)

    return _run_study(workspace, study, **shown)


@click.command(
    "playtests",
    epilog="A LOG is what the player's “Copy moves and answers” gives, or moves typed up from a table: "
    "`3.1 wait go:quay`, or the numbers of the cards taken. A folder stands for its .txt files.",
)
@options.format()
@options.output("FILE.html", "Also write a page, with the games drawn over the lead graph.", required=False)
@options.timeout
@options.case
@click.argument("logs", metavar="LOG...", nargs=-1, required=True, type=options.PATH)
def playtests_command(workspace: Workspace, logs: tuple[Path, ...], **shown: Any) -> Exit:
    """Show who solved a case, where each game was lost, and what nobody found.

    Example: casewright playtests my-case logs -o playtests.html
    """

    def study(case: Case, deadline: Deadline) -> Study[object]:
        return case.playtests(returned_logs(case, logs, deadline), deadline)

    return _run_study(workspace, study, **shown)
