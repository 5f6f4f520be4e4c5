"""Finds the size of each card's text, and what a designer's template loses of the card."""

import json
import math
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise, zip_longest
from typing import Any

from casewright.render.deck import Card, parts_of
from casewright.render.deck.blocks import Arrow, Choice, Passage, Picture, Slip, Text
from casewright.render.deck.design import TemplateFault, mistake
from casewright.render.deck.imposition import INCH, Format
from casewright.render.deck.typesetter import Typesetter
from casewright.render.deck.visibility import CORNER, TITLE, Hindrance, Part, Run, Sight, look_at, unseen
from casewright.render.typesetting import (
    TRIAL,
    Options,
    TookTooLong,
    TypesettingError,
    TypstDocument,
    pngs,
    typeset,
    values,
)

_POINT = INCH / 72
_LABEL = "casewright-fit"
_PICTURE_SIDE = 20
"""A picture that is made to print at so many millimetres fills a card at a pixel to a point."""
_INSIDE = Part(0, "inside")
_SHORT_TITLE = 20
"""A title of so few letters takes one line at any size."""
_AMPLE = 2.5
"""A template that has had so many seconds for one batch of cards is at fault, and not the time limit."""
_PATIENCE = 30
"""With no time limit, it is given so many seconds, and one for each card."""


@dataclass(frozen=True)
class Fit:
    base: float
    """The size, in points, of the text that the design is given."""
    size: float
    """That of the card's own text. `card.inside` may make it smaller: below the floor, if nothing else helps."""
    growth: float = 1
    """How much larger a short text is set, to fill the face."""
    is_full: bool = False
    """Whether no readable size keeps the text in its room."""
    room: float = 0
    """The height, in millimetres, that the card has for blocks."""
    spare: float = 0
    lent: float = 0
    """What its pictures have taken beyond their least size, and would give back to a longer text."""
    pictures: Sequence[tuple[float, float]] = ()
    """The width and height of each, as far as they are known."""
    art: tuple[float, float] | None = None
    """The same for the first, where the design makes it fill an area."""
    heights: Sequence[float] = ()
    """Of each block, if the card is too full."""
    is_too_wide: bool = False
    """Whether a table of its document would have to be set below the floor."""
    lost: Sequence[tuple[Part, Hindrance | None]] = ()
    """What cannot be read on the card, and why. None stands for a part that is not there."""
    doubts: Sequence[Run] = ()
    """Letters that only pixels can show to be readable."""
    is_sketch: bool = True
    """Whether a trial marks only the room of `card.inside`. If all of that can be seen, so can what it holds."""
    lacks_number: bool = False
    lacks_caption: bool = False
    """Whether the design leaves these off the back, so that they must be added."""


@dataclass(frozen=True)
class Fitted:
    card: Card
    fit: Fit


def measured(typesetter: Typesetter, cards: Sequence[Card], *, at_floor: bool = False) -> list[Fitted]:
    """Each is tried at the largest size, and then at smaller ones while they may help. Raises `TemplateFault`."""
    formats = (typesetter.formats[card.shape] for card in cards)
    sizes = (format.smallest if at_floor else format.largest for format in formats)
    waiting = {at: Fit(size, size) for at, size in enumerate(sizes)}
    fits: dict[int, Fit] = {}
    while waiting:
        trials = [Fitted(cards[at], fit) for at, fit in waiting.items()]
        tried = dict(zip(waiting, _tried(typesetter, trials, has_backs=not fits), strict=True))
        fits |= {at: fit for at, (fit, _) in tried.items()}
        waiting = {at: again for at, (_, again) in tried.items() if again}
    doubted = {at: Fitted(cards[at], fit) for at, fit in fits.items() if fit.doubts and not at_floor}
    fits.update(zip(doubted, _settled(typesetter, list(doubted.values())), strict=True))
    return [Fitted(card, fits[at]) for at, card in enumerate(cards)]


def _settled(typesetter: Typesetter, cards: Sequence[Fitted]) -> Iterator[Fit]:
    """With what their doubts turn out to be."""
    sides = {image.source: _PICTURE_SIDE for image in typesetter.images}
    documents = (typesetter.document("letters.typ", sides, cards=batch) for batch in typesetter.batches(cards))
    pages = chain.from_iterable(_of_template(typesetter, documents, pngs(72), len(cards)))
    for each, lettered, blank in zip(cards, pages, pages, strict=True):
        lost = unseen(each.fit.doubts, lettered, blank) | dict(each.fit.lost)
        yield replace(each.fit, lost=list(lost.items()), doubts=())


