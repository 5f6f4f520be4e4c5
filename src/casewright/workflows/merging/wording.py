"""Says what a merge changes, and where it clashes."""

from itertools import zip_longest

from casewright.source.yaml.writer import write_flow
from casewright.workflows.comparing.changes import place_words
from casewright.workflows.merging.three_way import Difference
from casewright.workspace.workspace import Workspace

_SHOWN_WORDS = 9


def clash_line(clash: Difference, workspace: Workspace) -> str:
    if clash.is_taken_back:
        cause = "This workbook lacks an edit that was merged earlier."
    elif None in (clash.mine, clash.theirs):
        cause = "One side deleted what the other changed."
    else:
        cause = f"Both sides {'added' if clash.base is None else 'changed'} it."
    return f"Clash in the {clash.aspect} of {place_of(clash, workspace)}. {cause}"


def place_of(difference: Difference, workspace: Workspace) -> str:
    return place_words(difference.trail, workspace.case.numbers if workspace.case else {})


def change_line(change: Difference, workspace: Workspace) -> str:
    path, place = place_of(change, workspace), f"({str(change.cell).removeprefix(f'{change.cell.file}:')})"
    old, new = (shown(each).split() for each in (change.mine, change.theirs))
    if change.aspect == "order":
        return f"Reordered {path}  {place}"
    if change.aspect == "name":
        return f"Renamed {path} to {change.theirs}  {place}"
    if change.theirs is None:
        return f"Deleted {path}: {_clipped(old)}  ({change.line})"
    if change.mine is None:
        return f"Added {path}: {_clipped(new)}  {place}"
    first = next((at for at, (one, other) in enumerate(zip_longest(old, new)) if one != other), 0)
    start = max(first - 2, 0) if max(len(old), len(new)) > _SHOWN_WORDS else 0
    return f"Changed {path}: {_clipped(old, start)} → {_clipped(new, start)}  {place}"


def shown(value: object) -> str:
    if value is None:
        return "(none)"
    if not isinstance(value, str):
        return write_flow(value)
    return " ".join(value.split())


def _clipped(words: list[str], start: int = 0) -> str:
    end = start + _SHOWN_WORDS
    return f"{'… ' if start else ''}{' '.join(words[start:end])}{' …' if end < len(words) else ''}"
