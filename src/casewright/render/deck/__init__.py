"""Cards, boards and sheets on paper. A game describes a `Deck`, and `printer.DeckPrinter` prints it."""

from casewright.render.deck.model import Deck

__all__ = ["Deck"]
