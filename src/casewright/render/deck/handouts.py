"""Moves a document from its card to a page of its own."""

from dataclasses import replace

from casewright.render.deck.blocks import Block, Paper, Slip
from casewright.render.deck.model import Card, Handout
from casewright.render.words import Words


def handed_out(card: Card, words: Words) -> tuple[Card, list[Handout]]:
    """A handout bears its card's number, so that no edit to another card renames it."""
    name = words("handout", number=card.name)
    body: list[Block] = []
    handouts = []
    for block in card.front.body:
        if isinstance(block, Paper):
            handouts.append(Handout(card.name, name, block))
            body.append(Slip(block.style, name, words("take-handout")))
        else:
            body.append(block)
    return replace(card, front=replace(card.front, body=tuple(body))), handouts
