"""Statements as clauses, and the incremental SAT solver, which is loaded only when a question is put to it.

Each term has a literal for each option, and each clue one that holds where its fact does. So "these clues settle the
question" is one refutation.
"""

import weakref
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from casewright.games.deadline import Deadline
from casewright.games.investigation.deduction.statements import (
    Compare,
    Distinct,
    SameName,
    Statement,
    Term,
    Testimony,
    Unknown,
)
from casewright.games.investigation.syntax.expressions import Implication, Negation, Series, Tally, bounds

TRUE = 1
FALSE = -TRUE
_MOST_PAIRWISE = 12
# Between two looks at the clock and at Ctrl-C. Counting conflicts, and not seconds, keeps every run the same.
_CONFLICTS = 2_000


class Encoding:
    """A Tseitin encoding. Only what is asked for is encoded, so that reasoning about one statement stays small."""

    def __init__(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self.clauses: list[list[int]] = [[TRUE]]
        self.variables = 1
        self.terms: dict[Term, list[int]] = {}
        self._statements: dict[Statement, int] = {}
        self._gates: dict[tuple[int, ...], int] = {}

    def options(self, term: Term) -> list[int]:
        """Exactly one of these literals holds."""
        if term not in self.terms:
            literals = [self._variable() for _ in term.options]
            self.clauses.append(literals)
            self._at_most_one(literals, TRUE)
            if term.picker:
                for picked, member in zip(self.options(term.picker), term.picks, strict=True):
                    for mine, theirs in zip(literals, self.options(term.unknown.slots[member]), strict=True):
                        self.clauses += [[-picked, -theirs, mine], [-picked, theirs, -mine]]
            self.terms[term] = literals
        return self.terms[term]

    def has(self, term: Term, option: int) -> int:
        return self.options(term)[option]

    def literal(self, statement: Statement) -> int:
        """Holds just when the statement does. That of a `Distinct` only implies it, for none is ever denied."""
        if statement not in self._statements:
            self.deadline.enforce()
            self._statements[statement] = self._encoded(statement)
        return self._statements[statement]

    def all_of(self, literals: Iterable[int]) -> int:
        parts = tuple(sorted(set(literals) - {TRUE}))
        if FALSE in parts:
            return FALSE
        if len(parts) < 2:
            return parts[0] if parts else TRUE
        if parts not in self._gates:
            gate = self._gates[parts] = self._variable()
            self.clauses += [[-gate, part] for part in parts]
            self.clauses.append([gate, *(-part for part in parts)])
        return self._gates[parts]

    def any_of(self, literals: Iterable[int]) -> int:
        return -self.all_of(-literal for literal in literals)

    def _encoded(self, statement: Statement) -> int:
        match statement:
            case Compare():
                return self._comparison(statement)
            case Negation(part):
                return -self.literal(part)
            case Implication(premise, conclusion):
                return self.any_of([-self.literal(premise), self.literal(conclusion)])
            case Series(parts=parts) | Tally(parts=parts):
                literals = [self.literal(part) for part in parts]
                least, most = bounds(statement)
                return self.all_of([self._at_least(least, literals), -self._at_least(most + 1, literals)])
            case Testimony(_, says, may_lie, must_lie):
                is_true, is_liar = self.literal(says), self.literal(may_lie)
                if must_lie:
                    return self.all_of([self.any_of([is_liar, is_true]), -self.all_of([is_liar, is_true])])
                return self.any_of([is_liar, is_true])
            case Distinct(unknown):
                return self._distinct(unknown)
            case SameName():
                return TRUE if statement.is_same else FALSE

    def _comparison(self, comparison: Compare) -> int:
        left = self.options(comparison.left)
        if isinstance(comparison.right, int):
            return self._among(left, [comparison.accepts(mine, comparison.right) for mine in range(len(left))])
        right = self.options(comparison.right)
        table = [[comparison.accepts(mine, theirs) for theirs in range(len(right))] for mine in range(len(left))]
        result = self._variable()
        # One side would define it. With both, what is known of either side reaches the other at once.
        clauses: list[tuple[int, ...]] = []
        for own, other, rows in ((left, right, table), (right, left, list(zip(*table, strict=True)))):
            for literal, row in zip(own, rows, strict=True):
                fits = self._among(other, row)
                clauses += [(*sorted((-literal, -fits)), result), (*sorted((-literal, fits)), -result)]
        self.clauses += map(list, dict.fromkeys(clauses))
        return result

    def _among(self, options: list[int], allowed: Sequence[bool]) -> int:
        inside = [literal for literal, is_allowed in zip(options, allowed, strict=True) if is_allowed]
        outside = [literal for literal, is_allowed in zip(options, allowed, strict=True) if not is_allowed]
        return self.any_of(inside) if len(inside) <= len(outside) else -self.any_of(outside)

    def _at_least(self, number: int, literals: list[int]) -> int:
        if number <= 0:
            return TRUE
        if number == 1:
            return self.any_of(literals)
        if 2 * number > len(literals) + 1:
            return -self._at_least(len(literals) - number + 1, [-literal for literal in literals])
        # A sequential counter.
        reached = [TRUE] + [FALSE] * number
        for literal in literals:
            self.deadline.enforce()
            for count in range(number, 0, -1):
                reached[count] = self.any_of([reached[count], self.all_of([reached[count - 1], literal])])
        return reached[number]

    def _distinct(self, unknown: Unknown) -> int:
        selector = self._variable()
        for holders in zip(*map(self.options, unknown.slots), strict=True):
            self._at_most_one(holders, selector)
            # It follows, but only by counting, which a solver is poor at.
            if len(unknown.members) == len(unknown.options):
                self.clauses.append([-selector, *holders])
        return selector

    def _at_most_one(self, literals: Sequence[int], selector: int) -> None:
        guard = [] if selector == TRUE else [-selector]
        if len(literals) <= _MOST_PAIRWISE:
            self.clauses += [[*guard, -first, -second] for first, second in combinations(literals, 2)]
            return
        earlier = literals[0]
        for literal in literals[1:]:
            self.clauses.append([*guard, -earlier, -literal])
            earlier = self.any_of([earlier, literal])

    def _variable(self) -> int:
        self.variables += 1
        return self.variables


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
        # Each repeat opens a decision level, and Glucose writes past the end of a table with one entry a variable.
        assumptions = list(dict.fromkeys(assumptions))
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
        """An unsat core of the assumptions for which `fits` has just found no world."""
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

    def minimal_core(self, fixed: Sequence[int], optional: Sequence[int]) -> list[int] | None:
        """A minimal subset of `optional` that is unsatisfiable together with `fixed`, or None if there is none.

        It is found by deletion, and the first literals are the first to be dropped.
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
