"""The three steps, and what they learn from one task for the next."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Flag, auto

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.core.plot import Lead
from casewright.games.investigation.core.prover import witness
from casewright.games.investigation.core.prover.bounds import Bound, bound
from casewright.games.investigation.core.prover.checkpoints import Checkpoint
from casewright.games.investigation.core.prover.goals import Play
from casewright.games.investigation.core.prover.selection import Selection
from casewright.games.investigation.core.prover.solving import Outcome, Wish
from casewright.games.investigation.core.prover.tasks import Task

_MOST_HINTS = 3
_MOST_CHECKPOINTS = 8


class Step(Flag):
    BOUND = auto()
    WITNESS = auto()
    FLOW = auto()
    EXACT = auto()
    CHEAP = BOUND | WITNESS
    ALL = CHEAP | FLOW | EXACT


class Unsettled(OutOfTime):
    """No step that was allowed has settled the goal. Like running out of time, it means `unknown`."""


@dataclass(frozen=True)
class Judge:
    """Turns an order of leads into a play by the rules, if it is one, and says what that is worth. Less is better."""

    replay: Callable[[list[Lead]], Play | None]
    objective: Callable[[Play], int]


class Steps:
    def __init__(self, deadline: Deadline, allowed: Step) -> None:
        self.deadline, self.allowed = deadline, allowed
        # Leads that a solver has chosen together, and the spaces that were crowded, often serve the next task too.
        self._hints: deque[frozenset[int]] = deque(maxlen=_MOST_HINTS)
        self._checkpoints: deque[Checkpoint] = deque(maxlen=_MOST_CHECKPOINTS)

    def bound(self, task: Task) -> Bound | None:
        self.deadline.enforce()
        return bound(task, self.deadline) if Step.BOUND in self.allowed else Bound(task, task.now, {})

    def witness(self, bounded: Bound, judge: Judge) -> Play | None:
        if Step.WITNESS not in self.allowed:
            return None
        guesses = witness.guesses(bounded.task, bounded.unpaid, list(self._hints), self.deadline)
        return next(filter(None, map(judge.replay, guesses)), None)

    def solve(self, bounded: Bound, judge: Judge, wish: Wish) -> Iterator[Play]:
        """Ever better plays from the solvers, until no better one is left."""
        solvers = [
            solver for step, solver in ((Step.FLOW, self._flow), (Step.EXACT, self._exact)) if step in self.allowed
        ]
        if not solvers:
            raise Unsettled
        selection = Selection(bounded.task, bounded.finish, self.deadline)
        for solver in solvers:
            self.deadline.enforce()
            outcome, most = solver(selection, wish), wish.most
            found = None if outcome.order is None else judge.replay(outcome.order)
            if found and judge.objective(found) <= most:
                self._hints.appendleft(frozenset(lead.index for lead in found.leads))
                yield found
                most = judge.objective(found) - 1
            wish = Wish(max(wish.least, outcome.least), most, wish.any_will_do)
            if wish.least > wish.most:
                return
        # Here too ends a solver's play that failed its replay: that is no proof of anything.
        raise Unsettled

    def _flow(self, selection: Selection, wish: Wish) -> Outcome:
        from casewright.games.investigation.core.prover.flow import best_selection

        return best_selection(selection, wish, self._checkpoints, self.deadline)

    def _exact(self, selection: Selection, wish: Wish) -> Outcome:
        from casewright.games.investigation.core.prover.exact import best_schedule

        return best_schedule(selection, wish, self.deadline)
