"""The main job: everything that is made from one case, in one folder."""

from collections.abc import Iterator
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.games.deadline import Deadline
from casewright.render.diagrams.formats import write_diagram
from casewright.render.diagrams.layout import NoLayout
from casewright.source.compiled import is_compiled
from casewright.workflows.files import is_among, sources_of, write_file
from casewright.workflows.loading.load import LoadResult, compiled_text
from casewright.workflows.print.deck import PrintJob
from casewright.workflows.prove.check import Checked
from casewright.workflows.show.graph import diagram_request, layout_seconds
from casewright.workflows.show.report import report_html

COMPILED, GRAPH, REPORT, DECK = "case.json", "graph.svg", "report.html", "deck.pdf"


def clear_outputs(loaded: LoadResult, folder: Path) -> list[Path]:
    """Removes what an earlier build wrote, and gives the paths. It never touches a part of the case."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, and `build` writes a folder.")
    sources = sources_of(loaded.case) if loaded.case else [loaded.path]
    older = [folder / name for name in (DECK, COMPILED, GRAPH, REPORT) if (folder / name).is_file()]
    own = [path for path in older if is_among(path, sources)]
    if loaded.case and (clashes := [path for path in own if not _is_the_compiled_case(path, loaded.path)]):
        raise UsageError(f"{clashes[0]} is part of the case itself. Choose another folder for the output.")
    if not loaded.case and is_among(folder, [loaded.path.parent]):
        # What an invalid case includes is not known.
        own += (path for path in older if path.name == COMPILED and not is_compiled(path))
    stale = [path for path in older if path not in own]
    for path in stale:
        path.unlink()
    return stale


def write_outputs(job: PrintJob, checked: Checked, folder: Path, deadline: Deadline) -> Iterator[Path | str]:
    """Yields each file once it is written, or why it is not. The slowest come last."""

    def written(name: str, content: str | bytes) -> Path:
        write_file(folder / name, content, made_from=case)
        return folder / name

    case, seconds = job.case, layout_seconds(deadline)
    if not _is_the_compiled_case(folder / COMPILED, case.source.document.path):
        yield written(COMPILED, compiled_text(case, folder / COMPILED))
    if checked.result.count("error"):
        yield f"There is no {DECK}, because the case has errors. `deck --draft` prints in spite of them."
    else:
        deadline.progress("Printing the deck")
        yield written(DECK, job.pdf())
    deadline.progress("Laying out the graph")
    try:
        diagram = case.diagram(diagram_request(case), checked.proof, deadline)
        yield written(GRAPH, write_diagram(diagram, ".svg", seconds))
    except NoLayout as error:
        yield f"There is no {GRAPH}. {error}"
    yield written(REPORT, report_html(case, checked, deadline, seconds))


def _is_the_compiled_case(path: Path, source: Path) -> bool:
    return path.name == COMPILED and is_among(path, [source]) and is_compiled(path)
