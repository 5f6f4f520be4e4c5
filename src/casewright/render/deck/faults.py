"""What would spoil a printed deck, as findings in its source."""

import math
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from casewright.findings.catalogue.printing import (
    LOW_RESOLUTION,
    MISSING_FONT,
    MISSING_GLYPH,
    MISSING_IMAGE,
    MOVED_NUMBER,
    TEXT_OVERFLOW,
)
from casewright.findings.finding import Finding
from casewright.findings.wording import did_you_mean, listed, quoted
from casewright.render.deck.blocks import Image, Passage, Picture
from casewright.render.deck.fitting import Fitted, Overflow
from casewright.render.deck.look import INCH
from casewright.render.deck.model import parts_of
from casewright.render.deck.press import Press
from casewright.render.fonts.own import own_fonts
from casewright.source.case_fields import CaseFields
from casewright.source.names import fold
from casewright.source.paths import relative
from casewright.source.source import Source
from casewright.source.tree import Trail

_LEAST_DPI = 150
_GOOD_DPI = 300
_SYMBOL_SIDE = 12
_SHEET_PICTURE_SIDE = 45
"""Millimetres. Symbols and the pictures of sheets are not measured, and print at least this large."""


def printing_faults(press: Press, source: Source[CaseFields]) -> list[Finding]:
    return [
        *(_overflow(press, source, overflow) for overflow in press.overflows),
        *_missing_glyphs(press, source),
        *_missing_files(press, source),
        *_low_resolutions(press, source),
        *_moved_numbers(press, source),
    ]


def _overflow(press: Press, source: Source[CaseFields], overflow: Overflow) -> Finding:
    card, size = overflow.card, press.deck.settings.size
    floor = press.typesetter.formats[card.shape].smallest
    excess = math.ceil((overflow.share - 1) * 100)
    place = "its tile" if card.shape == "tile" else f"a {size} card"
    message = f"This does not fit on {place}: even at {floor:g} pt it needs {excess:,}% more room."
    has_larger = size != "tarot" and card.shape != "tile"
    help = "Shorten the text" + ", or print larger cards with `print: {size: tarot}`" * has_larger + "."
    written = [passage for passage in parts_of(card.front, Passage) if passage.trail]
    longest = max(written, key=lambda passage: len(passage.plain), default=None)
    # The finding belongs to the card, so a part with a subject of its own is not pointed at.
    subject = source.model.subject_of(card.trail)
    if longest and longest.trail and source.model.subject_of(longest.trail) == subject:
        return source.finding(TEXT_OVERFLOW, longest.trail, message, help)
    return source.finding(TEXT_OVERFLOW, card.trail, message, help, key=True)


def _missing_glyphs(press: Press, source: Source[CaseFields]) -> Iterator[Finding]:
    texts: dict[Trail, str] = {}
    for passage in dict.fromkeys(parts_of(press.deck, Passage)):
        if passage.trail:
            texts[passage.trail] = texts.get(passage.trail, "") + passage.plain
    missing = own_fonts(press.deck.settings).missing("".join(texts.values()))
    for trail, text in texts.items():
        if absent := [_named(character) for character in dict.fromkeys(text) if character in missing]:
            message = f"No font has {listed(absent, 'or', most=5)}, which would print as an empty box."
            help = "Leave it out, or name a font that has it: `print: {fonts: {text: FILE.ttf}}`."
            yield source.finding(MISSING_GLYPH, trail, message, help)


def _named(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return code if unicodedata.category(character)[0] in "CZ" else f"“{character}” ({code})"


def _missing_files(press: Press, source: Source[CaseFields]) -> Iterator[Finding]:
    assets = press.typesetter.assets

    def written(path: Path) -> str:
        return quoted(relative(path, source.document.folder.root))

    for image in dict.fromkeys(parts_of(press.deck, Image)):
        if isinstance(image.source, Path) and (reason := assets.bad_pictures.get(image.source)):
            help = _help(image.source, "Name a PNG, JPEG, GIF, WebP or SVG file in the case's folder.")
            yield source.finding(MISSING_IMAGE, image.trail, f"The picture {written(image.source)} {reason}.", help)
    for trail, path, reason in assets.bad_fonts:
        help = _help(path, "Name a .ttf or .otf file in the case's folder.")
        yield source.finding(MISSING_FONT, trail, f"The font {written(path)} {reason}.", help)


def _help(path: Path, otherwise: str) -> str:
    try:
        names = [] if path.exists() else sorted(each.name for each in path.parent.iterdir() if each.is_file())
    except OSError:
        return otherwise
    return did_you_mean(path.name, names, otherwise)


def _moved_numbers(press: Press, source: Source[CaseFields]) -> Iterator[Finding]:
    for card in press.deck.cards:
        locked = source.document.numbers.get(fold(str(card.trail[-1])))
        if locked and card.number and card.number != locked:
            message = f"This card was locked as number {locked}, but now prints as {card.number}."
            help = f"Give card {locked} another id, or run `casewright number` to accept the change."
            yield source.finding(MOVED_NUMBER, card.trail, message, help, key=True)


def _low_resolutions(press: Press, source: Source[CaseFields]) -> Iterator[Finding]:
    for image, side in _longer_sides(press, press.fitted).items():
        asset = press.typesetter.assets.pictures.get(image.source)
        if asset and asset.pixels and (dpi := max(asset.pixels) * INCH / side) < _LEAST_DPI:
            width, height = asset.pixels
            message = f"This picture of {width} × {height} pixels prints at {int(dpi)} dots per inch, and will blur."
            wanted = [math.ceil(pixels * _GOOD_DPI / dpi) for pixels in asset.pixels]
            help = f"Use one of {wanted[0]} × {wanted[1]} pixels or more, or an SVG drawing."
            yield source.finding(LOW_RESOLUTION, image.trail, message, help)


def _longer_sides(press: Press, cards: Iterable[Fitted]) -> dict[Image, float]:
    """How large each picture prints."""
    sides: dict[Image, float] = dict.fromkeys(parts_of(press.deck, Image), _SYMBOL_SIDE)
    sides |= {picture.image: _SHEET_PICTURE_SIDE for picture in parts_of(press.deck.sheets, Picture)}
    for each in cards:
        for picture, size in zip(parts_of(each.card.front, Picture), each.fit.pictures, strict=True):
            sides[picture.image] = max(sides[picture.image], *size)
    return sides
