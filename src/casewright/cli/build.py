"""`casewright build`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import Exit, complain, exit_for, show, show_written
from casewright.cli.progress import working
from casewright.findings.formats import text
from casewright.source.disk.files import Files
from casewright.workspace.workspace import Workspace


@click.command("build")
@options.case
@options.output("FOLDER", "Where to write case.json, graph.svg, report.html and deck.pdf.")
@options.force
@options.notes
@options.strict
@options.timeout
@options.language
@options.encoding
def command(
    path: Path, output: Path, force: bool, notes: bool, strict: bool, timeout: float, language: str | None, files: Files
) -> Exit:
    """Check a case, and write its graph, its report and its printable deck.

    Example: casewright build my-case -o out
    """
    from casewright.workflows.print.deck import print_job
    from casewright.workflows.start.build import build, check_folder, withdraw

    workspace = Workspace(path, files, language, for_players=True)
    check_folder(workspace, output, force=force)
    job = print_job(workspace.case, seconds=timeout) if workspace.case else None
    faults = job.findings(notes=notes) if job else []
    with working(timeout) as proving:
        checked = workspace.check(proving, notes=notes, repairs=True, more=faults)
    show(text.write([checked.result]))
    if job is None:
        built = withdraw(workspace, output)
    else:
        with working(proving.remaining) as deadline:
            built = build(job, checked, output, deadline, force=force)
    show_written(*built.written)
    for remark in built.remarks:
        complain(remark)
    return exit_for([checked.result], strict=strict) or (Exit.UNDECIDED if built.is_out_of_time else Exit.DONE)
