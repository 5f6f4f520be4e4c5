"""Proves the latest version of a case in the background, for the front ends in which it is being edited."""

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from casewright.findings.finding import CheckResult, Finding
from casewright.games.deadline import Deadline, Result
from casewright.workspace.workspace import Workspace


class Background:
    """The work on one version cancels that on the version before. `seconds` are for each proof."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._deadline = Deadline()
        self._turn = threading.Lock()  # The versions of a case share their memory of proofs.

    def begin(self, work: Callable[[], None], deadline: Deadline) -> None:
        """Runs the work in a thread. The deadline is the version's own, and passes only when that is outdated."""
        self.cancel()
        self._deadline = deadline
        threading.Thread(target=work, daemon=True).start()

    def cancel(self) -> None:
        self._deadline.cancel()

    def in_turn(self, prove: Callable[[Deadline], Result], deadline: Deadline) -> Result | None:
        """Runs in the caller's thread, when no other proof does. None if the deadline is cancelled meanwhile."""
        with self._turn:
            result = None if deadline.is_cancelled() else prove(deadline.part(self.seconds))
        return None if deadline.is_cancelled() else result

    def results(
        self,
        workspace: Workspace,
        deadline: Deadline,
        *,
        notes: bool = False,
        more: Callable[[Deadline], Iterable[Finding]] = lambda deadline: (),
    ) -> Iterator[CheckResult]:
        """The proof and then, if there is anything to mend, the same with repairs. Nothing once it is cancelled."""

        def check(part: Deadline, *, repairs: bool) -> CheckResult:
            return workspace.check(part, notes=notes, repairs=repairs, more=more(part)).result

        for repairs in (False, True):
            result = self.in_turn(partial(check, repairs=repairs), deadline)
            if result is None:
                return
            yield result
            if not (result.findings and workspace.case):
                return
