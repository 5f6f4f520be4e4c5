"""Calls Typst. Run as a script, it takes its order from the folder that it is given, and leaves the answers there."""

import json
import sys
from pathlib import Path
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


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    try:
        for index, answer in enumerate(typeset(folder)):
            (folder / f"{index:06}.answer").write_bytes(answer)
    except RuntimeError as error:
        (folder / "refusal").write_text(str(error), "utf-8")
        sys.exit(1)
