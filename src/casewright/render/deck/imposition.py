"""The sizes of cards and paper, and where each face lies on each page, in millimetres from the top left corner."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from casewright.findings.errors import UsageError
from casewright.render.deck import Shape
from casewright.source.model.case_fields import Layout, Paper

INCH = 25.4
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (8.5 * INCH, 11 * INCH)}
BLEEDS = {"gamecrafter": INCH / 8, "makeplayingcards": 36 / 300 * INCH}
"""What each card printer wants on every side."""
FULL_BLEED = max(BLEEDS.values())
"""A picture that fills a face covers this much more, so that it is cut alike at home and at every printer."""

_MARGIN = 6.3
"""What a home printer cannot reach. Nine poker cards just fit on Letter."""
_CAPTION_MARGIN = 12
"""One side needs this much, for the caption and the ruler."""
_GUTTER = 3
"""From a fold to the cards on either side of it."""


@dataclass(frozen=True)
class Format:
    width: float
    height: float
    largest: float
    """The size of text, in points, where there is room."""
    smallest: float
    """The readable floor."""
    scale: float
    """Of frames and ornaments, against a poker card's."""


_CARDS: dict[str, Format] = {
    "poker": Format(2.5 * INCH, 3.5 * INCH, 10, 7, 1),
    "bridge": Format(2.25 * INCH, 3.5 * INCH, 9.5, 7, 0.92),
    "tarot": Format(2.75 * INCH, 4.75 * INCH, 11.5, 7, 1.12),
    "mini": Format(1.75 * INCH, 2.5 * INCH, 7.5, 6, 0.7),
}
_TILE = Format(1.25 * INCH, 1.25 * INCH, 9, 6, 0.7)


def formats(size: str) -> dict[Shape, Format]:
    card = _CARDS.get(size) or _trimmed_to(*map(float, size.split("x")))
    return {"card": card, "half": replace(card, height=card.height / 2), "tile": _TILE}


def _trimmed_to(width: float, height: float) -> Format:
    """Text and ornaments follow the area, as far as the shorter side allows."""
    poker = _CARDS["poker"]
    by_area = math.sqrt(width * height / (poker.width * poker.height))
    scale = round(min(by_area, min(width, height) / poker.width * 1.05, 1.5), 2)
    largest = max(round(poker.largest * scale**0.8 * 2) / 2, 7)
    return Format(width, height, largest, 7 if largest > 8 else 6, scale)


@dataclass(frozen=True)
class Slot:
    card: int
    side: Literal["front", "back"]
    x: float
    y: float
    width: float
    height: float
    turn: int = 0
    """Degrees, clockwise. The size above is that of the turned face."""


@dataclass(frozen=True)
class Page:
    slots: tuple[Slot, ...]
    caption: Literal["fronts", "backs", "fold"]
    has_side_caption: bool
    """Whether the margin below is too narrow for the caption."""
    number: str = ""
    """Of its leaf, such as "2/7"."""


def impose(cards: Sequence[int], card: Format, paper: tuple[float, float], layout: Layout) -> Iterator[Page]:
    """Lays out cards of one size. They share their cuts, and the grid is centred so that backs meet fronts."""
    grid = _fold_grid(card, paper) if layout == "fold" else _flat_grid(card, paper)
    if not grid:
        raise UsageError(
            f"A card of {card.width:g} by {card.height:g} mm is too large to fold from one sheet. "
            "Choose the layout `duplex-long` or `duplex-short`."
        )
    has_side_caption = grid[0].y < _CAPTION_MARGIN
    for first in range(0, len(cards), len(grid)):
        fronts = tuple(replace(slot, card=each) for slot, each in zip(grid, cards[first:], strict=False))
        backs = tuple(_behind(slot, paper, layout) for slot in fronts)
        if layout == "fold":
            yield Page(fronts + backs, "fold", has_side_caption)
            continue
        yield Page(fronts, "fronts", has_side_caption)
        if layout != "fronts":
            yield Page(backs, "backs", has_side_caption)


def _behind(front: Slot, paper: tuple[float, float], layout: Layout) -> Slot:
    if layout == "duplex-short" or (layout == "fold" and front.x + front.width > paper[0] / 2):
        return replace(front, side="back", y=paper[1] - front.y - front.height, turn=180 - front.turn)
    return replace(front, side="back", x=paper[0] - front.x - front.width, turn=-front.turn)


def _flat_grid(card: Format, paper: tuple[float, float]) -> list[Slot]:
    columns = int((paper[0] - 2 * _MARGIN) // card.width)
    return _grid((paper[0] - columns * card.width) / 2, columns, card.width, card.height, paper[1], 0)


def _fold_grid(card: Format, paper: tuple[float, float]) -> list[Slot]:
    """Fronts left of the fold: upright or on their sides, whichever holds more. Too large for that, one lies above."""
    edge = paper[0] / 2 - _GUTTER

    def grid(width: float, height: float, turn: int) -> list[Slot]:
        columns = int((edge - _MARGIN) // width)
        return _grid(edge - columns * width, columns, width, height, paper[1], turn)

    ways, foot = ((card.width, card.height, 0), (card.height, card.width, -90)), paper[1] / 2 - _GUTTER
    above = [
        Slot(0, "front", (paper[0] - width) / 2, foot - height, width, height, turn) for width, height, turn in ways
    ]
    return max((grid(*way) for way in ways), key=len) or [slot for slot in above if slot.y >= _CAPTION_MARGIN][:1]


def _grid(left: float, columns: int, width: float, height: float, paper_height: float, turn: int) -> list[Slot]:
    margin = _MARGIN if left >= _CAPTION_MARGIN else _CAPTION_MARGIN
    rows = int((paper_height - 2 * margin) // height)
    top = (paper_height - rows * height) / 2
    places = ((left + column * width, top + row * height) for row in range(rows) for column in range(columns))
    return [Slot(0, "front", x, y, width, height, turn) for x, y in places]
