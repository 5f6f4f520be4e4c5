"""Runs a solver so that it can be stopped."""

import threading
from collections.abc import Callable
from typing import TypeVar

from casewright.games.deadline import Deadline, OutOfTime

Result = TypeVar("Result")
_GRACE_SECONDS = 0.4
_GLANCE_SECONDS = 0.1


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
