"""What `playtests` and `balance --sweep` share: a reply, and a page if one is asked for."""

from collections.abc import Callable
from pathlib import Path

from casewright.cli.endings import PAGE, ending_of
from casewright.cli.loading import show_faults, valid_case
from casewright.cli.output import Exit, show_reply, show_written
from casewright.cli.progress import working
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.studies import Study
from casewright.workflows.files import check_replaceable, write_file
from casewright.workspace.workspace import Checked, Workspace


def run_study(
    workspace: Workspace,
    make: Callable[[Case, Deadline], Study[object]],
    *,
    format: str,
    output: Path | None,
    force: bool,
    timeout: float,
) -> Exit:
    if output:
        ending_of(output, PAGE)
        check_replaceable(output, "report", force=force)
    with working(timeout) as deadline:
        case = valid_case(workspace)
        checked = _checked(workspace, deadline) if output else None
        study = make(case, deadline)
        page = _page(case, checked, study, deadline) if checked else ""
    show_faults(workspace)
    show_reply(study.reply, format)
    if output:
        write_file(output, page, "report", made_from=case, force=force)
        show_written(output)
    if study.has_problems:
        return Exit.ERRORS
    return Exit.DONE if study.reply.is_complete else Exit.UNDECIDED


def _checked(workspace: Workspace, deadline: Deadline) -> Checked:
    from casewright.workflows.show.report import checked_for_page

    return checked_for_page(workspace, Deadline(deadline.remaining / 2, deadline.progress))


def _page(case: Case, checked: Checked, study: Study[object], deadline: Deadline) -> str:
    from casewright.workflows.show.graph import layout_seconds
    from casewright.workflows.show.report import study_html

    return study_html(case, checked, study, layout_seconds(deadline))
