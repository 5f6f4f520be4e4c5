"""The lock file, which keeps the printed numbers of named cards from moving."""

import json
from collections.abc import Mapping
from pathlib import Path

from casewright.findings.rule import Rule, investigation
from casewright.findings.source_rules import DUPLICATE_ID, INVALID_FIELD
from casewright.source.files import DISK, Files
from casewright.source.limits import Unreadable
from casewright.source.names import canonical, fold, number_of
from casewright.source.tree import Scalar, Table
from casewright.source.yaml.reader import read_yaml

_FORMAT = "1"
_HELP = "Mend the lock file, or delete it and run `casewright number`, which may renumber the cards."
MOVED_NUMBER = Rule(
    "moved-number",
    "warning",
    "A named card has lost the number that the lock file gave it.",
    "An integer id is always its own number, so it outranks the lock file. Cards already in print would then point at "
    "the wrong card. Give the newcomer another id, or run `casewright number` to accept the change.",
    investigation("""
        cards:
          1: {text: The cabinet is empty., draw: [2, coach]}
          2: {text: A whistle lies on the floor.}
          coach: {text: He will not meet your eye.}
    """),
    example_files={"case.lock": "format: 1\nnumbers: {coach: 2}\n"},
)


def lock_path(case_path: Path, files: Files = DISK) -> Path:
    return files.held_inside(case_path.with_suffix(".lock"))


def read_lock(case_path: Path, files: Files = DISK) -> dict[str, int]:
    """Numbers by folded name; none if the case has no lock file. Raises `Unreadable` for a damaged one."""
    path = lock_path(case_path, files)
    if not files.is_file(path):
        return {}
    root = read_yaml(path.as_posix(), files.read_utf8(path))
    table = root.get("numbers") if isinstance(root, Table) else None
    if isinstance(root, Table) and root.text_of("format") == _FORMAT and isinstance(table, Scalar) and not table.text:
        return {}  # Its last line was deleted by hand.
    if not isinstance(root, Table) or root.text_of("format") != _FORMAT or not isinstance(table, Table):
        message = f"This is not a lock file of format {_FORMAT}."
        raise Unreadable(INVALID_FIELD.at(root.location, "case", message, f"Upgrade casewright. Otherwise: {_HELP}"))
    if table.repeats:
        raise Unreadable(DUPLICATE_ID.at(table.repeats[0].location, "case", "This card is numbered twice.", _HELP))
    names: dict[int, str] = {}
    for key, value in table.entries.values():
        number = number_of(canonical(value.text or "")) if isinstance(value, Scalar) else None
        if number is None:
            raise Unreadable(INVALID_FIELD.at(key.location, "case", "This card's number is not a number.", _HELP))
        if number in names:
            message = f"Number {number} already belongs to `{names[number]}`."
            raise Unreadable(DUPLICATE_ID.at(value.location, "case", message, _HELP))
        names[number] = fold(key.text or "")
    return {name: number for number, name in names.items()}


def write_lock(numbers: Mapping[str, int], comment: str = "") -> str:
    """The text of a lock file: one card a line, so that branches merge. Each line ends with the `comment`."""
    end = f"  # {comment}" if comment else ""
    lines = "".join(f"\n  {json.dumps(name, ensure_ascii=False)}: {numbers[name]}{end}" for name in sorted(numbers))
    heading = "# The printed numbers of named cards, written by `casewright number`. Keep it with the case."
    return f"{heading}\nformat: {_FORMAT}\nnumbers:{lines or ' {}'}\n"
