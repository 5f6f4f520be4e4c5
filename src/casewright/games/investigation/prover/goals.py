"""What can be asked of the prover, and what an engine answers."""

from dataclasses import dataclass, replace
from typing import Literal

from casewright.findings.finding import Subject
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.machine.conditions import ALWAYS, Condition, State
from casewright.games.investigation.machine.model import Either, Lead, Machine, Raise
from casewright.games.investigation.machine.play import Play


@dataclass(frozen=True, slots=True)
class ReadWhile:
    """A card is read while a test holds: just before it is taken up, or just after its draws."""

    card: int
    test: Condition
    is_before: bool = True


@dataclass(frozen=True, slots=True)
class Goal:
    """Is there a play at whose end `test` holds, and of which all the rest is true?"""

    test: Condition = ALWAYS
    by: int | None = None
    follows: Lead | None = None
    follows_after: int = 0
    """The first space on which `follows` may be followed."""
    avoids: frozenset[Lead] = frozenset()
    reads: ReadWhile | None = None
    prizes: tuple[tuple[Condition, int], ...] = ()
    """Conditions and their points, of which the play must earn `least_points`."""
    least_points: int = 0
    aim: Literal["any", "fastest", "richest"] = "any"

    def points(self, state: State) -> int:
        return sum(points for prize, points in self.prizes if prize.holds(state))

    def is_met_in(self, state: State) -> bool:
        """As far as the last state of a play can tell."""
        is_in_time = self.by is None or state.now <= self.by
        return is_in_time and self.test.holds(state) and (not self.prizes or self.points(state) >= self.least_points)

    def better_than(self, found: Play) -> "Goal":
        if self.aim == "richest":
            return replace(self, least_points=self.points(found.end) + 1)
        return replace(self, by=found.finish - 1)


@dataclass(frozen=True)
class Answer:
    play: Play | None
    """It has been played by the interpreter. None is a proof that no play reaches the goal."""
    is_best: bool = False
    """Whether it is proved that no play does better at the goal's `aim`."""


IMPOSSIBLE = Answer(None)


class Unsettled(OutOfTime):
    """The engines that were asked cannot settle the goal. Like running out of time, it means `unknown`."""


def with_probe(machine: Machine, reading: ReadWhile) -> tuple[Machine, int]:
    """A copy of the machine with one more flag, which is raised if the reading happens."""
    flag, card = len(machine.flags), machine.cards[reading.card]
    at = 0 if reading.is_before else len(card.effects)
    effects = (*card.effects[:at], Either(reading.test, (Raise(flag),)), *card.effects[at:])
    cards = (*machine.cards[: reading.card], replace(card, effects=effects), *machine.cards[reading.card + 1 :])
    return replace(machine, cards=cards, flags=(*machine.flags, Subject("probe"))), flag
