"""The commands `import`, `export`, `compile` and `schema`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import (
    Exit,
    exit_after,
    faithful_case,
    show,
    show_faults,
    show_remarks,
    show_written,
    stop,
    valid_case,
)
from casewright.findings.formats.text import write_findings
from casewright.source.files import Files
from casewright.workflows.converting import compiled_text, export_case, import_case
from casewright.workflows.outputs import Output, write_file, write_files
from casewright.workflows.schemas import NAMES, all_schemas, file_name, schema_text
from casewright.workspace.workspace import Workspace


@click.command("import")
@click.argument("path", metavar="FILE", type=options.PATH)
@options.output("CASE.yaml", "Where to write the case.")
@options.encoding
def import_command(path: Path, output: Path, force: bool, files: Files) -> Exit:
    """Make a case from a spreadsheet (.xlsx, .ods, .csv, .tsv) or a Twine story (.twee, .tw, .html).

    Example: casewright import cards.xlsx -o my-case/case.yaml
    """
    converted = import_case(path, output, files, force=force)
    if converted.faults:
        stop(write_findings(converted.faults) + "Nothing was written.")
    show_remarks(converted.remarks)
    show_written(*converted.written)
    return Exit.DONE


@click.command("export")
@options.output("FILE", "Where to write it: .xlsx for a workbook, or .json for Tabletop Simulator.")
@click.option("--draft", is_flag=True, help="For Tabletop Simulator: export in spite of errors, marked as a draft.")
@options.timeout
@options.case_for_players
def export_command(workspace: Workspace, output: Path, force: bool, draft: bool, timeout: float) -> Exit:
    """Write a case as a workbook that `merge` or `import` reads back, or for Tabletop Simulator.

    Example: casewright export my-case -o for-ada/cards.xlsx
    """
    if output.suffix.lower() == ".json":
        from casewright.cli.print import printable_case, printing, refuse_errors
        from casewright.workflows.converting import export_tabletop
        from casewright.workflows.printing import print_job

        case = printable_case(workspace, draft=draft)
        with printing(timeout) as seconds:
            job = print_job(case, seconds=seconds)
            refuse_errors(workspace, job, timeout, draft=draft)
            converted = export_tabletop(job, output, draft=draft, force=force)
    else:
        case = faithful_case(workspace)
        converted = export_case(case, output, workspace.findings, force=force)
    if converted.faults:
        stop("A workbook would lack some of what is written, so nothing was done.")
    show_remarks(converted.remarks)
    show_written(*converted.written)
    return exit_after(case)


@click.command("compile")
@options.output("FILE.json", "Where to write the compiled case.")
@options.case
def compile_command(workspace: Workspace, output: Path, force: bool) -> None:
    """Write the typed card graph as JSON, which every command takes as a case.

    Example: casewright compile my-case -o case.json
    """
    case = valid_case(workspace)
    show_faults(workspace)
    write_file(output, compiled_text(case, output), "compiled case", made_from=case, force=force)
    show_written(output)


@click.command("schema", epilog=f"NAME is one of: {', '.join(NAMES)}.")
@click.argument("name", metavar="[NAME]", type=click.Choice(NAMES), required=False)
@options.output("FOLDER", "Where to write the schema or, without a NAME, all of them.", required=False)
def schema_command(name: str | None, output: Path | None, force: bool) -> None:
    """Print the JSON Schema of a case, or of what a command writes.

    Example: casewright schema check
    """
    if output is None:
        show(schema_text(name or NAMES[0]))
        return
    schemas = {file_name(name): schema_text(name)} if name else all_schemas()
    show_written(*write_files((Output(output / file, text, "schema") for file, text in schemas.items()), force=force))
