"""`casewright compile`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import show_faults, valid_case
from casewright.cli.output import show_written
from casewright.source.disk.files import Files
from casewright.workflows.convert.compiled import compiled_text
from casewright.workflows.files import write_file
from casewright.workspace.workspace import Workspace


@click.command("compile")
@options.case
@options.output("FILE.json", "Where to write the compiled case.")
@options.force
@options.encoding
def command(path: Path, output: Path, force: bool, files: Files) -> None:
    """Write the typed card graph as JSON, which every command takes as a case.

    Example: casewright compile my-case -o case.json
    """
    workspace = Workspace(path, files)
    case = valid_case(workspace)
    show_faults(workspace)
    write_file(output, compiled_text(case, output), "compiled case", made_from=case, force=force)
    show_written(output)
