"""The fastest plays that diagrams and the report show."""

from contextlib import suppress

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Condition
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal, Prover


class FastestPlays:
    """Asks the prover once for each condition, and outlives its deadline."""

    def __init__(self, case: Compiled, deadline: Deadline) -> None:
        self._case, self._prover, self._deadline = case, Prover(case.machine, deadline), deadline
        self._settled: dict[Condition, Play | None] = {}

    def to(self, condition: Condition) -> Play | None:
        """None if no play meets it, or if time ran out."""
        if condition not in self._settled and not self._deadline.has_passed:
            with suppress(OutOfTime), self._case.within(self._deadline):
                self._settled[condition] = self._prover.fastest(Goal(condition))
        return self._settled.get(condition)

    def is_settled(self, condition: Condition) -> bool:
        self.to(condition)
        return condition in self._settled
