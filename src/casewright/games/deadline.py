"""The time that an analysis may take, and its word of progress."""

import math
import time
from collections.abc import Callable

DEFAULT_SECONDS = 60.0
SECONDS_TO_REASON = 30.0
"""For the steps on a solution sheet, where no limit was asked for."""


class OutOfTime(Exception):
    """The deadline passed. Whoever catches it reports `unknown`, and never a guess."""


class Deadline:
    def __init__(self, seconds: float = math.inf, on_progress: Callable[[str], None] | None = None) -> None:
        self._end = time.monotonic() + seconds
        self._on_progress = on_progress

    @property
    def remaining(self) -> float:
        return max(0.0, self._end - time.monotonic())

    @property
    def has_passed(self) -> bool:
        return time.monotonic() >= self._end

    def enforce(self) -> None:
        if self.has_passed:
            raise OutOfTime

    def progress(self, doing: str) -> None:
        """Says what is being worked on. Cheap enough to call for every goal."""
        if self._on_progress:
            self._on_progress(doing)
