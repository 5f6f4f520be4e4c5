"""Prints a deck: as sheets to cut at home, or as a picture of each face."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from casewright.findings.errors import UsageError
from casewright.render.deck.fitting import Fitted, Overflow, fit_cards
from casewright.render.deck.imposition import impose
from casewright.render.deck.look import PAPERS
from casewright.render.deck.model import Board, Card, Deck, Sheet
from casewright.render.deck.typesetter import Typesetter
from casewright.render.typesetting import Document

_BATCH = 50
"""Cards turned into pictures at once, which bounds the memory."""
_MOST_IN_A_FILE = 3000
"""Typst holds a whole file in memory, at over a megabyte a card."""


@dataclass(frozen=True)
class CardPictures:
    """PNG files."""

    card: Card
    front: bytes
    back: bytes


class Press:
    """Measures the deck once, however many things are then made of it."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.typesetter = Typesetter(deck)

    @cached_property
    def _fitting(self) -> tuple[list[Fitted], list[Overflow]]:
        return fit_cards(self.typesetter)

    @property
    def fitted(self) -> list[Fitted]:
        """Every card as it prints, continuations included."""
        return self._fitting[0]

    @property
    def overflows(self) -> list[Overflow]:
        return self._fitting[1]

    def pdf(self, *, draft: bool = False) -> bytes:
        """Everything needed to play."""
        return self._document(self.fitted, self.deck.sheets, self.deck.board, self.deck.solution, draft).pdf()

    def cards_pdf(self, cards: Sequence[Fitted], *, draft: bool = False) -> bytes:
        return self._document(cards, draft=draft).pdf()

    def sheets_pdf(self, *, draft: bool = False) -> bytes:
        """All but the cards."""
        return self._document((), self.deck.sheets, self.deck.board, self.deck.solution, draft).pdf()

    def card_pictures(
        self, dpi: float, *, bleed: float = 0, cards: Sequence[Fitted] | None = None, draft: bool = False
    ) -> Iterator[CardPictures]:
        """`bleed` is in millimetres, on every side."""
        cards = self.fitted if cards is None else cards
        for first in range(0, len(cards), _BATCH):
            batch = cards[first : first + _BATCH]
            faces = self.typesetter.document("pictures.typ", draft=draft, cards=batch, bleed=bleed).pngs(dpi)
            yield from map(CardPictures, (each.card for each in batch), faces[::2], faces[1::2])

    def board_pictures(self, dpi: float) -> list[bytes]:
        """A picture of each page of the board, without the marker; none if the deck has no board."""
        return self._document(board=replace(self.deck.board, marker="")).pngs(dpi) if self.deck.board else []

    def sheet_pictures(self, dpi: float) -> list[bytes]:
        """A picture of each page that players may read before the end."""
        return [page for sheet in self.deck.sheets for page in self._document(sheets=[sheet]).pngs(dpi)]

    def _document(
        self,
        cards: Sequence[Fitted] = (),
        sheets: Sequence[Sheet] = (),
        board: Board | None = None,
        solution: Sheet | None = None,
        draft: bool = False,
    ) -> Document:
        if len(cards) > _MOST_IN_A_FILE:
            advice = f"Print them in parts, as with `casewright deck --cards 1-{_MOST_IN_A_FILE}`."
            raise UsageError(f"{len(cards):,} cards are too many for one file. {advice}")
        paper, layout = PAPERS[self.deck.settings.paper], self.deck.settings.layout
        pages = [
            page
            for shape, format in self.typesetter.formats.items()
            for page in impose([at for at, each in enumerate(cards) if each.card.shape == shape], format, paper, layout)
        ]
        return self.typesetter.document(
            "deck.typ", draft=draft, cards=cards, pages=pages, sheets=sheets, board=board, solution=solution
        )
