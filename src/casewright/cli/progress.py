"""A line on the terminal that says what long work is doing."""

import shutil
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from casewright.findings.wording import one_line
from casewright.games.deadline import Deadline

_QUIET_SECONDS = 1.0
_REFRESH_SECONDS = 0.25
_ERASE_LINE = "\r\x1b[K"


@contextmanager
def working(seconds: float) -> Iterator[Deadline]:
    """A deadline whose progress is shown while the block runs, if it runs long and stderr is a terminal."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield Deadline(seconds)
        return
    began, done = time.monotonic(), threading.Event()
    doing = deque(["Reading the case"], maxlen=1)

    def refresh() -> None:
        if done.wait(_QUIET_SECONDS):
            return
        while not done.is_set():
            line = f"{time.monotonic() - began:3.0f} s  {one_line(doing[0])}"
            sys.stderr.write(_ERASE_LINE + line[: shutil.get_terminal_size().columns - 1])
            sys.stderr.flush()
            done.wait(_REFRESH_SECONDS)
        sys.stderr.write(_ERASE_LINE)
        sys.stderr.flush()

    thread = threading.Thread(target=refresh, daemon=True)
    thread.start()
    try:
        yield Deadline(seconds, doing.append)
    finally:
        done.set()
        thread.join()
