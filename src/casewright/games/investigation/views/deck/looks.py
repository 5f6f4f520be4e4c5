"""What a card shows apart from its ways on: its type, picture, text and document, and its back."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from casewright.games.investigation.model import Investigation
from casewright.games.investigation.syntax.looks import CardLook
from casewright.render.deck.blocks import Block, Image, Paper, Passage, Picture, Text, literal, marked
from casewright.render.deck.model import Back, Badge, Front
from casewright.render.typography import Typography, is_right_to_left
from casewright.source.documents import CardDocument
from casewright.source.tree import Trail

_ALL_THE_ROOM = 10
"""How tall a picture may be, in widths of the column."""


@dataclass(frozen=True)
class Looks:
    model: Investigation
    printed: Callable[[str], str]
    """How the name in `[[ ]]` prints."""

    def passage(self, text: str, trail: Trail) -> Passage:
        return marked(text, trail, self.printed)

    def sentence(self, text: str, trail: Trail) -> Passage:
        """Our words around the designer's names. Without a trail it runs as most of its words do, not as the case."""
        return literal(text, None if is_right_to_left(self.model.language) else trail)

    def body(self, card: CardLook, trail: Trail) -> Iterator[Block]:
        if picture := card.illustration:
            place = (*trail, "image") if card.image is not picture else (*trail, "image", "file")
            most = 1 if picture.fit == "contain" and (card.text or card.document) else _ALL_THE_ROOM
            caption = self.passage(picture.caption, (*trail, "image", "caption"))
            yield Picture(Image(picture.file, place), most, picture.fit, caption)
        if card.text:
            yield Text(self.passage(card.text, (*trail, "text")))
        if card.document:
            yield self._paper(card.document, (*trail, "document", "text"))

    def typed(self, front: Front, card: CardLook) -> Front:
        """The front with the name and the colour of its type."""
        if (key := self.model.type_of(card)) is None:
            return front
        kind = self.model.types[key]
        badge = Badge(self.passage(kind.name, ("types", key, "name")), list(self.model.types).index(key))
        return replace(front, badge=badge, tone=kind.colour or front.tone)

    def back(self, sign: str, card: CardLook | None = None) -> Back:
        """A type shows on the back only if it has a colour or a back of its own, since it might give something away."""
        shared = self.model.print.back if self.model.print else None
        back = Back(sign, picture=Image(shared, ("print", "back")) if shared else None)
        if card is None or (key := self.model.type_of(card)) is None:
            return back
        kind = self.model.types[key]
        if kind.back:
            back = replace(back, picture=Image(kind.back, ("types", key, "back")))
        if kind.back or kind.colour:
            back = replace(back, caption=self.passage(kind.name, ()).plain, tone=kind.colour or back.tone)
        return back

    def _paper(self, document: CardDocument, trail: Trail) -> Paper:
        from casewright.source import markdown

        parts = markdown.parse(Typography.of(self.model).quoted(document.text), self.printed)
        return Paper(document.style, parts, trail, document.page)
