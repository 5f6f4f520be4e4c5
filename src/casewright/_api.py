"""The public functions. They take nothing and give nothing that a later release could not keep."""

import os
from pathlib import Path

from casewright.findings.finding import CheckResult
from casewright.games.deadline import DEFAULT_SECONDS, Deadline
from casewright.games.replies import Solution
from casewright.source.files import Files
from casewright.workspace.workspace import Workspace


class Case:
    """A case that `load` has read, be it sound or not."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._kind = workspace, workspace.loaded.kind

    @property
    def path(self) -> Path:
        """The case's main file."""
        return self._workspace.path

    @property
    def kind(self) -> str | None:
        """`investigation` or `lineup`; None if the file is too broken to tell."""
        return self._kind

    def __repr__(self) -> str:
        return f"<Case {self.path}>"


def load(path: str | os.PathLike[str], *, encoding: str | None = None, language: str | None = None) -> Case:
    """Reads a case file, a case folder, a workbook or a compiled case.

    A faulty source does not raise: `check` reports its faults. A path that cannot be read raises `OSError`, and a
    folder with no case or an unknown encoding raises `UsageError`.
    """
    return Case(Workspace(Path(path), Files(encoding), language))


def check(
    case: Case | str | os.PathLike[str], *, notes: bool = False, repairs: bool = False, timeout: float = DEFAULT_SECONDS
) -> CheckResult:
    """The verdict and the findings, as `casewright check` gives them."""
    return _workspace(case).check(Deadline(timeout), notes=notes, repairs=repairs).result


def solve(case: Case | str | os.PathLike[str], *, timeout: float = DEFAULT_SECONDS) -> Solution:
    """An `InvestigationSolution` or a `LineupSolution`, as `casewright solve` gives it."""
    return _workspace(case).solve(Deadline(timeout)).data


def _workspace(case: Case | str | os.PathLike[str]) -> Workspace:
    return (case if isinstance(case, Case) else load(case))._workspace
