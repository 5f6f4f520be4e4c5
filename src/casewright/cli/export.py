"""`casewright export`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import faithful_case, for_players, valid_case
from casewright.cli.output import show_remarks, show_written
from casewright.workflows.convert.by_ending import export_case
from casewright.workflows.loading.load import load


@click.command("export")
@options.case
@options.output("FILE", "Where to write it: .xlsx for a workbook, or .json for Tabletop Simulator.")
@options.force
@click.option("--draft", is_flag=True, help="For Tabletop Simulator: export in spite of errors, marked as a draft.")
@options.timeout
@options.language
@options.encoding
def command(path: Path, output: Path, force: bool, draft: bool, timeout: float, language: str | None) -> None:
    """Write a case as a workbook that `import` reads back, or for Tabletop Simulator.

    Example: casewright export my-case -o my-case/cards.xlsx
    """
    loaded = for_players(load(path, language=language))
    if output.suffix.lower() == ".json":
        from casewright.cli.deck import printing, refuse_errors
        from casewright.workflows.convert.tabletop import export_tabletop
        from casewright.workflows.print.deck import print_job

        with printing(timeout) as seconds:
            job = print_job(valid_case(loaded), seconds=seconds)
            refuse_errors(loaded, job, timeout, draft=draft)
            converted = export_tabletop(job, output, draft=draft, force=force)
    else:
        converted = export_case(faithful_case(loaded), output, force=force)
    show_remarks(converted.remarks)
    show_written(*converted.written)
