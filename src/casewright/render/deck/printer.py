"""Prints a deck: as sheets to cut at home, or as a picture of each face."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from casewright.render.deck import Board, Card, Deck, Handout, Leaf, Sheet, parts_of
from casewright.render.deck.blocks import Image, Mosaic, Picture, Symbol
from casewright.render.deck.design import TemplateFault
from casewright.render.deck.fitting import Fitting, fit_cards
from casewright.render.deck.imposition import FULL_BLEED, PAPERS, Page, impose
from casewright.render.deck.measuring import Fitted
from casewright.render.deck.typesetter import Typesetter
from casewright.render.typesetting import PDF, TypstDocument, pngs, typeset

_FINE_DPI, _FINE_AREA = 200, 57_000
"""At such a resolution Typst keeps megabytes of pixels for each card, so it gets so many square millimetres at once."""

_FACES_IN_A_BATCH = 108
_HANDOUTS_IN_A_BATCH = 12


@dataclass(frozen=True)
class PictureSide:
    """The longer side of the whole picture, before any cropping, in millimetres."""

    least: float
    most: float


_SYMBOL = PictureSide(12, 24)
_SHEET_PICTURE = PictureSide(45, 186)
_OTHER_ON_A_SHEET = PictureSide(12, 186)
"""These are not measured, and print within these bounds."""


@dataclass(frozen=True)
class CardPictures:
    """PNG files."""

    card: Card
    front: bytes
    back: bytes


@dataclass(frozen=True)
class _Pages:
    """What one run of Typst sets, in this order. It begins on a leaf of its own."""

    sheets: Sequence[Sheet | Leaf] = ()
    board: Board | None = None
    pages: Sequence[Page] = ()
    cards: Sequence[Fitted] = ()
    """The slots of `pages` count in these."""
    handouts: Sequence[Handout] = ()
    has_covers: bool = True
    sealed: Sequence[Sheet | Leaf] = ()
    solution: Sheet | None = None


class DeckPrinter:
    """Measures the deck once, however many things are then made of it.

    Measuring it, and then making things of it, raises `TookTooLong` after `seconds`.
    """

    def __init__(self, deck: Deck, seconds: float = math.inf) -> None:
        self.deck = deck
        self.typesetter = Typesetter(deck, seconds)
        self.template_fault: TemplateFault | None = None
        """Known once `fitting` has been asked for."""

    @cached_property
    def fitting(self) -> Fitting:
        try:
            return fit_cards(self.typesetter)
        except TemplateFault as fault:
            self.template_fault, self.typesetter.template = fault, None
            return fit_cards(self.typesetter)

    @property
    def fitted(self) -> list[Fitted]:
        """Every card as it prints, continuations included."""
        return self.fitting.cards

    @property
    def handouts(self) -> list[Handout]:
        return self.fitting.handouts

    @property
    def has_sheets(self) -> bool:
        """Whether there is more to print than cards."""
        return any((self.deck.sheets, self.deck.board, self.handouts, self.deck.sealed, self.deck.solution))

    @cached_property
    def picture_sides(self) -> dict[Image, PictureSide]:
        sides = dict.fromkeys(self.typesetter.images, _SYMBOL)

        def prints_at(image: Image, side: PictureSide) -> None:
            sides[image] = PictureSide(max(sides[image].least, side.least), max(sides[image].most, side.most))

        def covers(image: Image, width: float, height: float) -> None:
            aspect = asset.aspect if (asset := self.typesetter.assets.pictures.get(image.source)) else 1
            longer = max(width, height * aspect, height, width / aspect)
            prints_at(image, PictureSide(longer, longer))

        sheets = (self.deck.sheets, self.deck.sealed, self.deck.solution)
        small = {*parts_of((*parts_of(sheets, Symbol), *parts_of(sheets, Mosaic)), Image)}
        for image in set(parts_of(sheets, Image)) - small:
            prints_at(image, _OTHER_ON_A_SHEET)
        for picture in parts_of(sheets, Picture):
            prints_at(picture.image, _SHEET_PICTURE)
        for each in self.fitted:
            shape = self.typesetter.formats[each.card.shape]
            face = shape.width + 2 * FULL_BLEED, shape.height + 2 * FULL_BLEED
            for picture, room in zip(each.card.front.pictures, each.fit.pictures, strict=False):
                covers(picture.image, *room)
            if each.fit.art:
                covers(each.card.front.pictures[0].image, *each.fit.art)
            if each.card.back.picture:
                covers(each.card.back.picture, *face)
        return sides

    def handouts_of(self, cards: Sequence[Fitted]) -> list[Handout]:
        names = {each.card.name for each in cards}
        return [handout for handout in self.handouts if handout.card in names]

    def pdf(self, *, draft: bool = False) -> bytes:
        """Everything needed to play."""
        return self._pdf(self._whole(self.fitted), draft)

    def cards_pdf(self, cards: Sequence[Fitted], *, draft: bool = False) -> bytes:
        """Some cards, and their handouts."""
        return self._pdf(self._with_cards(_Pages(handouts=self.handouts_of(cards)), cards), draft)

    def sheets_pdf(self, *, draft: bool = False) -> bytes:
        """All but the cards."""
        return self._pdf(self._whole(()), draft)

    def handouts_pdf(self, handouts: Sequence[Handout], *, draft: bool = False) -> bytes:
        return self._pdf(_Pages(handouts=handouts), draft)

    def card_pictures(
        self, dpi: float, *, bleed: float = 0, cards: Sequence[Fitted] | None = None, draft: bool = False
    ) -> Iterator[CardPictures]:
        """`bleed` is in millimetres, on every side. With any, all else keeps a card printer's distance from the cut."""
        setter, sides = self.typesetter, self._longest_sides
        few = int(_FINE_AREA / setter.formats["card"].width / setter.formats["card"].height)
        batches = setter.batches(self.fitted if cards is None else cards, few if dpi >= _FINE_DPI else None)
        documents = (setter.document("pictures.typ", sides, draft=draft, cards=batch, bleed=bleed) for batch in batches)
        is_heavy = setter.is_large or (dpi >= _FINE_DPI and len(batches) > 1)
        answers = typeset(documents, pngs(dpi), setter.end_of_printing, is_heavy=is_heavy)
        for batch, faces in zip(batches, answers, strict=True):
            yield from map(CardPictures, (each.card for each in batch), faces[::2], faces[1::2])

    def page_pictures(
        self, dpi: float, parts: Iterable[Board | Sheet | Leaf | Handout], *, draft: bool = False
    ) -> list[bytes]:
        """A picture of each page: of a board without its marker, and of a handout without its cover."""
        documents = (self._document(_pages_of(part), draft) for part in parts)
        return [page for pages in typeset(documents, pngs(dpi), self.typesetter.end_of_printing) for page in pages]

    def sheet_pictures(self, dpi: float) -> list[bytes]:
        """A picture of each page of `pdf`."""
        whole, setter = self._whole(self.fitted), self.typesetter
        documents = (self._document(part, False) for part in (_in_batches(whole) if setter.is_large else [whole]))
        answers = typeset(documents, pngs(dpi), setter.end_of_printing, is_heavy=setter.is_large)
        return [page for pages in answers for page in pages]

    @cached_property
    def _longest_sides(self) -> dict[Path | str, float]:
        """One file may print in many places."""
        largest_last = sorted(self.picture_sides.items(), key=lambda each: each[1].most)
        return {image.source: side.most for image, side in largest_last}

    def _whole(self, cards: Sequence[Fitted]) -> _Pages:
        deck = self.deck
        others = _Pages(deck.sheets, deck.board, handouts=self.handouts, sealed=deck.sealed, solution=deck.solution)
        return self._with_cards(others, cards)

    def _with_cards(self, others: _Pages, cards: Sequence[Fitted]) -> _Pages:
        paper, layout = PAPERS[self.deck.settings.paper], self.deck.settings.layout
        pages = [
            page
            for shape, format in self.typesetter.formats.items()
            if any(each.card.shape == shape for each in cards)
            for page in impose([at for at, each in enumerate(cards) if each.card.shape == shape], format, paper, layout)
        ]
        leaves = sum(page.caption != "backs" for page in pages)
        sides = len(pages) // max(leaves, 1)
        numbered = [replace(page, number=f"{at // sides + 1}/{leaves}") for at, page in enumerate(pages)]
        return replace(others, pages=numbered, cards=cards)

    def _pdf(self, whole: _Pages, draft: bool) -> bytes:
        setter = self.typesetter
        documents = (self._document(part, draft) for part in (_in_batches(whole) if setter.is_large else [whole]))
        files = (file for (file,) in typeset(documents, PDF, setter.end_of_printing, is_heavy=setter.is_large))
        if not setter.is_large:
            (file,) = files
            return file
        return _joined(files, self.deck.title.plain, is_duplex=self.deck.settings.layout.startswith("duplex"))

    def _document(self, pages: _Pages, draft: bool) -> TypstDocument:
        return self.typesetter.document("deck.typ", self._longest_sides, draft=draft, **vars(pages))


