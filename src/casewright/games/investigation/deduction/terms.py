"""Unknowns, the terms that name them, and the worlds that give them values."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from casewright.source.tree import match_key

World: TypeAlias = tuple[int, ...]
"""For each slot, the position of its option. A slot is an unknown, or one member of an unknown."""


@dataclass(frozen=True, eq=False)
class Unknown:
    id: str
    name: str
    """As the designer wants it printed, or blank."""
    options: tuple[str, ...]
    members: tuple[str, ...]
    is_distinct: bool
    first_slot: int
    stated: str = ""
    denied: str = ""
    """With `stated`, the designer's sentences for having an option and for not having it, or blank."""
    inflected: Mapping[str, str] = field(default_factory=dict)
    """By the key of an option or a member, the form that its name takes in those sentences."""

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The options, as they are matched with those of other unknowns."""
        return tuple(map(match_key, self.options))

    @cached_property
    def slots(self) -> tuple["Term", ...]:
        return tuple(Term(self, member) for member in range(len(self.members))) or (Term(self),)

    def option(self, written: str) -> int | None:
        key = match_key(written)
        return self.keys.index(key) if key in self.keys else None

    def member(self, written: str) -> int | None:
        return self._members_by_key.get(match_key(written))

    @cached_property
    def _members_by_key(self) -> dict[str, int]:
        return {match_key(member): position for position, member in enumerate(self.members)}


@dataclass(frozen=True)
class Term:
    """`culprit`, `room.cook`, or `room.culprit`, whose member another term picks."""

    unknown: Unknown
    member: int | None = None
    picker: "Term | None" = None
    picks: tuple[int, ...] = field(default=(), compare=False)
    """For each option of the picker, the member that it names."""

    def __str__(self) -> str:
        if self.picker:
            return f"{self.unknown.id}.{self.picker}"
        return self.unknown.id if self.member is None else f"{self.unknown.id}.{self.unknown.members[self.member]}"

    @property
    def options(self) -> tuple[str, ...]:
        return self.unknown.options

    def value(self, world: World) -> int:
        member = self.picks[self.picker.value(world)] if self.picker else self.member
        return world[self.unknown.first_slot + (member or 0)]

    def option_in(self, world: World) -> str:
        return self.options[self.value(world)]

    def slots(self) -> Iterator["Term"]:
        """The slots on which its value may depend."""
        if self.picker:
            yield from self.picker.slots()
            yield from (self.unknown.slots[member] for member in self.picks)
        else:
            yield self
