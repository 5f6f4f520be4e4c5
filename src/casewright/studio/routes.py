"""What the page may ask for. Each route is a plain function of the studio and of the request's arguments.

The arguments are those of the query and of a JSON body. Any other body is `content`.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeVar
from urllib.parse import quote

from pydantic import ConfigDict, Field, validate_call
from pydantic import Json as Encoded
from starlette.responses import HTMLResponse, Response

from casewright.findings.edits import Trail
from casewright.findings.errors import UsageError
from casewright.findings.wording import quoted
from casewright.source.files import Files
from casewright.source.model.shapes import Slot
from casewright.studio import gestures, merging, pages, start
from casewright.studio.gestures import GESTURES, Done
from casewright.studio.open_case import OpenCase
from casewright.studio.values import Json, Values
from casewright.workflows.merging.lead_numbers import follow_leads
from casewright.workflows.merging.three_way import Side
from casewright.workspace.loading import case_file
from casewright.workspace.workspace import Workspace

Function = TypeVar("Function", bound=Callable[..., object])
# The player and the report are single files, whose scripts, fonts and pictures lie within them.
SELF_CONTAINED = {
    "Content-Security-Policy": "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; "
    "img-src data: blob:; font-src data:; frame-ancestors 'self'"
}


@dataclass
class Studio:
    """One run of the server. It opens one case, once."""

    seconds: float
    recent: Path | None = None
    """The file that lists the cases that were opened last."""
    encoding: str | None = None
    case: OpenCase | None = None

    def open(self, path: Path, remarks: Sequence[str] = ()) -> None:
        """From then on, files go by their paths from the case's folder. `remarks` are those of an import."""
        path = case_file(path.expanduser()).absolute()
        workspace = Workspace(Path(path.name), Files(self.encoding, path.parent), for_players=True)
        case = OpenCase(workspace, self.seconds, is_editable=True, on_news=lambda news: None)
        case.publish("imported", {"remarks": remarks})
        if self.recent:
            start.remember(self.recent, path)
        self.case = case

    def close(self) -> None:
        if self.case:
            self.case.close()


class Route(NamedTuple):
    method: str
    answer: Callable[..., object]
    needs: Literal["case", "no case", "nothing"]
    """With `case` it is given the open case, and otherwise the studio."""


ROUTES: dict[str, Route] = {}


def route(
    method: str, path: str, needs: Literal["case", "no case", "nothing"] = "case"
) -> Callable[[Function], Function]:
    """Only a POST may change anything."""

    def register(function: Function) -> Function:
        checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
        ROUTES[path] = Route(method, checked, needs)
        return function

    return register


@route("GET", "/state", "nothing")
def state(studio: Studio, patience: Annotated[float, Field(ge=0, le=1)] = 0, **known: str) -> Json:
    """The parts that are newer than the versions in the query. It waits so many seconds for there to be one."""
    if studio.case is None and known:
        time.sleep(patience / 2)
    return studio.case.news(known, patience) if studio.case else {"start": {"version": 0}}


# Editing


@route("POST", "/edit")
def edit(case: OpenCase, steps: list[dict[str, Any]], run: str = "") -> Json:
    """Each step names a gesture in `do`, beside its arguments. All are made, or none."""

    def make(workspace: Workspace) -> Done:
        if not steps or not all(str(step.get("do")) in GESTURES for step in steps):
            raise UsageError(f"Each step must `do` one of these: {', '.join(GESTURES)}.")
        may_shift = any(step["do"] == "reorder" or step.get("value", "kept") is None for step in steps)
        done = [GESTURES[step.pop("do")](workspace, **step) for step in steps]
        if may_shift:
            follow_leads(case.workspace, workspace)
        return Done(done[0].label + (f", and {len(done) - 1} more" if done[1:] else ""), done[0].trail)

    return case.change(make, run)


@route("POST", "/undo")
def undo(case: OpenCase) -> Json:
    return case.undo()


@route("POST", "/redo")
def redo(case: OpenCase) -> Json:
    return case.undo(is_redo=True)


@route("POST", "/fix")
def fix(case: OpenCase, name: str) -> Json:
    def make(workspace: Workspace) -> Done:
        chosen = case.fix_called(name)
        workspace.edit(*chosen.edits)
        return Done(f"Repair with {quoted(chosen.after)}", Values.of(workspace).shown_trail(chosen.edits[0].trail))

    return case.change(make)


