"""The main job: everything that is made from one case, in one folder."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.games.deadline import Deadline
from casewright.render.diagrams.formats import write_diagram
from casewright.render.diagrams.layout import NoLayout
from casewright.render.typesetting import TookTooLong
from casewright.render.typography import Typography
from casewright.source.files import DISK
from casewright.workflows.converting import compiled_text
from casewright.workflows.outputs import (
    Kind,
    Output,
    check_replaceable,
    is_among,
    leftovers,
    sources_of,
    write_files,
)
from casewright.workflows.printing import PrintJob, why_draft
from casewright.workflows.showing import diagram_request, layout_seconds, report_html
from casewright.workspace.workspace import Checked, Workspace

COMPILED, GRAPH, REPORT, DECK = "case.json", "graph.svg", "report.html", "deck.pdf"
_KINDS: dict[str, Kind] = {COMPILED: "compiled case", DECK: "deck", GRAPH: "graph", REPORT: "report"}


@dataclass(frozen=True)
class Built:
    written: list[Path]
    remarks: list[str]
    """Why a file is missing, or an older one is still there."""
    is_out_of_time: bool = False
    """Whether that is why there is no deck."""


def check_folder(workspace: Workspace, folder: Path, *, force: bool) -> None:
    """Refuses before the proofs what would be refused after them."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, and `build` writes a folder.")
    if workspace.case:
        for name in _names_to_build(workspace.path, folder):
            check_replaceable(folder / name, _KINDS[name], sources_of(workspace.case), force=force)


def build(job: PrintJob, checked: Checked, folder: Path, deadline: Deadline, *, force: bool) -> Built:
    """All the files are replaced at once, so that the folder never mixes two builds."""
    case, seconds = job.case, layout_seconds(deadline)
    names = _names_to_build(case.source.document.path, folder)
    contents: dict[str, str | bytes] = {}
    remarks, lock, is_out_of_time = [], list[Output](), False
    if COMPILED in names:
        contents[COMPILED] = compiled_text(case, folder / COMPILED)
    if cause := why_draft(case, checked.result):
        remarks.append(f"There is no {DECK}, because the case {cause}. `deck --draft` prints it as a draft.")
    else:
        deadline.progress("Printing the deck")
        try:
            contents[DECK], lock = job.pdf_and_lock()
        except TookTooLong as error:
            remarks.append(f"There is no {DECK}. {error}")
            is_out_of_time = True
    deadline.progress("Laying out the graph")
    try:
        diagram = case.diagram(diagram_request(case), checked.proof, deadline)
        contents[GRAPH] = write_diagram(diagram, ".svg", seconds, Typography.of(case.source.model))
    except NoLayout as error:
        remarks.append(f"There is no {GRAPH}. {error}")
    contents[REPORT] = report_html(case, checked, deadline)
    stale, kept = _older(folder, [name for name in names if name not in contents], sources_of(case))
    outputs = [Output(folder / name, content, _KINDS[name]) for name, content in contents.items()]
    outputs += lock
    return Built(write_files(outputs, made_from=case, force=force, remove=stale), remarks + kept, is_out_of_time)


def withdraw(workspace: Workspace, folder: Path) -> Built:
    """For an invalid case: removes what an earlier build wrote, lest it go to print."""
    stale, kept = _older(folder, _KINDS, [workspace.path])
    write_files((), remove=stale)
    removal = " The older files were removed." if stale else ""
    advice = " `graph`, `report`, `play` and `deck --draft` show it as a draft." if workspace.draft else ""
    return Built([], [f"The case is invalid, so nothing was built.{removal}{advice}", *kept])


def _older(folder: Path, names: Iterable[str], sources: list[Path]) -> tuple[list[Path], list[str]]:
    """The untouched outputs of an earlier build, and a remark on each other file that bears such a name."""
    stale, kept = leftovers({folder / name: _KINDS[name] for name in names}, sources)
    return stale, [f"{path} {why}. It was left as it is, and is no part of this build." for path, why in kept.items()]


def _names_to_build(source: Path, folder: Path) -> list[str]:
    """A compiled case may be built where it lies."""
    lies_here = is_among(folder / COMPILED, [source]) and DISK.is_compiled(source)
    return [name for name in _KINDS if not (lies_here and name == COMPILED)]
