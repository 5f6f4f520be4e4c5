"""Merges a workbook that was handed to the page. The workbook itself is never written."""

from collections.abc import Callable, Sequence
from copy import copy
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.studio.gestures import Done, change_between
from casewright.studio.values import Json
from casewright.workflows.merging.merge import Merged, merge
from casewright.workflows.merging.three_way import Difference, Side
from casewright.workflows.merging.wording import change_line, clash_line, shown
from casewright.workspace.workspace import Workspace


def trial(workspace: Workspace, name: str, content: bytes) -> Json:
    """What it would change, and the clashes that the writer must settle."""
    clashes: list[Difference] = []  # In the order in which a merge asks about them.
    outcome = _merged(workspace, name, content, clashes.append).outcome
    return {
        "changes": [change_line(change, workspace) for change in outcome.applied],
        "remarks": outcome.remarks,
        "clashes": [
            {"words": clash_line(clash, workspace), "mine": shown(clash.mine), "theirs": shown(clash.theirs)}
            for clash in clashes
        ],
    }


def carry_out(workspace: Workspace, name: str, content: bytes, sides: Sequence[Side]) -> Done:
    """A gesture. `sides` settle the clashes of the `trial`."""
    answers = iter(sides)
    merged = _merged(workspace, name, content, lambda clash: next(answers, None)).workspace
    if merged is None:
        raise UsageError("A clash is still open, so nothing was merged. Choose the workbook again.")
    workspace.apply(change_between(workspace, merged))
    return Done(f"Merge {name}")


def _merged(workspace: Workspace, name: str, content: bytes, choose: Callable[[Difference], Side | None]) -> Merged:
    # Beside the case, since it names pictures from there. No pattern in `include` matches a hidden file.
    path, own = workspace.path.with_name(f".{Path(name).name}"), copy(workspace)
    own.files = own.files.with_unsaved(path, content)
    try:
        merged = merge(own, path, choose=choose)
        if merged.faults:
            raise UsageError(" ".join(f"{each.location}: {each.message} {each.help}" for each in merged.faults[:5]))
    except UsageError as error:
        raise UsageError(str(error).replace(path.name, name)) from None
    merged.outcome.remarks[:] = (remark.replace(path.name, name) for remark in merged.outcome.remarks)
    return merged
