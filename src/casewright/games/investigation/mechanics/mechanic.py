"""What a mechanic is: a class with a method for each part of a case that it adds to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from casewright.games.investigation.machine.model import Lead, Machine
from casewright.games.investigation.mechanics.building import Build, CardDraft, DrawDraft, MoveDraft
from casewright.source.tree import Trail


@dataclass(frozen=True)
class Knob:
    """A value that a repair may change."""

    subject: str
    field: str
    trail: Trail
    before: object
    values: Sequence[object]
    """From the smallest change to the largest. Each prints as it can be pasted into the source."""
    is_steady: bool = True
    """Whether a larger change allows every play that a smaller one does."""
    shown: Sequence[str] = ()
    """How `before` and each of the values must be written, where that is not how they print."""


class Mechanic:
    """The compiler calls `declare` on every mechanic, and then the other methods for each card, draw and lead.

    Each is given the part of the case as written, of which it reads just the fields that its own module defines.
    """

    def __init__(self, build: Build) -> None:
        self.build = build

    def declare(self, case: Any) -> None:
        """Adds counters, flags, comparisons, events, and moves that are not leads."""

    def card(self, card: Any, draft: CardDraft) -> None:
        """Adds to what reading a card does, before its draws."""

    def draw(self, entry: Any, draft: DrawDraft) -> None:
        """Changes how an entry of `draw` is taken."""

    def lead(self, lead: Any, origin: int, draft: MoveDraft) -> None:
        """Adds to a lead's guard, cost and effects."""

    def move(self, draft: MoveDraft) -> None:
        """Adds to every move, leads included, once its cost is known."""

    @staticmethod
    def lead_knobs(written: Any, lead: Lead, machine: Machine) -> Iterable[Knob]:
        return ()

    @staticmethod
    def case_knobs(case: Any, machine: Machine) -> Iterable[Knob]:
        return ()
