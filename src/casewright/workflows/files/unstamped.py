"""Knows the outputs of casewright 0.1.0, which bear no stamp, by how they begin and end.

A program that saves such a file lays it out in its own way, so that edit is noticed. One made in a text editor is not.
"""

import io
import re
import zlib
from zipfile import BadZipFile, ZipFile

_PAGE = rb'<!doctype html>\n<html lang="[^"]*">\n<head>\n<meta charset="utf-8">\n<meta name="viewport"[^>]*>\n'
_OUR_PAGE = _PAGE + rb'<meta name="generator" content="casewright">\n'
_TEXTS = (
    ("compiled case", rb'\{\n "casewright_compiled": 1,\n "format": 1,\n', b"\n}\n"),
    ("schema", rb'\{\n  "\$schema": "[^"]*",\n  "title": "casewright: ', b"\n}\n"),
    ("tabletop game", rb'\{\n  "SaveName": .*,\n  "ObjectStates": \[\n', b"\n  ]\n}\n"),
    ("game page", _OUR_PAGE + rb'<meta http-equiv="Content-Security-Policy"', b"</html>\n"),
    ("report", _OUR_PAGE + rb'<link rel="icon"', b"</html>\n"),
    ("graph", rb'<svg width="[^"]*" height="[^"]*" viewBox="[^"]*" font-family="[^"]*Libertinus', b"</svg>\n"),
    ("graph", rb"digraph \{\n\tnode \[fontname=serif\]\n\tedge \[fontname=serif fontsize=12\]\n", b"}\n"),
    ("graph", rb"flowchart LR\n(?s:.*)\n  classDef look0 ", b"\n"),
)
_CARD_FACE = re.compile(r".*-(front|back)\.png")
_TABLETOP_PICTURE = re.compile(r"(faces|backs|board|rules|solution)-[0-9]+\.png")
_WITH_TRANSPARENCY = b"\x08\x06"
_AROUND_ONE_CHUNK = 57
_PAETH = b"\x04"
_LIGHTLY_PACKED = b"\x78\x5e"
_NEVER_SAVED = b">2000-01-01T00:00:00Z</dcterms:modified>"
"""The date that `export` gives a workbook, which any program that saves it replaces."""


def unstamped_kinds(name: str, data: bytes) -> tuple[str, ...]:
    """What this file may have been written as."""
    if data.startswith(b"%PDF"):
        return ("deck", "graph") if _is_our_pdf(data) else ()
    if data.startswith(b"\x89PNG"):
        return _picture_kinds(name, data)
    if data.startswith(b"PK"):
        return ("workbook",) if _is_never_saved(data) else ()
    text = data.replace(b"\r\n", b"\n")
    return tuple(kind for kind, opening, ending in _TEXTS if text.endswith(ending) and re.match(opening, text))


def _is_our_pdf(data: bytes) -> bool:
    """Set by Typst with the clock at zero, and neither written anew nor appended to."""
    marks = (b"%PDF-1.7\n%\x80\x80\x80\x80\n", b"/Creator(Typst ", b"/CreationDate(D:19700101000000Z)")
    return all(mark in data for mark in marks) and data.count(b"\nstartxref") == 1 and data.endswith(b"%%EOF")


def _picture_kinds(name: str, data: bytes) -> tuple[str, ...]:
    """Ours hold nothing but pixels. Typst writes them with transparency, and as one chunk."""
    size, first_chunk = int.from_bytes(data[33:37]), data[37:41]
    if first_chunk != b"IDAT":
        return ()
    if _TABLETOP_PICTURE.fullmatch(name) and data[41:43] == _LIGHTLY_PACKED:
        return ("tabletop game",)
    if data[24:26] != _WITH_TRANSPARENCY or len(data) != size + _AROUND_ONE_CHUNK or not _begins_as_typst_does(data):
        return ()
    if _CARD_FACE.fullmatch(name):
        return ("deck",)
    return ("graph",) if _has_white_margin(data) else ()


def _begins_as_typst_does(png: bytes) -> bool:
    """On the first row two filters come to the same. Typst's encoder names it Paeth, and most others Sub."""
    try:
        return zlib.decompressobj().decompress(png[41:], 1) == _PAETH
    except zlib.error:
        return False


def _has_white_margin(png: bytes) -> bool:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(png)) as picture:
            return picture.crop((0, 0, picture.width, 10)).getcolors() == [(picture.width * 10, (255, 255, 255, 255))]
    except (OSError, Image.DecompressionBombError):
        return False


def _is_never_saved(data: bytes) -> bool:
    try:
        with ZipFile(io.BytesIO(data)) as package, package.open("docProps/core.xml") as properties:
            is_as_packed = all(part.date_time[0] == 1980 for part in package.infolist())
            return is_as_packed and _NEVER_SAVED in properties.read(10_000)
    except (BadZipFile, KeyError):
        return False
