"""Hands the parts of a deck to the templates."""

import math
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from casewright.render.deck.assets import TEMPLATES, Assets, gather
from casewright.render.deck.blocks import Arrow, Image, Paper, Passage
from casewright.render.deck.look import FULL_BLEED, PAPERS, formats, palette
from casewright.render.deck.model import Deck, Leaf, parts_of
from casewright.render.deck.template_data import Encoder
from casewright.render.fonts import TYPEFACES
from casewright.render.typesetting import Order, TypstDocument, typeset
from casewright.render.typography import is_right_to_left
from casewright.render.words import Words

T = TypeVar("T")

_FEW_CARDS = 70
_FEW_LETTERS = 80_000
"""A deck within both is printed in one run. Typst keeps about a megabyte of each card."""
_SMALL_BATCH, _LARGE_BATCH = 30, 70
_LETTERS_OF_A_NUMBER = 40
"""A boxed number takes as long to set as so many letters."""


class Typesetter:
    def __init__(self, deck: Deck, seconds: float = math.inf) -> None:
        self.deck, self.seconds = deck, seconds
        self.formats = formats(deck.settings.size)
        self.words = Words(deck.language)

    @cached_property
    def images(self) -> list[Image]:
        return list(dict.fromkeys(parts_of(self.deck, Image)))

    @cached_property
    def assets(self) -> Assets:
        return gather(self.images, self.deck.settings, self.end_of_measuring)

    @cached_property
    def is_large(self) -> bool:
        if len(self.deck.cards) > _FEW_CARDS:
            return True
        letters = sum(len(passage.plain) for passage in parts_of(self.deck, Passage))
        numbers = sum(len(arrow.numbers) for arrow in parts_of(self.deck, Arrow))
        return letters + numbers * _LETTERS_OF_A_NUMBER > _FEW_LETTERS

    @cached_property
    def end_of_measuring(self) -> float:
        """When trying the pictures and the letters, and fitting the cards, must stop. The first of them sets it."""
        return time.monotonic() + self.seconds

    @cached_property
    def end_of_printing(self) -> float:
        """The same for all that is then made of the deck."""
        return time.monotonic() + self.seconds

    def batches(self, cards: Sequence[T], size: int | None = None) -> list[Sequence[T]]:
        size = size or (_LARGE_BATCH if self.is_large else _SMALL_BATCH)
        return [cards[at : at + size] for at in range(0, len(cards), size)]

    def typeset(
        self, documents: Iterable[TypstDocument], order: Order, end: float, *, is_heavy: bool = False
    ) -> Iterator[list[bytes]]:
        """What comes of each, in order. Raises `TookTooLong` at `end`."""
        return typeset(documents, order, end, is_heavy=is_heavy or self.is_large)

    def document(
        self, template: str, sides: Mapping[Path | str, float] | None = None, *, draft: bool = False, **content: object
    ) -> TypstDocument:
        """`sides` has the longer side of each picture on paper. Without it, pictures are left out."""
        encoder, parts = Encoder(self.deck.language, self.assets.pictures, sides is not None), tuple(content.values())
        files = {
            **self._font_files,
            **{leaf.template.name: leaf.template.read_bytes() for leaf in parts_of(parts, Leaf)},
        }
        if sides is not None:
            for source in {image.source for image in parts_of(parts, Image)} & self.assets.pictures.keys():
                files[self.assets.pictures[source].file] = self.assets.content(source, sides[source])
        look = {**self._look, "title": encoder.data(self.deck.title), "is_draft": draft}
        data = {"look": look, **{name: encoder.data(value) for name, value in content.items()}}
        return TypstDocument(TEMPLATES / template, data, files)

    @cached_property
    def _font_files(self) -> dict[str, bytes]:
        styles = {paper.style for paper in parts_of(self.deck, Paper)}
        ours = {file.name: file.read_bytes() for style in styles for file in TYPEFACES[style].files}
        return {**ours, **self.assets.fonts.files}

    @cached_property
    def _look(self) -> dict[str, object]:
        settings, fonts = self.deck.settings, self.assets.fonts
        typefaces = {
            style: {
                "family": face.family,
                "scale": face.scale,
                "has_bold": bool(face.bold),
                "has_italic": bool(face.italic),
            }
            for style, face in TYPEFACES.items()
        }
        return {
            "language": self.words.language,
            "rtl": is_right_to_left(self.deck.language),
            "words": self.words.all,
            "palette": asdict(palette(settings)),
            "is_filled": settings.theme == "classic",
            "families": fonts.families,
            "has_bold": not fonts.lacks_bold,
            "has_italic": not fonts.lacks_italic,
            "typefaces": typefaces,
            "formats": {shape: asdict(each) for shape, each in self.formats.items()},
            "full_bleed": FULL_BLEED,
            "paper": PAPERS[settings.paper],
            "layout": settings.layout,
        }
