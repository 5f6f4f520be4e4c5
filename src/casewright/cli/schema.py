"""`casewright schema`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import show, show_written
from casewright.workflows.convert.schemas import NAMES, all_schemas, file_name, schema_text
from casewright.workflows.files import Output, write_files


@click.command("schema", epilog=f"NAME is one of: {', '.join(NAMES)}.")
@click.argument("name", metavar="[NAME]", type=click.Choice(NAMES), required=False)
@options.output("FOLDER", "Where to write the schema or, without a NAME, all of them.", required=False)
@options.force
def command(name: str | None, output: Path | None, force: bool) -> None:
    """Print the JSON Schema of a case, or of what a command writes.

    Example: casewright schema check
    """
    if output is None:
        show(schema_text(name or NAMES[0]))
        return
    schemas = {file_name(name): schema_text(name)} if name else all_schemas()
    show_written(*write_files((Output(output / file, text, "schema") for file, text in schemas.items()), force=force))
