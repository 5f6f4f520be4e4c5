"""The workbooks that have been merged, kept beside the case so that no edit is merged twice.

Each line has a hash of the export that a workbook began as, and the workbook as it was when it was merged.
"""

import hashlib
import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from casewright.source.editing.saved import Splice
from casewright.source.workbook.base import Snapshot
from casewright.workflows.merging.values import Fact, Value
from casewright.workspace.workspace import Workspace

_HEADING = "# The workbooks that `casewright merge` has merged, so that it merges no edit twice. Keep it with the case."
_MOST_KEPT = 30


def history_path(workspace: Workspace) -> Path:
    return workspace.files.held_inside(workspace.path.with_suffix(".merged"))


def merged_from(workspace: Workspace, export: Snapshot) -> Iterator[Snapshot]:
    """The latest first."""
    name = _hash(export)
    for line in reversed(_lines(workspace)):
        with suppress(ValueError):
            if line.startswith(name) and (snapshot := Snapshot.unpacked(b64decode(line.removeprefix(name)))):
                yield snapshot


def remember(workspace: Workspace, export: Snapshot, merged: Snapshot) -> None:
    path = history_path(workspace)
    lines = [*_lines(workspace), f"{_hash(export)} {b64encode(merged.packed()).decode()}"][-_MOST_KEPT:]
    workspace.splice(path, [Splice(0, len(workspace.file(path).text), "\n".join([_HEADING, *lines, ""]))])


def edits_kept(export: Value, earlier: Value, later: Value) -> int:
    """How many edits of `earlier` are also in `later`, or 0 if so few are that it may be another writer's copy."""
    before = export.facts()

    def edits(version: Value) -> set[tuple[bool, Fact]]:
        """Two writers who change one value both remove the old one, which is no sign that they are one."""
        now = version.facts()
        changed = {fact.keys for fact in now - before}
        return {(fact in now, fact) for fact in now ^ before if fact in now or fact.keys not in changed}

    made = edits(earlier)
    kept = len(made & edits(later))
    return kept if 2 * kept >= len(made) else 0


def _lines(workspace: Workspace) -> list[str]:
    return [line for line in workspace.file(history_path(workspace)).text.splitlines() if line[:1].isalnum()]


def _hash(export: Snapshot) -> str:
    return hashlib.sha256(json.dumps(export).encode()).hexdigest()[:16]
