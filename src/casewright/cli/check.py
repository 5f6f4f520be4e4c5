"""`casewright check`."""

from importlib import import_module
from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import Exit, exit_for, show
from casewright.cli.progress import working
from casewright.workflows.check import check_case
from casewright.workflows.load import load


@click.command("check")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@options.format()
@options.notes
@click.option("--repairs", is_flag=True, help="Propose edits that are proved to mend an error.")
@options.strict
@options.timeout
@options.language
@options.encoding
def command(
    paths: tuple[Path, ...],
    format: str,
    notes: bool,
    repairs: bool,
    strict: bool,
    timeout: float,
    language: str | None,
    encoding: str | None,
) -> Exit:
    """Prove cases, and point at what is wrong."""
    results = []
    for path in paths:
        with working(timeout) as deadline:
            loaded = load(path, encoding=encoding, language=language)
            results.append(check_case(loaded, deadline, notes=notes, repairs=repairs).result)
    show(import_module(f"casewright.findings.formats.{format}").write(results))
    return exit_for(results, strict=strict)
