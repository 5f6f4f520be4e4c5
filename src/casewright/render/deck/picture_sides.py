"""How large each picture prints, which says how many pixels it needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from casewright.render.deck.assets import Asset
from casewright.render.deck.blocks import Image, Mosaic, Picture, Symbol
from casewright.render.deck.fitting import Fitted
from casewright.render.deck.look import FULL_BLEED, formats
from casewright.render.deck.model import Deck, parts_of


@dataclass(frozen=True)
class Side:
    """The longer side of the whole picture, before any cropping, in millimetres."""

    least: float
    most: float


_SYMBOL = Side(12, 24)
_SHEET_PICTURE = Side(45, 186)
_OTHER_ON_A_SHEET = Side(12, 186)
"""These are not measured, and print within these bounds."""


def picture_sides(deck: Deck, cards: Iterable[Fitted], assets: Mapping[Path | str, Asset]) -> dict[Image, Side]:
    sides = dict.fromkeys(parts_of(deck, Image), _SYMBOL)

    def prints_at(image: Image, side: Side) -> None:
        sides[image] = Side(max(sides[image].least, side.least), max(sides[image].most, side.most))

    def covers(image: Image, width: float, height: float) -> None:
        aspect = asset.aspect if (asset := assets.get(image.source)) else 1
        longer = max(width, height * aspect, height, width / aspect)
        prints_at(image, Side(longer, longer))

    sheets = (deck.sheets, deck.sealed, deck.solution)
    small = {*parts_of((*parts_of(sheets, Symbol), *parts_of(sheets, Mosaic)), Image)}
    for image in set(parts_of(sheets, Image)) - small:
        prints_at(image, _OTHER_ON_A_SHEET)
    for picture in parts_of(sheets, Picture):
        prints_at(picture.image, _SHEET_PICTURE)
    shapes = formats(deck.settings.size)
    for each in cards:
        shape = shapes[each.card.shape]
        face = shape.width + 2 * FULL_BLEED, shape.height + 2 * FULL_BLEED
        for picture, room in zip(each.card.front.pictures, each.fit.pictures, strict=True):
            covers(picture.image, *(face if picture.fit == "full" else room))
        if each.card.back.picture:
            covers(each.card.back.picture, *face)
    return sides
