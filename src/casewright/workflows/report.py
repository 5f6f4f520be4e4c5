"""Makes the designer's report."""

from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.render.report.page import Report, write_report
from casewright.source.text import plain
from casewright.workflows.check import Checked, check_case
from casewright.workflows.graph import layout_seconds
from casewright.workflows.load import Loaded


def report_html(loaded: Loaded, deadline: Deadline) -> str:
    """Checks the case too. The report of an invalid case holds just its findings."""
    checked = check_case(loaded, deadline, repairs=True)
    if loaded.case is None:
        return write_report(Report(loaded.path.name, checked.result, loaded.path.parent), 0)
    return checked_report(loaded.case, checked, deadline, layout_seconds(deadline))


def checked_report(case: Case, checked: Checked, deadline: Deadline, seconds_a_layout: float) -> str:
    model, folder = case.source.model, case.source.document.folder.root
    sections = case.sections(checked.proof, deadline)
    deadline.progress("Drawing the report")
    return write_report(Report(plain(model.title), checked.result, folder, sections, model.language), seconds_a_layout)
