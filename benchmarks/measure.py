"""Times whole commands."""

import os
import select
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Measured:
    seconds: float
    megabytes: float
    """The peak of the largest process."""
    output: str
    processor_seconds: float = 0
    """Of the command and its children together."""


def python(*arguments: object, runs: int = 1, limit: float | None = None) -> Measured:
    """The median of some runs of the interpreter. Needs a Unix, for the memory figure."""
    every = [once([sys.executable, *map(str, arguments)], limit) for _ in range(runs)]
    seconds = statistics.median(run.seconds for run in every)
    processor = statistics.median(run.processor_seconds for run in every)
    return Measured(seconds, max(run.megabytes for run in every), every[0].output, processor)


def casewright(*arguments: object, runs: int = 1) -> Measured:
    return python("-m", "casewright", *arguments, runs=runs)


def once(command: list[str], limit: float | None = None) -> Measured:
    """A command that is silent for `limit` seconds is stopped, and has no output."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8") as child:
        if limit is not None and not select.select([child.stdout], [], [], limit)[0]:
            child.kill()
            return Measured(limit, 0, "")
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in (0, 1, 3):  # The last is for a proof that was left open.
        raise SystemExit(f"{' '.join(command)} exited with {child.returncode}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Measured(time.perf_counter() - began, megabytes, output, usage.ru_utime + usage.ru_stime)
