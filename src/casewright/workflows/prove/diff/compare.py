"""Proves two versions of a case, and sets them side by side."""

from collections import Counter
from dataclasses import dataclass

from casewright.findings.finding import CheckResult, Finding
from casewright.games.deadline import Deadline
from casewright.games.odds import SkillOdds
from casewright.games.replies import Solution
from casewright.source.disk.files import Files
from casewright.workflows.prove.baseline import Known, is_conclusive, known_as
from casewright.workflows.prove.diff.changes import Change, Content, changes, content_of
from casewright.workflows.prove.diff.faces import Faces, Reprint, faces_of, reprint
from casewright.workflows.prove.diff.versions import Version, opened


@dataclass(frozen=True)
class Snapshot:
    name: str
    result: CheckResult
    known: tuple[Known, ...]
    solution: Solution
    faces: Faces | None
    """None if the case is invalid."""
    content: Content | None
    ran_out: bool
    """Whether the time limit left anything unsettled."""
    by_skill: tuple[SkillOdds, ...] | None
    """None if the case is invalid, is too large or has exact odds. Empty if time ran out, which fails nothing."""


@dataclass(frozen=True)
class Comparison:
    old: Snapshot
    new: Snapshot
    gained: list[Finding]
    lost: list[Finding] | None
    """None if the new version was not examined in full, and so may still have them."""
    reprint: Reprint | None
    """None if either version is invalid."""
    changes: list[Change] | None
    """Likewise."""


def snapshot(version: Version, files: Files, deadline: Deadline, *, notes: bool = False) -> Snapshot:
    with opened(version, files) as workspace:
        result = workspace.check(deadline, notes=notes).result
        reply = workspace.solve(deadline)
        by_skill = workspace.case.odds(deadline) if workspace.case else None
        faces = faces_of(workspace.case.deck()) if workspace.case else None
        content = content_of(workspace.case) if workspace.case else None
    name = result.path if version.revision is None else f"{version.revision}:{result.path}"
    ran_out = workspace.case is not None and not (reply.is_complete and is_conclusive(result))
    known = known_as(result.findings, workspace.case)
    return Snapshot(name, result, known, reply.data, faces, content, ran_out, by_skill)


def compare(old: Snapshot, new: Snapshot) -> Comparison:
    lost = _only_in(old, new) if is_conclusive(new.result) else None
    to_reprint = reprint(old.faces, new.faces) if old.faces and new.faces else None
    changed = changes(old.content, new.content) if old.content and new.content else None
    return Comparison(old, new, _only_in(new, old), lost, to_reprint, changed)


def _only_in(one: Snapshot, other: Snapshot) -> list[Finding]:
    """Among several findings of one rule and subject, those with the same message are paired first."""
    surplus = Counter(one.known) - Counter(other.known)
    said = set(zip(other.known, (finding.message for finding in other.result.findings), strict=True))
    findings = one.result.findings
    unpaired = []
    for index in sorted(range(len(findings)), key=lambda at: (one.known[at], findings[at].message) in said):
        if surplus[one.known[index]]:
            surplus[one.known[index]] -= 1
            unpaired.append(index)
    return [findings[index] for index in sorted(unpaired)]