@route("POST", "/picture")
def picture(case: OpenCase, name: str, trail: Encoded[Trail], seen: Encoded[Any], content: bytes = b"") -> Json:
    """Keeps a picture in the case's folder, and names it in a field."""
    written, path = pages.place_for_picture(case.workspace, name, content)
    new = {} if path.exists() else {path: content}
    return case.change(lambda workspace: GESTURES["put"](workspace, trail, written, seen), pictures=new)


@route("POST", "/merge")
def merge(
    case: OpenCase, name: str, content: bytes = b"", edition: int = 0, sides: Encoded[list[Side]] | None = None
) -> Json:
    """Without `sides` it only tells what it would do, and for which `edition` that holds."""

    def make(workspace: Workspace) -> Done:
        if edition != case.parts["case"]["edition"]:
            raise UsageError("The case has changed meanwhile, so nothing was merged. Choose the workbook again.")
        return merging.carry_out(workspace, name, content, sides or ())

    if sides is None:
        return {"edition": case.parts["case"]["edition"], **merging.trial(case.fresh(), name, content)}
    return case.change(make)


# Looking things up


@route("GET", "/name")
def name(case: OpenCase, trail: Encoded[Trail], words: str) -> str:
    """The key that some words stand for in a map."""
    shape = case.values.shape.at(trail)
    keys = (each.parts[0] for each in (shape, *shape.parts) if each.kind == "map")
    return case.values.name_meant(next(keys, shape), words)


@route("POST", "/complete")
def complete(case: OpenCase, trail: Trail, text: str, offset: int, is_key: bool = False) -> list[Json]:
    return [each._asdict() for each in case.values.complete(Slot(trail, is_key), text, offset)[:60]]


@route("GET", "/in-words")
def in_words(case: OpenCase, text: str) -> str:
    return case.values.forms.in_words(text, case.values.title_of)


@route("GET", "/uses")
def uses(case: OpenCase, sort: str, names: Encoded[list[str]]) -> list[Json]:
    """Where any of these names stands, but for the key that defines it."""
    values = case.values
    every = (site.slot for name in names for site in values.uses(sort, name))
    slots = (slot for slot in every if not (slot.is_key and len(slot.trail) == 2))
    trails = dict.fromkeys(values.shown_trail(slot.trail) or slot.trail for slot in slots)
    return [{"trail": trail, "where": values.describe(trail)} for trail in trails]


@route("GET", "/find")
def find(case: OpenCase, words: str, is_exact: bool) -> list[Json]:
    return [hit._asdict() for hit in gestures.found(case.values, words, is_exact)]


@route("GET", "/source")
def source(case: OpenCase, file: str) -> str:
    workspace = case.workspace
    return gestures.unix_text(workspace.file(gestures.source_file(workspace, file)).text)


# Pages


@route("GET", "/faces")
def faces(case: OpenCase, trail: Encoded[Trail]) -> list[str]:
    return pages.faces(case.fresh(), trail, case.seconds)


@route("GET", "/thumbnail")
def thumbnail(case: OpenCase, file: str) -> str:
    return pages.thumbnail(case.workspace, file)


@route("GET", "/sheets")
def sheets(case: OpenCase) -> list[str]:
    return pages.sheets(case.fresh(), case.deadline())


@route("GET", "/player")
def player(case: OpenCase) -> Response:
    return HTMLResponse(pages.player(case.fresh()), headers=SELF_CONTAINED)


@route("GET", "/report")
def report(case: OpenCase) -> Response:
    return HTMLResponse(pages.report(case.fresh(), case.deadline()), headers=SELF_CONTAINED)


@route("POST", "/output")
def output(case: OpenCase, what: pages.What) -> Response:
    name, content, remark = pages.output(case.fresh(), what, case.deadline(), may_lock=not case.why_locked)
    headers = {"Casewright-Name": quote(name), "Casewright-Remark": quote(remark)}
    return Response(content, media_type="application/octet-stream", headers=headers)


# The start page


@route("GET", "/start", "no case")
def offers(studio: Studio) -> Json:
    return start.offers(studio.recent)


@route("GET", "/folders", "no case")
def folders(studio: Studio, path: Path) -> Json:
    return start.folders_in(path)


@route("POST", "/open", "no case")
def open_case(studio: Studio, path: Path) -> None:
    studio.open(path)


@route("POST", "/new", "no case")
def new_case(studio: Studio, folder: Path, title: str, kind: str) -> None:
    studio.open(start.new_case(folder, title, kind))


@route("POST", "/copy", "no case")
def copy_case(studio: Studio, folder: Path, name: str) -> None:
    studio.open(start.copied_case(folder, name))


@route("POST", "/import", "no case")
def import_case(studio: Studio, folder: Path, name: str, content: bytes = b"") -> None:
    studio.open(*start.imported_case(folder, name, content))
