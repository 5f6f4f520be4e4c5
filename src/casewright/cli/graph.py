"""`casewright graph`."""

import math
from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.endings import ending_of
from casewright.cli.loading import valid_case
from casewright.cli.output import complain, show_findings, show_written
from casewright.cli.progress import working
from casewright.source.disk.files import Files
from casewright.workflows.files import write_file
from casewright.workspace.workspace import Workspace

_VIEWS = "leads, solution, evidence, timetable or map; for a line-up, clues or set. Default: the first."


@click.command("graph")
@options.case
@options.output("FILE", "Where to write it: .svg, .png, .pdf, .dot for Graphviz or .mmd for Mermaid.")
@options.force
@click.option("--view", metavar="NAME", help=_VIEWS)
@click.option("--around", metavar="NAME", help="Draw only the neighbourhood of this card, scene, prop or suspect.")
@options.timeout
@options.language
@options.encoding
def command(
    path: Path,
    output: Path,
    force: bool,
    view: str | None,
    around: str | None,
    timeout: float,
    language: str | None,
    files: Files,
) -> None:
    """Draw the shape of a case, with its faults marked.

    Example: casewright graph my-case --view solution -o solution.svg
    """
    from casewright.render.diagrams.formats import SUFFIXES, write_diagram
    from casewright.workflows.show.graph import diagram_request, font_advice, layout_seconds, lettering_of

    suffix = ending_of(output, SUFFIXES)
    workspace = Workspace(path, files, language)
    case = valid_case(workspace)
    request = diagram_request(case, view, around)
    with working(timeout) as deadline:
        checked = workspace.check(deadline)
        diagram = case.diagram(request, checked.proof, deadline)
    show_findings(checked.result)
    lacking: list[str] = []
    with working(math.inf) as drawing:
        drawing.progress("Laying out the diagram")
        content = write_diagram(diagram, suffix, layout_seconds(deadline), lettering_of(case, suffix), lacking.extend)
    write_file(output, content, "graph", made_from=case, force=force)
    show_written(output)
    if lacking:
        complain(font_advice(lacking))
