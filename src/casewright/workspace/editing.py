"""Turns edits by trail into splices of the files that hold those values, includes and all."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import unified_diff
from itertools import groupby
from pathlib import Path

from casewright.findings.edits import Delete, Edit, Insert, Move, Replace, Set, Trail
from casewright.findings.finding import Location
from casewright.findings.wording import listed, quoted
from casewright.source.editing.saved import Patch, SavedFile, Splice, Uneditable
from casewright.source.editing.structure import Editor, child
from casewright.source.editing.words import path_of
from casewright.source.files import Files
from casewright.source.limits import Unreadable
from casewright.source.model.source import matched
from casewright.source.text_files import YamlFile
from casewright.source.tree import Node, Origin, Table, find, unlocated
from casewright.workspace.loading import read_source


class Transaction:
    """Edits that are made one after another, and count only if all can be made. Raises `Uneditable`."""

    def __init__(self, path: Path, files: Files, root: Table | None = None) -> None:
        """`root` is the tree that the edits were meant for, if it has been read."""
        self.path, self.files, self._root = path, files, root
        self.patches: list[Patch] = []

    def make(self, edits: Iterable[Edit]) -> None:
        for are_words, run in groupby(edits, lambda edit: isinstance(edit, Replace)):
            if are_words:
                self._replace([edit for edit in run if isinstance(edit, Replace)])
            else:
                for independent in _rounds(run):
                    self._make_round(independent)

    def patch(self, patch: Patch) -> None:
        data = patch.applied(SavedFile.read(patch.path, self.files))
        self.files, self._root = self.files.with_unsaved(patch.path, data or None), None
        self.patches.append(patch)

    def splice(self, saved: SavedFile, splices: Iterable[Splice]) -> None:
        self.patch(Patch.of(saved, splices))

    @property
    def root(self) -> Table:
        if self._root is None:
            try:
                self._root = read_source(self.path, self.files).document.root
            except Unreadable as error:
                raise unreadable(error) from None
        return self._root

    def _replace(self, edits: list[Replace]) -> None:
        """Together, since names that share an anchor can only change all at once."""
        by_file: defaultdict[str, list[Replace]] = defaultdict(list)
        cells, nodes = [], dict[str, Node]()
        for edit in edits:
            if edit.file:
                by_file[edit.file].append(edit)
                continue
            key, value = find(self.root, edit.trail)
            node = key if key and edit.is_key else value
            if isinstance(node.origin, YamlFile):
                by_file[node.origin.name].append(edit)
                nodes[node.origin.name] = node
            else:
                cells.append(node.location)
        if cells:
            raise in_cells(cells, f"Write `{edits[0].new}` for `{edits[0].old}`")
        for name, own in by_file.items():
            editor = self._editor(nodes[name]) if name in nodes else open_editor(Path(name), self.files)
            self.splice(editor.saved, editor.replace(own))

    def _make_round(self, edits: list[Edit]) -> None:
        """Reading a file back is most of the work, so the edits of one file share that where they can."""
        by_file: defaultdict[Origin, list[Set | Insert | Delete]] = defaultdict(list)
        alone = []
        for edit in edits:
            if isinstance(edit, Set | Insert | Delete) and len(edits) > 1 and (node := self._place(edit)):
                by_file[node.origin].append(edit)
            else:
                alone.append(edit)
        halves: list[list[Edit]] = []
        for origin, own in by_file.items():
            try:
                editor = self._editor(Node(origin, 1, 1))
                self.splice(editor.saved, editor.together(own))
            except Uneditable:
                halves += [[*own[: len(own) // 2]], [*own[len(own) // 2 :]]]
        for half in halves:
            self._make_round(half)
        for edit in alone:
            self._restructure(edit)

    def _place(self, edit: Set | Insert | Delete) -> Node | None:
        """A node of the file that the edit is made in. None if the way to it has yet to be made."""
        if isinstance(edit, Insert):
            return self._node(edit.trail[:-1]) and self._neighbour(edit)
        return self._node(edit.trail) and self._whole(edit.trail)

    def _restructure(self, edit: Edit) -> None:
        match edit:
            case Set(trail, value) if self._node(trail):
                editor = self._editor(self._whole(trail), f"Write `{value}` for `{unlocated(self._whole(trail))}`")
                self.splice(editor.saved, editor.set(trail, value))
            case Set(trail, value):
                self._insert(Insert(trail, value))
            case Insert():
                self._insert(edit)
            case Delete(trail):
                editor = self._editor(self._whole(trail))
                self.splice(editor.saved, editor.delete(trail))
            case Move(trail, to, before):
                editor = self._editor(self._whole(trail))
                clipping, splices = editor.cut(trail)
                self.splice(editor.saved, splices)
                self._insert(Insert(to, clipping, before))

    def _insert(self, edit: Insert) -> None:
        trail = edit.trail
        if self._node(trail[:-1]) is None:
            self._insert(Insert(trail[:-1], {} if isinstance(trail[-1], str) else []))
        editor = self._editor(self._neighbour(edit))
        self.splice(editor.saved, editor.insert(trail, edit.value, edit.before, edit.comment))

    def _neighbour(self, edit: Insert) -> Node:
        """What the new value goes beside, or into."""
        trail, holder = edit.trail, self._existing(edit.trail[:-1])
        if isinstance(trail[-1], str) and (taken := child(holder, trail[-1])):
            raise Uneditable(f"{taken.location}: {quoted(trail[-1])} is there already.")
        if edit.before:
            return self._existing((*trail[:-1], edit.before))
        if len(trail) == 2 and isinstance(holder, Table) and holder.entries:
            # A section may lie in several files, and its end is in the last.
            things = [thing for _, thing in reversed(holder.entries.values())]
            editable = [thing for thing in things if isinstance(thing.origin, YamlFile)] or things
            return next((thing for thing in editable if edit.file and thing.location.file == edit.file), editable[0])
        return holder

    def _node(self, trail: Trail) -> Node | None:
        node: Node | None = self.root
        for step in trail:
            node = node and child(node, step)
        return node

    def _existing(self, trail: Trail) -> Node:
        if (node := self._node(trail)) is None:
            raise Uneditable(f"{find(self.root, trail)[1].location}: there is nothing at {path_of(trail)}.")
        return node

    def _whole(self, trail: Trail) -> Node:
        node = self._existing(trail)
        if isinstance(node, Table) and any(part.origin is not node.origin for _, part in node.entries.values()):
            raise Uneditable(f"{node.location}: {path_of(trail)} lies in several files. Change its entries one by one.")
        return node

    def _editor(self, node: Node, change: str = "Make the change") -> Editor:
        """Of the file that holds this node."""
        if not isinstance(node.origin, YamlFile):
            raise in_cells([node.location], change)
        editor = open_editor(Path(node.origin.name), self.files)
        if editor.layout.file.text != node.origin.text:
            raise Uneditable(f"{node.origin.name} has changed since it was read. Run the command again.")
        return editor


def _rounds(edits: Iterable[Edit]) -> list[list[Edit]]:
    """The edits of a round do not touch each other. Each comes in the first round after all that it depends on."""
    rounds: defaultdict[int, list[Edit]] = defaultdict(list)
    at: Counter[Trail] = Counter()
    within: Counter[Trail] = Counter()
    for edit in edits:
        trail = matched(edit.trail)
        if isinstance(edit, Move):
            trail = trail[:-1] if trail[:-1] == matched(edit.to[:-1]) else ()
        elif isinstance(trail[-1], int) and not isinstance(edit, Set):
            trail = trail[:-1]  # The later items shift.
        above = [trail[:end] for end in range(len(trail) + 1)]
        last = max(within[trail], *(at[each] for each in above))
        if isinstance(edit, Insert) and edit.before:
            neighbour = matched((*edit.trail[:-1], edit.before))
            last = max(last, at[neighbour])
            within[neighbour] = max(within[neighbour], last + 1)
        at[trail] = last + 1
        for each in above:
            within[each] = max(within[each], last + 1)
        rounds[last].append(edit)
    return list(rounds.values())


def open_editor(path: Path, files: Files) -> Editor:
    try:
        return Editor(SavedFile.read(path, files))
    except Unreadable as error:
        raise unreadable(error) from None


def unreadable(error: Unreadable) -> Uneditable:
    return Uneditable(f"{error.finding.location}: {error.finding.message} {error.finding.help}")


def in_cells(places: Iterable[Location], change: str) -> Uneditable:
    """casewright cannot save a workbook without losing what it does not read, such as formats and formulas."""
    cells = listed(list(dict.fromkeys(map(str, places))), most=200)
    return Uneditable(f"Nothing was changed, because casewright does not edit spreadsheets. {change} in {cells}.")


def diff_of(before: SavedFile, after: SavedFile) -> str:
    old, new = (saved.path.as_posix() if saved.data else "/dev/null" for saved in (before, after))
    lines = unified_diff(before.text.splitlines(), after.text.splitlines(), old, new, lineterm="")
    return "".join(f"{line}\n" for line in lines)
