"""Keeps every card's printed number through a rename, by way of the lock file.

The names of the cards decide which free numbers they get, so one new name may move them all. What is added to the lock
file to prevent that bears a remark, and goes again when the rename is undone.
"""

from collections.abc import Callable
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.source.editing.entries import insertion, removal
from casewright.source.editing.saved import Uneditable
from casewright.source.editing.uses import Slot
from casewright.source.editing.yaml_edits import Edit, Editor, written
from casewright.source.lock import lock_path
from casewright.source.names import fold, number_of
from casewright.source.tree import Table, match_key
from casewright.workflows.edit.draft import Draft
from casewright.workflows.edit.renaming import Renaming

_HEADING = "# The printed numbers of named cards, begun by `casewright rename`. Keep it with the case.\nformat: 1\n"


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


def keep_numbers(draft: Draft, case: Case, renaming: Renaming, read_back: Callable[[], Case]) -> None:
    """The draft already has the new name in its sources."""
    meant, locked = _numbers(case), set(case.source.document.numbers)
    old, new = fold(renaming.old), fold(renaming.new)
    path = lock_path(draft.case_path)

    def numbers_hold() -> bool:
        return _numbers(read_back()) == meant

    unlocked = []
    if renaming.sort == case.source.model.linked and old != new:
        if old not in meant or new not in _numbers(read_back()):
            return  # In this game a named card prints its name.
        own = meant.pop(old)
        meant[new] = number_of(new) or own
        if old in locked and new not in locked and not number_of(new):
            _rename_entry(draft, path, old, new)
            locked.add(new)
        if path.is_file() and _undo(draft, path, _remark(renaming.backwards()), numbers_hold):
            return
        if number_of(old):
            unlocked = [new]  # Its id held its number fast, and a name alone would not.
    if not numbers_hold():
        unlocked = list(meant)
    entries = {name: str(meant[name]) for name in sorted(unlocked) if not number_of(name) and name not in locked}
    if entries:
        _add_entries(draft, path, entries, _remark(renaming))
    if not numbers_hold():
        raise Uneditable("This would change a card's printed number. Run `casewright number` first.")


def _numbers(case: Case) -> dict[str, int]:
    return {fold(name): number for name, number in case.numbers.items()}


def _remark(renaming: Renaming) -> str:
    return f"kept when {fold(renaming.old)} became {fold(renaming.new)}"


def _table(editor: Editor) -> Table:
    table = editor.root.get("numbers") if isinstance(editor.root, Table) else None
    assert isinstance(table, Table)
    return table


def _rename_entry(draft: Draft, path: Path, old: str, new: str) -> None:
    editor, slot = draft.editor(path), Slot(("numbers", match_key(old)), is_key=True)
    draft.put(path, editor.edited([Edit(slot, 0, editor.uses[slot].text, new)]))


def _add_entries(draft: Draft, path: Path, entries: dict[str, str], remark: str) -> None:
    if path.is_file():
        editor = draft.editor(path)
        draft.put(path, editor.saved.spliced([insertion(editor, _table(editor), entries, remark)]))
    else:
        lines = "".join(f"  {written(name)}: {number}  # {remark}\n" for name, number in entries.items())
        draft.put(path, f"{_HEADING}numbers:\n{lines}".encode())


def _undo(draft: Draft, path: Path, remark: str, numbers_hold: Callable[[], bool]) -> bool:
    """Takes out the entries with this remark, unless edits made since have come to need them."""
    editor = draft.editor(path)
    table = _table(editor)
    splices = [splice for key, _ in table.entries.values() if (splice := removal(editor, table, key, remark))]
    if not splices:
        return False
    is_emptied = len(splices) == len(table.entries) and not editor.saved.text.startswith("{", editor.position(table))
    draft.put(path, None if is_emptied else editor.saved.spliced(splices))
    if numbers_hold():
        return True
    draft.put(path, editor.saved.data)
    return False
