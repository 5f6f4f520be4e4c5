"""Which clues settle which question.

Every answer is defined by the statements alone, never by what the solver happened to find, so it does not depend on
what was asked before.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from casewright.games.deadline import DEFAULT_SECONDS, Deadline
from casewright.games.investigation.deduction.encoding import Encoding
from casewright.games.investigation.deduction.mystery import Mystery
from casewright.games.investigation.deduction.solver import Model, Solver
from casewright.games.investigation.deduction.statements import difficulty
from casewright.games.investigation.deduction.terms import Term, World

_MOST_REMEMBERED = 100_000


@dataclass(frozen=True)
class Switches:
    """The literals by which the clauses of a whole mystery are questioned."""

    clues: dict[str, int]
    """Holds in the worlds that fit the clue."""
    rivals: dict[str, int]
    """By question, holds in the worlds that give it a wrong answer."""


def encode(mystery: Mystery, encoding: Encoding) -> Switches:
    for slot in mystery.slots:
        encoding.options(slot)
    for rule in mystery.rules:
        literal = encoding.literal(rule)
        encoding.clauses.append([literal])
    clues = {clue: encoding.all_of(map(encoding.literal, parts)) for clue, parts in mystery.facts.items()}
    rivals = {
        question: -encoding.all_of(encoding.options(term)[term.value(mystery.truth)] for term in terms)
        for question, terms in mystery.finds.items()
    }
    return Switches(clues, rivals)


@dataclass
class _Learnt:
    """What is known about one question. Sets of clues are held as bits."""

    answers: dict[int, bool] = field(default_factory=dict)
    settling: list[int] = field(default_factory=list)
    open: list[int] = field(default_factory=list)
    """For each rival met so far, the clues that it fits."""


class Deduction:
    """In `known`, clues without a fact are passed over. Whatever needs the solver may raise `OutOfTime`."""

    def __init__(self, mystery: Mystery) -> None:
        self.mystery = mystery
        self.clues = tuple(mystery.facts)
        self._bits = {clue: 1 << index for index, clue in enumerate(self.clues)}
        self._learnt = {question: _Learnt() for question in mystery.finds}
        self._deadline: Deadline | None = None

    @contextmanager
    def within(self, deadline: Deadline) -> Iterator[None]:
        """Bounds all that is asked inside. Outside, each question may take the default time."""
        outer, self._deadline = self._deadline, deadline
        try:
            yield
        finally:
            self._deadline = outer

    @property
    def deadline(self) -> Deadline:
        return self._deadline or Deadline(DEFAULT_SECONDS)

    def settles(self, question: str, known: Iterable[str]) -> bool:
        return self.settles_bits(question, self.bits(known))

    def bits(self, known: Iterable[str]) -> int:
        """Bit n stands for `clues[n]`."""
        bits = 0
        for clue in known:
            bits |= self._bits.get(clue, 0)
        return bits

    def settles_bits(self, question: str, known: int) -> bool:
        answers = self._learnt[question].answers
        answer = answers.get(known)
        if answer is None:
            if len(answers) >= _MOST_REMEMBERED:
                answers.clear()
            answer = answers[known] = self._decide(question, known)
        return answer

    def reasons(self, question: str, known: Iterable[str]) -> tuple[str, ...] | None:
        """Clues that settle it, of which none can be left out. Hard ones are left out first. None if it is open."""
        kept = self.bits(known)
        if not self.settles_bits(question, kept):
            return None
        for clue in self._hardest_first:
            if self.settles_bits(question, kept & ~self._bits[clue]):
                kept &= ~self._bits[clue]
        return self._names(kept)

    def breakers(self, question: str, known: Iterable[str]) -> frozenset[str] | None:
        """None if it is settled. Otherwise other clues, of which every settling set holds one; so none if no set does.

        They are those that break a rival which fits `known`, and no rival is broken by only some of them.
        """
        fitted = self.bits(known)
        if self.settles_bits(question, fitted):
            return None
        for bit in self._bits.values():
            if not self.settles_bits(question, fitted | bit):
                fitted |= bit
        return frozenset(self._names(~fitted))

    def possible(self, terms: Iterable[Term], known: Iterable[str]) -> dict[Term, tuple[str, ...]]:
        """For each term, the options that some world which fits the clues gives it, in their order."""
        assumed = self._assumptions(self.bits(known))
        self._solver.deadline = self.deadline
        seen = self._solver.values(assumed, {term: {term.value(self.mystery.truth)} for term in terms})
        return {term: tuple(term.options[at] for at in sorted(values)) for term, values in seen.items()}

    def remaining(self, question: str, known: Iterable[str]) -> dict[str, list[str]]:
        """The options of each term that the question finds, and that is still open."""
        possible = self.possible(self.mystery.finds[question], known)
        return {str(term): list(options) for term, options in possible.items() if len(options) > 1}

    def rival(self, question: str, known: Iterable[str]) -> World | None:
        """A world that fits the clues and answers the question wrongly. It strays from the truth only where it must."""
        assumed = [*self._assumptions(self.bits(known)), self._switches.rivals[question]]
        if not self._fits(assumed, self._as_in_truth):
            return None
        model = self._solver.model()
        strays = []
        for slot in self.mystery.slots:
            true = self._solver.options(slot)[slot.value(self.mystery.truth)]
            if other := self._with(true, assumed, model):
                model = other
            else:
                strays.append(slot)
        for slot in strays:
            options = self._solver.options(slot)
            model = next(filter(None, (self._with(option, assumed, model) for option in options)))
        return tuple(map(model.value, self.mystery.slots))

    def _with(self, literal: int, assumed: list[int], model: Model) -> Model | None:
        """Adds the literal to what is assumed, if some world allows that. `model` is one that fits so far."""
        if not model.holds(literal):
            if not self._fits([*assumed, literal], self._as_in_truth):
                return None
            model = self._solver.model()
        assumed.append(literal)
        return model

    def _decide(self, question: str, known: int) -> bool:
        learnt = self._learnt[question]
        if any(not core & ~known for core in learnt.settling):
            return True
        if any(not known & ~fitted for fitted in learnt.open):
            return False
        switches = self._switches
        # A rival near the truth fits many clues, and so answers many later questions.
        if not self._fits([switches.rivals[question], *self._assumptions(known)], self._as_in_truth):
            used = self._solver.core()
            core = known & self.bits(clue for clue, switch in switches.clues.items() if switch in used)
            learnt.settling = [other for other in learnt.settling if core & ~other] + [core]
            return True
        model = self._solver.model()
        fitted = self.bits(clue for clue, switch in switches.clues.items() if model.holds(switch))
        for other, wrong in switches.rivals.items():
            rivals = self._learnt[other].open
            if model.holds(wrong) and all(fitted & ~each for each in rivals):
                rivals[:] = [each for each in rivals if each & ~fitted] + [fitted]
        return False

    def _fits(self, assumptions: list[int], preferred: list[int]) -> bool:
        self._solver.deadline = self.deadline
        return self._solver.fits(assumptions, preferred)

    def _assumptions(self, known: int) -> list[int]:
        switches = self._switches.clues
        return [switches[clue] for clue in self._names(known)]

    def _names(self, bits: int) -> tuple[str, ...]:
        return tuple(clue for clue, bit in self._bits.items() if bits & bit)

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self.deadline)

    @cached_property
    def _switches(self) -> Switches:
        self._solver.deadline = self.deadline
        return encode(self.mystery, self._solver)

    @cached_property
    def _as_in_truth(self) -> list[int]:
        """The value that every variable has in the truth."""
        true = [self._solver.options(slot)[slot.value(self.mystery.truth)] for slot in self.mystery.slots]
        self._fits(true, [])
        return self._solver.model().literals

    @cached_property
    def _hardest_first(self) -> list[str]:
        facts = self.mystery.facts
        return sorted(self.clues, key=lambda clue: sum(map(difficulty, facts[clue])))[::-1]
