"""The pictures and fonts of a deck, read and tried before anything is set."""

import math
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from casewright.render.deck import palette
from casewright.render.deck.blocks import Image
from casewright.render.deck.imposition import INCH
from casewright.render.fonts import OwnFonts, own_fonts
from casewright.render.pictures import Unusable, opened_picture, read_file, repacked, upright_size
from casewright.render.svg import SvgContents, cleaned, examined
from casewright.render.typesetting import TookTooLong, TypesettingError, TypstDocument
from casewright.source.model.case_fields import PrintSettings

TEMPLATES = Path(__file__).with_name("templates")
_MOST_DPI = 600
_SCALED_DPI = 450
"""Finer than a press can show, with some to spare for its own scaling."""


@dataclass(frozen=True)
class Asset:
    file: str
    aspect: float
    """Width over height."""
    svg: bytes = b""
    pixels: tuple[int, int] | None = None
    """None for a drawing, which is sharp at any size."""


@dataclass
class Assets:
    fonts: OwnFonts
    pictures: dict[Path | str, Asset] = field(default_factory=dict)
    bad_pictures: dict[Path | str, str] = field(default_factory=dict)
    """Why each cannot be printed, as the end of a sentence."""
    drawings: dict[Path | str, SvgContents] = field(default_factory=dict)
    """What is in each of the designer's SVG files."""

    def content(self, source: Path | str, side: float) -> bytes:
        """The picture, for a longer side of so many millimetres. A photo is read anew, so that few are held at once."""
        asset = self.pictures[source]
        if asset.pixels is None:
            return asset.svg
        longest = max(asset.pixels)
        if longest * INCH / side > _MOST_DPI:
            longest = math.ceil(side / INCH * _SCALED_DPI)
        try:
            return _for_print(read_file(Path(source)), longest)
        except Unusable as fault:
            raise TypesettingError(f"{source} {fault}") from None


def gather(images: Iterable[Image], settings: PrintSettings, end: float) -> Assets:
    """Raises `TookTooLong` at `end` of `time.monotonic`."""
    assets, svgs = Assets(own_fonts(settings)), dict[Path | str, tuple[str, bytes]]()
    drawings: dict[Path | str, SvgContents] = {}
    for index, source in enumerate(dict.fromkeys(image.source for image in images)):
        if time.monotonic() > end:
            raise TookTooLong
        try:
            if isinstance(source, str):
                svgs[source] = f"{index}.svg", _themed(source, settings)
            elif source.suffix.lower() == ".svg":
                content = read_file(source)
                svgs[source], drawings[source] = (f"{index}.svg", cleaned(content)), examined(content)
            else:
                width, height = pixels = _pixels(read_file(source))
                assets.pictures[source] = Asset(f"{index}.picture", width / height, pixels=pixels)
        except Unusable as fault:
            assets.bad_pictures[source] = str(fault)
    for (source, (file, svg)), aspect in zip(svgs.items(), _aspects(list(svgs.values()), end), strict=True):
        if aspect is None:
            assets.bad_pictures[source] = "is damaged, or links to another file"
            continue
        assets.pictures[source] = Asset(file, aspect, svg)
        if source in drawings:
            assets.drawings[source] = drawings[source]
    return assets


def _themed(svg: str, settings: PrintSettings) -> bytes:
    if settings.theme == "ink-saving":
        svg = svg.replace('class="area"', 'style="fill:#fff"')
    return svg.replace("currentColor", palette(settings).text).encode()


def _pixels(content: bytes) -> tuple[int, int]:
    """Reads it to its end, to find any damage."""
    with opened_picture(content) as picture:
        size = upright_size(picture)
        picture.draft(None, (1, 1))
        picture.load()
    return size


# A back serves every batch of cards.
@lru_cache(maxsize=4)
def _for_print(content: bytes, longest: int) -> bytes:
    return repacked(content, longest)[1]


def _aspects(svgs: Sequence[tuple[str, bytes]], end: float) -> list[float | None]:
    """None for one that Typst refuses. That fails a whole document, so they are tried together and then by halves."""
    if not svgs:
        return []
    trial = TypstDocument(TEMPLATES / "try-pictures.typ", [file for file, _ in svgs], dict(svgs))
    try:
        if any(b"<image" in svg for _, svg in svgs):
            trial.pdf(end)  # Only this unpacks the pictures inside a drawing.
        return trial.query("aspect", end)
    except TypesettingError:
        half = len(svgs) // 2
        return [*_aspects(svgs[:half], end), *_aspects(svgs[half:], end)] if half else [None]
