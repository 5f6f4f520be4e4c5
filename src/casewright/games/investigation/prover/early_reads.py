"""Where holding more never hurts, turns "this card is read before that holds" into goals about open leads.

A card arrives with the opening, with an event, or with a lead. Pure waiting holds the least at every event, so one
play stands for the first two. For a lead, what its own draws bring before the card is known, and the rest of the
condition must be lacking while the lead is open.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from casewright.games.bits import as_bits
from casewright.games.investigation.machine.conditions import NEVER, AtLeast, Condition, Flag, Not, all_of
from casewright.games.investigation.machine.model import Lead, taken
from casewright.games.investigation.machine.play import Play, Turn
from casewright.games.investigation.machine.reach import brought_by, depth_first
from casewright.games.investigation.prover.goals import Goal, Reading, Unsettled
from casewright.games.investigation.prover.situation import Situation


class EarlyReads:
    def __init__(self, situation: Situation) -> None:
        self._situation, self._machine = situation, situation.machine

    def can_settle(self, goal: Goal) -> bool:
        if goal.reads is None or goal != Goal(reads=goal.reads) or not isinstance(goal.reads.test, Not):
            return False
        relaxation = self._situation.relaxation
        return relaxation.is_exact and relaxation.is_about_cards_alone(goal.reads.test.part)

    def find(self, goal: Goal, find: Callable[[Goal], Play | None]) -> Play | None:
        assert goal.reads
        if found := self._situation.cut_at(goal, self._waiting):
            return found
        is_settled = True
        for lead in self._leads_that_bring[goal.reads.card]:
            try:
                before = find(self._before(lead, goal.reads))
            except Unsettled:
                before, is_settled = None, False
            if before and (found := self._situation.replayed(goal, [*before.moves, lead])):
                return found
            is_settled = is_settled and not before
        if not is_settled:
            raise Unsettled
        return None

    def _before(self, lead: Lead, reading: Reading) -> Goal:
        assert isinstance(reading.test, Not)
        brought = brought_by(self._machine, [lead.target])
        known = as_bits(brought[: brought.index(reading.card)])
        if not reading.is_before:
            cards = self._machine.cards
            known |= as_bits(
                depth_first([reading.card], lambda at: () if known >> at & 1 else taken(cards[at].effects))
            )
        return Goal(all_of((lead.legal, Not(Flag(reading.card)), Not(_given(reading.test.part, known)))))

    @cached_property
    def _waiting(self) -> list[Turn]:
        return self._situation.steering.lingering([self._situation.first], NEVER, self._machine.clock.last)

    @cached_property
    def _leads_that_bring(self) -> dict[int, list[Lead]]:
        leads: dict[int, list[Lead]] = defaultdict(list)
        for lead in self._machine.leads:
            self._situation.deadline.enforce()
            for card in brought_by(self._machine, [lead.target]):
                leads[card].append(lead)
        return leads


def _given(condition: Condition, known: int) -> Condition:
    """What is left of a condition on cards once these are read."""
    if isinstance(condition, AtLeast):
        return AtLeast(condition.count, tuple(_given(part, known) for part in condition.parts))
    return all_of(()) if isinstance(condition, Flag) and known >> condition.index & 1 else condition
