"""What commands other than `check` do about the faults of a source."""

from dataclasses import replace

import click

from casewright.cli.output import Exit, show
from casewright.findings.formats.text import write_findings
from casewright.games.interface import Case
from casewright.workflows.loading.load import LoadResult
from casewright.workflows.prove.check import reported

_MISREADINGS = ("cut-text", "ambiguous-mark", "ambiguous-cell")
"""The rules that say that what was read may not be what was written."""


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


def for_players(loaded: LoadResult) -> LoadResult:
    """With each misreading as an error. `cut-text` is only a warning as long as nobody is to read the words."""
    findings = (replace(each, severity="error") if each.rule in _MISREADINGS else each for each in loaded.findings)
    return replace(loaded, findings=tuple(findings))


def faithful_case(loaded: LoadResult) -> Case:
    """Shows the findings that need no proof, and exits with code 1 if the case is invalid or may be misread."""
    loaded = for_players(loaded)
    case = valid_case(loaded)
    show_faults(loaded)
    if any(each.rule in _MISREADINGS for each in reported(case, loaded.findings)):
        show("Some of the case would not come out as it is written, so nothing was done.\n", aside=True)
        raise click.exceptions.Exit(Exit.ERRORS)
    return case
