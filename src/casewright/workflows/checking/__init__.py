"""Checks the cases that a search found. Several are shared among processes."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from casewright.findings.errors import UsageError
from casewright.findings.finding import CheckResult, Finding
from casewright.games.deadline import DEFAULT_SECONDS, Deadline
from casewright.source.files import DISK, Files
from casewright.source.translation.languages import translations_of
from casewright.workflows.checking.search import Problem
from casewright.workspace.workspace import Workspace

if TYPE_CHECKING:
    from casewright.workflows.baseline import Baseline, Known

_MOST_WORKERS = 4


class CheckRequest(NamedTuple):
    """How each case is to be checked."""

    seconds: float = DEFAULT_SECONDS
    notes: bool = False
    repairs: bool = False
    printing: bool = False
    language: str | None = None
    has_baseline: bool = False
    files: Files = DISK


class Outcome(NamedTuple):
    result: CheckResult
    known: tuple[Known, ...]
    """With a baseline, what it would call each finding."""


def check_many(
    paths: Sequence[Path],
    request: CheckRequest,
    progress: Callable[[str], None],
    baseline: Baseline | None = None,
    *,
    update: bool = False,
) -> tuple[list[CheckResult], list[Problem]]:
    """Results in the order of `paths`. With `update`, the baseline first takes in what was found."""
    results, problems = [], []
    for outcome in _outcomes(paths, request, progress):
        if not isinstance(outcome, Outcome):
            problems.append(outcome)
            continue
        if baseline and update:
            baseline.record(outcome.result, outcome.known)
        results.append(baseline.applied(outcome.result, outcome.known) if baseline else outcome.result)
    return results, problems


def _outcomes(
    paths: Sequence[Path], request: CheckRequest, progress: Callable[[str], None]
) -> Iterator[Outcome | Problem]:
    if len(paths) < 2:
        yield from (_check(path, request, progress) for path in paths)
        return
    from casewright.processes import in_parallel

    progress(f"Checking {len(paths):,} cases")
    work, workers = partial(_check_among_others, request), min(len(paths), _cores(), _MOST_WORKERS)
    outcomes = in_parallel(work, paths, workers) if workers > 1 else map(work, paths)
    for count, (path, outcome) in enumerate(zip(paths, outcomes, strict=True), 1):
        progress(f"Checked {count:,} of {len(paths):,} cases")
        yield outcome or UsageError(f"{path}: the check was killed, perhaps for want of memory.")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _check_among_others(request: CheckRequest, path: Path) -> Outcome | Problem:
    try:
        return _check(path, request)
    except Exception as error:
        return UsageError(f"{path}: casewright failed with {error!r}. Check this case alone to see where.")


def _check(path: Path, request: CheckRequest, progress: Callable[[str], None] | None = None) -> Outcome | Problem:
    deadline = Deadline(request.seconds, progress)
    try:
        workspace = Workspace(path, request.files, request.language, for_players=request.printing)
        more = further_findings(workspace, request, deadline)
        result = workspace.check(deadline, notes=request.notes, repairs=request.repairs, more=more).result
    except (OSError, UsageError) as problem:
        return problem
    if not request.has_baseline:
        return Outcome(result, ())
    from casewright.workflows.baseline import known_as

    return Outcome(result, known_as(result.findings, workspace.case))


def further_findings(workspace: Workspace, request: CheckRequest, deadline: Deadline) -> Iterator[Finding]:
    """Those of printing, and the errors of each translation. Lazy, so that they take none of the proofs' time."""
    # A translation that no longer fits its card is a fault of the translation.
    own = _print_findings(workspace, request, deadline) if request.printing or request.language else []
    yield from own
    if request.language or not (translations := translations_of(workspace.path, workspace.files)):
        return

    @cache
    def in_the_original() -> set[tuple[str, str]]:
        return {(finding.rule, finding.subject) for finding in (*workspace.check(deadline).result.findings, *own)}

    # The proofs are remembered, so each further check only goes over the words, such as an answer or a name.
    for language, path in translations.items():
        other = workspace.in_language(language)
        printing = _print_findings(other, request, deadline) if request.printing else ()
        findings = other.check(deadline, more=printing).result.findings
        for error in (each for each in findings if each.severity == "error"):
            if Path(error.location.file) == path:
                yield error
            elif (error.rule, error.subject) not in in_the_original():
                yield replace(error, message=f"In `{language}`: {error.message}")


def _print_findings(workspace: Workspace, request: CheckRequest, deadline: Deadline) -> list[Finding]:
    from casewright.workflows.printing import print_findings

    deadline.progress("Setting the cards in type")
    case = workspace.case
    return print_findings(case, deadline.remaining, notes=request.notes, within=deadline) if case else []
