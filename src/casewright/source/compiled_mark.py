"""Tells a compiled case from a source. Every command asks, so this imports little."""

import re
from pathlib import Path

import webencodings

# The key sorts first, so it is found even after a tool has sorted the file.
_MARK = re.compile(r'\W*"casewright_compiled"')
_HEAD_BYTES = 200


def is_compiled(path: Path) -> bool:
    if not path.is_file():  # A pipe can be read only once.
        return False
    with path.open("rb") as file:
        head, _ = webencodings.decode(file.read(_HEAD_BYTES), "utf-8")
    return _MARK.match(head) is not None
