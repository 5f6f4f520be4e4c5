"""What a writer can do to a case. Each gesture edits a workspace, and leaves the saving to its caller."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import accumulate, count, pairwise
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import ConfigDict, Field, validate_call

from casewright.findings.edits import Insert, Move, Replace, Trail
from casewright.findings.wording import counted, quoted
from casewright.source.editing.saved import Change, Patch, Splice, Uneditable, splice_between
from casewright.source.model.shapes import written_in
from casewright.source.names import fold, is_name, number_of
from casewright.source.prose.text import references
from casewright.source.text_files import YamlFile
from casewright.source.tree import Table, find, match_key, unlocated
from casewright.studio.values import Values, as_name, part
from casewright.workflows.editing import rename as renaming
from casewright.workspace.loading import SPREADSHEET_SUFFIXES
from casewright.workspace.names import TITLES, name_for
from casewright.workspace.workspace import Workspace

Place = Annotated[Trail, Field(min_length=1)]
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


class Done(NamedTuple):
    label: str
    """What an undo would take back."""
    trail: Trail = ()
    """Where the value or the new thing is."""


class Clash(Exception):
    """The value has changed since its author saw it."""

    def __init__(self, theirs: object) -> None:
        self.theirs = theirs


GESTURES: dict[str, Callable[..., Done]] = {}
"""By the name that the page asks for. Each checks the types of its arguments."""


def gesture(function: Callable[..., Done]) -> Callable[..., Done]:
    GESTURES[function.__name__] = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
    return function


@gesture
def put(workspace: Workspace, trail: Place, value: Any, seen: Any) -> Done:
    """Gives a field a value, or deletes it for a blank. `seen` is the case as its author saw it, along the trail."""
    values = Values.of(workspace)
    trail = followed(trail, seen, values.data, value)
    workspace.edit(*values.edits(trail, value))
    _set_apart(workspace, values, trail)
    return Done(f"{'Change' if value else 'Remove'} {values.describe(trail)}", trail)


@gesture
def reorder(workspace: Workspace, trail: Place, to: int, seen: Any) -> Done:
    """Moves an item within its list."""
    values = Values.of(workspace)
    trail = followed(trail, seen, values.data)
    workspace.edit(Move(trail, (*trail[:-1], to)))
    return Done(f"Reorder {values.describe(trail)}", (*trail[:-1], to))


@gesture
def create(workspace: Workspace, section: str, title: str, near: Trail = (), name: str = "") -> Done:
    """Adds a thing to a map of the case, in the file of the thing `near`. Without a `name`, its title gives it one."""
    values = Values.of(workspace)
    holder = values.shape.below(section)
    if holder.kind != "map" or not title.strip():
        raise Uneditable("Give it a title first.")
    shape, sort = holder.parts[1], next(iter(holder.parts[0].sorts), section)
    name = _free_name(values, section, name or name_for(title) or sort)
    fields = {key: title for key in TITLES if key in shape.fields}
    new = values.written(shape, fields) if shape.fields else 0
    if values.at((section,)) is None:
        workspace.edit(Insert((section,), {name: new}, values.key_after((section,), values.root)))
    else:
        workspace.edit(Insert((section, name), new, file=find(values.root, near)[1].location.file if near else None))
    if not values.at((section,)):
        # The first card of all is the one that the case starts with.
        for site in (each for each in values.sites if each.node is None and sort in each.sorts):
            workspace.edit(*Values.of(workspace).edits(site.slot.trail, name))
    _set_apart(workspace, values, (section, name))
    return Done(f"Add {quoted(title)}", (section, name))


@gesture
def duplicate(workspace: Workspace, section: str, name: str) -> Done:
    values = Values.of(workspace)
    if values.at((section, name)) is None:
        raise Clash(None)
    node, copy = find(values.root, (section, name))[1], _free_name(values, section, name)
    workspace.edit(Insert((section, copy), unlocated(node), file=node.location.file))
    return Done(f"Duplicate {values.describe((section, name))}", (section, copy))


@gesture
def rename(workspace: Workspace, sort: str, old: str, new: str) -> Done:
    """Wherever the name stands."""
    meant = f"{sort}:{old}", as_name(new)
    if workspace.case:
        renamed = renaming.rename(workspace, *meant).renaming
    else:
        renamed = renaming.rename_in_draft(workspace, Values.of(workspace).sites, *meant).renaming
    thing = Values.of(workspace).things.get((sort, fold(renamed.new)))
    return Done(f"Rename {old} to {renamed.new}", thing.trail if thing else ())


@gesture
def rekey(workspace: Workspace, trail: Place, key: str) -> Done:
    """Changes one key of a map, such as the time of an event."""
    values = Values.of(workspace)
    if values.at(trail) is None or isinstance(trail[-1], int):
        raise Clash(None)
    holder, old = values.at(trail[:-1]), str(trail[-1])
    if match_key(key) != match_key(old) and match_key(key) in map(match_key, holder):
        raise Uneditable(f"{quoted(key)} is there already.")
    workspace.edit(Replace(trail, 0, old, key.strip(), is_key=True))
    return Done(f"Change {values.describe(trail)}", (*trail[:-1], key.strip()))


@gesture
def replace(workspace: Workspace, words: str, new: str, is_exact: bool, only: Trail = ()) -> Done:
    """In all prose that can be edited, or in `only` one text."""
    values = Values.of(workspace)
    hits = [hit for hit in found(values, words, is_exact) if hit.is_editable and only in ((), hit.trail)]
    edits = [edit for hit in hits for edit in values.edits(hit.trail, new.join(hit.pieces[::2]))]
    workspace.edit(*reversed(edits))  # A text that is left blank goes, and the later items of its list shift.
    return Done(f"Replace {quoted(words)} in {counted(len(hits), 'text')}")


@gesture
def write(workspace: Workspace, trail: tuple[str], value: str, seen: str) -> Done:
    """Gives one of the case's files another text. Lines that are the same keep their ends."""
    saved = workspace.file(source_file(workspace, trail[0]))
    old = _LINE.findall(saved.text)
    if unix_text(saved.text) not in (seen, value):
        raise Clash(unix_text(saved.text))
    # An empty file would be removed.
    new, starts = _LINE.findall(value or "\n"), [0, *accumulate(map(len, old))]
    steps = SequenceMatcher(None, list(map(unix_text, old)), new).get_opcodes()
    splices = [
        Splice(starts[start], starts[end], "".join(new[first:last]).replace("\n", saved.newline))
        for tag, start, end, first, last in steps
        if tag != "equal"
    ]
    workspace.splice(saved.path, splices)
    return Done(f"Change {trail[0]}", trail)


