"""Reads the three versions of a case, makes their names agree, and merges them into the workspace."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.findings.edits import Edit, Insert, Set, Trail
from casewright.findings.errors import UsageError
from casewright.findings.finding import Finding, Location, in_reading_order
from casewright.findings.wording import listed, quoted
from casewright.source.editing.saved import Splice, Uneditable, spliced
from casewright.source.editing.sites import Renaming, sites_in
from casewright.source.editing.structure import child
from casewright.source.editing.words import is_aside
from casewright.source.files import relative
from casewright.source.limits import Allowance, Unreadable
from casewright.source.lock import lock_path
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.fields import named_files
from casewright.source.model.shapes import ANYTHING, shape_of
from casewright.source.model.validation import repeated_keys
from casewright.source.model.values import Context
from casewright.source.names import fold
from casewright.source.template import template_of
from casewright.source.text_files import YamlFile
from casewright.source.tree import Items, Node, Scalar, Table, located, nodes, unlocated, walk
from casewright.source.workbook.base import BASE_SHEET, SOLUTION, Snapshot, base_in, is_secret
from casewright.source.workbook.context import CellGrid, ReadContext
from casewright.source.workbook.layout import PRINTED_NUMBER
from casewright.workflows.converting import carried
from casewright.workflows.editing.numbers import set_numbers
from casewright.workflows.editing.rename import rename
from casewright.workflows.merging.history import edits_kept, history_path, merged_from, remember
from casewright.workflows.merging.lead_numbers import links, recounted
from casewright.workflows.merging.matching import renamed
from casewright.workflows.merging.sheets import Sheets
from casewright.workflows.merging.style import Style
from casewright.workflows.merging.three_way import Difference, Merger, Outcome, Side, Versions
from casewright.workflows.merging.values import Value, read
from casewright.workflows.outputs import write_files
from casewright.workspace.catalogue import RULES
from casewright.workspace.loading import SPREADSHEET_SUFFIXES, Read, game, kind_of, load, read_source, sound_part
from casewright.workspace.workspace import Workspace

_LEAST_SHARED = 0.25


@dataclass(frozen=True)
class Merged:
    outcome: Outcome
    faults: tuple[Finding, ...] = ()
    """What could not be read, on either side."""
    workspace: Workspace | None = None
    """The merged case, unsaved. None if there are faults, or clashes that were not settled."""
    diff: str = ""
    """Of the case's files."""


def merge(
    workspace: Workspace,
    path: Path,
    base: Path | None = None,
    choose: Callable[[Difference], Side | None] = lambda clash: None,
) -> Merged:
    """Changes neither `workspace` nor any file. `choose` may settle each clash. Raises `UsageError`."""
    workspace.check_editable()
    if path.suffix.lower() not in SPREADSHEET_SUFFIXES:
        raise UsageError(f"{path} cannot be merged. Save it as {listed(SPREADSHEET_SUFFIXES, 'or')}.")
    outcome = Outcome(choose)
    try:
        mine, theirs = (read_source(each, workspace.files) for each in (workspace.path, path))
        if faults := [*_misreadings(mine), *_misreadings(theirs)]:
            return Merged(outcome, in_reading_order(faults))
        return _Merge(copy(workspace), mine, theirs, outcome).run(base)
    except Unreadable as error:
        return Merged(outcome, (error.finding,))


def save(merged: Workspace, path: Path) -> tuple[list[Path], list[str]]:
    """Also fetches the pictures and templates that lie only beside the spreadsheet. Gives the paths, and remarks."""
    own, beside = merged.files.folder_of(merged.path), merged.files.folder_of(path)
    there: list[Path | None] = []
    if source := sound_part(merged.loaded, merged.files).source:
        there += (beside.resolve(relative(file, own.root)) for file in named_files(source.model))
        there += template.files.values() if (template := template_of(source, beside.root)) else ()
    copies, remarks = carried(filter(None, there), beside.root, own.root)
    return [saved.path for saved in merged.save()] + write_files(copies), remarks


def _misreadings(version: Read) -> Iterator[Finding]:
    """A value that was not read would pass for one that was deleted."""
    yield from version.faults
    yield from (remark.finding for remark in version.remarks if not (remark.is_meant and remark.fate))
    yield from repeated_keys(game(kind_of(version.document.root)).model_type, version.document.root)


