"""Makes the designer's report."""

from collections.abc import Iterator

from casewright.findings.finding import CheckResult, Finding
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.studies import Study
from casewright.render.report.page import Report, write_report
from casewright.source.text import plain
from casewright.workflows.print.deck import print_findings
from casewright.workspace.workspace import Checked, Workspace


def checked_for_page(
    workspace: Workspace, deadline: Deadline, *, notes: bool = False, repairs: bool = False
) -> Checked:
    """With the faults of printing, which come after the proofs and get half of the time that those leave."""

    def printing() -> Iterator[Finding]:
        deadline.progress("Setting the cards in type")
        yield from print_findings(workspace.case, deadline.remaining / 2, notes=notes) if workspace.case else ()

    return workspace.check(deadline, notes=notes, repairs=repairs, more=printing())


def report_html(case: Case, checked: Checked, deadline: Deadline, seconds_a_layout: float) -> str:
    model, folder = case.source.model, case.source.document.folder.root
    sections = case.sections(checked.proof, deadline)
    deadline.progress("Drawing the report")
    return write_report(Report(plain(model.title), checked.result, folder, sections, model.language), seconds_a_layout)


def findings_html(workspace: Workspace, result: CheckResult) -> str:
    """Only the verdict and the findings, which even an invalid case has."""
    title = plain(workspace.case.source.model.title) if workspace.case else workspace.path.name
    language = workspace.case.source.model.language if workspace.case else "en"
    return write_report(Report(title, result, workspace.path.parent, language=language, is_brief=True), 0)


def study_html(case: Case, checked: Checked, study: Study[object], seconds_a_layout: float) -> str:
    """The page of `playtests` or of a sweep, under the verdict of the case as it is written."""
    model, folder = case.source.model, case.source.document.folder.root
    report = Report(plain(model.title), checked.result, folder, study.sections(checked.proof), model.language)
    return write_report(report, seconds_a_layout)
