"""Which parts of a deck would come out of the printer differently."""

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from casewright.render.deck import Deck
from casewright.render.deck.look import palette
from casewright.source.print_settings import Fonts


class Face(NamedTuple):
    """Both sides of a card, or a sheet."""

    name: str
    title: str
    ink: object
    """Equal for two faces that print alike."""


@dataclass(frozen=True)
class Faces:
    cards: tuple[Face, ...]
    sheets: tuple[Face, ...]


@dataclass(frozen=True)
class Reprint:
    cards: list[Face]
    removed: list[Face]
    sheets: list[Face]


def faces_of(deck: Deck) -> Faces:
    """Pictures and fonts are read now, and count by their content."""
    digest, settings = cache(_digest), deck.settings
    fonts = settings.fonts or Fonts()
    # Every back bears the title. The paper and the layout change no card.
    look = (deck.title, deck.language, settings.size, settings.theme, palette(settings), fonts.text, fonts.title)
    shared = _ink(look, digest)
    cards = (
        Face(card.name, card.front.title.plain, (shared, _ink((card.shape, card.front, card.back), digest)))
        for card in deck.cards
    )
    leaves = filter(None, (*deck.sheets, deck.board, *deck.sealed, deck.solution))
    return Faces(tuple(cards), tuple(Face(leaf.heading, "", (shared, _ink(leaf, digest))) for leaf in leaves))


def reprint(old: Faces, new: Faces) -> Reprint:
    names = {card.name for card in new.cards}
    removed = [card for card in _without(old.cards, new.cards) if card.name not in names]
    return Reprint(_without(new.cards, old.cards), removed, _without(new.sheets, old.sheets))


def _without(faces: tuple[Face, ...], others: tuple[Face, ...]) -> list[Face]:
    """Each of `others` stands in for one face that prints alike, whatever its name."""
    spare = Counter(face.ink for face in others)
    left = []
    for face in faces:
        spare[face.ink] -= 1
        if spare[face.ink] < 0:
            left.append(face)
    return left


def _ink(value: object, digest: Callable[[Path], bytes | None]) -> object:
    """A part of a deck, less the places in the source that it came from."""
    if isinstance(value, Path):
        return digest(value)
    if isinstance(value, tuple):
        return tuple(_ink(part, digest) for part in value)
    if is_dataclass(value):
        return type(value), *(_ink(getattr(value, each.name), digest) for each in fields(value) if each.name != "trail")
    return value


def _digest(path: Path) -> bytes | None:
    if not path.is_file():
        return None
    data = path.read_bytes()
    # git may change the line ends of an SVG, which is text.
    return hashlib.sha256(data.replace(b"\r\n", b"\n") if path.suffix.lower() == ".svg" else data).digest()
