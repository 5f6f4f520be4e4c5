"""`casewright balance`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import show_faults, valid_case
from casewright.cli.output import Exit, show_reply
from casewright.cli.progress import working
from casewright.workflows.loading.load import load


@click.command("balance")
@options.case
@options.format()
@click.option(
    "--plays",
    type=click.IntRange(min=2),
    default=10_000,
    show_default=True,
    metavar="NUMBER",
    help="Plays to simulate for each kind of player.",
)
@options.seed("The same seed gives the same estimates.")
@options.timeout
@options.encoding
def command(path: Path, format: str, plays: int, seed: int, timeout: float) -> Exit:
    """Show how tight a case is, and the odds of players who do not know it.

    Example: casewright balance my-case
    """
    with working(timeout) as deadline:
        loaded = load(path)
        reply = valid_case(loaded).balance(deadline, plays=plays, seed=seed)
    show_faults(loaded)
    show_reply(reply, format)
    return Exit.DONE if reply.is_complete else Exit.UNDECIDED
