"""The calls to Typst and Graphviz, which hear no signal and keep no time limit.

Each is a job for a child process, so this module imports little.
"""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from typing import Any

_PR_SET_PDEATHSIG = 1


def run_typst(root: str, template: str, options: dict[str, Any]) -> list[bytes]:
    """The pages, or the JSON of a query."""
    import typst

    options |= {"input": f"{root}/{template}", "root": root, "font_paths": [root], "ignore_system_fonts": True}
    if "selector" in options:
        return [typst.query(**options).encode()]
    pages: bytes | list[bytes] = typst.compile(**options)
    return pages if isinstance(pages, list) else [pages]


def run_graphviz(sources: Sequence[str]) -> Iterator[dict[str, str]]:
    """For each DOT source, the position of each node."""
    from pygraphviz import AGraph

    # Graphviz holds the interpreter's lock, so the thread that would end this process with its parent cannot run.
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    for source in sources:
        layout = json.loads(AGraph(string=source).draw(format="json0", prog="dot"))
        yield {box["name"]: box["pos"] for box in layout["objects"] if "pos" in box}
