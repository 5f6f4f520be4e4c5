"""Settles, for every lead and card, whether any play opens, follows or reads it."""

from bisect import bisect_left
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from casewright.games.deadline import OutOfTime
from casewright.games.investigation.core import play
from casewright.games.investigation.core.needs import holds
from casewright.games.investigation.core.plot import Lead, Plot
from casewright.games.investigation.core.prover import Goal, Play, Prover, lead_followable, lead_open


@dataclass
class Survey:
    """A lead that is missing from a map is not settled yet."""

    plot: Plot
    opens: dict[Lead, bool] = field(default_factory=dict)
    followable: dict[Lead, bool] = field(default_factory=dict)
    in_a_solution: dict[Lead, bool] = field(default_factory=dict)

    def readable(self, *, hopefully: bool = False) -> set[int]:
        """The cards that some play reads. `hopefully` adds those that hang on leads not yet settled."""
        plot = self.plot
        targets = (lead.target for lead in plot.leads if self.opens.get(lead, hopefully))
        return set(play.reading(plot.draws, [plot.start, *plot.events.values(), *targets]))

    def extend(self, prover: Prover) -> None:
        """Settles what the prover can. The farthest leads go first, as a play to one passes many others."""
        distance = {card: rank for rank, card in enumerate(prover.earliest.via)}
        unsettled = [lead for lead in self.plot.leads if lead not in self.followable or lead not in self.opens]
        offered: dict[int, list[Lead]] = defaultdict(list)
        for lead in unsettled:
            offered[lead.origin].append(lead)
        for done, lead in enumerate(sorted(unsettled, key=lambda lead: -distance.get(lead.origin, -1))):
            if prover.deadline.has_passed:
                return
            prover.deadline.progress(f"Proving leads: {done:,} of {len(unsettled):,}")
            for settled, goal in ((self.followable, lead_followable), (self.opens, lead_open)):
                with suppress(OutOfTime):
                    if lead not in settled:
                        found = prover.find(goal(self.plot, lead), remember=False)
                        settled[lead] = found is not None
                        if found:
                            self.opens[lead] = True
                            self._learn_from(found, offered)
            if self.opens.get(lead) is False:
                self.followable[lead] = False

    def find_traps(self, prover: Prover) -> None:
        """Settles, for the leads that can be followed, whether a solving play does."""
        for lead in self.plot.leads:
            if prover.deadline.has_passed:
                return
            if self.followable.get(lead) and lead not in self.in_a_solution:
                prover.deadline.progress(f"Looking for traps: lead {lead.index + 1:,} of {len(self.plot.leads):,}")
                with suppress(OutOfTime):
                    found = prover.find(Goal(self.plot.solution, follows=lead), remember=False)
                    self.in_a_solution |= dict.fromkeys(found.leads, True) if found else {lead: False}

    def _learn_from(self, found: Play, offered: dict[int, list[Lead]]) -> None:
        states = [turn.after for turn in found.turns]
        for card in (card for turn in found.turns for card in turn.read if offered.get(card)):
            for lead in offered[card]:
                first = bisect_left(states, True, key=partial(_is_ready, lead))
                if first < len(states) and play.is_open(self.plot, states[first], lead):
                    self.opens[lead] = True
                    if play.is_legal(self.plot, states[first], lead):
                        self.followable[lead] = True
            offered[card] = [lead for lead in offered[card] if lead not in self.followable]


def _is_ready(lead: Lead, state: play.State) -> bool:
    """Once true in a play, this stays true."""
    return state.now >= lead.opens and holds(lead.needs, state.held)
