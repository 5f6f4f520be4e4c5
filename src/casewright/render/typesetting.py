"""The one way to Typst: no system fonts, no clock, and no files but those handed over.

Typst hears no signal and keeps no time limit, so it runs in child processes, which can be stopped.
"""

import atexit
import json
import math
import os
import shutil
import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import TIMEOUT_MAX, Thread
from typing import Any, TypeAlias

from casewright.findings.errors import UsageError

Order: TypeAlias = Mapping[str, object]
"""What Typst is to make of a document."""
PDF: Order = {"format": "pdf", "timestamp": 0, "pdf_tags": False}

_PROCESS = Path(__file__).with_name("typesetting_process.py")
_AT_ONCE = 2
"""Each process takes memory of its own, so more cores do not raise this."""


def pngs(dpi: float) -> Order:
    return {"format": "png", "ppi": dpi}


def values(label: str) -> Order:
    """A JSON list: the value of each `#metadata(..)<label>`, in order."""
    return {"selector": f"<{label}>", "field": "value"}


class TypesettingError(UsageError):
    """Typst refused the document, as it may for a damaged font."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"The pages could not be set: {cause}.")


class TookTooLong(UsageError):
    def __init__(self) -> None:
        super().__init__("Time ran out while the cards were being set in type. Give it longer with `--timeout`.")


@dataclass(frozen=True)
class TypstDocument:
    """A template and what it sets. The template reads `json("data.json")`, so a user's text is never code."""

    template: Path
    """It may import the other `.typ` files of its folder."""
    data: object
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Pictures, fonts and more templates, by plain file name. Typst finds a font by its ending, `.ttf` or `.otf`."""

    def pdf(self, end: float = math.inf) -> bytes:
        return self._typeset(PDF, end)[0]

    def pngs(self, dpi: float, end: float = math.inf) -> list[bytes]:
        """One picture a page."""
        return self._typeset(pngs(dpi), end)

    def query(self, label: str, end: float = math.inf) -> list[Any]:
        return list(json.loads(self._typeset(values(label), end)[0]))

    def _typeset(self, order: Order, end: float) -> list[bytes]:
        (answers,) = typeset([self], order, end)
        return answers


def typeset(
    documents: Iterable[TypstDocument], order: Order, end: float = math.inf, *, is_heavy: bool = False
) -> Iterator[list[bytes]]:
    """What comes of each, in order. Raises `TookTooLong` at `end` of `time.monotonic`.

    Typst keeps all that it has laid out, so a process that has set a heavy document is not used again.
    """
    running: deque[tuple[ExitStack, Path, _Worker]] = deque()

    def first_answers() -> list[bytes]:
        stack, root, worker = running.popleft()
        with stack:
            return worker.answers(root, end)

    try:
        for document in documents:
            with ExitStack() as stack:
                # It is made ready while the others are still at work.
                root = stack.enter_context(_staged(document, order))
                finished = [first_answers()] if len(running) == _AT_ONCE else []
                worker = stack.enter_context(_borrowed(is_kept=not is_heavy))
                worker.begin(root)
                running.append((stack.pop_all(), root, worker))
            yield from finished
        while running:
            yield first_answers()
    finally:
        for stack, _, _ in running:
            stack.close()


@contextmanager
def _staged(document: TypstDocument, order: Order) -> Iterator[Path]:
    with TemporaryDirectory(prefix="casewright-") as name:
        root = Path(name)
        for source in document.template.parent.glob("*.typ"):
            shutil.copyfile(source, root / source.name)
        for file, content in document.files.items():
            (root / file).write_bytes(content)
        (root / "data.json").write_text(json.dumps(document.data), "ascii")
        (root / "order.json").write_text(json.dumps({**order, "input": document.template.name}), "ascii")
        yield root


class _Worker:
    """A process that sets one staged document after another."""

    def __init__(self) -> None:
        # -P keeps our modules, such as html.py, from hiding Python's own.
        command = [sys.executable, "-P", str(_PROCESS)]
        # glibc would otherwise ask the system for Typst's memory in thousands of small steps.
        environment = {"MALLOC_TOP_PAD_": str(16 * 2**20), **os.environ}
        self.process = subprocess.Popen(
            command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
        )
        self.is_busy = False

    def begin(self, root: Path) -> None:
        assert self.process.stdin
        self.is_busy = True
        # If it has died, `answers` says so.
        with suppress(OSError):
            self.process.stdin.write(os.fsencode(root) + b"\n")

    def answers(self, root: Path, end: float) -> list[bytes]:
        # Only a thread can wait for a pipe with a time limit on every system.
        waiting = Thread(target=self._wait, daemon=True)
        waiting.start()
        waiting.join(min(max(end - time.monotonic(), 0), TIMEOUT_MAX))
        if waiting.is_alive():
            raise TookTooLong
        if self.is_busy:
            code = self.process.wait()
            raise TypesettingError(f"the typesetter stopped with code {code}, perhaps for want of memory")
        if (refusal := root / "refusal").exists():
            raise TypesettingError(refusal.read_text("utf-8"))
        return [answer.read_bytes() for answer in sorted(root.glob("*.answer"))]

    def stop(self) -> None:
        with self.process:
            self.process.kill()

    def _wait(self) -> None:
        assert self.process.stdout
        with suppress(OSError, ValueError):
            self.is_busy = not self.process.stdout.read(1)


_idle: list[_Worker] = []


@contextmanager
def _borrowed(*, is_kept: bool) -> Iterator[_Worker]:
    """Starting a process takes longer than most documents do, so one that has finished waits for the next."""
    try:
        worker = _idle.pop()
    except IndexError:
        worker = _Worker()
    if worker.process.poll() is not None:
        worker.stop()
        worker = _Worker()
    try:
        yield worker
    finally:
        if is_kept and not worker.is_busy:
            _idle.append(worker)
        else:
            worker.stop()


@atexit.register
def _stop_idle() -> None:
    while _idle:
        _idle.pop().stop()
