"""The one way to Typst: no system fonts, no clock, and no files but those handed over."""

import json
import math
import os
import shutil
import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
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

    def pdf(self) -> bytes:
        return self.typeset(PDF)[0]

    def pngs(self, dpi: float) -> list[bytes]:
        """One picture a page."""
        return self.typeset(pngs(dpi))

    def query(self, label: str) -> list[Any]:
        return list(json.loads(self.typeset(values(label))[0]))

    def typeset(self, order: Order) -> list[bytes]:
        """In this process, where nothing can stop Typst, and where it keeps all that it has laid out."""
        from casewright.render.typesetting_process import typeset

        with _staged(self, order) as root:
            try:
                return typeset(root)
            except RuntimeError as error:
                raise TypesettingError(str(error)) from error


def typeset_apart(documents: Iterable[TypstDocument], order: Order, end: float = math.inf) -> Iterator[list[bytes]]:
    """Sets each in a process of its own, which gives its memory back, and is stopped at `end` of `time.monotonic`."""
    running: deque[tuple[ExitStack, Path, subprocess.Popen[bytes]]] = deque()

    def first_answers() -> list[bytes]:
        stack, root, process = running.popleft()
        with stack:
            return _answers(root, process, end)

    try:
        for document in documents:
            with ExitStack() as stack:
                # It is made ready while the others are still at work.
                root = stack.enter_context(_staged(document, order))
                finished = [first_answers()] if len(running) == _AT_ONCE else []
                process = stack.enter_context(_started(root))
                running.append((stack.pop_all(), root, process))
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


@contextmanager
def _started(root: Path) -> Iterator[subprocess.Popen[bytes]]:
    # -P keeps our modules, such as html.py, from hiding Python's own.
    command = [sys.executable, "-P", str(_PROCESS), str(root)]
    # glibc would otherwise ask the system for Typst's memory in thousands of small steps.
    environment = {"MALLOC_TOP_PAD_": str(16 * 2**20), **os.environ}
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment) as process:
        try:
            yield process
        finally:
            process.kill()


def _answers(root: Path, process: subprocess.Popen[bytes], end: float) -> list[bytes]:
    try:
        code = process.wait(None if end == math.inf else max(end - time.monotonic(), 0))
    except subprocess.TimeoutExpired:
        raise TookTooLong from None
    if (refusal := root / "refusal").exists():
        raise TypesettingError(refusal.read_text("utf-8"))
    if code:
        raise TypesettingError(f"the typesetter stopped with code {code}, perhaps for want of memory")
    return [answer.read_bytes() for answer in sorted(root.glob("*.answer"))]
