"""The calls to Typst and Graphviz, which hear no signal and keep no time limit.

Each is a job for a child process, so this module imports little.
"""

import json
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

OUR_FOLDER = ".casewright"
_MOST_MEMORY = 2**30
_PR_SET_PDEATHSIG = 1


def run_typst(root: str, template: str, options: dict[str, Any]) -> list[bytes]:
    """The pages, or the JSON of a query. Where both are asked for: that JSON, the warnings as JSON, and the pages."""
    import typst

    nowhere = f"{root}/{OUR_FOLDER}/packages"
    compiler = typst.Compiler(
        f"{root}/{OUR_FOLDER}/{template}", root, [root], True, package_path=nowhere, package_cache_path=nowhere
    )
    query = {name: options.pop(name) for name in ("selector", "field") if name in options}
    try:
        if not options:
            return [compiler.query(**query).encode()]
        with _little_memory() if query else nullcontext():
            made, warnings = compiler.compile_with_warnings(**options)
            pages = made if isinstance(made, list) else [made or b""]
            said = json.dumps([_from_root(warning.diagnostic, root) for warning in warnings])
            return [compiler.query(**query).encode(), said.encode(), *pages] if query else pages
    except typst.TypstError as error:
        start = max(error.diagnostic.find(f"error: {error.message}"), 0)  # Warnings come first.
        raise RuntimeError(_from_root(error.diagnostic[start:], root)) from None


def _from_root(diagnostic: str, root: str) -> str:
    """With each path as it is from the root, whose own name means nothing to a designer."""
    folder = rf"(?:(?<=┌─ )|(?<=searched at ))[^\n(]*?{re.escape(Path(root).name)}[/\\]([^\n:)]*)"
    return re.sub(folder, lambda path: path[1].replace("\\", "/"), diagnostic)


@contextmanager
def _little_memory() -> Iterator[None]:
    """The process ends if it takes too much more than earlier jobs have left it with. Only Linux keeps to this."""
    if sys.platform != "linux":
        yield
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_DATA)
    with suppress(ValueError, OSError):  # As when the limit is lower already.
        kept = int(Path("/proc/self/statm").read_text("ascii").split()[5]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (kept + _MOST_MEMORY, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)


def run_graphviz(source: str) -> list[dict[str, float]]:
    """The one result is how many points up each node of a DOT source stands."""
    from pygraphviz import AGraph

    # Graphviz holds the interpreter's lock, so the thread that would end this process with its parent cannot run.
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    lines = map(str.split, AGraph(string=source).draw(format="plain", prog="dot").decode().splitlines())
    return [{words[1]: round(72 * float(words[3]), 1) for words in lines if words[0] == "node"}]
