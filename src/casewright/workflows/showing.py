"""Makes the designer's report and the diagrams."""

from collections.abc import Iterator
from dataclasses import replace

from casewright.findings.errors import UsageError
from casewright.findings.finding import Finding
from casewright.findings.wording import listed, quoted
from casewright.games.deadline import Deadline
from casewright.games.interface import Case, Study
from casewright.games.replies import Proof
from casewright.render.diagrams import Diagram, DiagramRequest
from casewright.render.report.page import Report, write_report
from casewright.source.prose.text import plain
from casewright.workflows.printing import print_findings
from casewright.workspace.workspace import Checked, Workspace

_LEAST_LAYOUT_SECONDS = 10.0
_MOST_LAYOUT_SECONDS = 86_400.0
"""The system cannot wait for a process without end."""


def checked_for_page(
    workspace: Workspace, deadline: Deadline, *, notes: bool = False, repairs: bool = False
) -> Checked:
    """With the faults of printing, which come after the proofs and get half of the time that those leave."""

    def printing() -> Iterator[Finding]:
        deadline.progress("Setting the cards in type")
        if workspace.case:
            yield from print_findings(workspace.case, deadline.remaining / 2, notes=notes, within=deadline)

    return workspace.check(deadline, notes=notes, repairs=repairs, more=printing())


def report_html(case: Case, checked: Checked, deadline: Deadline, study: Study[object] | None = None) -> str:
    """With a study, such as of playtests, its sections stand under the verdict in place of the case's own."""
    model, folder, seconds = case.source.model, case.source.document.folder.root, layout_seconds(deadline)
    sections = study.sections(checked.proof) if study else case.sections(checked.proof, deadline)
    deadline.progress("Drawing the report")
    title, is_draft = plain(model.title), case.source.is_unfinished
    return write_report(Report(title, checked.result, folder, sections, model.language, is_draft=is_draft), seconds)


def diagram_of(case: Case, request: DiagramRequest, proof: Proof, deadline: Deadline) -> Diagram:
    diagram = case.diagram(request, proof, deadline)
    if not case.source.is_draft:
        return diagram
    return replace(diagram, title=f"DRAFT: {diagram.title}", subtitle=f"{diagram.subtitle} · nothing is proved")


def diagram_request(case: Case, view: str | None = None, around: str | None = None) -> DiagramRequest:
    if view is not None and view.casefold() not in case.views:
        raise UsageError(f"This kind of case has no view {quoted(view)}. Choose {listed(case.views, 'or')}.")
    return DiagramRequest((view or case.views[0]).casefold(), around)


def font_advice(lacking: list[str]) -> str:
    letters = listed([quoted(letter) for letter in lacking], "or", most=5)
    return (
        f"No font has {letters}, so the picture shows empty boxes or loose letters. "
        "Write .svg, or name a font that has them: `print: {fonts: {text: FILE.ttf}}`."
    )


def layout_seconds(deadline: Deadline) -> float:
    """What the proof has left, but never so little that a case which took all the time goes without its picture."""
    return min(max(deadline.remaining, _LEAST_LAYOUT_SECONDS), _MOST_LAYOUT_SECONDS)
