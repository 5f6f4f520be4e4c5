"""A document as the players and the report show it. In print it is a block of the deck."""

from dataclasses import dataclass

from casewright.source.model.documents import Part, Style


@dataclass(frozen=True)
class Paper:
    """A document on a card, such as a letter."""

    style: Style
    parts: tuple[Part, ...]
    is_handout: bool = False
