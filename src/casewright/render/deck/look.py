"""The sizes of cards and paper, in millimetres, and the colours of the themes."""

from dataclasses import dataclass, fields, replace

from casewright.render.deck.model import Shape
from casewright.source.model.case_fields import Paper, PrintSettings, Size, Theme

INCH = 25.4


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


_CARDS: dict[Size, Format] = {
    "poker": Format(2.5 * INCH, 3.5 * INCH, 10, 7, 1),
    "bridge": Format(2.25 * INCH, 3.5 * INCH, 9.5, 7, 0.92),
    "tarot": Format(2.75 * INCH, 4.75 * INCH, 11.5, 7, 1.12),
    "mini": Format(1.75 * INCH, 2.5 * INCH, 7.5, 6, 0.7),
}
_TILE = Format(1.25 * INCH, 1.25 * INCH, 9, 6, 0.7)
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (8.5 * INCH, 11 * INCH)}
BLEEDS = {"gamecrafter": INCH / 8, "makeplayingcards": 36 / 300 * INCH}
"""What each card printer wants on every side."""
FULL_BLEED = max(BLEEDS.values())
"""A picture that fills a face covers this much more, so that it is cut alike at home and at every printer."""


def formats(size: Size) -> dict[Shape, Format]:
    card = _CARDS[size]
    return {"card": card, "half": replace(card, height=card.height / 2), "tile": _TILE}


@dataclass(frozen=True)
class Palette:
    main: str
    accent: str
    trim: str
    paper: str
    text: str


_PALETTES: dict[Theme, Palette] = {
    "classic": Palette(main="#1b2a3d", accent="#96302a", trim="#cfab6b", paper="#fcf8ee", text="#1d1b19"),
    "ink-saving": Palette(main="#000000", accent="#000000", trim="#8c8c8c", paper="#ffffff", text="#000000"),
}


def palette(settings: PrintSettings) -> Palette:
    """The designer's colours are made for filled areas, so the ink-saving theme does without them."""
    own = settings.palette if settings.theme == "classic" else None
    chosen = {field.name: colour for field in fields(Palette) if (colour := getattr(own, field.name, None))}
    return replace(_PALETTES[settings.theme], **chosen)
