"""Locks the printed numbers of a case's named cards."""

from dataclasses import dataclass
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.source.compiled_mark import is_compiled
from casewright.source.lock import lock_path, write_lock
from casewright.source.names import fold, number_of
from casewright.workflows.files import write_file


@dataclass(frozen=True)
class Lock:
    numbers: dict[str, int]
    remarks: dict[str, str]
    """By name, what is new or unusual about an entry."""
    written: Path | None
    """None if nothing had changed."""


def lock_numbers(case: Case) -> Lock:
    """The number of a card that is gone stays in the file, so that no new card gets it."""
    document = case.source.document
    if is_compiled(document.path):
        raise UsageError("A compiled case has its numbers inside. Run `casewright number` on its source.")
    locked, taken = document.numbers, set(case.numbers.values())
    numbers = {fold(name): number for name, number in case.numbers.items() if not number_of(name)}
    remarks = {
        name: f"was {locked[name]}" if name in locked else "new"
        for name, number in numbers.items()
        if locked.get(name) != number
    }
    for name, number in locked.items():
        if name not in numbers and number not in taken:
            numbers[name], remarks[name] = number, "no longer in the case; its number stays reserved"
    if numbers == locked:
        return Lock(numbers, remarks, None)
    path = lock_path(document.path)
    write_file(path, write_lock(numbers), "update")
    return Lock(numbers, remarks, path)
