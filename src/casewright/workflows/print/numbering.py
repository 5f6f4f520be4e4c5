"""Locks the printed numbers of a case's named cards."""

from dataclasses import dataclass
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.source.compiled_mark import is_compiled
from casewright.source.lock import lock_path, write_lock
from casewright.source.names import fold, number_of
from casewright.workflows.files import Output, write_file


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
    locked, named, taken = document.numbers, _named(case), set(case.numbers.values())
    numbers = {name: number for name, number in locked.items() if number not in taken} | named
    remarks = {
        name: f"was {locked[name]}" if name in locked else "new"
        for name, number in named.items()
        if locked.get(name) != number
    }
    remarks |= {name: "no longer in the case; its number stays reserved" for name in numbers if name not in named}
    if numbers == locked:
        return Lock(numbers, remarks, None)
    path = lock_path(document.path)
    write_file(path, write_lock(numbers), "update")
    return Lock(numbers, remarks, path)


def lock_for_print(case: Case) -> list[Output]:
    """A case's lock file with its new cards added, since their numbers are about to be in print. None is begun."""
    new = _unlocked(case)
    if not new or not _has_lock(case):
        return []
    document = case.source.document
    # Only `number` accepts a number that has moved.
    numbers = {name: number for name, number in _named(case).items() if name in new}
    return [Output(lock_path(document.path), write_lock({**document.numbers, **numbers}), "update")]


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
            "Run `casewright number` on the case as it was when you printed it, or run it now and print the whole "
            "deck. To look at a few cards, add `--draft`."
        )


def has_loose_numbers(case: Case) -> bool:
    """Whether an edit may give a card another number, even after a print."""
    return bool(_unlocked(case)) and not _has_lock(case)


def _has_lock(case: Case) -> bool:
    path = case.source.document.path
    return lock_path(path).is_file() and not is_compiled(path)


def _named(case: Case) -> dict[str, int]:
    return {fold(name): number for name, number in case.numbers.items() if not number_of(name)}


def _unlocked(case: Case) -> set[str]:
    return _named(case).keys() - case.source.document.numbers.keys()
