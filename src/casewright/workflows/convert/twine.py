"""Reads a Twine story as the source of a case."""

from pathlib import Path
from typing import Any

from casewright.games.investigation.formats.twine.files import read_html, read_twee
from casewright.games.investigation.formats.twine.outline import outline
from casewright.source.disk.files import Files

_READERS = {".twee": read_twee, ".tw": read_twee, ".html": read_html, ".htm": read_html}
SUFFIXES = tuple(_READERS)


def read_story(path: Path, files: Files) -> tuple[dict[str, Any], list[str]]:
    """The source, and what could not be carried over. Raises `Unreadable` for a file that holds no story."""
    text = files.read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    return outline(_READERS[path.suffix.lower()](path.as_posix(), text))