class Hit(NamedTuple):
    trail: Trail
    place: str
    pieces: list[str]
    """The text, cut so that every second piece is a match."""
    is_editable: bool


def found(values: Values, words: str, is_exact: bool) -> Iterator[Hit]:
    """Names within `[[ ]]` are not prose. An exact match is of whole words, and in the same letter case."""
    pattern = re.compile(rf"(?<!\w){re.escape(words)}(?!\w)" if is_exact else f"(?i){re.escape(words)}")
    for slot, shape, _, node in written_in(values.shape, values.root) if words else ():
        if shape.kind not in ("prose", "document") or node is None:
            continue
        trail = values.shown_trail(slot.trail)
        trail += (0,) if isinstance(values.at(trail), list) else ()
        text = values.at(trail)
        names = [(each.start, each.end - 2 - len(each.words or "")) for each in references(text)]
        spans = (match.span() for match in pattern.finditer(text))
        cuts = [
            at for span in spans if not any(span[0] < end and start < span[1] for start, end in names) for at in span
        ]
        if cuts:
            pieces = [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
            yield Hit(trail, values.describe(trail), pieces, isinstance(node.origin, YamlFile))


def source_files(workspace: Workspace) -> dict[str, Path]:
    """The case's files of text, by their paths from its folder."""
    document = workspace.loaded.document
    paths = [workspace.path, *(document.included if document else ())]
    texts = (path for path in paths if path.suffix.lower() not in SPREADSHEET_SUFFIXES)
    return {path.relative_to(workspace.path.parent).as_posix(): path for path in texts}


def source_file(workspace: Workspace, name: str) -> Path:
    if path := source_files(workspace).get(name):
        return path
    raise Uneditable(f"{quoted(name)} is not one of the case's files. It may have been moved or deleted.")


def unix_text(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def change_between(before: Workspace, after: Workspace) -> Change:
    """`after` is an edited copy of `before`, which has nothing unsaved."""
    pairs = ((before.file(now.path), now) for now in after.changed)
    return Change(tuple(Patch.of(old, [splice_between(old.text, new.text)]) for old, new in pairs))


def followed(trail: Trail, seen: Any, now: Any, value: object = ...) -> Trail:
    """Where the value that was seen is now. Raises `Clash` if it has gone, or changed to another than `value`."""
    if not trail or isinstance(trail[0], int):
        raise Uneditable("A trail begins with a field of the case.")
    steps: Trail = ()
    for step in trail:
        if seen and now is None:
            raise Clash(None)
        own = _position(step, seen or [], now or []) if isinstance(step, int) else step
        seen, now, steps = part(seen, step), part(now, own), (*steps, own)
    if (now or None) not in (seen or None, value or None):
        raise Clash(now)
    return steps


def _position(index: int, seen: Any, now: Any) -> int:
    """An item is the same one if it is unchanged, or if no other has changed. A new one goes last."""
    if seen == now and not isinstance(seen, list):
        return 0  # A single value is about to become a list.
    if not (isinstance(seen, list) and isinstance(now, list)) or index < 0:
        raise Clash(now)
    if index >= len(seen):
        return len(now)
    others = [[item for at, item in enumerate(items) if at != index] for items in (seen, now)]
    if part(now, index) == seen[index] or (len(now) == len(seen) and others[0] == others[1]):
        return index
    if seen[index] in now:
        return now.index(seen[index])
    raise Clash(None)


def _set_apart(workspace: Workspace, before: Values, trail: Trail) -> None:
    """Gives a young case the blank lines that later edits copy: around a new section, and above the second card."""
    section, root = before.at(trail[:1]), before.root
    is_second = trail[0] in before.forms.decks and len(section or ()) == 1 and before.at(trail[:2]) is None
    if not trail[1:] or not (section is None or is_second) or not isinstance(root.origin, YamlFile):
        return
    is_spaced = "\n\n" in unix_text(root.origin.text) or not any(
        isinstance(each, dict) for each in before.data.values()
    )
    layout = workspace.editor(workspace.path).layout
    holder = find(layout.root, trail[:1] if is_second else ())[1]
    if is_spaced and isinstance(holder, Table) and not holder.is_flow:
        pairs = pairwise(layout.entries(holder))
        parted = (below for above, below in pairs if trail[is_second] in (above.name, below.name))
        starts = (layout.top_of(each) - layout.column(each.start) for each in parted if not layout.is_set_apart(each))
        workspace.splice(workspace.path, [Splice(start, start, layout.newline) for start in starts])


def _free_name(values: Values, section: str, wanted: str) -> str:
    """A card and a clue may not share a name."""
    entries = values.root.get(section)
    taken = {*(entries.entries if isinstance(entries, Table) else ()), *values.forms.keywords, "time", "place"}
    if section in values.forms.decks:
        taken |= {name for sort, name in values.things if sort == "clue"}
    if (first := number_of(fold(wanted))) and fold(wanted) in taken:
        return next(str(number) for number in count(first) if str(number) not in taken)
    stem = wanted if is_name(wanted) else section
    names = (stem if number == 1 else f"{re.sub(r'-[0-9]+$', '', stem)}-{number}" for number in count(1))
    return next(name for name in names if fold(name) not in taken)
