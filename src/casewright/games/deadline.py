"""The time that an analysis may take, the way to cancel it, and its word of progress."""

import math
import threading
import time
from collections.abc import Callable
from typing import TypeVar

DEFAULT_SECONDS = 60.0
SECONDS_TO_REASON = 30.0
"""For the steps on a solution sheet, where no limit was asked for."""
_SECONDS_TO_STOP = 0.4
_POLL_SECONDS = 0.1
_SOLVER = "casewright solver"

Result = TypeVar("Result")


class OutOfTime(Exception):
    """The deadline passed, or was cancelled. Whoever catches it reports `unknown`, and never a guess."""


class Deadline:
    def __init__(self, seconds: float = math.inf, on_progress: Callable[[str], None] | None = None) -> None:
        self._end = time.monotonic() + seconds
        self._on_progress = on_progress
        self._cancelled = threading.Event()
        self.settled = ""
        """What has been proved so far, in a few words. It goes with each word of progress."""

    def part(self, seconds: float) -> "Deadline":
        """A deadline for a part of the work, so many seconds from now. To cancel either is to cancel both."""
        part = Deadline(seconds, self._on_progress)
        part._cancelled, part.settled = self._cancelled, self.settled
        return part

    def cancel(self) -> None:
        """Makes it pass at once. Any thread may call this."""
        self._cancelled.set()

    def is_cancelled(self, within: float = 0) -> bool:
        """Waits so many seconds for that to happen."""
        return self._cancelled.wait(within)

    @property
    def remaining(self) -> float:
        return 0.0 if self._cancelled.is_set() else max(0.0, self._end - time.monotonic())

    @property
    def has_passed(self) -> bool:
        return time.monotonic() >= self._end or self._cancelled.is_set()

    def enforce(self) -> None:
        if self.has_passed:
            raise OutOfTime

    def progress(self, doing: str) -> None:
        """Says what is being worked on. Cheap enough to call for every goal."""
        if self._on_progress:
            self._on_progress(f"{doing} (so far: {self.settled})" if self.settled else doing)

    def run(self, solve: Callable[[], Result], stop: Callable[[], object]) -> Result:
        """Runs a solver in a thread, since native code heeds neither Ctrl-C nor `cancel`, nor always its own limit."""
        results: list[Result] = []
        thread = threading.Thread(target=lambda: results.append(solve()), name=_SOLVER, daemon=True)
        thread.start()
        try:
            while thread.is_alive() and not self.has_passed:
                thread.join(_POLL_SECONDS)
        finally:
            # A solver that is still starting up may miss the first request.
            give_up = time.monotonic() + _SECONDS_TO_STOP
            while thread.is_alive() and time.monotonic() < give_up:
                stop()
                thread.join(_POLL_SECONDS)
        if not results:
            raise OutOfTime
        return results[0]


def is_solving() -> bool:
    """Whether a solver that `Deadline.run` gave up on has yet to stop."""
    return any(thread.name == _SOLVER for thread in threading.enumerate())
