"""An investigation reduced to what play depends on. Cards are indexes, and time is counted in spaces."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from casewright.games.investigation.core.needs import AnyOf, Need, all_of
from casewright.source.times import format_time


@dataclass(frozen=True, slots=True, eq=False)
class Lead:
    index: int
    """Its place in `Plot.leads`."""
    name: str
    """As a move is written: "3.1" is the first lead of card 3."""
    origin: int
    position: int
    """Its place among the leads written on its card, from 0."""
    target: int
    cost: int
    opens: int
    until: int | None
    requires: Need

    @property
    def subject(self) -> str:
        return f"lead:{self.name}"

    @property
    def needs(self) -> Need:
        """What must be held for it to be open."""
        return all_of((self.origin, self.requires))


@dataclass(frozen=True, slots=True)
class Question:
    name: str
    needs: Need
    points: int
    is_bonus: bool


@dataclass(frozen=True, eq=False)
class Plot:
    """Leads, draws and events that point at nothing or at the finale are left out."""

    cards: tuple[str, ...]
    start: int
    draws: tuple[tuple[int, ...], ...]
    """By card."""
    leads: tuple[Lead, ...]
    events: Mapping[int, int]
    """By space, in time order, the card that is read there."""
    finale: tuple[int, ...]
    """The finale cards and all that they draw, in reading order."""
    clues: Mapping[str, AnyOf]
    assumes: Mapping[int, Need]
    questions: tuple[Question, ...]
    last: int
    """The last space. An untimed case is played on space 0 of a board whose last space is 1."""
    first_minute: int | None
    """The time of space 0, or None if the case is untimed."""
    step: int

    @property
    def is_timed(self) -> bool:
        return self.first_minute is not None

    @cached_property
    def required(self) -> tuple[Question, ...]:
        return tuple(question for question in self.questions if not question.is_bonus)

    @cached_property
    def solution(self) -> Need:
        """What a play must gather to solve the case."""
        return all_of(question.needs for question in self.required)

    def clock(self, space: int) -> str:
        return format_time((self.first_minute or 0) + space * self.step)

    def last_chance(self, lead: Lead) -> int:
        """The last space from which the timeline lets a lead be followed, whatever its window."""
        return self.last - max(lead.cost, 1)

    def closes(self, lead: Lead) -> int:
        """The last space on which a lead can be open."""
        return self.last_chance(lead) if lead.until is None else min(lead.until, self.last_chance(lead))

    def expires(self, lead: Lead) -> bool:
        """Whether its `until` closes a lead sooner than the timeline would."""
        return self.closes(lead) < self.last_chance(lead)