class _Merge:
    def __init__(self, workspace: Workspace, mine: Read, theirs: Read, outcome: Outcome) -> None:
        self.workspace, self.mine, self.theirs, self.outcome = workspace, mine.document, theirs, outcome
        self.game = game(kind_of(self.mine.root))
        self.context = Context(self.mine.folder, RULES)
        self.path = theirs.document.path
        self.renamings: list[Renaming] = []

    def run(self, stated_base: Path | None) -> Merged:
        outcome, root, workbook = self.outcome, self.theirs.document.root, self.theirs.workbook
        assert workbook
        if kind_of(root) != kind_of(self.mine.root):
            raise UsageError(f"{self.path} holds a case of the kind `{kind_of(root)}`, and {self.mine.path} does not.")
        sheets = Sheets(root, workbook, self.game.workbook_layout())
        for key in () if sheets.has_case_sheet else ("format", "kind", "title"):
            root.entries.pop(key, None)  # The reader has made it up.
        now = Snapshot(unlocated(root), dict(workbook.numbers))
        mine, theirs = self._value(self.mine.root), self._value(root)
        export, exported = self._stated(stated_base) if stated_base else self._kept(workbook, mine, theirs)
        self._check_same_case(exported, mine)
        snapshot, base = self._latest(export, exported, theirs, now)
        earlier = exported.facts() ^ base.facts() if snapshot is not export else set()
        versions = self._with_the_same_names(Versions(base, mine, theirs))
        _check_fields(versions)
        if _lacks_the_solution(versions):
            sheets.withholds = partial(is_secret, finale=export.finale)
        edits = Merger(outcome, Style(versions.mine, self.context), sheets, earlier).merge(versions)
        numbers = self._numbers(snapshot.numbers, now.numbers, versions, sheets)
        doubts = (remark.finding for remark in self.theirs.remarks if remark.is_reported)
        outcome.remarks += [*(f"{doubt.location}: {doubt.message}" for doubt in doubts), *sheets.remarks()]
        outcome.remarks += [f"{at}: a comment, not merged: {quoted(words, 2000)}" for at, words in workbook.comments]
        for differences in (outcome.applied, outcome.declined, outcome.clashes):
            differences.sort(key=lambda each: each.line.order)
        if outcome.clashes:
            return Merged(outcome)
        self.workspace.edit(*_unsharing(self.mine.root, edits), *edits)
        if edits:
            self._recount_leads(versions)
        if numbers != self.mine.numbers:
            set_numbers(self.workspace, numbers)
        diff = self.workspace.diff()
        if (base.meaning, snapshot.numbers) != (theirs.meaning, now.numbers):
            remember(self.workspace, export, now)
        return Merged(outcome, (), self.workspace, diff)

    def _value(self, root: Node) -> Value:
        return read(shape_of(self.game.model_type), root, self.context)

    def _recount_leads(self, versions: Versions) -> None:
        case, (_, mine, theirs) = self.game.model_type, versions
        if any(links(mine, case)) or any(links(theirs, case)):
            merged = self._value(read_source(self.workspace.path, self.workspace.files).document.root)
            edits, remarks = recounted(merged, mine, theirs, case)
            self.workspace.edit(*edits)
            self.outcome.remarks += remarks

    # The base

    def _stated(self, path: Path) -> tuple[Snapshot, Value]:
        loaded = load(path, self.workspace.files)
        if loaded.document is None or not loaded.document.is_whole:
            raise Unreadable(next(each for each in loaded.findings if each.invalidates))
        root, numbers = loaded.document.root, loaded.case.numbers if loaded.case else loaded.document.numbers
        return Snapshot(unlocated(root), numbers), self._value(root)

    def _kept(self, workbook: ReadContext, *versions: Value) -> tuple[Snapshot, Value]:
        if export := base_in(workbook.base_cells):
            singles = (value for version in versions for _, value in version.walk() if value.form == "single")
            texts = (text for value in singles for text in (value.typed, value.meaning) if isinstance(text, str))
            return export, self._value_of(export.unsealed(texts))
        fault = f"has a damaged sheet `{BASE_SHEET}`" if workbook.base_cells else "has no base"
        raise UsageError(
            f"{self.path} {fault}, so its edits cannot be told from yours. "
            "Name the case as it was exported, or the workbook as it was sent, with --base."
        )

    def _value_of(self, snapshot: Snapshot) -> Value:
        sheet = Node(CellGrid(self.path.as_posix(), BASE_SHEET, {}), 1, 1)
        return self._value(located(snapshot.source, sheet, Allowance().spend))

    def _check_same_case(self, base: Value, mine: Value) -> None:
        titles = [each.part("title") for each in (base, mine)]
        shared = len(base.texts & mine.texts) / max(len(base.texts), 1)
        if titles[0].meaning != titles[1].meaning and titles[0].meaning and shared < _LEAST_SHARED:
            theirs, own = (quoted(str(title.meaning)) for title in titles)
            raise UsageError(
                f"{self.path} began as {theirs}, which seems to be another case than {own}. "
                "If they are one, give the case its old title for the merge."
            )

    def _latest(self, export: Snapshot, exported: Value, theirs: Value, now: Snapshot) -> tuple[Snapshot, Value]:
        """The state in which their workbook was last merged, or else the export."""
        best, most, history = (export, exported), 0, list(merged_from(self.workspace, export))
        for snapshot in history:
            earlier = self._value_of(snapshot)
            if earlier.meaning == theirs.meaning and snapshot.numbers == now.numbers:
                path = history_path(self.workspace)
                self.outcome.remarks.append(f"{self.path} has been merged before. To merge it afresh, delete {path}.")
                return snapshot, earlier
            if (kept := edits_kept(exported, earlier, theirs)) > most:
                best, most = (snapshot, earlier), kept
        if history and not most:
            self.outcome.remarks.append("Another copy of this export has been merged before. Its edits stay.")
        return best

    # Names

    def _with_the_same_names(self, versions: Versions) -> Versions:
        """A thing that one side has renamed is renamed in the other versions too, wherever its name stands."""
        base, _, theirs = versions
        for section in base.parts:
            old, my, their = versions.part(section, section, section)
            sort = next(iter(old.key_sorts), "") if old.is_ordered else ""
            by_me, by_them = (renamed(old, side) if sort else {} for side in (my, their))
            for name in by_me | by_them:
                is_free = name in their.parts and by_me[name] not in their.parts
                if is_free or by_me.get(name) == by_them.get(name):
                    self.renamings.append(Renaming(sort, str(name), _key_of(my.parts[by_me[name]])))
                elif name in my.parts and by_them[name] not in my.parts:
                    self._rename(sort, (section, name), my.parts[name], their.parts[by_them[name]])
        if not self.renamings:
            return versions
        self.mine = read_source(self.workspace.path, self.workspace.files).document
        for version in (base, theirs):
            _follow(self.renamings, version, self.game.model_type)
        return Versions(self._value(base.node), self._value(self.mine.root), self._value(theirs.node))

    def _rename(self, sort: str, trail: Trail, mine: Value, theirs: Value) -> None:
        """As the command does, which keeps numbers and translations. Where it cannot, their edits do it one by one."""
        trial, old, new = copy(self.workspace), _key_of(mine), _key_of(theirs)
        if trial.case is None:
            return
        try:
            rename(trial, f"{sort}:{old}", new)
        except UsageError:
            return
        self.workspace = trial
        self.renamings.append(Renaming(sort, old, new))
        line, cell = ((each.key or each).node.location for each in (mine, theirs))
        self.outcome.applied.append(Difference(trail, "name", old, old, new, line, cell))

    def _numbers(
        self, base: Mapping[str, int], theirs: Mapping[str, int], versions: Versions, sheets: Sheets
    ) -> dict[str, int]:
        """The lock file's, with their changes. A cleared cell frees no number, since that may be in print."""
        names = {fold(each.old): fold(each.new) for each in self.renamings if each.sort == self.game.model_type.linked}
        base, theirs = ({names.get(fold(name), fold(name)): each[name] for name in each} for each in (base, theirs))
        numbers, lock = dict(self.mine.numbers), lock_path(self.workspace.path, self.workspace.files)
        deck = sheets.layout.decks[0]
        holders_before = {number: name for name, number in numbers.items()}
        gone = {each.trail[1] for each in self.outcome.applied if each.trail[:-1] == (deck,) and each.mine is not None}
        gone -= versions.theirs.part(deck).parts.keys()
        for name, number in theirs.items():
            old, my = base.get(name), numbers.get(name)
            if number in (old, my) or name.isdigit():
                continue
            trail = (deck, name, PRINTED_NUMBER.field)
            cell = sheets.cell(trail, versions.theirs.part(deck).part(name).part(None))
            change = Difference(trail, "value", old, my, number, Location(lock.as_posix()), cell)
            if self.outcome.takes(change, is_clash=my not in (None, old)):
                numbers[name] = number
                # A card that they have deleted or renamed gives up its number to one that asks for it.
                if (holder := holders_before.get(number)) in gone:
                    del numbers[holder]
        holders: dict[int, str] = {}
        for name, number in numbers.items():
            if holders.setdefault(number, name) != name and not self.outcome.clashes:
                raise Uneditable(
                    f"`{holders[number]}` and `{name}` would both print as number {number}. "
                    f"Change the {PRINTED_NUMBER.heading} in {self.path}, or the line in {lock}."
                )
        return numbers


