"""Makes the designer's report."""

from casewright.findings.finding import CheckResult
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.studies import Study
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


def study_html(case: Case, checked: Checked, study: Study[object], seconds_a_layout: float) -> str:
    """The page of `playtests` or of a sweep, under the verdict of the case as it is written."""
    model, folder = case.source.model, case.source.document.folder.root
    report = Report(plain(model.title), checked.result, folder, study.sections(checked.proof), model.language)
    return write_report(report, seconds_a_layout)
