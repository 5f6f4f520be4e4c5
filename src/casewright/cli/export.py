"""`casewright export`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import show_faults, valid_case
from casewright.cli.output import show_remarks, show_written
from casewright.workflows.convert.by_ending import export_case
from casewright.workflows.loading.load import load


@click.command("export")
@options.case
@options.output("FILE", "Where to write it: .xlsx for a workbook, or .json for Tabletop Simulator.")
@options.force
@options.language
@options.encoding
def command(path: Path, output: Path, force: bool, language: str | None) -> None:
    """Write a case as a workbook that `import` reads back, or for Tabletop Simulator.

    Example: casewright export my-case -o my-case/cards.xlsx
    """
    loaded = load(path, language=language)
    case = valid_case(loaded)
    show_faults(loaded)
    converted = export_case(case, output, force=force)
    show_remarks(converted.remarks)
    show_written(*converted.written)
