"""A deck as a saved object of Tabletop Simulator, and the pictures that it names."""

import io
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import Any

from PIL import Image

from casewright.render.deck import Board, Card, Handout, Leaf, Pawn, Piece, Sheet, Stock, palette
from casewright.render.deck.imposition import INCH
from casewright.render.deck.measuring import Fitted
from casewright.render.deck.printer import DeckPrinter

# The game takes up to 10 by 7 cards on 4096 pixels a side. At this resolution 7 by 5 poker cards fill a sheet, and
# the smallest text is still sharp.
_CARD_DPI = 234
_PAGE_DPI = 200
_MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_LEAST_SIDE = 2
# In the game's units, in which a card at scale 1 is as tall as a poker card.
_POKER_HEIGHT = 3.5 * INCH
_PAGE_SCALE = 3.6
_PILE_GAP, _PAGE_GAP = 3.5, 8.5
_PILE_ROW, _PAGE_ROW = -5.0, 4.0

State = dict[str, Any]


@dataclass(frozen=True)
class SavedObject:
    text: str
    pictures: dict[str, bytes]
    """PNG files, by name."""


def saved_object(printer: DeckPrinter, address: Callable[[str], str], *, draft: bool = False) -> SavedObject:
    """`address` gives the URL at which the game will find the picture of that name."""
    table, deck = _Table(printer, address, draft), printer.deck
    piles: dict[tuple[str, str], list[Fitted]] = {}
    for each in printer.fitted:
        if each.card.pile != "notes":  # Nobody can write on them there.
            piles.setdefault((each.card.pile, each.card.shape), []).append(each)
    front = [table.pile(cards) for cards in piles.values()]
    front += [*table.bags(), *([_state("PlayerPawn", deck.board.marker)] if deck.board else [])]
    front += map(_piece, deck.pieces)
    back = [*table.pages("board", [deck.board] if deck.board else []), *table.pages("rules", _uncut(deck.sheets))]
    gap = _PILE_GAP * max(printer.typesetter.formats["card"].width / _POKER_HEIGHT, 1)
    states = [*_in_a_row(front, gap, _PILE_ROW), *_in_a_row(back, _PAGE_GAP, _PAGE_ROW)]
    saved = {"SaveName": deck.title.plain, "ObjectStates": states}
    return SavedObject(json.dumps(saved, ensure_ascii=False, indent=2) + "\n", table.pictures)


