"""Keeps the printed numbers of named cards from moving, by way of the lock file.

The names of the cards decide which free numbers they get, so one new card or one new name may move them all.
"""

import os
from bisect import bisect
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from casewright.findings.edits import Insert, Replace, Set
from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.source.editing.saved import Splice, Uneditable
from casewright.source.editing.sites import Renaming
from casewright.source.lock import lock_path, read_lock, write_lock
from casewright.source.names import fold, number_of
from casewright.source.tree import Table, find
from casewright.workflows.outputs import Output
from casewright.workspace.workspace import Workspace


@dataclass(frozen=True)
class Lock:
    numbers: dict[str, int]
    remarks: dict[str, str]
    """By name, what is new or unusual about an entry."""


def lock_numbers(workspace: Workspace, case: Case, *, compact: bool = False) -> Lock:
    """Leaves the change unsaved. Unless `compact`, the number of a card that is gone stays, so no new card gets it."""
    if workspace.files.is_compiled(workspace.path):
        raise UsageError("A compiled case has its numbers inside. Run `casewright number` on its source.")
    locked, named, taken = case.source.document.numbers, _named(case), set(case.numbers.values())
    numbers = {name: number for name, number in locked.items() if number not in taken} | named
    before = locked
    if compact:
        closed = {fold(name): number for name, number in case.compact_numbers().items() if not number_of(name)}
        before = {name: number for name, number in named.items() if closed[name] != number} | dict(locked)
        numbers = named = closed
    remarks = {
        name: f"was {before[name]}" if name in before else "new"
        for name, number in named.items()
        if locked.get(name) != number
    }
    remarks |= {name: "no longer in the case; its number stays reserved" for name in numbers if name not in named}
    if numbers != locked:
        set_numbers(workspace, numbers)
    return Lock(numbers, remarks)


def set_numbers(workspace: Workspace, numbers: Mapping[str, int]) -> None:
    """Makes the lock file hold just these, and keeps its comments."""
    path, written = lock_path(workspace.path), read_lock(workspace.path, workspace.files)
    for name in written.keys() - numbers.keys():
        workspace.splice(path, workspace.editor(path).delete(("numbers", name)))
    if moved := [name for name in written if numbers.get(name, written[name]) != written[name]]:
        changes = [Set(("numbers", name), numbers[name]) for name in moved]
        workspace.splice(path, workspace.editor(path).together(changes))
    _add(workspace, {name: number for name, number in numbers.items() if name not in written})


def lock_for_print(case: Case) -> list[Output]:
    """A case's lock file with its new cards added, since their numbers are about to be in print.

    None is begun for a compiled case, which has its numbers inside, or in a folder that cannot be written.
    """
    path, files = case.source.document.path, case.source.document.files
    can_begin = files.is_file(path) and not files.is_compiled(path) and os.access(files.real(path.parent), os.W_OK)
    if not _unlocked(case) or not (_has_lock(case) or can_begin):
        return []
    workspace = Workspace(path, files)
    _add(workspace, _unlocked(case))  # Only `number` accepts a number that has moved.
    return [Output(files.base / saved.path, saved.data, "update") for saved in workspace.changed]


def check_reprintable(case: Case) -> None:
    """Raises `UsageError` unless the cards are sure to have the numbers that they were last printed with."""
    locked = case.source.document.numbers
    for name, number in _named(case).items():
        if locked.get(name, number) != number:
            raise UsageError(
                f"Card `{name}` was locked as number {locked[name]} and would print as {number}, so a reprint would "
                f"not fit the deck. Give card {locked[name]} another id, or run `casewright number` and print it all."
            )
    if has_loose_numbers(case):
        raise UsageError(
            "The numbers of the named cards are not locked, so a reprint may not fit the printed deck. "
            "Run `casewright number` on the case as it was when you printed it, or print the whole deck, which "
            "locks them. To look at a few cards, add `--draft`."
        )


def has_loose_numbers(case: Case) -> bool:
    """Whether an edit may give a card another number."""
    return bool(_unlocked(case)) and not _has_lock(case)


