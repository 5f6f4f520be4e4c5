"""What commands other than `check` do about the faults of a source."""

import click

from casewright.cli.output import Exit, show
from casewright.findings.formats.text import write_findings
from casewright.games.interface import Case
from casewright.workspace.workspace import MISREADINGS, Workspace


def show_faults(workspace: Workspace) -> None:
    """Shows on stderr the findings that need no proof."""
    show(write_findings(workspace.findings), aside=True)


def valid_case(workspace: Workspace) -> Case:
    """The case or, if it is invalid, its findings on stderr and exit code 1."""
    if workspace.case is None:
        show_faults(workspace)
        show("The case is invalid, so nothing was done.\n", aside=True)
        raise click.exceptions.Exit(Exit.ERRORS)
    return workspace.case


def faithful_case(workspace: Workspace) -> Case:
    """Shows the findings that need no proof, and exits with code 1 if the case is invalid or may be misread."""
    case = valid_case(workspace)
    show_faults(workspace)
    if any(each.rule in MISREADINGS for each in workspace.findings):
        show("Some of the case would not come out as it is written, so nothing was done.\n", aside=True)
        raise click.exceptions.Exit(Exit.ERRORS)
    return case
