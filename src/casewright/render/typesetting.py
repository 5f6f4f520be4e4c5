"""The one way to Typst: no system fonts, no clock, and no files but those handed over."""

import atexit
import json
import math
import shutil
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from casewright.findings.errors import UsageError
from casewright.processes import ChildDied, JobFailed, Pool
from casewright.render.native import OUR_FOLDER, run_typst

Options: TypeAlias = Mapping[str, object]
"""What Typst is to make of a document."""
PDF: Options = {"format": "pdf", "timestamp": 0, "pdf_tags": False}

TRIAL: Options = {"format": "svg"}
"""Together with `values`: these, a JSON list of Typst's warnings, and then the pages. Memory is limited."""

# glibc would otherwise ask the system for Typst's memory in thousands of small steps and pages.
_MEMORY = "glibc.malloc.top_pad=0x1000000:glibc.malloc.hugetlb=1"
# Typst has no switch against fetching packages. It cannot use a SOCKS proxy, and so gives up before it opens a socket.
_POOL = Pool(GLIBC_TUNABLES=_MEMORY, https_proxy="socks5://0.0.0.0:0", no_proxy="", NO_PROXY="")
atexit.register(_POOL.close)
_AT_ONCE = 2
"""Each process takes memory of its own, so more cores do not raise this."""


def pngs(dpi: float) -> Options:
    return {"format": "png", "ppi": dpi}


def values(label: str) -> Options:
    """A JSON list: the value of each `#metadata(..)<label>`, in order."""
    return {"selector": f"<{label}>", "field": "value"}


class TypesettingError(UsageError):
    """Typst refused the document, as it may for a damaged font."""

    def __init__(self, cause: str, diagnostic: str = "") -> None:
        super().__init__(f"The pages could not be set: {cause}.")
        self.diagnostic = diagnostic
        """As Typst words it, with the places in the templates. Blank if it did not get so far."""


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
    surroundings: Mapping[str, bytes] = field(default_factory=dict)
    """A designer's files, by their paths from Typst's root. All of ours lie apart from them, in one folder."""

    def pdf(self, end: float = math.inf) -> bytes:
        return self.typeset(PDF, end)[0]

    def query(self, label: str, end: float = math.inf) -> list[Any]:
        return list(json.loads(self.typeset(values(label), end)[0]))

    def typeset(self, options: Options, end: float = math.inf) -> list[bytes]:
        (answers,) = typeset([self], options, end)
        return answers


def typeset(
    documents: Iterable[TypstDocument], options: Options, end: float = math.inf, *, is_heavy: bool = False
) -> Iterator[list[bytes]]:
    """What comes of each, in order. Raises `TookTooLong` at `end` of `time.monotonic`.

    Typst keeps all that it has laid out, so a process that has set a heavy document is not used again.
    """
    running = deque[tuple[ExitStack, Iterator[bytes]]]()

    def first_answers() -> list[bytes]:
        stack, answers = running.popleft()
        with stack:
            return list(answers)

    try:
        for document in documents:
            with ExitStack() as stack:
                # It is made ready while the others are still at work.
                root = stack.enter_context(_staged(document))
                finished = [first_answers()] if len(running) == _AT_ONCE else []
                child = stack.enter_context(_POOL.borrow(is_kept=not is_heavy))
                answers = child.run(run_typst, root, document.template.name, dict(options), end=end)
                running.append((stack.pop_all(), answers))
            yield from finished
        while running:
            yield first_answers()
    except TimeoutError:
        raise TookTooLong from None
    except JobFailed as refusal:
        raise TypesettingError(str(refusal).partition("\n")[0].removeprefix("error: "), str(refusal)) from None
    except ChildDied as code:
        raise TypesettingError(f"the typesetter stopped with code {code}, perhaps for want of memory") from None
    finally:
        for stack, _ in running:
            stack.close()


@contextmanager
def _staged(document: TypstDocument) -> Iterator[str]:
    """Typst follows links out of its root, so that is a folder of copies."""
    with TemporaryDirectory(prefix="casewright-") as name:
        root = Path(name, OUR_FOLDER)
        root.mkdir()
        for file, content in document.surroundings.items():
            Path(name, file).parent.mkdir(parents=True, exist_ok=True)
            Path(name, file).write_bytes(content)
        for source in document.template.parent.glob("*.typ"):
            shutil.copyfile(source, root / source.name)
        for file, content in document.files.items():
            (root / file).write_bytes(content)
        (root / "data.json").write_text(json.dumps(document.data), "ascii")
        yield name