def check_number(case: Case, renaming: Renaming) -> None:
    """Raises `UsageError` if the new name cannot go with the card's number."""
    numbers, locked = _numbers(case), case.source.document.numbers
    old, new = fold(renaming.old), fold(renaming.new)
    if renaming.sort != case.source.model.linked or old not in numbers or old == new:
        return
    own, fixed = numbers[old], number_of(new)
    if fixed and fixed != own and not number_of(old):
        raise UsageError(
            f"`{renaming.old}` prints as number {own}, and an integer id is its own number. "
            f"To renumber it, rename it to {own} and then to {fixed}."
        )
    holder = next((name for name, number in {**locked, **numbers}.items() if number == fixed != own), None)
    if holder:
        raise UsageError(f"The number {fixed} is taken by `{holder}`.")
    if not fixed and locked.get(new, own) != own:
        raise UsageError(
            f"The name `{renaming.new}` is taken in {lock_path(case.source.document.path)}, by a card that is gone. "
            "Remove its line if that card was never printed."
        )


def keep_numbers(workspace: Workspace, case: Case, renaming: Renaming, read_back: Callable[[], Case]) -> None:
    """For a rename that has been made in the sources. What it adds bears a comment, and goes when that is undone."""
    meant, locked = _numbers(case), set(case.source.document.numbers)
    old, new = fold(renaming.old), fold(renaming.new)
    path = lock_path(workspace.path)

    def numbers_hold() -> bool:
        return _numbers(read_back()) == meant

    unlocked = []
    if renaming.sort == case.source.model.linked and old != new:
        if old not in meant or new not in _numbers(read_back()):
            return  # In this game a named card prints its name.
        own = meant.pop(old)
        meant[new] = number_of(new) or own
        if old in locked and new not in locked and not number_of(new):
            editor = workspace.editor(path)
            key, _ = find(editor.root, ("numbers", old))
            assert key
            workspace.splice(path, editor.replace([Replace(("numbers", old), 0, key.text or "", new, is_key=True)]))
            locked.add(new)
        if workspace.files.is_file(path) and _take_out(workspace, f"kept when {new} became {old}", numbers_hold):
            return
        if number_of(old):
            unlocked = [new]  # Its id held its number fast, and a name alone would not.
    if not numbers_hold():
        unlocked = list(meant)
    entries = {name: meant[name] for name in unlocked if not number_of(name) and name not in locked}
    _add(workspace, entries, f"kept when {old} became {new}")
    if not numbers_hold():
        raise Uneditable("This would change a card's printed number. Run `casewright number` first.")


def _add(workspace: Workspace, numbers: Mapping[str, int], comment: str = "") -> None:
    """In the order of the names, so that branches merge."""
    path, new = lock_path(workspace.path), sorted(numbers.items())
    if not new:
        return
    if not workspace.files.is_file(path):
        workspace.splice(path, [Splice(0, 0, write_lock(numbers, comment))])
        return
    editor = workspace.editor(path)
    table = find(editor.root, ("numbers",))[1]
    if not isinstance(table, Table) or not table.entries:  # The others need a first to stand beside.
        workspace.splice(path, editor.insert(("numbers", new[-1][0]), new[-1][1], comment=comment))
        _add(workspace, dict(new[:-1]), comment)
        return
    names = sorted(table.entries)
    following = [*names, names[-1] if editor.layout.is_flow(table) else None]
    inserts = [Insert(("numbers", name), number, following[bisect(names, name)], comment) for name, number in new]
    workspace.splice(path, editor.together(inserts))


def _take_out(workspace: Workspace, comment: str, numbers_hold: Callable[[], bool]) -> bool:
    """Removes the entries with this comment, unless edits made since have come to need them."""
    path = lock_path(workspace.path)
    layout = workspace.editor(path).layout
    entries = layout.entries(find(layout.root, ("numbers",))[1])
    ours = [entry.name for entry in entries if entry.name and layout.comment_after(entry) == comment]
    if not ours:
        return False
    begun = write_lock(read_lock(workspace.path, workspace.files), comment)
    if sorted(layout.text.splitlines()) == sorted(begun.splitlines()):
        changes = [workspace.splice(path, [Splice(0, len(layout.text), "")])]
    else:
        changes = [workspace.splice(path, workspace.editor(path).delete(("numbers", name))) for name in ours]
    if numbers_hold():
        return True
    for change in reversed(changes):
        workspace.apply(change.inverse())
    return False


def _has_lock(case: Case) -> bool:
    path, files = case.source.document.path, case.source.document.files
    return files.is_file(lock_path(path, files)) and not files.is_compiled(path)


def _numbers(case: Case) -> dict[str, int]:
    return {fold(name): number for name, number in case.numbers.items()}


def _named(case: Case) -> dict[str, int]:
    return {name: number for name, number in _numbers(case).items() if not number_of(name)}


def _unlocked(case: Case) -> dict[str, int]:
    return {name: number for name, number in _named(case).items() if name not in case.source.document.numbers}
