"""The relaxed machine as seen from one state, with what has been worked out about it."""

from collections import deque
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.conditions import Condition, Flag, State
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.prover.goals import Goal
from casewright.games.investigation.prover.relaxed.bounds import Bound, Dominators, bound
from casewright.games.investigation.prover.relaxed.checkpoints import Checkpoint
from casewright.games.investigation.prover.relaxed.loosening import Loosening
from casewright.games.investigation.prover.relaxed.needs import ALWAYS, NEVER, holds
from casewright.games.investigation.prover.relaxed.routes import Routes, routes
from casewright.games.investigation.prover.relaxed.tasks import Demand, Task, task_for

_MOST_HINTS = 3
_MOST_CHECKPOINTS = 8


@dataclass
class Memory:
    """Leads that a solver has chosen together, and the spaces that were crowded, often serve the next task too."""

    hints: deque[frozenset[str]] = field(default_factory=lambda: deque(maxlen=_MOST_HINTS))
    checkpoints: deque[Checkpoint] = field(default_factory=lambda: deque(maxlen=_MOST_CHECKPOINTS))


class Relaxation:
    def __init__(self, machine: Machine, state: State, deadline: Deadline) -> None:
        self.machine, self.state, self.deadline, self.memory = machine, state, deadline, Memory()
        loosening = Loosening(machine, state)
        self.whole = Task(state.now, machine.clock.last, ALWAYS, list(loosening.ways()))
        self.is_exact = machine.ended is None and all(way.is_exact for way in self.whole.ways)
        self._may_be_laid = {index for index, card in enumerate(machine.cards) if card.laid is not None}
        self.is_about_cards_alone = loosening.is_about_cards_alone
        # One goal goes through several engines in a row.
        self.demand = lru_cache(maxsize=4)(loosening.demand)
        self.bounded = lru_cache(maxsize=4)(self._bounded)

    @cached_property
    def is_about_minutes_alone(self) -> bool:
        """Whether each way needs nothing but its source, and is open for as long as there is time for it."""
        whole = self.whole
        return self.is_exact and all(
            way.needs in (way.source, ALWAYS) and way.opens <= whole.now and way.closes + max(way.cost, 1) >= whole.by
            for way in whole.ways
        )

    @cached_property
    def earliest(self) -> Routes:
        return routes(self.whole)

    def rule_out(self, test: Condition) -> None:
        """Takes note that a card is never read or a lead never open. What lies behind it is then plain to see."""
        # A lead that lays its card can still be followed, though the card never comes.
        card = test.index if isinstance(test, Flag) and test.index not in self._may_be_laid else None
        ways = [way for way in self.whole.ways if way.card != card and not (way.lead and way.lead.open is test)]
        if len(ways) < len(self.whole.ways):
            self.whole = replace(self.whole, ways=ways)
            self.bounded.cache_clear()
            for outdated in ("earliest", "_dominators"):
                vars(self).pop(outdated, None)

    def earliest_space(self, condition: Condition) -> int | None:
        return self._soonest(self.demand(Goal(condition)))

    def is_hopeless(self, demand: Demand) -> bool:
        """Whether it cannot be had in time even side by side, or every route to it passes what it must lack."""
        if self._soonest(demand) is None:
            return True
        return demand.lacks != NEVER and holds(demand.lacks, self._dominators.of(demand.need))

    def _soonest(self, demand: Demand) -> int | None:
        cards = self.earliest.choose(demand.need)
        soonest = None if cards is None else max(self.earliest.time_of(cards), demand.after)
        return None if soonest is None or soonest > demand.by else soonest

    def _bounded(self, demand: Demand, unread: frozenset[int]) -> Bound | None:
        """The task of meeting a demand without reading some cards. None if that is impossible."""
        self.deadline.enforce()
        task = task_for(self.whole, demand, sorted(unread), token=len(self.machine.flags))
        return bound(task, self.deadline) if task else None

    @cached_property
    def _dominators(self) -> Dominators:
        return Dominators(self.whole, self.earliest, self.deadline)
