"""Makes pages in another process, so that a new save can cut a long proof or layout short."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from casewright.workflows.watching.pages import Lane, Update, WatchRequest

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class Builder:
    """Its process stays from one save to the next, with its libraries loaded, unless it is caught at work."""

    def __init__(self, lane: Lane, request: WatchRequest, publish: Callable[[Update], None]) -> None:
        self._lane, self._request, self._publish = lane, request, publish
        # A process that is stopped cannot tidy up after itself.
        self._scratch = tempfile.TemporaryDirectory(prefix="casewright-", ignore_cleanup_errors=True)
        self._owed: list[str] = []
        self._is_idle = threading.Event()
        self._start()

    def abandon(self) -> None:
        """Nothing more is published about the last save."""
        if not (self._relay.is_alive() and self._is_idle.wait(self._lane.patience)):
            self._stop()

    def build(self) -> None:
        if self._is_stopped:
            self._start()
        self._owed = list(self._lane.pages)
        self._is_idle.clear()
        try:
            self._pipe.send(None)
        except OSError:
            self._give_up()

    def close(self) -> None:
        self._stop()
        self._scratch.cleanup()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        # The process inherits this, so that Ctrl-C does not catch it while it is still importing.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process = context.Process(target=_work, args=(self._lane, self._request, self._scratch.name, far_end))
            self._process.start()
            far_end.close()
            self._is_stopped = False
            self._is_idle.set()
            self._relay = threading.Thread(target=self._relay_updates, daemon=True)
            self._relay.start()
        finally:
            signal.signal(signal.SIGINT, handler)

    def _stop(self) -> None:
        self._is_stopped = True
        if sys.platform != "win32" and self._process.pid and self._process.is_alive():
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()
        self._relay.join()
        self._pipe.close()

    def _relay_updates(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                update: Update = self._pipe.recv()
                self._publish(update)
                if not update.is_revision:
                    self._owed.remove(update.page)
                if not self._owed:
                    self._is_idle.set()
        if not self._is_stopped:
            self._give_up()

    def _give_up(self) -> None:
        for page in self._owed:
            self._publish(Update(page, None, "The work on a page stopped short. Save again to retry."))


def _work(lane: Lane, request: WatchRequest, scratch: str, pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setpgid(0, 0)  # so that a layout that it has started is stopped with it
        os.nice(lane.niceness)
    tempfile.tempdir = scratch
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.recv()
            for update in lane.updates(request):
                pipe.send(update)