def _tried(typesetter: Typesetter, cards: Sequence[Fitted], *, has_backs: bool) -> Iterator[tuple[Fit, Fit | None]]:
    """The fit of each at the size that it has, and what to try next, if anything."""
    batches = typesetter.batches(cards)
    for batch, (found, pages) in zip(batches, _answers(typesetter, batches, has_backs), strict=True):
        reports: list[dict[str, Any]] = [{} for _ in batch]
        for at, report in json.loads(found):
            reports[at] |= {"pictures": [report["picture"]]} if "picture" in report else report
        fronts, backs = (pages[::2], pages[1::2]) if len(pages) > len(batch) else (pages, [])
        for each, report, front, back in zip_longest(batch, reports, fronts, backs):
            card, format = each.card, typesetter.formats[each.card.shape]
            trial = _with_back(typesetter, card, each.fit, back) if back and card.shape == "card" else each.fit
            fit, share = replace(trial, **report), 1.0
            if fit.is_full:
                # `card.inside` has tried every size, but a long title leaves it more room at a smaller one.
                share = 0 if len(card.front.title.plain) > _SHORT_TITLE and not card.front.part else 1
            elif front and card.shape == "card":
                sight = _sight(typesetter, card, front)
                if _INSIDE not in sight.heights:
                    fit, share = _as_seen(card, format, fit, sight)
                elif sight.hindrances or sight.excess or sight.doubts:
                    yield fit, replace(trial, is_sketch=False)
                    continue
                fit = replace(fit, lost=[*fit.lost, *_lost_heading(typesetter, card, sight)])
            size = max(min(math.floor(fit.base * share * 4) / 4, fit.base - 0.5), format.smallest)
            yield fit, replace(trial, base=size, size=size) if share < 1 and size < fit.base else None


def _answers(
    typesetter: Typesetter, batches: Sequence[Sequence[Fitted]], has_backs: bool
) -> Iterator[tuple[bytes, list[bytes]]]:
    """For each batch, what its cards report and, with a template, its pages."""
    is_trial, end = typesetter.template is not None, typesetter.end_of_measuring
    documents = (
        typesetter.document(
            "fit.typ", is_trial=is_trial, cards=each, has_backs=has_backs, pictures=list(typesetter.template_pictures)
        )
        for each in batches
    )
    if not is_trial:
        for (found,) in typeset(documents, values(_LABEL), end, is_heavy=typesetter.is_large):
            yield found, []
        return
    for found, warnings, *pages in _of_template(
        typesetter, documents, {**TRIAL, **values(_LABEL)}, sum(map(len, batches))
    ):
        typesetter.warnings.update(dict.fromkeys(json.loads(warnings)))
        yield found, pages


def _of_template(
    typesetter: Typesetter, documents: Iterable[TypstDocument], options: Options, cards: int
) -> Iterator[list[bytes]]:
    """As `typeset`, but what goes wrong is a `TemplateFault`."""
    began = answered = time.monotonic()
    end = min(typesetter.end_of_measuring, began + _PATIENCE + cards)
    try:
        for answers in typeset(documents, options, end, is_heavy=typesetter.is_large):
            yield answers
            answered = time.monotonic()
    except TookTooLong:
        if end - answered < _AMPLE:
            raise
        help = "Look for a loop or a recursion that does not end, or give it longer with `--timeout`."
        raise TemplateFault(f"did not finish within {math.ceil(end - began)} seconds", help) from None
    except TypesettingError as error:
        if error.diagnostic:
            raise mistake(error.diagnostic, typesetter.template_files) from None
        help = "Look for a text, a list or a picture that is far too large."
        raise TemplateFault("needs more memory than it may have", help) from None


def _sight(typesetter: Typesetter, card: Card, svg: bytes) -> Sight:
    format, own = typesetter.formats[card.shape], list(typesetter.template_pictures.values())
    pictures = (at for at, block in enumerate(card.front.body) if isinstance(block, Picture) and block.is_illustration)
    unheld = frozenset(Part(at, "whole") for at in pictures)
    return look_at(svg.decode(), format.width / _POINT, format.height / _POINT, unheld, own)