def _check_fields(versions: Versions) -> None:
    """A field whose name they have mistyped would pass for one that was deleted. A draft's own slips may stay."""
    base, mine, theirs = (
        {trail[-1]: value for trail, value in each.walk() if value.shape is ANYTHING and not is_aside(trail)}
        for each in versions
    )
    for key in (key for key in theirs if key not in base and key not in mine):
        raise UsageError(f"{theirs[key].node.location}: there is no field {quoted(str(key))}. Nothing was written.")


def _lacks_the_solution(versions: Versions) -> bool:
    """Whether it was cleared from the workbook, as its owner may do before sending it."""
    theirs = dict(versions.theirs.walk())
    told = (at for at, value in versions.base.walk() if len(at) in (1, 3) and at[-1] in SOLUTION and value.meaning)
    return any(at[:-1] in theirs and theirs[at[:-1]].part(at[-1]).meaning is None for at in told)


def _key_of(thing: Value) -> str:
    return str((thing.key or thing).typed)


def _follow(renamings: list[Renaming], version: Value, case: type[CaseFields]) -> None:
    """Changes the texts of the version's tree, which was read for this merge alone."""
    splices: dict[Scalar, set[Splice]] = {}
    values = ((trail, each) for trail, value in version.walk() for each in (value, value.key) if each and each.parsed)
    for trail, value in values:
        for site in sites_in(case, value.shape, value.node, trail):
            if site.node and (new := next((each.new for each in renamings if each.covers(site)), None)):
                splices.setdefault(site.node, set()).add(Splice(site.start, site.start + len(site.name), new))
    for node, own in splices.items():
        node.text = type(node.text or "")(spliced(node.text or "", own))


def _unsharing(root: Table, edits: Iterable[Edit]) -> Iterator[Set]:
    """Writes out each alias that an edit would change, or whose anchor it would: a row speaks for itself alone."""
    if not any(isinstance(node.origin, YamlFile) and node.origin.aliases for node in nodes(root)):
        return
    touched: set[Node] = set()
    for edit in edits:
        node: Node | None = root
        for step in edit.trail:
            if node := node and child(node, step):
                touched.add(node)
        touched.update(nodes(node) if node and not isinstance(edit, Insert) else ())
    for trail, holder in walk(root):
        for step, place, node in _entries(holder):
            if node in touched and isinstance(node.origin, YamlFile) and place in node.origin.aliases:
                yield Set((*trail, step), unlocated(node))


def _entries(holder: Node) -> list[tuple[str | int, tuple[Node, int], Node]]:
    """With the keys under which `YamlFile.aliases` would have them."""
    if isinstance(holder, Table):
        return [(name, (key, 0), node) for name, (key, node) in holder.entries.items()]
    return [(at, (holder, at), node) for at, node in enumerate(holder.items)] if isinstance(holder, Items) else []
