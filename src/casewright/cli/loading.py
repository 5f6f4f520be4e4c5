"""What commands other than `check` do about the faults of a source."""

import click

from casewright.cli.output import Exit, show
from casewright.findings.formats.text import write_findings
from casewright.games.interface import Case
from casewright.workflows.loading.load import LoadResult
from casewright.workflows.prove.check import reported


def show_faults(loaded: LoadResult) -> None:
    """Shows on stderr the findings that need no proof."""
    show(write_findings(reported(loaded.case, loaded.findings) if loaded.case else loaded.findings), aside=True)


def valid_case(loaded: LoadResult) -> Case:
    """The case or, if it is invalid, its findings on stderr and exit code 1."""
    if loaded.case is None:
        show_faults(loaded)
        show("The case is invalid, so nothing was done.\n", aside=True)
        raise click.exceptions.Exit(Exit.ERRORS)
    return loaded.case
