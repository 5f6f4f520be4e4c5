"""Conditions that only ask for cards to have been read. A set of cards is an int, one bit a card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Need", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Need", ...]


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


def enough_alone(need: Need) -> Iterator[int]:
    """The cards of which any one makes the need hold."""
    if isinstance(need, int):
        yield need
    elif isinstance(need, AnyOf):
        for part in need.parts:
            yield from enough_alone(part)
