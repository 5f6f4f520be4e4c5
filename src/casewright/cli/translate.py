"""`casewright translate`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import show_faults, valid_case
from casewright.cli.output import Exit, show, show_written
from casewright.findings.formats.text import write_findings
from casewright.findings.wording import counted
from casewright.source.disk.files import Files
from casewright.source.limits import Unreadable
from casewright.workflows.print.translate import update_translation
from casewright.workspace.workspace import Workspace


@click.command("translate")
@options.case
@click.option("--language", required=True, metavar="CODE", help="The language to translate into, such as de or pt-BR.")
@options.encoding
def command(path: Path, language: str, files: Files) -> Exit | None:
    """Write or update the PO file that a translator fills in.

    Example: casewright translate my-case --language de
    """
    workspace = Workspace(path, files)
    case = valid_case(workspace)
    show_faults(workspace)
    try:
        progress = update_translation(case, language)
    except Unreadable as error:
        show(write_findings([error.finding]) + "The translation was left as it is.\n", aside=True)
        return Exit.ERRORS
    show_written(progress.path)
    total = counted(progress.done + progress.outdated + progress.missing, "text")
    show(f"{total}: {progress.done:,} translated, {progress.outdated:,} outdated, {progress.missing:,} missing.\n")
    return None
