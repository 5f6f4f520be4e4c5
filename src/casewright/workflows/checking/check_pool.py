"""Worker processes that never outlive the command, and whose death costs only the case at fault."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def in_processes(work: Callable[[Job], Result], jobs: Sequence[Job], workers: int) -> Iterator[Result | None]:
    """The result of each job, in order. None stands for a job that killed its process."""
    done = 0
    while done < len(jobs):
        try:
            with _pool(workers) as pool:
                # `map` cancels jobs on Ctrl-C, and Python 3.11 then prints a traceback when the workers are ended.
                for future in [pool.submit(work, job) for job in jobs[done:]]:
                    yield future.result()
                    done += 1
        except BrokenProcessPool:
            # Any running job may be the culprit. Alone, the next one either finishes or convicts itself.
            yield _alone(work, jobs[done])
            done += 1


def _alone(work: Callable[[Job], Result], job: Job) -> Result | None:
    try:
        with _pool(1) as pool:
            return pool.submit(work, job).result()
    except BrokenProcessPool:
        return None


@contextmanager
def _pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    others = set(multiprocessing.active_children())
    # Forking is unsafe beside the progress thread, and Windows cannot do it.
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent) as pool:
        try:
            yield pool
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _follow_parent() -> None:
    """Ctrl-C is for the parent to report. If the parent is killed outright, the worker goes too."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
