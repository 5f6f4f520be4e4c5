"""One or a few statements, and what they rule out once other options have been."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from casewright.games.deadline import Deadline
from casewright.games.investigation.deduction.solver import Solver
from casewright.games.investigation.deduction.statements import Statement, difficulty, terms_of
from casewright.games.investigation.deduction.terms import Term


@dataclass(frozen=True)
class Premise:
    statement: Statement
    clue: str | None = None
    """None for what players know from the start."""


class Choice(NamedTuple):
    """That a term has the option at this position."""

    term: Term
    option: int


class Argument:
    """Each has a small solver of its own, which knows its premises and nothing else. So what it finds follows."""

    def __init__(self, premises: Sequence[Premise], deadline: Deadline, picked: Iterable[Term] = ()) -> None:
        self.premises, self._deadline = tuple(premises), deadline
        picked = list(picked)
        named = [*(term for premise in premises for term in terms_of(premise.statement)), *picked]
        self.terms = dict.fromkeys([*(slot for term in named for slot in term.slots()), *picked])
        """Those that it may tell something about: the slots that it depends on, and the `picked` terms."""
        self.difficulty = sum(difficulty(premise.statement) for premise in premises)

    def rules_out(self, out: Iterable[Choice]) -> list[Choice] | None:
        """What else is impossible, given that `out` is. None if nothing is possible."""
        known = self._bearing(out)
        assumed = [*self._premises, *(-self._literal(choice) for choice in known)]
        if not self._solver.fits(assumed):
            return None
        model = self._solver.model()
        seen = {term: {model.value(term)} for term in self.terms}
        for term, option in known:
            seen[term].add(option)
        left: Mapping[Term, set[int]] = self._solver.values(assumed, seen)
        return [Choice(term, at) for term in self.terms for at in range(len(term.options)) if at not in left[term]]

    def support(self, claims: Sequence[Choice], out: Iterable[Choice]) -> list[Choice] | None:
        """Just as much of `out` as it takes to rule out the claims or, without any, to leave nothing possible.

        The first are the first to be spared. None if all of `out` is not enough.
        """
        fixed = list(self._premises)
        if claims:
            fixed.append(self._solver.any_of(map(self._literal, claims)))
        choices = {-self._literal(choice): choice for choice in self._bearing(out)}
        needed = self._solver.needed(fixed, list(choices))
        return None if needed is None else [choices[literal] for literal in needed]

    def _bearing(self, choices: Iterable[Choice]) -> list[Choice]:
        return [choice for choice in choices if choice.term in self.terms]

    def _literal(self, choice: Choice) -> int:
        return self._solver.options(choice.term)[choice.option]

    @cached_property
    def _solver(self) -> Solver:
        solver = Solver(self._deadline)
        for term in self.terms:
            solver.options(term)
        return solver

    @cached_property
    def _premises(self) -> list[int]:
        return [self._solver.literal(premise.statement) for premise in self.premises]


@dataclass(frozen=True)
class Link:
    argument: Argument
    claims: tuple[Choice, ...]
    """What it rules out. With none, it shows that nothing is possible."""
