"""The files that a case's `print.template` may read: those in the case's folder that it names."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from casewright.source.files import DISK, Folder, composed, relative
from casewright.source.limits import Unreadable
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.fields import named_files
from casewright.source.model.source import Source

# Each quotation mark may open a string, since one in a comment or in markup need have no partner.
_STRING = re.compile(r'(?="([^"\n]{1,260})")')
_ENDING = re.compile(r"[^/]*\.[A-Za-z]{3,4}")
_FONTS = (".ttf", ".otf")


@dataclass(frozen=True)
class Template:
    name: str
    """Its path in the case's folder."""
    files: dict[str, Path]
    """Itself and all that it may read, by their paths in the case's folder."""
    extras: tuple[str, ...] = ()
    """The `x-` fields that any card has. It may ask every card for them."""


def template_of(source: Source[CaseFields], elsewhere: Path | None = None) -> Template | None:
    """Typst follows links out of its root, so it is given copies of these files and no folder of the designer's.

    `elsewhere` is a folder to look in instead of the case's own.
    """
    if (path := source.model.print.template if source.model.print else None) is None:
        return None
    own = source.document.folder.root
    root = Path(os.path.realpath(elsewhere or own))
    name, folder = relative(path, Path(os.path.realpath(own))), Folder(root, root)
    if (script_file := folder.resolve(name)) is None:
        return None
    files, waiting = {name: script_file}, [name]
    values = list(_own_values(source.model.as_source(own)))
    while waiting:
        script = waiting.pop()
        here, text = PurePosixPath(script).parent, ""
        with suppress(OSError, Unreadable):  # The printer reports it.
            text = DISK.read_text(files[script]) if files[script].is_file() else ""
        for each in _candidates(folder, here, _STRING.findall(text), values):
            if each not in files and (file := folder.resolve(each)) and DISK.is_file(file):
                files[each] = file
                waiting += [each] if each.endswith(".typ") else []
    return Template(name, files)


def printed_files(source: Source[CaseFields]) -> list[Path]:
    """Every picture and font that a case names, and all that its template reads."""
    template = template_of(source)
    return [*named_files(source.model), *(template.files.values() if template else ())]


def _candidates(folder: Folder, here: PurePosixPath, strings: list[str], values: list[str]) -> Iterator[str]:
    """A path may be put together, as in `"icons/" + name` or `name + ".svg"`, so a string may be a part of one."""

    def in_folder(written: str) -> str:
        return composed(Path(os.path.normpath(here / written)).as_posix().lstrip("/"))

    beside = [composed(name) for name in DISK.names_in(folder.root / here)]
    fonts = [*beside, *(f"fonts/{name}" for name in DISK.names_in(folder.root / here / "fonts"))]
    yield from (in_folder(name) for name in fonts if name.lower().endswith(_FONTS))
    for written in dict.fromkeys((*strings, *values)):
        yield from (path for path in (in_folder(written), in_folder(f"/{written}")) if not path.startswith(".."))
    for written in dict.fromkeys(strings):
        start, slash, end = written.rpartition("/")
        if _ENDING.fullmatch(written):
            yield from (in_folder(name) for name in beside if name.endswith(written))
        elif slash and not _ENDING.fullmatch(end) and (inner := in_folder(start)) not in ("", "."):
            yield from _below(folder, inner)


def _below(folder: Folder, inner: str) -> Iterator[str]:
    if not inner.startswith("..") and (real := folder.resolve(inner)):
        for parent, _, names in os.walk(real):
            yield from (composed(f"{inner}/{relative(Path(parent, name), real)}") for name in names)


def _own_values(value: object, is_own: bool = False) -> Iterator[str]:
    """Those of the `x-` fields."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _own_values(part, is_own or str(key).lower().startswith("x-"))
    elif isinstance(value, list):
        yield from (each for part in value for each in _own_values(part, is_own))
    elif is_own and isinstance(value, str) and _ENDING.fullmatch(value.rpartition("/")[2]):
        yield value
