"""The fastest plays that diagrams and the report show."""

from contextlib import suppress

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.core.needs import Need
from casewright.games.investigation.core.plot import Plot
from casewright.games.investigation.core.prover import Goal, Play, Prover


class Routes:
    """Asks the prover once for each need, and outlives its deadline."""

    def __init__(self, plot: Plot, deadline: Deadline) -> None:
        self._prover, self._deadline = Prover(plot, deadline), deadline
        self._settled: dict[Need, Play | None] = {}

    def fastest(self, need: Need) -> Play | None:
        """None if no play gathers it, or if time ran out."""
        if need not in self._settled and not self._deadline.has_passed:
            with suppress(OutOfTime):
                self._settled[need] = self._prover.fastest(Goal(need))
        return self._settled.get(need)

    def is_settled(self, need: Need) -> bool:
        self.fastest(need)
        return need in self._settled
