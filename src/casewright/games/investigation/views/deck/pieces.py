"""The timeline, and what is cut out to move and to spend."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from casewright.games.investigation.views.deck.templates import TEMPLATES
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck.blocks import Passage, literal, marked
from casewright.render.deck.model import Board, Leaf, Pawn, Piece, Space, Stock
from casewright.source.names import fold

_IN_A_ROW = 9
_MOST_SINGLES = 2 * _IN_A_ROW


@dataclass(frozen=True)
class _Kind:
    name: Passage
    start: str
    rows: tuple[tuple[int, ...], ...]
    """What each token is worth."""


@dataclass(frozen=True)
class _Pieces:
    legend: Passage
    kinds: tuple[_Kind, ...]
    marker: str
    marker_legend: Passage


def board(wording: Wording) -> Board | None:
    machine, words = wording.machine, wording.words
    clock = machine.clock
    if not clock.is_timed:
        return None
    events = {space: wording.number(card) for space, card in machine.events.items()}
    captions = dict.fromkeys(range(0, clock.last, clock.width), words("morning"))
    captions |= dict.fromkeys(range(clock.width - 1, clock.last, clock.width), words("night"))
    captions |= {0: words("first-space"), clock.last: words("last-space")}
    minutes = (clock.moment(at).minute for at in range(clock.last + 1))
    spaces = tuple(
        Space(wording.typography.time(minute), minute, captions.get(at, ""), events.get(at, ""))
        for at, minute in enumerate(minutes)
    )
    days = tuple(words("day", day=day) for day in range(1, clock.days + 1)) if clock.days > 1 else ()
    return Board(words("timeline"), spaces, words("investigator"), marked(words("marker")), days)


def token_sheet(wording: Wording) -> Leaf | None:
    """With the marker for the map, which would leave a hole in the map itself."""
    model, words = wording.case.model, wording.words
    if not model.tokens and not model.places:
        return None
    marker = words("map-marker") if model.places else ""
    content = _Pieces(marked(words("cut-tokens")), tuple(_kinds(wording)), marker, marked(words("cut-map-marker")))
    return Leaf(words("tokens"), TEMPLATES / "tokens.typ", content, is_cut_up=True)


def pieces(wording: Wording) -> Iterator[Piece]:
    model = wording.case.model
    if model.places:
        yield Pawn(wording.words("map-marker"))
    yield from (Stock(wording.name(f"token:{name}"), start) for name, start in model.tokens.items())


def _kinds(wording: Wording) -> Iterator[_Kind]:
    model = wording.case.model
    gains = [(fold(name), change) for card in model.cards.values() for name, change in card.gains.items()]
    named = {fold(name): ("token_names", name) for name in model.token_names}
    for name, start in model.tokens.items():
        most = start + sum(change for token, change in gains if token == fold(name) and change > 0)
        printed = literal(wording.name(f"token:{name}"), named.get(fold(name), ("tokens", name)))
        yield _Kind(printed, wording.words("start-with", count=start), _rows(most, can_grow=most > start))


def _rows(most: int, *, can_grow: bool) -> tuple[tuple[int, ...], ...]:
    """Enough to make every count up to `most`. Rows are filled up, so that they do not tell how many can be won."""
    if not can_grow and 0 < most <= _IN_A_ROW:
        return ((1,) * most,)
    if most <= _MOST_SINGLES:
        return ((1,) * _IN_A_ROW,) * max(1, math.ceil(most / _IN_A_ROW))
    return tuple((10**power,) * _IN_A_ROW for power in range(len(str(most))))
