"""Cards, boards and sheets on paper. A game describes a `Deck`, and `press.Press` prints it."""

from casewright.render.deck.model import Deck

__all__ = ["Deck"]
