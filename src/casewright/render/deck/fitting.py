"""Makes handouts and further cards of what no readable size can hold, and fills the box."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from casewright.render.deck import Card, Handout
from casewright.render.deck.blocks import Block, Heading, Paper, Passage, Slip, Text
from casewright.render.deck.box import in_the_box, notes_card
from casewright.render.deck.imposition import INCH
from casewright.render.deck.measuring import Fitted, measured
from casewright.render.deck.typesetter import Typesetter
from casewright.render.words import Words
from casewright.source.prose.text import Run

_MOST_ON_A_CARD = 6000
_SHARES_OF_ROOM = (1, 0.85, 0.65, 0.4, 0.1)
_PIECE = re.compile(r".{1,260}$|.{60,260}[.!?…][”»\"]?\s+|.{1,260}(?:\s+|$)|.{1,260}", re.DOTALL)
"""The rest of a paragraph, or some sentences, or else some words, that are few enough for the smallest card."""


@dataclass(frozen=True)
class Overflow:
    card: Card
    share: float
    """The room that it needs at the floor, against the room that it has."""


@dataclass(frozen=True)
class Fitting:
    cards: list[Fitted]
    """Every card as it prints, continuations and cards for notes included."""
    overflows: list[Overflow]
    handouts: list[Handout]


def fit_cards(typesetter: Typesetter) -> Fitting:
    """Raises `TemplateFault`."""
    deck, words = typesetter.deck, typesetter.words
    cards = [_handed_out(card, words) if any(map(_is_a_page, _papers(card))) else card for card in deck.cards]
    whole = measured(typesetter, cards)
    crowded = [each.card for each in whole if _papers(each.card) and (each.fit.is_full or each.fit.is_too_wide)]
    relieved = {each.card.name: each for each in measured(typesetter, [_handed_out(card, words) for card in crowded])}
    whole = [relieved.get(each.card.name, each) for each in whole]
    full = [each for each in whole if each.fit.is_full]
    parts = _parts(typesetter, full)
    overflows = [
        Overflow(each.card, max(1 - fit.spare / max(fit.room, 1) for fit in fits))
        for each in full
        if (
            fits := [
                part.fit for part in (parts[each.card.name] if each.card.may_continue else [each]) if part.fit.is_full
            ]
        )
    ]
    handouts = [
        Handout(card.name, words("handout", number=card.name), paper)
        for card, each in zip(deck.cards, whole, strict=True)
        for paper in _papers(card)
        if not _papers(each.card)
    ]
    printed = [part for each in whole for part in parts.get(each.card.name, [each])]
    spare = (deck.settings.box or 0) - len(in_the_box(each.card for each in printed))
    for notes in measured(typesetter, [notes_card(words)] if spare > 0 and printed else []):
        printed += (replace(notes, card=replace(notes.card, name=f"notes-{at + 1}")) for at in range(spare))
    return Fitting(printed, overflows, handouts)


def _parts(typesetter: Typesetter, full: list[Fitted]) -> dict[str, list[Fitted]]:
    """The cards on which each continues. The room in a designer's template is a guess, so less of it may be tried."""
    parts = {each.card.name: [each] for each in full}
    waiting = measured(typesetter, [_in_pieces(each.card) for each in full])
    for share in _SHARES_OF_ROOM if typesetter.template else _SHARES_OF_ROOM[:1]:
        continued = {each.card.name: cards for each in waiting if len(cards := _continued(each, share)) > 1}
        refitted = iter(measured(typesetter, [card for cards in continued.values() for card in cards]))
        for name, cards in continued.items():
            tried = _alike([next(refitted) for _ in cards])
            if share == 1 or not any(each.fit.is_full for each in tried):
                parts[name] = tried
        waiting = [each for each in waiting if any(part.fit.is_full for part in parts[each.card.name])]
    return parts


def spare_characters(typesetter: Typesetter) -> list[int]:
    """For each card of the deck, about how many more it would hold at the smallest size. Below 0 if it is too full."""

    def counted(cards: Sequence[Card]) -> Iterator[int]:
        for each in measured(typesetter, cards, at_floor=True):
            format = typesetter.formats[each.card.shape]
            size, letter = format.smallest * INCH / 72, 0.65 if _papers(each.card) else 0.55
            lines = math.floor((each.fit.spare + each.fit.lent) / (1.18 * size))
            yield math.floor(lines * (format.width - 10 * format.scale) / (letter * size))

    cards = typesetter.deck.cards
    spare = dict(enumerate(counted(cards)))
    handed = [at for at, card in enumerate(cards) if any(_is_a_page(paper) or spare[at] < 0 for paper in _papers(card))]
    spare.update(zip(handed, counted([_handed_out(cards[at], typesetter.words) for at in handed]), strict=True))
    return list(spare.values())


