"""`casewright export`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import faithful_case, valid_case
from casewright.cli.output import show_remarks, show_written
from casewright.source.disk.files import Files
from casewright.workflows.convert.by_ending import export_case
from casewright.workspace.workspace import Workspace


@click.command("export")
@options.case
@options.output("FILE", "Where to write it: .xlsx for a workbook, or .json for Tabletop Simulator.")
@options.force
@click.option("--draft", is_flag=True, help="For Tabletop Simulator: export in spite of errors, marked as a draft.")
@options.timeout
@options.language
@options.encoding
def command(
    path: Path, output: Path, force: bool, draft: bool, timeout: float, language: str | None, files: Files
) -> None:
    """Write a case as a workbook that `import` reads back, or for Tabletop Simulator.

    Example: casewright export my-case -o my-case/cards.xlsx
    """
    workspace = Workspace(path, files, language, for_players=True)
    if output.suffix.lower() == ".json":
        from casewright.cli.deck import printing, refuse_errors
        from casewright.workflows.convert.tabletop import export_tabletop
        from casewright.workflows.print.deck import print_job

        with printing(timeout) as seconds:
            job = print_job(valid_case(workspace), seconds=seconds)
            refuse_errors(workspace, job, timeout, draft=draft)
            converted = export_tabletop(job, output, draft=draft, force=force)
    else:
        converted = export_case(faithful_case(workspace), output, force=force)
    show_remarks(converted.remarks)
    show_written(*converted.written)