def _with_back(typesetter: Typesetter, card: Card, fit: Fit, svg: bytes) -> Fit:
    """Players fetch a card by its number. Its caption may check a code, or say which hint or pile it is of."""
    sight = _sight(typesetter, card, svg)
    shown = {part.piece for part in sight.heights.keys() - sight.hindrances.keys()}
    has_number = isinstance(card.back.sign, str)
    needs_caption = bool(card.back.caption) and (typesetter.deck.needs_backs or not has_number)
    lacks_caption = needs_caption and "caption" not in shown
    return replace(fit, lacks_number=has_number and "number" not in shown, lacks_caption=lacks_caption)


def _as_seen(card: Card, format: Format, fit: Fit, sight: Sight) -> tuple[Fit, float]:
    """With a guess at the share of its size that would do."""
    hindered = [(part, why) for part, why in sight.hindrances.items() if part.piece != "title"]
    fit = replace(fit, lost=[*((part, None) for part in _missing(card, sight)), *hindered], doubts=sight.doubts)
    if fit.room and not sight.excess:
        return fit, 0 if hindered else 1  # `card.inside` knows its room.
    heights = [0.0] * len((*card.front.body, *card.front.foot))
    for part, height in sight.heights.items():
        if part.piece != "title":
            heights[part.block] = max(heights[part.block], (height + fit.base) * _POINT)
    # On a full card, all up to the next block is a block's own: its gap, its frame and its padding.
    for (at, top), (_, following) in pairwise(sorted(sight.tops.items()) if sight.excess else ()):
        if (following - top) * _POINT > heights[at] / 2:
            heights[at] = (following - top) * _POINT
    needed, excess = max(sum(heights), 1), sight.excess * _POINT
    if not excess:
        room = 0.8 * format.height
        return replace(fit, room=room, spare=max(room - needed, 0)), 0 if hindered else 1
    room = needed - excess if excess < needed else 0.8 * format.height
    # Height grows about as the square of the size.
    return replace(fit, is_full=True, room=room, spare=-excess, heights=heights), (room / (room + excess)) ** 0.5


def _lost_heading(typesetter: Typesetter, card: Card, sight: Sight) -> Iterator[tuple[Part, Hindrance | None]]:
    """A design may do without a title that is not all that the card says, and without a number that the back has."""
    front = card.front
    has_text = any(not (isinstance(block, Picture) and block.is_illustration) for block in front.body)
    if front.title and not (has_text or front.part) and (TITLE not in sight.heights or TITLE in sight.hindrances):
        yield TITLE, sight.hindrances.get(TITLE)
    is_on_the_back = typesetter.deck.settings.layout != "fronts" and isinstance(card.back.sign, str)
    if front.corner and not (is_on_the_back or sight.has_number):
        yield CORNER, None


def _missing(card: Card, sight: Sight) -> Iterator[Part]:
    """A design may do without the picture, unless a clue is in that alone."""
    for at, block in enumerate((*card.front.body, *card.front.foot)):
        whole = Part(at, "whole")
        if isinstance(block, Picture) and block.is_illustration:
            is_shown = whole in sight.heights
            wanted = [Part(at, "caption")] if is_shown and block.caption else []
            wanted += [whole] if card.must_tell and len(card.front.body) == 1 else []
        elif isinstance(block, Choice):
            pieces = {"label": block.label, "terms": block.notes, "number": block.number, "cost": block.cost}
            wanted = [Part(at, piece) for piece, written in pieces.items() if written]
            wanted = wanted if any(part in sight.heights for part in wanted) else [whole]
        else:
            words = "".join(passage.plain for passage in parts_of(block, Passage))
            wanted = [whole] if words.strip() or isinstance(block, Picture | Slip) else []
            wanted += (
                [Part(at, "number")] if isinstance(block, Arrow) and block.numbers and whole in sight.heights else []
            )
            # Letters may join, and a design may turn a word into a sign, but not most of a text.
            if isinstance(block, Text) and 0 < sight.letters[at] < 0.4 * len("".join(words.split())):
                yield whole
        yield from (part for part in wanted if part not in sight.heights)
