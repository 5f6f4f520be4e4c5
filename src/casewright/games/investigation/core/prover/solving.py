"""What the two solvers have in common."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.core.plot import Lead

Result = TypeVar("Result")
_GRACE_SECONDS = 0.4
_GLANCE_SECONDS = 0.1


@dataclass(frozen=True)
class Wish:
    """Look for plays whose objective lies from `least` to `most`: for the best, unless any will do."""

    least: int
    most: int
    any_will_do: bool = False


@dataclass(frozen=True)
class Outcome:
    least: int
    """No play has a lower objective. If there is none at all, this is above what was wished for."""
    order: list[Lead] | None = None
    """The best leads that were found, yet to be replayed."""


def interruptibly(solve: Callable[[], Result], stop: Callable[[], object], deadline: Deadline) -> Result:
    """Runs a solver in a thread, since native code heeds neither Ctrl-C nor, at times, its own time limit."""
    results: list[Result] = []
    thread = threading.Thread(target=lambda: results.append(solve()), daemon=True)
    thread.start()
    try:
        while thread.is_alive() and not deadline.has_passed:
            thread.join(_GLANCE_SECONDS)
    finally:
        if thread.is_alive():
            stop()
            thread.join(_GRACE_SECONDS)
    if not results:
        raise OutOfTime
    return results[0]
