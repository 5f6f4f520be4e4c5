"""The time and the memory that one search may use."""

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.machine.pack import Pack

MOST_BYTES = 200_000_000
_BYTES_AN_ENTRY = 150
_GRACE_SECONDS = 0.2


class TooLarge(OutOfTime):
    """More time would not help, because the search would not fit in memory. It is as undecided as a timeout."""


def with_grace(deadline: Deadline) -> Deadline:
    """For work that needs no search, and so is worth doing even when the time is up."""
    return Deadline(deadline.remaining + _GRACE_SECONDS)


class Effort:
    def __init__(self, pack: Pack, deadline: Deadline) -> None:
        self._deadline = deadline
        self._room = MOST_BYTES // (_BYTES_AN_ENTRY + len(pack.suspects) // 7)

    def spend(self, entries: int = 0) -> None:
        """Called at every step, with how many more (or fewer) groups of suspects the search now holds."""
        self._deadline.enforce()
        self._room -= entries
        if self._room < 0:
            raise TooLarge
