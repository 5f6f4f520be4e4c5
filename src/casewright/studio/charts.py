"""The routes and gestures of the Map, the Clock, the Mystery and Play from here."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from casewright.findings.edits import Insert, Trail
from casewright.findings.errors import UsageError
from casewright.findings.wording import counted, quoted
from casewright.render.diagrams import Edge, Network, Node
from casewright.render.diagrams.layout import Size, place
from casewright.source.editing.saved import Splice, Uneditable
from casewright.source.editing.structure import child
from casewright.source.text_files import YamlFile
from casewright.source.tree import find
from casewright.studio.gestures import Clash, Done, Place, followed, gesture, source_files
from casewright.studio.open_case import OpenCase
from casewright.studio.pages import shown_case
from casewright.studio.routes import route
from casewright.studio.values import Json, Values
from casewright.workspace.names import name_for
from casewright.workspace.workspace import Workspace

Length = Annotated[float, Field(ge=1, le=10_000)]


@route("GET", "/chart")
def chart(case: OpenCase, name: Literal["map", "clock"]) -> Json:
    return dict(shown_case(case.workspace).chart(name))


@route("GET", "/proved")
def proved(case: OpenCase, name: Literal["map", "clock", "mystery"]) -> Json:
    return case.ask(lambda workspace, time: shown_case(workspace).chart(name, time))


@route("GET", "/way")
def way(case: OpenCase, card: str) -> Json:
    found = case.ask(lambda workspace, time: shown_case(workspace).way_to(card, time))
    return found and found | {"words": case.values.with_titles(found["words"])}


@route("POST", "/layout")
def layout(
    case: OpenCase, boxes: list[tuple[str, bool]], ways: list[tuple[str, str]], size: tuple[Length, Length]
) -> Json:
    """Where each box of one `size` stands. They come in the order of play, and say whether they belong at its end."""
    sizes = {name: Size(size[0], size[1] / 2, size[1] / 2) for name, _ in boxes}
    if not all(name in sizes for ends in ways for name in ends):
        raise UsageError("A way joins boxes that are not there.")
    nodes = tuple(Node(name, "", is_last=is_last) for name, is_last in boxes)
    network = Network("", "", nodes, tuple(Edge(*ends) for ends in dict.fromkeys(ways) if ends[0] != ends[1]))
    placed = place(network, sizes, [None] * len(network.edges), case.seconds)
    return {name: [round(stop.left), round(stop.y)] for name, stop in placed.nodes.items()}


@gesture
def put_all(workspace: Workspace, trails: list[Place], value: Any, seen: Any, label: str) -> Done:
    """Like `put` for each trail, but the case is read once."""
    values = Values.of(workspace)
    found = dict.fromkeys(followed(trail, seen, values.data, value) for trail in trails)
    # The later items of a list go first, so that the earlier ones keep their places.
    in_order = sorted(found, key=lambda trail: -trail[-1] if isinstance(trail[-1], int) else 0)
    workspace.edit(*(edit for trail in in_order for edit in values.edits(trail, value)))
    return Done(label)


@gesture
def move(workspace: Workspace, trails: list[tuple[str, str]], file: str) -> Done:
    """Takes things, with their comments, to the end of one of the case's files. Other words name a new file."""
    values = Values.of(workspace)
    if not trails or any(trail[0] not in values.forms.decks or values.at(trail) is None for trail in trails):
        raise Clash(None)
    by_file: dict[Path, list[Trail]] = {}
    for trail in dict.fromkeys(trails):
        if not isinstance(origin := find(values.root, trail)[1].origin, YamlFile):
            raise Uneditable(f"{values.describe(trail)} lies in a spreadsheet, and cannot be moved from here.")
        by_file.setdefault(Path(origin.name), []).append(trail)
    known = source_files(workspace)
    name = file if file in known else _new_file(workspace, trails[0][0], file)
    target = known.get(name, workspace.path.parent / name)
    for source, own in by_file.items():
        if source != target:
            _carry(workspace, own, source, target)
    if name not in source_files(workspace):
        workspace.edit(*Values.of(workspace).edits(("include", len(values.at(("include",)) or ())), name))
    return Done(f"Move {counted(len(trails), 'card')} to {name}")


def _new_file(workspace: Workspace, section: str, words: str) -> str:
    """Begins it, unless the case has a file of that name already."""
    stem = name_for(Path(words).name.removesuffix(".yaml"))
    name = f"{section}/{stem}.yaml"
    if not stem:
        raise Uneditable("Give the file a name.")
    if name not in source_files(workspace):
        real = workspace.files.folder_of(workspace.path).resolve(name)
        if real is None or real.exists():
            raise Uneditable(f"{quoted(name)} is taken by a file that is no part of the case. Choose another name.")
        heading = f"{section}:{workspace.file(workspace.path).newline}"
        workspace.splice(workspace.path.parent / name, [Splice(0, 0, heading)])
    return name


def _carry(workspace: Workspace, trails: list[Trail], source: Path, target: Path) -> None:
    """Reading a file back is most of the work, so they go together where they can, and otherwise in halves."""
    section = trails[0][:1]
    if child(workspace.editor(target).root, section[0]) is None:
        workspace.splice(target, workspace.editor(target).insert(section, {}))
    old, new = workspace.editor(source), workspace.editor(target)
    if len(trails) == 1:
        clipping, cuts = old.cut(trails[0])
        additions = new.insert(trails[0], clipping)
    else:
        try:
            clippings, cuts = old.cut_together(trails)
            additions = new.together(list(map(Insert, trails, clippings)))
        except Uneditable:
            _carry(workspace, trails[: len(trails) // 2], source, target)
            _carry(workspace, trails[len(trails) // 2 :], source, target)
            return
    workspace.splice(source, cuts)
    workspace.splice(target, additions)
