"""The one way to run work in a child process, where it can be stopped and where a crash costs only itself.

A job is a function that yields. It is pickled to the child's input, and what it yields comes back on the output.
The child imports the job's module, so a job that must start quickly belongs in one that imports little.
`multiprocessing`, and the pools built on it, would run the caller's main script again in each child.
"""

import math
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import IO, NoReturn, TypeVar

Result = TypeVar("Result")

_OUT_OF_MEMORY = 3
_SMALL_STACK = 2**18
_OPEN: set["Child"] = set()
_ENDING = threading.Event()


class JobFailed(Exception):
    """The job raised an exception, whose message this has."""


class ChildDied(Exception):
    """The process crashed, ran out of memory or was killed. The message is its exit code."""


class Child:
    """A process that runs one job after another. It ends when its parent does, however that comes about."""

    def __init__(self, *, is_group: bool = False, **environment: str) -> None:
        """With `is_group`, `kill` also reaches the children that it starts in turn."""
        from subprocess import DEVNULL, PIPE, Popen

        self._is_group = is_group and sys.platform != "win32"
        # -P keeps it from importing modules from the working folder, which may be a stranger's.
        self._process = Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            env={**os.environ, **environment},
            process_group=0 if self._is_group else None,
        )
        self.pid, self._is_busy = self._process.pid, False
        _OPEN.add(self)
        if _ENDING.is_set():
            self.kill()

    @property
    def is_ready(self) -> bool:
        """Whether it is alive, and all the results of its last job have been taken."""
        return not self._is_busy and self._process.poll() is None

    def run(self, job: Callable[..., Iterable[Result]], *arguments: object, end: float = math.inf) -> Iterator[Result]:
        """Starts the job at once, and gives its results as they come.

        Taking them raises `JobFailed`, `ChildDied` or, at `end` of `time.monotonic`, `TimeoutError`.
        """
        assert self._process.stdin
        self._is_busy = True
        # If it has died, the results say so.
        with suppress(OSError):
            _send(self._process.stdin, pickle.dumps((job, arguments)))
        return self._results(end)

    def _results(self, end: float) -> Iterator[Result]:
        assert self._process.stdout
        # No way to read a pipe with a time limit works on every system.
        timer = threading.Timer(min(end - time.monotonic(), threading.TIMEOUT_MAX), self.kill)
        timer.daemon = True
        timer.start()
        try:
            while (message := pickle.load(self._process.stdout))[0] == "result":
                yield message[1]
        except (EOFError, pickle.UnpicklingError):
            self.kill()
            code = self._process.wait()
            raise (TimeoutError() if time.monotonic() >= end else ChildDied(code)) from None
        finally:
            timer.cancel()
        timer.join()
        self._is_busy = time.monotonic() >= end  # The timer may have fired after all.
        if message[0] == "failed":
            failure = JobFailed(message[1])
            failure.add_note(message[2])
            raise failure

    def kill(self) -> None:
        """Any thread may call this. The one that waits for results gets `ChildDied`."""
        if sys.platform != "win32" and self._is_group and self._process.returncode is None:
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()
        self._process.wait()
        _OPEN.discard(self)


def kill_children() -> None:
    """For a program that is ending, and must wait for its threads. From now on each job raises `ChildDied`."""
    _ENDING.set()
    for child in _OPEN.copy():
        child.kill()


class Pool:
    """Children that are kept from job to job, since starting one takes longer than many a job does."""

    def __init__(self, **environment: str) -> None:
        self._environment, self._is_closed = environment, False
        self._idle, self._lent = list[Child](), set[Child]()
        self._lock = threading.Lock()

    @contextmanager
    def borrow(self, *, is_kept: bool = True) -> Iterator[Child]:
        """A job that is unfinished at the end of the block is stopped."""
        with self._lock:
            if self._is_closed:
                raise ChildDied(None)
            while self._idle and not self._idle[-1].is_ready:
                self._idle.pop().close()
            child = self._idle.pop() if self._idle else Child(is_group=False, **self._environment)
            self._lent.add(child)
        try:
            yield child
        finally:
            with self._lock:
                self._lent.remove(child)
                if is_kept and child.is_ready and not self._is_closed:
                    self._idle.append(child)
                else:
                    child.close()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for child in self._lent:
                child.kill()
            while self._idle:
                self._idle.pop().close()


def in_parallel(work: Callable[..., Result], items: Iterable[object], workers: int) -> Iterator[Result | None]:
    """The result for each item, in order. None stands for one that killed its process."""
    from concurrent.futures import ThreadPoolExecutor

    pool = Pool()

    def result_of(item: object) -> Result | None:
        with suppress(ChildDied), pool.borrow() as child:
            results: list[Result] = list(child.run(map, work, [item]))
            return results[0]
        return None

    with ThreadPoolExecutor(workers) as threads:
        try:
            yield from threads.map(result_of, items)
        finally:
            pool.close()


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _serve() -> NoReturn:
    """The child's whole life."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The pipes are moved out of reach of libraries that use the standard streams.
    from_parent, to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    jobs = SimpleQueue[bytes]()

    def listen() -> None:
        """The input ends when the parent does, and this is heard even during a job."""
        try:
            while True:
                jobs.put(pickle.load(from_parent))
        finally:
            os._exit(0)

    # The usual stack may be vast, and would count against a job's cap on memory.
    threading.stack_size(_SMALL_STACK)
    threading.Thread(target=listen, daemon=True).start()
    threading.stack_size(0)
    while True:
        try:
            job, arguments = pickle.loads(jobs.get())
            for result in job(*arguments):
                _send(to_parent, ("result", result))
            _send(to_parent, ("done",))
        except MemoryError:
            os._exit(_OUT_OF_MEMORY)
        # A panic in a library written in Rust is no `Exception`.
        except BaseException as error:
            import traceback

            _send(to_parent, ("failed", str(error), traceback.format_exc()))


if __name__ == "__main__":
    _serve()
