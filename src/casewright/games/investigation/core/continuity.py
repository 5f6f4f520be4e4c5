"""Finds plays that read a card too soon: before some need holds over the cards read until then."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from casewright.games.investigation.core import play
from casewright.games.investigation.core.needs import ALWAYS, AnyOf, Need, given, holds
from casewright.games.investigation.core.plot import Lead
from casewright.games.investigation.core.prover import Play, Prover, Unsettled, lead_open


class EarlyReads:
    """A card arrives with the opening, with an event, or with a lead.

    Pure waiting holds the least at every event, so one play stands for the first two. For a lead, what its own
    draws bring before the card is known, and the rest of the need must be lacking while the lead is open.
    """

    def __init__(self, prover: Prover, assumes: Mapping[int, Need]) -> None:
        self._prover, self._plot, self._assumes = prover, prover.plot, assumes

    def of(self, card: int) -> Play | None:
        """A play whose last turn reads the card before its need holds, if there is one."""
        if card in self._by_waiting:
            return self._by_waiting[card]
        unsettled = False
        for lead, rest in self._by_leads.get(card, ()):
            try:
                found = self._prover.find(replace(lead_open(self._plot, lead), lacks=AnyOf((card, rest))))
            except Unsettled:
                found, unsettled = None, True
            if found:
                return Play((*found.turns, play.take(self._plot, found.end, lead)))
        if unsettled:
            raise Unsettled
        return None

    @cached_property
    def _by_waiting(self) -> dict[int, Play]:
        turns = play.replay(self._plot, [None] * self._plot.last * self._plot.is_timed)
        plays: dict[int, Play] = {}
        for number, turn in enumerate(turns):
            for card, before in self._with_what_came_before(turn.read, turns[number - 1].after.held if number else 0):
                if not holds(self._assumes[card], before):
                    plays[card] = Play(tuple(turns[: number + 1]))
        return plays

    @cached_property
    def _by_leads(self) -> dict[int, list[tuple[Lead, Need]]]:
        leads_to: dict[int, list[Lead]] = defaultdict(list)
        for lead in self._plot.leads:
            leads_to[lead.target].append(lead)
        risks: dict[int, list[tuple[Lead, Need]]] = defaultdict(list)
        for target, leads in leads_to.items():
            self._prover.deadline.enforce()
            for card, before in self._with_what_came_before(play.reading(self._plot.draws, [target]), 0):
                if (rest := given(self._assumes[card], before)) != ALWAYS:
                    risks[card] += ((lead, rest) for lead in leads)
        return risks

    def _with_what_came_before(self, read: Sequence[int], held: int) -> Iterator[tuple[int, int]]:
        for card in read:
            if card in self._assumes:
                yield card, held
            held |= 1 << card
