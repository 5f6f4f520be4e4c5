"""Settles, for every lead and card, whether any play opens, follows or reads it."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import TypeVar

from casewright.findings.finding import Verdict
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import AtLeast, Flag, State, all_of
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.machine.play import Turn
from casewright.games.investigation.machine.reach import finale_cards
from casewright.games.investigation.prover.endings import ending_with
from casewright.games.investigation.prover.goals import Goal
from casewright.games.investigation.prover.prover import Prover

Key = TypeVar("Key")


class Survey:
    """What is missing from a map is not settled yet."""

    def __init__(self, prover: Prover) -> None:
        self.prover, self.machine = prover, prover.machine
        self.verdict: Verdict = "unknown"
        self.opens: dict[Lead, bool] = {}
        self.followable: dict[Lead, bool] = {}
        self.readable: dict[int, bool] = {}
        self.in_a_solution: dict[Lead, bool] = {}
        self.wants_more = False
        """Set by a check whose finding stands, but could say more with more proving."""
        self._offered: dict[int, list[Lead]] = defaultdict(list)
        self._leads_to: dict[int, list[Lead]] = defaultdict(list)
        for lead in self.machine.leads:
            self._offered[lead.origin].append(lead)
            self._leads_to[lead.target].append(lead)

    @property
    def is_whole(self) -> bool:
        cards, leads = len(self.machine.cards), len(self.machine.leads)
        settled = len(self.readable), len(self.opens), len(self.followable)
        return self.verdict != "unknown" and settled == (cards, leads, leads)

    def may_be_read(self, card: int) -> bool:
        return self.readable.get(card, True)

    def extend(self, prover: Prover) -> None:
        """Settles what this prover can, and leaves the checks to ask it for the rest."""
        self.prover, self.wants_more, machine = prover, False, self.machine
        prover.deadline.progress("Proving that the case can be solved")
        with suppress(OutOfTime):
            self.verdict = "solvable" if not machine.required or prover.find(Goal(machine.solution)) else "unsolvable"
            prover.deadline.settled = self.verdict
        if not self.readable:
            self._learn_from(self.prover.idle_play)
        finale = finale_cards(machine)
        # The nearest first: once one is ruled out, so are those behind it.
        in_reach = prover.nearest_first
        for card in (*in_reach, *sorted(set(range(len(machine.cards))).difference(finale, in_reach))):
            self._settle_card(card)
        for done, lead in enumerate(machine.leads):
            is_put_off = prover.is_brief and lead.origin not in self.readable
            if not is_put_off and (lead not in self.followable or lead not in self.opens):
                prover.deadline.progress(f"Proving leads: {done:,} of {len(machine.leads):,}")
                self._settle(lead)
        self._settle_endings(finale)

    def find_traps(self) -> None:
        """Settles, for the leads that can be followed, whether a solving play does."""
        prover, leads = self.prover, self.machine.leads
        if prover.is_monotone and not prover.is_cheap:
            with suppress(OutOfTime):
                self._find_traps_by_card()
        for done, lead in enumerate(leads):
            if self.followable.get(lead) and lead not in self.in_a_solution and not prover.deadline.has_passed:
                prover.deadline.progress(f"Looking for traps: lead {done + 1:,} of {len(leads):,}")
                try:
                    found = prover.find(Goal(self.machine.solution, follows=lead), remember=False)
                except OutOfTime:
                    if prover.is_monotone:
                        return  # A solver will be needed, and it settles many at once.
                    continue
                self.in_a_solution |= dict.fromkeys(found.leads, True) if found else {lead: False}

    def _find_traps_by_card(self) -> None:
        """One proof can show that no solving play reads any of many cards, and so follows no lead from or to them."""
        leads = [lead for lead in self.machine.leads if self.followable.get(lead) and lead not in self.in_a_solution]
        unread = {card for lead in leads for card in (lead.origin, lead.target)}
        while unread:
            self.prover.deadline.progress(f"Looking for traps: {len(unread):,} cards to go")
            reads_one = AtLeast(1, tuple(map(Flag, sorted(unread))))
            if (found := self.prover.find(Goal(all_of((self.machine.solution, reads_one))), remember=False)) is None:
                break
            self.in_a_solution |= dict.fromkeys(found.leads, True)
            unread = {card for card in unread if not found.end.has_read(card)}
        self.in_a_solution |= {lead: False for lead in leads if lead.origin in unread or lead.target in unread}

    def _settle_card(self, card: int) -> None:
        """Its leads come first, so that a hard one is put to a solver once, and not again for each card behind it."""
        for lead in () if self.prover.is_cheap else self._leads_to[card]:
            if card not in self.readable and self.readable.get(lead.origin):
                self._settle(lead)
        if card not in self.readable:
            way = self.prover.way_to(card) if self.prover.is_brief else ()
            if all(lead in self.followable for lead in way):
                self._ask(self.readable, card, Goal(Flag(card)))

    def _settle(self, lead: Lead) -> None:
        if not self.may_be_read(lead.origin):
            self.opens[lead] = False
        if lead not in self.opens:
            self._ask(self.opens, lead, Goal(lead.open))
        if self.opens.get(lead) is False:
            self.followable[lead] = False
        if lead in self.opens and lead not in self.followable:
            self._ask(self.followable, lead, Goal(lead.legal))

    def _ask(self, settled: dict[Key, bool], key: Key, goal: Goal) -> None:
        with suppress(OutOfTime):
            found = self.prover.find(goal, remember=False)
            settled[key] = found is not None
            if found:
                self._learn_from(found.turns)

    def _settle_endings(self, finale: Sequence[int]) -> None:
        """A play that is found for one card settles all of its ending."""
        prover, machine = self.prover, self.machine
        self.readable |= dict.fromkeys(play.every_ending(machine, prover.first.after), True)
        for card in finale:
            if card not in self.readable and not prover.deadline.has_passed:
                with suppress(OutOfTime):
                    found = prover.find(Goal(ending_with(machine, card)), remember=False)
                    read = play.every_ending(machine, found.end) if found else (card,)
                    self.readable |= dict.fromkeys(read, found is not None)

    def _learn_from(self, turns: Sequence[Turn]) -> None:
        """Goes on from a play along every lead that is not settled yet, the earliest first. That settles most."""
        steering, tickets = self.prover.steering, count()
        queue: list[tuple[int, int, State, Lead]] = []

        def offer(cards: Sequence[int], state: State) -> None:
            for card in cards:
                self.readable[card] = True
                self._offered[card] = [lead for lead in self._offered[card] if lead not in self.followable]
                for lead in self._offered[card]:
                    done = state.now + _spaces_until_open(state, lead) + lead.cost
                    heapq.heappush(queue, (done, next(tickets), state, lead))

        for turn in turns:
            offer(turn.read, turn.after)
        offer([card for turn in turns[:-1] for card in turn.read], turns[-1].after)
        while queue and not self.prover.deadline.has_passed:
            *_, state, lead = heapq.heappop(queue)
            if lead not in self.opens and lead.open.holds(state):
                self.opens[lead] = True
            if lead in self.followable:
                continue
            state = self._waited_for(state, lead)
            if (way := steering.approach(state, lead)) is not None:
                self.opens[lead] = self.followable[lead] = True
                for turn in self._onward(way[-1].after if way else state, lead):
                    offer(turn.read, turn.after)

    def _waited_for(self, state: State, lead: Lead) -> State:
        """Skips to where a lead's window opens, if events bring the same cards in every play and do nothing else."""
        spaces = _spaces_until_open(state, lead)
        if spaces < 1 or self.machine.counters or not self.prover.is_monotone:
            return state
        idle = self.prover.idle_play[state.now + spaces - self.prover.first.after.now].after
        return idle._replace(flags=idle.flags | state.flags)

    def _onward(self, state: State, lead: Lead) -> list[Turn]:
        """The turn that follows a lead, and those that wait for what has been laid."""
        turns, wait = [play.take(self.machine, state, lead)], self.machine.wait
        while wait and turns[-1].after.laid and play.is_legal(turns[-1].after, wait):
            turns.append(play.take(self.machine, turns[-1].after, wait))
        return turns


def _spaces_until_open(state: State, lead: Lead) -> int:
    """-1 if its window has closed for good."""
    ahead = lead.sieve.spaces >> state.now
    return (ahead & -ahead).bit_length() - 1
