"""The script that calls Typst.

Each line of its input names a folder with an order. It leaves the answers there, and writes one byte when it is done.
"""

import json
import os
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any

import typst


def typeset(root: Path) -> list[bytes]:
    """The pages, or the JSON of a query. A refusal is a `RuntimeError`.

    Typst follows links out of its root, so that is a folder of copies.
    """
    options: dict[str, Any] = json.loads((root / "order.json").read_bytes())
    options |= {"input": root / options["input"], "root": root, "font_paths": [root], "ignore_system_fonts": True}
    if "selector" in options:
        return [typst.query(**options).encode()]
    pages: bytes | list[bytes] = typst.compile(**options)
    return pages if isinstance(pages, list) else [pages]


def listen(folders: SimpleQueue[Path]) -> None:
    """The input ends when the parent does, however that comes about. This process then ends too, even while busy."""
    with open(0, "rb", buffering=0) as lines:
        for line in lines:
            folders.put(Path(os.fsdecode(line[:-1])))
    os._exit(0)


def serve() -> None:
    folders: SimpleQueue[Path] = SimpleQueue()
    Thread(target=listen, args=(folders,), daemon=True).start()
    while True:
        folder = folders.get()
        try:
            for index, answer in enumerate(typeset(folder)):
                (folder / f"{index:06}.answer").write_bytes(answer)
        except RuntimeError as error:
            (folder / "refusal").write_text(str(error), "utf-8")
        os.write(1, b".")


if __name__ == "__main__":
    serve()
