"""Makes the designer's report."""

from casewright.findings.finding import CheckResult
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.render.report.page import Report, write_report
from casewright.source.text import plain
from casewright.workflows.loading.load import LoadResult
from casewright.workflows.prove.check import Checked


def report_html(case: Case, checked: Checked, deadline: Deadline, seconds_a_layout: float) -> str:
    model, folder = case.source.model, case.source.document.folder.root
    sections = case.sections(checked.proof, deadline)
    deadline.progress("Drawing the report")
    return write_report(Report(plain(model.title), checked.result, folder, sections, model.language), seconds_a_layout)


def findings_html(loaded: LoadResult, result: CheckResult) -> str:
    """Only the verdict and the findings, which even an invalid case has."""
    title = plain(loaded.case.source.model.title) if loaded.case else loaded.path.name
    language = loaded.case.source.model.language if loaded.case else "en"
    return write_report(Report(title, result, loaded.path.parent, language=language, is_brief=True), 0)
