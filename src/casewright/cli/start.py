"""The commands `init` and `build`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import Exit, complain, exit_for, show, show_written, working
from casewright.findings.formats import text
from casewright.findings.wording import printable
from casewright.workflows.starting import start_case, workflow_path
from casewright.workspace.loading import CASE_FILE, KINDS
from casewright.workspace.workspace import Workspace


@click.command("init")
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.option(
    "--kind", type=click.Choice(KINDS, case_sensitive=False), default=KINDS[0], show_default=True, help="The game."
)
@click.option("--workflow", is_flag=True, help="Also write a GitHub workflow that checks every change.")
@click.option("--action", metavar="OWNER/NAME[@REV]", help="Your copy of casewright on GitHub. It implies --workflow.")
@options.force
def init_command(folder: Path, kind: str, workflow: bool, action: str | None, force: bool) -> None:
    """Start a new case from a small, commented one.

    Example: casewright init my-case --kind lineup
    """
    workflow = workflow or bool(action)
    written = start_case(folder, kind, workflow=workflow, action=action or "", force=force)
    show_written(*written)
    lines = []
    if workflow and workflow_path(folder) not in written:
        lines.append(f"Kept {workflow_path(folder)}, which was there already.")
    elif workflow and not action:
        lines.append("In the workflow, fill in CASEWRIGHT_REPOSITORY with the owner/name of your copy of casewright.")
    typed = f'"{folder}"' if " " in str(folder) else folder
    lines += [
        f"Write it in your browser with `casewright studio {typed}`. Or edit {folder / CASE_FILE}, then:",
        f"  casewright check {typed}",
        f"  casewright build {typed} -o out",
    ]
    show(printable("\n".join(["", *lines, ""])), aside=True)


@click.command("build")
@options.output("FOLDER", "Where to write case.json, graph.svg, report.html and deck.pdf.")
@options.notes
@options.strict
@options.timeout
@options.case_for_players
def build_command(workspace: Workspace, output: Path, force: bool, notes: bool, strict: bool, timeout: float) -> Exit:
    """Check a case, and write its graph, its report and its printable deck.

    Example: casewright build my-case -o out
    """
    from casewright.workflows.building import build, check_folder, withdraw
    from casewright.workflows.printing import print_job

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
    if job and job.case.source.is_unfinished:
        return Exit.ERRORS
    return exit_for([checked.result], strict=strict) or (Exit.UNDECIDED if built.is_out_of_time else Exit.DONE)