def _pages_of(part: Board | Sheet | Leaf | Handout) -> _Pages:
    if isinstance(part, Board):
        return _Pages(board=replace(part, marker=""))
    return _Pages(handouts=[part], has_covers=False) if isinstance(part, Handout) else _Pages([part])


def _in_batches(whole: _Pages) -> list[_Pages]:
    """The sheets go with the first batch and the solution with the last, since each run takes time to start."""
    groups: list[list[Page]] = [[]]
    for page in whole.pages:
        if page.caption != "backs" and sum(len(each.slots) for each in groups[-1]) >= _FACES_IN_A_BATCH:
            groups.append([])
        groups[-1].append(page)
    batches = [_card_batch(pages, whole.cards) for pages in groups if pages]
    for at in range(0, len(whole.handouts), _HANDOUTS_IN_A_BATCH):
        batches.append(_Pages(handouts=whole.handouts[at : at + _HANDOUTS_IN_A_BATCH]))
    batches = batches or [_Pages()]
    batches[0] = replace(batches[0], sheets=whole.sheets, board=whole.board)
    batches[-1] = replace(batches[-1], sealed=whole.sealed, solution=whole.solution)
    return batches


def _card_batch(pages: Sequence[Page], cards: Sequence[Fitted]) -> _Pages:
    used = sorted({slot.card for page in pages for slot in page.slots})
    own = [replace(page, slots=tuple(replace(s, card=used.index(s.card)) for s in page.slots)) for page in pages]
    return _Pages(pages=own, cards=[cards[at] for at in used])


def _joined(files: Iterable[bytes], title: str, *, is_duplex: bool) -> bytes:
    from pypdf import PdfReader, PdfWriter

    writer, whole = PdfWriter(), io.BytesIO()
    for file in files:
        if is_duplex and len(writer.pages) % 2:
            writer.add_blank_page()
        writer.append(PdfReader(io.BytesIO(file)), import_outline=False)
    writer.add_metadata({"/Title": title})
    writer.write(whole)
    return whole.getvalue()
