"""`casewright import`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import Exit, show, show_remarks, show_written
from casewright.findings.formats.text import write_findings
from casewright.source.disk.files import Files
from casewright.workflows.convert.by_ending import import_case


@click.command("import")
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path))
@options.output("CASE.yaml", "Where to write the case.")
@click.option("--force", is_flag=True, help="Replace the case if it exists.")
@options.encoding
def command(path: Path, output: Path, force: bool, files: Files) -> Exit:
    """Make a case from a spreadsheet (.xlsx, .ods, .csv, .tsv) or a Twine story (.twee, .tw, .html).

    Example: casewright import cards.xlsx -o my-case/case.yaml
    """
    converted = import_case(path, output, files, force=force)
    if converted.faults:
        show(write_findings(converted.faults) + "Nothing was written.\n", aside=True)
        return Exit.ERRORS
    show_remarks(converted.remarks)
    show_written(*converted.written)
    return Exit.DONE