class _Table:
    def __init__(self, printer: DeckPrinter, address: Callable[[str], str], draft: bool) -> None:
        self.printer, self.address, self.draft = printer, address, draft
        self.pictures: dict[str, bytes] = {}
        self._sheet_numbers = count(1)

    def pile(self, cards: Sequence[Fitted]) -> State:
        """Face down and in order, the first card on top."""
        format = self.printer.typesetter.formats[cards[0].card.shape]
        width, height = (int(side / INCH * _CARD_DPI + 1e-6) for side in (format.width, format.height))
        columns, rows = min(_MOST_COLUMNS, _MOST_PIXELS // width), min(_MOST_ROWS, _MOST_PIXELS // height)
        scale = round(format.height / _POKER_HEIGHT, 3)
        sheets: dict[str, State] = {}
        states = []
        for first in range(0, len(cards), columns * rows):
            number, batch = next(self._sheet_numbers), cards[first : first + columns * rows]
            sheet = {str(number): self._sheet(number, batch, (width, height), columns)}
            sheets |= sheet
            for slot, each in enumerate(batch):
                card = _state("Card", _nickname(each.card), scale, is_face_down=True)
                states.append(card | {"CardID": 100 * number + slot, "CustomDeck": sheet})
        if len(states) == 1:
            return states[0]
        name = f"{self.printer.deck.title.plain}: {cards[0].card.pile}"
        contents = {"DeckIDs": [state["CardID"] for state in states], "CustomDeck": sheets, "ContainedObjects": states}
        return _state("DeckCustom", name, scale, is_face_down=True) | contents

    def pages(self, name: str, parts: Sequence[Board | Sheet | Leaf | Handout]) -> Iterator[State]:
        for number, png in enumerate(self.printer.page_pictures(_PAGE_DPI, parts, draft=self.draft), 1):
            url = self._keep(f"{name}-{number}.png", Image.open(io.BytesIO(png)))
            tile = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
            image = {"ImageURL": url, "ImageSecondaryURL": "", "WidthScale": 0.0, "CustomTile": tile}
            yield _state("Custom_Tile", "", _PAGE_SCALE) | {"CustomImage": image}

    def bags(self) -> Iterator[State]:
        """Each handout and each secret sheet lies in a bag, where nobody reads it by accident."""
        deck = self.printer.deck
        secrets: list[tuple[str, str, Sheet | Leaf | Handout]] = [
            *((f"handout-{each.card}", each.name, each) for each in self.printer.handouts),
            *((f"sealed-{number}", sheet.heading, sheet) for number, sheet in enumerate(_uncut(deck.sealed), 1)),
        ]
        if deck.solution:
            secrets.append(("solution", deck.solution.heading, deck.solution))
        for file, name, part in secrets:
            yield _state("Bag", name) | {"ContainedObjects": list(self.pages(file, [part]))}

    def _sheet(self, number: int, cards: Sequence[Fitted], size: tuple[int, int], most_columns: int) -> State:
        rows = max(_LEAST_SIDE, ceil(len(cards) / most_columns))
        columns = max(_LEAST_SIDE, ceil(len(cards) / rows))
        paper = palette(self.printer.deck.settings).paper
        faces, backs = (Image.new("RGB", (columns * size[0], rows * size[1]), paper) for _ in range(2))
        for slot, card in enumerate(self.printer.card_pictures(_CARD_DPI, cards=cards, draft=self.draft)):
            corner = slot % columns * size[0], slot // columns * size[1]
            for sheet, png in ((faces, card.front), (backs, card.back)):
                sheet.paste(Image.open(io.BytesIO(png)).crop((0, 0, *size)), corner)
        return {
            "FaceURL": self._keep(f"faces-{number}.png", faces),
            "BackURL": self._keep(f"backs-{number}.png", backs),
            "NumWidth": columns,
            "NumHeight": rows,
            # Other players then see a held card's back, and the last slot is free for a card.
            "BackIsHidden": True,
            "UniqueBack": True,
        }

    def _keep(self, name: str, picture: Image.Image) -> str:
        file = io.BytesIO()
        picture.convert("RGB").save(file, "PNG", compress_level=3)
        self.pictures[name] = file.getvalue()
        return self.address(name)


def _uncut(sheets: Sequence[Sheet | Leaf]) -> list[Sheet | Leaf]:
    return [sheet for sheet in sheets if not (isinstance(sheet, Leaf) and sheet.is_cut_up)]


def _piece(piece: Piece) -> State:
    if isinstance(piece, Pawn):
        return _state("PlayerPawn", piece.name)
    if isinstance(piece, Stock):
        return _state("Counter", piece.name) | {"Counter": {"value": piece.start}}
    # What went into a bag last comes out first.
    notes = [_state("Notecard", label) | {"Description": text} for label, text in reversed(piece.slips)]
    return _state("Bag", piece.name) | {"ContainedObjects": notes}


def _nickname(card: Card) -> str:
    """A card that players fetch by its number is named by that alone, since its title could spoil the case."""
    return card.back.sign if isinstance(card.back.sign, str) else card.front.title.plain


def _state(name: str, nickname: str, scale: float = 1.0, *, is_face_down: bool = False) -> State:
    position = {"posX": 0.0, "posY": 1.0, "posZ": 0.0}
    rotation = {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0 if is_face_down else 0.0}
    return {
        "Name": name,
        "Nickname": nickname,
        "Transform": position | rotation | {"scaleX": scale, "scaleY": 1.0, "scaleZ": scale},
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
    }


def _in_a_row(states: list[State], gap: float, depth: float) -> Iterator[State]:
    for place, state in enumerate(states):
        position = {"posX": (place - (len(states) - 1) / 2) * gap, "posZ": depth}
        yield state | {"Transform": state["Transform"] | position}
