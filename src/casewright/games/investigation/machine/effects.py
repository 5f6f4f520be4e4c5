"""What following a lead or reading a card can do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from casewright.games.investigation.machine.conditions import Condition, Not


@dataclass(frozen=True, slots=True)
class Take:
    """Reads a card that is in the deck or, with a delay, lays it that many spaces ahead."""

    card: int
    delay: int = 0


@dataclass(frozen=True, slots=True)
class Raise:
    """Sets a flag. No flag is ever cleared."""

    flag: int


@dataclass(frozen=True, slots=True)
class Add:
    """A counter stops at 0."""

    counter: int
    amount: int


@dataclass(frozen=True, slots=True)
class Put:
    counter: int
    value: int


@dataclass(frozen=True, slots=True)
class Either:
    condition: Condition
    then: tuple["Effect", ...]
    otherwise: tuple["Effect", ...] = ()


Simple: TypeAlias = Take | Raise | Add | Put
Effect: TypeAlias = Simple | Either


def simple_effects(
    effects: Iterable[Effect], conditions: tuple[Condition, ...] = ()
) -> Iterator[tuple[Simple, tuple[Condition, ...]]]:
    """All that some effects may do, each with the conditions on which it does."""
    for effect in effects:
        if isinstance(effect, Either):
            yield from simple_effects(effect.then, (*conditions, effect.condition))
            yield from simple_effects(effect.otherwise, (*conditions, Not(effect.condition)))
        else:
            yield effect, conditions


def taken(effects: Iterable[Effect]) -> list[int]:
    """The cards that some effects may read or lay."""
    return [effect.card for effect, _ in simple_effects(effects) if isinstance(effect, Take)]
