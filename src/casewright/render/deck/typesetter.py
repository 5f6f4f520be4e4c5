"""Hands the parts of a deck to the templates."""

import math
import re
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, is_dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from casewright.render.deck import Deck, Leaf, palette, parts_of
from casewright.render.deck.assets import TEMPLATES, Asset, Assets, gather
from casewright.render.deck.blocks import Arrow, Columns, Heading, Image, Item, Panel, Paper, Passage
from casewright.render.deck.imposition import FULL_BLEED, PAPERS, formats
from casewright.render.fonts import TYPEFACES
from casewright.render.typesetting import Options, TypstDocument, typeset
from casewright.render.typography import is_right_to_left, runs_right_to_left
from casewright.render.words import Words
from casewright.source.model.documents import Span
from casewright.source.prose.text import Run

_WORD = re.compile(r"[^\W\d_]+")
_UNUSED = ("trail", "must_tell", "may_continue", "pile")

T = TypeVar("T")

_FEW_CARDS = 70
_FEW_LETTERS = 80_000
"""A deck within both is printed in one run. Typst keeps about a megabyte of each card."""
_SMALL_BATCH, _LARGE_BATCH = 30, 70
_LETTERS_OF_A_NUMBER = 40
"""A boxed number takes as long to set as so many letters."""


class Typesetter:
    """Holds what all the documents of one deck share: its assets, its look and its time limits."""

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
        self, documents: Iterable[TypstDocument], options: Options, end: float, *, is_heavy: bool = False
    ) -> Iterator[list[bytes]]:
        """What comes of each, in order. Raises `TookTooLong` at `end`."""
        return typeset(documents, options, end, is_heavy=is_heavy or self.is_large)

    def document(
        self, template: str, sides: Mapping[Path | str, float] | None = None, *, draft: bool = False, **content: object
    ) -> TypstDocument:
        """`sides` has the longer side of each picture on paper. Without it, pictures are left out."""
        encoder, parts = _Encoder(self.deck.language, self.assets.pictures, sides is not None), tuple(content.values())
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


@dataclass(frozen=True)
class _Encoder:
    """Turns the parts of a deck into the JSON that the templates read."""

    language: str
    pictures: Mapping[Path | str, Asset]
    """Any other is drawn as a crossed box."""
    has_files: bool
    """Without them a picture is only its shape, which is enough to measure a card."""

    def data(self, value: object) -> object:
        if isinstance(value, Passage):
            return [self._paragraph(runs, is_ours=value.trail is None) for runs in value.paragraphs]
        if isinstance(value, Image):
            asset = self.pictures.get(value.source)
            return {"file": asset.file if asset and self.has_files else None, "aspect": asset.aspect if asset else 1.5}
        if isinstance(value, Path):
            return value.name
        if isinstance(value, tuple | list):
            is_a_line = bool(value) and isinstance(value[0], Span)
            return [self._paragraph(value, is_ours=False)] if is_a_line else [self.data(part) for part in value]
        if isinstance(value, dict):
            return {name: self.data(part) for name, part in value.items()}
        if not is_dataclass(value):
            return value
        parts = {name: self.data(part) for name, part in vars(value).items() if name not in _UNUSED}
        if isinstance(value, Heading | Item | Paper | Panel | Columns):
            parts["rtl"] = self._runs_leftward(list(parts_of(value, Passage)))
        return {"kind": type(value).__name__, **parts}

    def _paragraph(self, runs: Sequence[Run], *, is_ours: bool) -> dict[str, object]:
        text = "".join(run.text for run in runs)
        return {
            "runs": [(run.text, run.bold, run.italic, isinstance(run, Span) and run.struck) for run in runs],
            "rtl": self._is_mostly_leftward(text) if is_ours else runs_right_to_left(text, self.language),
        }

    def _runs_leftward(self, passages: Sequence[Passage]) -> bool:
        text = " ".join(passage.plain for passage in passages)
        if all(passage.trail for passage in passages if passage):
            return runs_right_to_left(text, self.language)
        return self._is_mostly_leftward(text)

    def _is_mostly_leftward(self, text: str) -> bool:
        """Our own words may be English in a Hebrew case, with one of its names among them."""
        words = _WORD.findall(text)
        if not words:
            return is_right_to_left(self.language)
        return not text.isascii() and 2 * sum(runs_right_to_left(word, "en") for word in words) >= len(words)
