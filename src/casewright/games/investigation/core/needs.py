"""Conditions over the cards that are held, with names resolved. A set of cards is an int, one bit a card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Need", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Need", ...]
    name: str | None = field(default=None, compare=False)
    """The clue that this stands for or, if there are no parts, the name that points at nothing."""


Need: TypeAlias = int | AllOf | AnyOf
"""An int is the card of that index."""

ALWAYS = AllOf(())
NEVER = AnyOf(())


def holds(need: Need, held: int) -> bool:
    if isinstance(need, int):
        return bool(held >> need & 1)
    # The hottest function of all, hence a plain loop: one part that fails an AllOf, or meets an AnyOf, decides.
    deciding = isinstance(need, AnyOf)
    for part in need.parts:
        if (held >> part & 1 if isinstance(part, int) else holds(part, held)) == deciding:
            return deciding
    return not deciding


def all_of(parts: Iterable[Need]) -> Need:
    kept = tuple(part for part in parts if part != ALWAYS)
    return kept[0] if len(kept) == 1 else AllOf(kept)


def given(need: Need, held: int) -> Need:
    """What is left of a need once these cards are held."""
    if isinstance(need, int):
        return ALWAYS if held >> need & 1 else need
    parts = tuple(given(part, held) for part in need.parts)
    if isinstance(need, AllOf):
        return all_of(parts)
    return ALWAYS if ALWAYS in parts else AnyOf(parts, need.name)


def reason(need: Need, held: int) -> list[int]:
    """Held cards that are enough to make a need hold. It must hold."""
    if isinstance(need, int):
        return [need]
    if isinstance(need, AllOf):
        return [card for part in need.parts for card in reason(part, held)]
    return min((reason(part, held) for part in need.parts if holds(part, held)), key=len)


def cards_in(need: Need) -> Iterator[int]:
    if isinstance(need, int):
        yield need
    else:
        for part in need.parts:
            yield from cards_in(part)


def musts(need: Need) -> Iterator[tuple[int, ...]]:
    """Groups of cards, of each of which at least one is held wherever the need holds."""
    if isinstance(need, int):
        yield (need,)
    elif isinstance(need, AllOf):
        for part in need.parts:
            yield from musts(part)
    else:
        yield tuple(cards_in(need))
