"""The fastest play to each thing that a diagram or the report shows."""

from collections.abc import Iterable
from contextlib import suppress

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.remembering import faster_solutions
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Condition
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal, Prover


class FastestPlays:
    """Asks the prover once for each condition, and outlives its deadline."""

    def __init__(self, case: Compiled, deadline: Deadline) -> None:
        self._case, self._prover, self._deadline = case, Prover(case.machine, deadline), deadline
        self._settled: dict[Condition, Play | None] = {}
        self._best: dict[Condition, Play] = {}

    def prepare(self, conditions: Iterable[Condition]) -> None:
        """Settles all that needs no solver, so that one hard condition cannot leave the easy ones without time."""
        cheap = self._prover.cheaply()
        for condition in conditions:
            self._ask(cheap, condition)

    def to(self, condition: Condition) -> Play | None:
        """None if no play meets it, or if time ran out."""
        self._ask(self._prover, condition)
        return self._settled.get(condition)

    def best_known(self, condition: Condition) -> Play | None:
        """The fastest or, if time ran out, the fastest that was found."""
        return self.to(condition) or self._best.get(condition)

    def is_settled(self, condition: Condition) -> bool:
        self.to(condition)
        return condition in self._settled

    def _ask(self, prover: Prover, condition: Condition) -> None:
        if condition in self._settled or self._deadline.has_passed:
            return
        with suppress(OutOfTime), self._case.within(self._deadline):
            plays = prover.better_plays(Goal(condition, aim="fastest"))
            if condition is self._case.machine.solution:
                plays = faster_solutions(self._case, self._deadline)
            for play in plays:
                self._best[condition] = min(play, self._best.get(condition, play), key=lambda each: each.finish)
            self._settled[condition] = self._best.get(condition)
