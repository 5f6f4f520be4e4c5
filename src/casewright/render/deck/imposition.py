"""Where each face lies on each page. Lengths are millimetres from the top left corner."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from casewright.render.deck.fitting import Fitted
from casewright.render.deck.look import Format
from casewright.render.deck.model import Board, Handout, Leaf, Sheet
from casewright.source.model.case_fields import Layout

_MARGIN = 6.3
"""What a home printer cannot reach. Nine poker cards just fit on Letter."""
_CAPTION_MARGIN = 12
"""One side needs this much, for the caption and the ruler."""
_GUTTER = 3
"""From a fold to the cards on either side of it."""

Side = Literal["front", "back"]


@dataclass(frozen=True)
class Slot:
    card: int
    side: Side
    x: float
    y: float
    width: float
    height: float
    turn: int = 0
    """Degrees, clockwise. The size above is that of the turned face."""


@dataclass(frozen=True)
class Page:
    slots: tuple[Slot, ...]
    caption: Literal["fronts", "backs", "fold"]
    has_side_caption: bool
    """Whether the margin below is too narrow for the caption."""
    number: str = ""
    """Of its leaf, such as "2/7"."""


def impose(cards: Sequence[int], card: Format, paper: tuple[float, float], layout: Layout) -> Iterator[Page]:
    """Lays out cards of one size. They share their cuts, and the grid is centred so that backs meet fronts."""
    grid = _fold_grid(card, paper) if layout == "fold" else _flat_grid(card, paper)
    has_side_caption = grid[0].y < _CAPTION_MARGIN
    for first in range(0, len(cards), len(grid)):
        fronts = tuple(replace(slot, card=each) for slot, each in zip(grid, cards[first:], strict=False))
        backs = tuple(_behind(slot, paper, layout) for slot in fronts)
        if layout == "fold":
            yield Page(fronts + backs, "fold", has_side_caption)
            continue
        yield Page(fronts, "fronts", has_side_caption)
        if layout != "fronts":
            yield Page(backs, "backs", has_side_caption)


def _behind(front: Slot, paper: tuple[float, float], layout: Layout) -> Slot:
    if layout == "duplex-short":
        return replace(front, side="back", y=paper[1] - front.y - front.height, turn=180)
    return replace(front, side="back", x=paper[0] - front.x - front.width, turn=-front.turn)


def _flat_grid(card: Format, paper: tuple[float, float]) -> list[Slot]:
    columns = int((paper[0] - 2 * _MARGIN) // card.width)
    return _grid((paper[0] - columns * card.width) / 2, columns, card.width, card.height, paper[1], 0)


def _fold_grid(card: Format, paper: tuple[float, float]) -> list[Slot]:
    """Fronts left of the fold: upright or on their sides, whichever holds more."""
    edge = paper[0] / 2 - _GUTTER

    def grid(width: float, height: float, turn: int) -> list[Slot]:
        columns = int((edge - _MARGIN) // width)
        return _grid(edge - columns * width, columns, width, height, paper[1], turn)

    return max(grid(card.width, card.height, 0), grid(card.height, card.width, -90), key=len)


def _grid(left: float, columns: int, width: float, height: float, paper_height: float, turn: int) -> list[Slot]:
    margin = _MARGIN if left >= _CAPTION_MARGIN else _CAPTION_MARGIN
    rows = int((paper_height - 2 * margin) // height)
    top = (paper_height - rows * height) / 2
    places = ((left + column * width, top + row * height) for row in range(rows) for column in range(columns))
    return [Slot(0, "front", x, y, width, height, turn) for x, y in places]


_FACES_IN_A_BATCH = 108
_HANDOUTS_IN_A_BATCH = 12


@dataclass(frozen=True)
class Pages:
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


def in_batches(whole: Pages) -> list[Pages]:
    """The sheets go with the first batch and the solution with the last, since each run takes time to start."""
    groups: list[list[Page]] = [[]]
    for page in whole.pages:
        if page.caption != "backs" and sum(len(each.slots) for each in groups[-1]) >= _FACES_IN_A_BATCH:
            groups.append([])
        groups[-1].append(page)
    batches = [_card_batch(pages, whole.cards) for pages in groups if pages]
    for at in range(0, len(whole.handouts), _HANDOUTS_IN_A_BATCH):
        batches.append(Pages(handouts=whole.handouts[at : at + _HANDOUTS_IN_A_BATCH]))
    batches = batches or [Pages()]
    batches[0] = replace(batches[0], sheets=whole.sheets, board=whole.board)
    batches[-1] = replace(batches[-1], sealed=whole.sealed, solution=whole.solution)
    return batches


def _card_batch(pages: Sequence[Page], cards: Sequence[Fitted]) -> Pages:
    used = sorted({slot.card for page in pages for slot in page.slots})
    own = [replace(page, slots=tuple(replace(s, card=used.index(s.card)) for s in page.slots)) for page in pages]
    return Pages(pages=own, cards=[cards[at] for at in used])


def joined(files: Iterable[bytes], title: str, *, is_duplex: bool) -> bytes:
    from pypdf import PdfReader, PdfWriter

    writer, whole = PdfWriter(), io.BytesIO()
    for file in files:
        if is_duplex and len(writer.pages) % 2:
            writer.add_blank_page()
        writer.append(PdfReader(io.BytesIO(file)), import_outline=False)
    writer.add_metadata({"/Title": title})
    writer.write(whole)
    return whole.getvalue()
