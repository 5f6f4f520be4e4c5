"""`casewright report`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.endings import PAGE, ending_of
from casewright.cli.loading import valid_case
from casewright.cli.output import show_findings, show_written
from casewright.cli.progress import working
from casewright.source.disk.files import Files
from casewright.workflows.files import write_file
from casewright.workspace.workspace import Workspace


@click.command("report")
@options.case
@options.output("FILE.html", "Where to write the report.")
@options.force
@options.notes
@options.timeout
@options.language
@options.encoding
def command(
    path: Path, output: Path, force: bool, notes: bool, timeout: float, language: str | None, files: Files
) -> None:
    """Write one page with the verdict, the findings, a graph to explore and the balance.

    Example: casewright report my-case -o report.html
    """
    from casewright.workflows.show.graph import layout_seconds
    from casewright.workflows.show.report import checked_for_page, report_html

    ending_of(output, PAGE)
    workspace = Workspace(path, files, language)
    case = valid_case(workspace)
    with working(timeout) as deadline:
        checked = checked_for_page(workspace, deadline, notes=notes, repairs=True)
        page = report_html(case, checked, deadline, layout_seconds(deadline))
    show_findings(checked.result)
    write_file(output, page, "report", made_from=case, force=force)
    show_written(output)
