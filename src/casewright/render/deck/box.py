"""What goes into the box beside the game's own cards: rules, hints and notes as cards, and the list of contents."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from casewright.findings.wording import columns
from casewright.render.deck import Back, Board, Card, Deck, Front, Handout, Leaf, Sheet
from casewright.render.deck.blocks import Block, Columns, Heading, Image, Lines, Panel, Text, literal
from casewright.render.deck.imposition import PAPERS, formats
from casewright.render.words import Words

_EMBLEMS = {
    "rules": "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
    "cast": "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21c0-8 16-8 16 0z",
    "hints": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
    "notes": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4M5 15l4 4",
}
_OUTLINE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{}" fill="none" stroke="currentColor" '
    'stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"/></svg>'
)
_SHAPE_NAMES = {"card": "Cards", "half": "Half cards", "tile": "Tiles"}


def aid(pile: str, name: str, heading: str, blocks: Iterable[Block]) -> Card:
    """Its back has the heading, and nothing of the blocks. It goes on over as many cards as they need."""
    tone = "accent" if pile == "hints" else "main"
    front = Front(literal(heading), body=tuple(blocks), tone=tone)
    back = Back(Image(_OUTLINE.format(_EMBLEMS[pile])), heading, tone)
    return Card(name, front, back, ("print", "as_cards"), pile=pile, may_continue=True, is_aid=True)


def with_rules(deck: Deck, rules: Sheet) -> Deck:
    """As its first sheet, or as cards."""
    if "rules" not in deck.settings.as_cards:
        return replace(deck, sheets=(rules, *deck.sheets))
    blocks = (*_in_one_column(rules.blocks), *(Text(line, "note") for line in rules.byline))
    return replace(deck, cards=(*deck.cards, aid("rules", "rules", rules.heading, blocks)))


def _in_one_column(blocks: Sequence[Block]) -> Iterator[Block]:
    """A panel that frames an example stays whole."""
    for block in blocks:
        if isinstance(block, Columns):
            yield from (each for column in block.columns for each in _in_one_column(column))
        elif isinstance(block, Panel) and isinstance(block.blocks[0], Heading):
            yield from _in_one_column(block.blocks)
        else:
            yield block


def notes_card(words: Words) -> Card:
    return replace(aid("notes", "notes", words("notes"), [Lines()]), trail=("print", "box"))


def in_the_box(cards: Iterable[Card]) -> list[Card]:
    """Those that count against `print.box`. Halves and tiles are cut from other stock."""
    return [card for card in cards if card.shape == "card"]


def contents(deck: Deck, cards: Sequence[Card], handouts: Sequence[Handout]) -> str:
    """For a printer's quotation. It names no title of a card, so it gives nothing away."""
    sizes = {shape: _millimetres(each.width, each.height) for shape, each in formats(deck.settings.size).items()}
    rows = [("Count", "Component", "Size")]
    for shape, count in Counter(card.shape for card in cards).items():
        rows.append((str(count), _SHAPE_NAMES[shape], sizes[shape]))
        piles = Counter(card.pile for card in cards if card.shape == shape)
        rows += [("", f"  {pile.replace('cards', 'game')}: {part}", "") for pile, part in piles.items() if part < count]
    headings = [_sheet_name(each) for each in (*deck.sheets, deck.board, *deck.sealed, deck.solution) if each]
    paper = _millimetres(*PAPERS[deck.settings.paper])
    rows += [("1", name, paper) for name in (*headings, *(handout.name for handout in handouts))]
    closing = ["", "The sheets are in sheets.pdf. A long one has several pages."] if headings or handouts else []
    return "\n".join([deck.title.plain, "", *columns(rows, right=(0,)), *closing, "", ""])


def _sheet_name(sheet: Sheet | Leaf | Board) -> str:
    return f"{sheet.heading} (to cut out)" if isinstance(sheet, Leaf) and sheet.is_cut_up else sheet.heading


def _millimetres(width: float, height: float) -> str:
    return f"{round(width, 2):g} x {round(height, 2):g} mm"
