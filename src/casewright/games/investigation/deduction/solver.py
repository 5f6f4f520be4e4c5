"""The SAT solver, which is loaded only when a question is put to it."""

import weakref
from collections.abc import Iterable, Mapping, Sequence

from casewright.games.deadline import Deadline
from casewright.games.investigation.deduction.encoding import Encoding
from casewright.games.investigation.deduction.terms import Term

# Between two looks at the clock and at Ctrl-C. Counting conflicts, and not seconds, keeps every run the same.
_CONFLICTS = 2_000


class Model:
    def __init__(self, literals: list[int], encoding: Encoding) -> None:
        self.literals, self._encoding = literals, encoding

    def holds(self, literal: int) -> bool:
        return self.literals[abs(literal) - 1] == literal

    def value(self, term: Term) -> int:
        return next(option for option, literal in enumerate(self._encoding.terms[term]) if self.holds(literal))


class Solver(Encoding):
    def __init__(self, deadline: Deadline) -> None:
        from pysat.solvers import Glucose4

        super().__init__(deadline)
        self._solver = Glucose4()
        # Left to itself it may be freed so late in Python's exit that it prints a traceback.
        weakref.finalize(self, self._solver.delete)

    def fits(self, assumptions: Sequence[int], preferred: Iterable[int] = ()) -> bool:
        """Whether some world makes all the assumptions hold. The search tries the `preferred` literals first."""
        self._solver.append_formula(self.clauses)
        self.clauses.clear()
        self._solver.set_phases(list(preferred))
        while True:
            self.deadline.enforce()
            self._solver.conf_budget(_CONFLICTS)
            # `expect_interrupt` leaves Ctrl-C to Python.
            outcome: bool | None = self._solver.solve_limited(assumptions, expect_interrupt=True)
            if outcome is not None:
                return outcome

    def model(self) -> Model:
        """The world that `fits` has just found."""
        return Model(self._solver.get_model(), self)

    def core(self) -> set[int]:
        """After `fits` has found none, assumptions that are enough to leave none."""
        return set(self._solver.get_core() or ())

    def values(self, assumptions: Sequence[int], seen: Mapping[Term, set[int]]) -> dict[Term, set[int]]:
        """For each term, the options that are `seen` already and all others that the assumptions allow."""
        values = {term: set(options) for term, options in seen.items()}
        literals = {term: self.options(term) for term in values}
        while unseen := [each for term in values for at, each in enumerate(literals[term]) if at not in values[term]]:
            if not self.fits([*assumptions, self.any_of(unseen)], unseen):
                break
            model = self.model()
            for term, options in values.items():
                options.add(model.value(term))
        return values

    def needed(self, fixed: Sequence[int], optional: Sequence[int]) -> list[int] | None:
        """Just as much of `optional` as it takes to leave no world, together with `fixed`.

        The first are the first to be spared. None if all of them are not enough.
        """
        if self.fits([*fixed, *reversed(optional)]):
            return None
        core = self.core()
        untried = dict.fromkeys(optional)
        needed: list[int] = []
        for literal in list(untried):
            del untried[literal]
            if literal not in core:
                continue
            if self.fits([*fixed, *needed, *reversed(untried)]):
                needed.append(literal)
            else:
                core = self.core()
        return needed
