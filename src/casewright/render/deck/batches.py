"""The pages of a deck, and how those of a large one are set in batches and joined again."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from casewright.render.deck.fitting import Fitted
from casewright.render.deck.imposition import Page
from casewright.render.deck.model import Board, Handout, Leaf, Sheet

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
