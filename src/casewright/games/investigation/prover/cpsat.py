"""A CP-SAT model over plain integers, in which what is already known to be true or false is folded away.

It is written in the solver's text format, since importing its Python modelling layer takes longer than most proofs.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple, TypeAlias

from casewright.games.deadline import Deadline, OutOfTime

Literal: TypeAlias = int
"""The index of a variable that is 0 or 1, or `~index` for its opposite."""
Terms: TypeAlias = Iterable[tuple[int, int]]
"""Variables or literals, with their weights."""

TRUE, FALSE = 0, ~0
_FAR = 1 << 50
# Parallel search would give another play from run to run. Most of presolving costs more than it saves.
_SETTINGS = """num_workers: 1 catch_sigint_signal: false
cp_model_probing_level: 0 symmetry_level: 0 max_presolve_iterations: 1
max_size_to_create_precedence_literals_in_disjunctive: 0"""


class Affine(NamedTuple):
    """`factor` times a variable, plus `offset`."""

    variable: int
    factor: int = 1
    offset: int = 0

    def plus(self, amount: int) -> "Affine":
        return Affine(self.variable, self.factor, self.offset + amount)

    def times(self, factor: int) -> "Affine":
        return Affine(self.variable, self.factor * factor, self.offset * factor)

    def __str__(self) -> str:
        return f"{{vars:{self.variable} coeffs:{self.factor} offset:{self.offset}}}"


def constant(value: int) -> Affine:
    return Affine(TRUE, 0, value)


@dataclass(frozen=True)
class Solution:
    values: Sequence[int]
    is_best: bool

    def holds(self, literal: Literal) -> bool:
        return bool(self.values[literal]) if literal >= 0 else not self.values[~literal]

    def value(self, amount: Affine) -> int:
        return self.values[amount.variable] * amount.factor + amount.offset


class Model:
    """Building it, like solving it, raises `OutOfTime` once the deadline has passed."""

    def __init__(self, deadline: Deadline, settings: str = "") -> None:
        self._deadline, self._settings = deadline, settings
        self._variables: list[str] = []
        self._bounds: list[tuple[int, int]] = []
        self._constraints: list[str] = []
        self._objective = self._hint = ""
        self._gates: dict[object, Literal] = {}
        self.integer(1, 1)

    @property
    def size(self) -> int:
        return len(self._constraints)

    def integer(self, *domain: int) -> int:
        """`domain` holds the first and the last value of each range."""
        self._variables.append(f"variables{{domain:{list(domain)}}}")
        self._bounds.append((domain[0], domain[-1]))
        return len(self._bounds) - 1

    def boolean(self) -> Literal:
        return self.integer(0, 1)

    def bounds(self, amount: Affine) -> tuple[int, int]:
        variable, factor, offset = amount
        low, high = self._bounds[variable][:: -1 if factor < 0 else 1]
        return low * factor + offset, high * factor + offset

    def add(self, constraint: str, when: Iterable[Literal] = ()) -> int:
        """Adds a constraint in the text format, which holds if all of `when` do. Gives its index."""
        self._deadline.enforce()
        conditions = [literal for literal in when if literal != TRUE]
        if FALSE not in conditions:
            self._constraints.append(f"constraints{{enforcement_literal:{conditions} {constraint}}}")
        return len(self._constraints) - 1

    def some(self, literals: Iterable[Literal], when: Iterable[Literal] = ()) -> None:
        """At least one of the literals holds."""
        clause = [each for each in (*literals, *(~condition for condition in when)) if each != FALSE]
        if TRUE not in clause:
            self.add(f"bool_or{{literals:{clause}}}")

    def between(self, terms: Terms, low: int = -_FAR, high: int = _FAR, when: Iterable[Literal] = ()) -> None:
        weights, offset = _collected(terms)
        domain = [max(low - offset, -_FAR), min(high - offset, _FAR)]
        if not weights or low > high:
            self.some([TRUE if domain[0] <= 0 <= domain[1] and not weights else FALSE], when)
        else:
            self.add(f"linear{{vars:{list(weights)} coeffs:{list(weights.values())} domain:{domain}}}", when)

    def in_order(self, first: Affine, second: Affine, when: Iterable[Literal] = ()) -> None:
        """`first` is at most `second`. It is the commonest constraint, and the bounds often decide it."""
        (least, most), (low, high) = self.bounds(first), self.bounds(second)
        if least > high:
            self.some([], when)
        elif most > low and first.variable != second.variable and first.factor and second.factor:
            terms = f"vars:[{first.variable},{second.variable}] coeffs:[{first.factor},{-second.factor}]"
            self.add(f"linear{{{terms} domain:[{-_FAR},{second.offset - first.offset}]}}", when)
        elif most > low:
            self.between(_difference(first, second), high=0, when=when)

    def equal(self, one: Affine, other: Affine, when: Iterable[Literal] = ()) -> None:
        self.between(_difference(one, other), 0, 0, when)

    def all_of(self, literals: Iterable[Literal]) -> Literal:
        parts = tuple(sorted(set(literals) - {TRUE}))
        if FALSE in parts or len(parts) < 2:
            return FALSE if FALSE in parts else parts[0] if parts else TRUE
        if parts not in self._gates:
            gate = self._gates[parts] = self.boolean()
            self.add(f"bool_and{{literals:{list(parts)}}}", [gate])
            self.some([gate], parts)
        return self._gates[parts]

    def any_of(self, literals: Iterable[Literal]) -> Literal:
        return ~self.all_of(~literal for literal in literals)

    def is_at_most(self, terms: Terms, most: int) -> Literal:
        """A literal that holds just if the sum is at most this."""
        weights, offset = _collected(terms)
        least = greatest = offset
        for variable, weight in weights.items():
            low, high = self._bounds[variable][:: -1 if weight < 0 else 1]
            least, greatest = least + low * weight, greatest + high * weight
        if greatest <= most or least > most:
            return TRUE if greatest <= most else FALSE
        key = frozenset(weights.items()), most - offset
        if key not in self._gates:
            gate = self._gates[key] = self.boolean()
            self.between(weights.items(), high=most - offset, when=[gate])
            self.between(weights.items(), low=most - offset + 1, when=[~gate])
        return self._gates[key]

    def is_in_order(self, first: Affine, second: Affine) -> Literal:
        return self.is_at_most(_difference(first, second), 0)

    def interval(self, start: Affine, size: Affine, end: Affine, when: Literal) -> int:
        return self.add(f"interval{{start{start} size{size} end{end}}}", [when])

    def no_overlap(self, intervals: list[int]) -> None:
        self.add(f"no_overlap{{intervals:{intervals}}}")

    def minimise(self, terms: Terms) -> None:
        weights, _ = _collected(terms)
        self._objective = f"objective{{vars:{list(weights)} coeffs:{list(weights.values())}}}"

    def prefer_false(self, literals: list[int]) -> None:
        """The search begins by making these variables false, in this order, as far as it can."""
        self._hint = f"solution_hint{{vars:{literals} values:{[0] * len(literals)}}}"

    def solve(self, effort: float = inf, *, takes_first: bool = False) -> Solution | None:
        """None if there is no solution. If time runs out, it is the best that was found, or `OutOfTime`.

        `effort` is a limit in the solver's own measure of work, so that the result does not depend on the machine.
        """
        from ortools.sat.python import cp_model_helper as sat

        problem, settings, solver = sat.CpModelProto(), sat.SatParameters(), sat.SolveWrapper()
        is_read = problem.parse_text_format(
            "".join([*self._variables, *self._constraints, self._objective, self._hint])
        )
        assert is_read
        settings.parse_text_format(f"{_SETTINGS} {self._settings}")
        settings.max_time_in_seconds, settings.max_deterministic_time = self._deadline.remaining, effort
        settings.stop_after_first_solution = takes_first
        solver.set_parameters(settings)
        response = self._deadline.run(lambda: solver.solve(problem), solver.stop_search)  # type: ignore[no-untyped-call]
        if response.status == sat.INFEASIBLE:
            return None
        if response.status not in (sat.OPTIMAL, sat.FEASIBLE):
            assert response.status != sat.MODEL_INVALID, response.solution_info
            raise OutOfTime
        return Solution(list(response.solution), bool(self._objective) and response.status == sat.OPTIMAL)


def terms_of(amount: Affine) -> list[tuple[int, int]]:
    return [(amount.variable, amount.factor), (TRUE, amount.offset)]


def _difference(one: Affine, other: Affine) -> Terms:
    return (one.variable, one.factor), (other.variable, -other.factor), (TRUE, one.offset - other.offset)


def _collected(terms: Terms) -> tuple[dict[int, int], int]:
    """The weight of each variable, and the constant."""
    weights: dict[int, int] = {}
    for variable, weight in terms:
        if variable < 0:
            weights[TRUE] = weights.get(TRUE, 0) + weight
            variable, weight = ~variable, -weight
        weights[variable] = weights.get(variable, 0) + weight
    offset = weights.pop(TRUE, 0)
    return {variable: weight for variable, weight in weights.items() if weight}, offset
