"""`casewright init`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import show, show_written
from casewright.findings.wording import printable
from casewright.workflows.loading.games import KINDS
from casewright.workflows.loading.load import CASE_FILE
from casewright.workflows.start.init import start_case, workflow_path


@click.command("init")
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.option(
    "--kind", type=click.Choice(KINDS, case_sensitive=False), default=KINDS[0], show_default=True, help="The game."
)
@click.option("--workflow", is_flag=True, help="Also write a GitHub workflow that checks every change.")
@click.option("--action", metavar="OWNER/NAME[@REV]", help="Your copy of casewright on GitHub. It implies --workflow.")
@options.force
def command(folder: Path, kind: str, workflow: bool, action: str | None, force: bool) -> None:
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
        f"Edit {folder / CASE_FILE}, then:",
        f"  casewright check {typed}",
        f"  casewright build {typed} -o out",
    ]
    show(printable("\n".join(["", *lines, ""])), aside=True)
