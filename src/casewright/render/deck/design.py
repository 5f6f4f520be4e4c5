"""A designer's own template for the cards: the copies of its files that Typst gets, and where its mistakes lie."""

import io
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

import webencodings

from casewright.findings.finding import Location
from casewright.render.deck import Card, Deck
from casewright.render.pictures import Unusable, prepared, read_file
from casewright.render.svg import cleaned
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.fields import Fields, part_of
from casewright.source.model.source import Source
from casewright.source.template import Template, template_of

if TYPE_CHECKING:
    from PIL.Image import Image

TEMPLATES = Path(__file__).with_name("templates")
_IMPORT = re.compile(r'#import "([a-z]+\.typ)": \*\n')
_PACKAGE = re.compile(r'^(?:(?!//).)*?\b(?:import|include)\s*("@[^"\n]*")', re.MULTILINE)
_NO_PACKAGE = "may load no package", "Copy the package's files into the case's folder, and import them by their path."
_PLACE = re.compile(r"┌─ (.+):([0-9]+):([0-9]+)\n.*\n.*\n[^\^\n]*(\^*)")
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_THUMBNAIL = 400
_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}
"""Typst takes nothing but the pixels from a picture of any other kind."""


@dataclass
class TemplateFault(Exception):
    cause: str
    """As the end of a sentence about the template."""
    help: str
    place: Location | None = None
    """Its `file` is a path in the case's folder. None for the template as a whole."""


def built_in_design() -> str:
    """As one file, for a designer to start from."""
    design = (TEMPLATES / "design.typ").read_text("utf-8")
    return _IMPORT.sub(lambda line: (TEMPLATES / line[1]).read_text("utf-8").replace("// ", "// --- ", 1), design)


def with_template(deck: Deck, source: Source[CaseFields]) -> Deck:
    """With the case's template, if it has one, and the `x-` fields of each card for that to read."""

    def with_extras(card: Card) -> Card:
        written = reduce(part_of, card.trail, source.model)
        own = written.extensions if isinstance(written, Fields) else {}
        return replace(card, extras={key.lower(): value for key, value in own.items()})

    if not (template := template_of(source) if deck.cards else None):
        return deck
    cards = tuple(map(with_extras, deck.cards))
    extras = sorted({key for card in cards for key in card.extras})
    return replace(deck, template=replace(template, extras=tuple(extras)), cards=cards)


def copies(template: Template, pixels: float) -> dict[str, bytes]:
    """Pictures lose what they hide, and are at most `pixels` a side. Raises `TemplateFault`."""
    files = {}
    for name, path in template.files.items():
        try:
            content = read_file(path)
        except Unusable as fault:
            raise TemplateFault(f"cannot be used: {name} {fault}", "Write one with `deck --eject`.") from None
        if name == template.name or name.lower().endswith(".typ"):
            files[name] = _script(name, content)
        else:
            with suppress(Unusable):  # If the template does use it, Typst says where.
                files[name] = _picture(name, content, math.ceil(pixels))
    return files


def thumbnails(files: dict[str, bytes]) -> dict[str, "Image"]:
    """The lightness and the opacity of each picture that is given in pixels, by those file names that only one has."""
    names, pictures = Counter(PurePosixPath(path).name for path in files), {}
    for path, content in files.items():
        if names[name := PurePosixPath(path).name] == 1 and Path(name).suffix.lower() in (*_FORMATS, ".svg"):
            with suppress(Unusable):
                pictures[name] = prepared(content, _THUMBNAIL).convert("LA")
    return dict(islice(pictures.items(), 256))


def _script(name: str, content: bytes) -> bytes:
    try:
        text = str(webencodings.decode(content, "utf-8", errors="strict")[0])
    except UnicodeDecodeError as error:
        line = content[: error.start].count(b"\n") + 1
        raise TemplateFault("is not UTF-8 text", "Save the file as UTF-8.", Location(name, line)) from None
    if package := _PACKAGE.search(text):
        line, column = text[: package.start()].count("\n") + 1, package.start(1) - package.start() + 1
        place = Location(name, line, column, len(package[1]), text.split("\n")[line - 1].rstrip())
        raise TemplateFault(*_NO_PACKAGE, place)
    return text.encode()


def _picture(name: str, content: bytes, longest: int) -> bytes:
    suffix = Path(name).suffix.lower()
    if suffix not in _FORMATS:
        return cleaned(content) if suffix == ".svg" else content
    picture, file = prepared(content, longest), io.BytesIO()
    if _FORMATS[suffix] == "PNG":
        picture.save(file, "PNG", compress_level=1)
    else:
        picture.convert("RGB").save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()


def mistake(diagnostic: str, files: dict[str, bytes]) -> TemplateFault:
    """What Typst refused, at the innermost place in the designer's own files."""
    message = diagnostic.partition("\n")[0].removeprefix("error: ").removeprefix("assertion failed: ")
    place = next(places(diagnostic, files), None)
    if message.startswith(("failed to download package", "package not found")):
        return TemplateFault(*_NO_PACKAGE, place)
    hints = [hint[0].upper() + hint[1:] + "." for hint in re.findall(r"= hint: (.+)", diagnostic)]
    if "contain key" in message:
        hints = ["docs/templates.md lists what `card` holds."]
    elif "file not found" in message:
        hints = ["A template reads the files of the case's folder that it or an `x-` field names."]
    help = " ".join(hints) or "Mend it, or start anew from what `deck --eject` writes."
    return TemplateFault(f"has a mistake: {message}", help, place)


def own_words(files: dict[str, bytes]) -> Iterator[Location]:
    """The lines of a template that have letters beyond ASCII, without their comments."""
    for name in (name for name in files if name.lower().endswith(".typ")):
        for number, line in enumerate(_COMMENT.sub(_blanked, files[name].decode()).split("\n"), 1):
            if not line.isascii():
                yield Location(name, number, excerpt=line.rstrip())


def _blanked(comment: re.Match[str]) -> str:
    return "\n" * comment[0].count("\n")


def places(diagnostic: str, files: dict[str, bytes]) -> Iterator[Location]:
    for name, line, column, marks in _PLACE.findall(diagnostic):
        if name in files:
            excerpt = "".join(files[name].decode(errors="replace").splitlines()[int(line) - 1 : int(line)])
            yield Location(name, int(line), int(column) + 1, max(len(marks), 1), excerpt)