def _handed_out(card: Card, words: Words) -> Card:
    """With a slip for each document. A handout bears its card's number, so that no edit to another card renames it."""
    name, instruction = words("handout", number=card.name), words("take_handout")
    body = (Slip(each.style, name, instruction) if isinstance(each, Paper) else each for each in card.front.body)
    return replace(card, front=replace(card.front, body=tuple(body)))


def _papers(card: Card) -> list[Paper]:
    return [block for block in card.front.body if isinstance(block, Paper)]


def _is_a_page(paper: Paper) -> bool:
    """No card holds so many letters, and it would be slow to measure them."""
    return paper.is_handout or len(paper.text.plain) > _MOST_ON_A_CARD


def _alike(parts: list[Fitted]) -> list[Fitted]:
    """The parts of one card read best in one size."""
    base, size = min(part.fit.base for part in parts), min(part.fit.size for part in parts)
    return [replace(part, fit=replace(part.fit, base=base, size=size, growth=1)) for part in parts]


def _in_pieces(card: Card) -> Card:
    """The same card with its text in blocks that are small enough to be shared out."""
    body: list[Block] = []
    for block in card.front.body:
        if isinstance(block, Text):
            pieces = (each for runs in block.text.paragraphs for each in enumerate(_pieces(runs)))
            body += (Text(Passage((piece,), block.text.trail), block.style, at > 0) for at, piece in pieces)
        else:
            body.append(block)
    return replace(card, front=replace(card.front, body=tuple(body), part="1/2"))


def _pieces(runs: Sequence[Run]) -> Iterator[tuple[Run, ...]]:
    text = "".join(run.text for run in runs)
    for match in _PIECE.finditer(text):
        start, end = match.span()
        piece = []
        for run in runs:
            piece.append(replace(run, text=run.text[max(start, 0) : max(end, 0)]))
            start, end = start - len(run.text), end - len(run.text)
        yield tuple(run for run in piece if run.text)


def _continued(full: Fitted, share: float) -> list[Card]:
    card, front = full.card, full.card.front
    heights = list(full.fit.heights)
    for at, block in enumerate(front.body[:-1] if heights else ()):
        if isinstance(block, Heading):
            heights[at : at + 2] = heights[at] + heights[at + 1], 0  # It stays with what follows.
    spans = _shared_out(heights, full.fit.room * share) if card.shape != "tile" else []
    if len(spans) < 2:
        return [card]
    cards = []
    for position, (start, end) in enumerate(spans, 1):
        foot = front.foot[max(start - len(front.body), 0) : max(end - len(front.body), 0)]
        part = replace(front, body=_rejoined(front.body[start:end]), foot=foot, part=f"{position}/{len(spans)}")
        back = replace(card.back, caption=card.back.caption or part.part)
        name = card.name if position == 1 else f"{card.name}.{position}"
        cards.append(replace(card, name=name, front=part, back=back))
    return cards


def _rejoined(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """The pieces of a paragraph that have come to one card are one paragraph again."""
    joined: list[Block] = []
    for block in blocks:
        if isinstance(block, Text) and block.runs_on and joined and isinstance(last := joined[-1], Text):
            runs = last.text.paragraphs[0] + block.text.paragraphs[0]
            joined[-1] = replace(last, text=replace(last.text, paragraphs=(runs,)))
        else:
            joined.append(block)
    return tuple(joined)


def _shared_out(heights: Sequence[float], room: float) -> list[tuple[int, int]]:
    """Ranges of blocks: as few as will do, and about equally full."""

    def filled(limit: float) -> list[tuple[int, int]]:
        starts, used = list[int](), math.inf
        for index, height in enumerate(heights):
            used += height
            if used > limit and (height or not starts):
                starts.append(index)
                used = height
        return list(zip(starts, [*starts[1:], len(heights)], strict=False))

    if room <= 0:
        return []
    fewest = len(filled(room))
    return next(spans for share in range(50, 101, 2) if len(spans := filled(room * (share / 100))) == fewest)
