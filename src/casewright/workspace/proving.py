"""Proves the latest version of a case in the background, for the front ends in which it is being edited."""

import threading
from collections.abc import Callable, Iterable
from functools import partial

from casewright.findings.finding import CheckResult, Finding
from casewright.games.deadline import Deadline, Result
from casewright.workspace.workspace import Workspace


class Background:
    """A new version cancels the work on the one before. `seconds` are for each proof."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._deadline, self._threads = Deadline(), list[threading.Thread]()
        self._starting = threading.Lock()
        self._turn = threading.Lock()  # The versions of a case share their memory of proofs.

    def next_version(self) -> Deadline:
        """Gives its deadline, which passes only when it is outdated."""
        self.cancel()
        self._deadline = Deadline()
        return self._deadline

    def run(self, work: Callable[[], None], deadline: Deadline, *, pause: float = 0) -> None:
        """Does the work in a thread, unless its version is outdated within `pause` seconds."""

        def after_the_pause() -> None:
            if not deadline.is_cancelled(within=pause):
                work()

        thread = threading.Thread(target=after_the_pause)
        with self._starting:
            if not deadline.is_cancelled():
                self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
                thread.start()

    def cancel(self) -> None:
        self._deadline.cancel()

    def close(self) -> None:
        """Cancels the work, and waits for it to end."""
        with self._starting:
            self.cancel()
        for thread in self._threads:
            thread.join()

    def in_turn(self, prove: Callable[[Deadline], Result], deadline: Deadline) -> Result | None:
        """Runs in the caller's thread, when no other proof does. None if the deadline is cancelled meanwhile."""
        with self._turn:
            result = None if deadline.is_cancelled() else prove(deadline.part(self.seconds))
        return None if deadline.is_cancelled() else result

    def check(
        self,
        workspace: Workspace,
        deadline: Deadline,
        tell: Callable[[CheckResult, bool], None],
        *,
        notes: bool = False,
        more: Callable[[Deadline], Iterable[Finding]] = lambda deadline: (),
    ) -> CheckResult | None:
        """Tells the result, and then the same with repairs if there is anything to mend. None if it is cancelled.

        `tell` is called within the turn, so an old result never comes after a new one.
        """

        def stage(part: Deadline, *, repairs: bool) -> CheckResult:
            result = workspace.check(part, notes=notes, repairs=repairs, more=more(part)).result
            if not deadline.is_cancelled():
                tell(result, repairs)
            return result

        result = self.in_turn(partial(stage, repairs=False), deadline)
        if result and result.findings and workspace.case:
            self.in_turn(partial(stage, repairs=True), deadline)
        return result
