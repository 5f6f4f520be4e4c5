"""Which clues settle which question: those that no rival fits. A rival is a world that gives a wrong answer.

What people are shown, `reasons` and a `rival`, is chosen by the statements alone, and so does not depend on what the
solver was asked before.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from casewright.games.deadline import DEFAULT_SECONDS, Deadline
from casewright.games.investigation.deduction.mystery import Mystery
from casewright.games.investigation.deduction.solver import Encoding, Model, Solver
from casewright.games.investigation.deduction.statements import Term, World, difficulty, names_an_option

_MOST_REMEMBERED = 100_000
_MOST_IN_A_SHORT_PROOF = 2


@dataclass
class _AnswerCache:
    """Unsat cores and counterexamples, as bits. Settling is monotone in the clues, so each answers many queries."""

    proofs: list[tuple[int, int]] = field(default_factory=list)
    """Clues, and the questions that they settle."""
    rivals: list[tuple[int, int]] = field(default_factory=list)
    """The clues that a world fits, and the questions that it answers wrongly."""

    def settled(self, known: int) -> int:
        """The questions that these clues are known to settle."""
        questions = 0
        for clues, settled in self.proofs:
            if not clues & ~known:
                questions |= settled
        return questions

    def open(self, known: int) -> int:
        """The questions that these clues are known to leave open."""
        questions = 0
        for fitted, wrong in self.rivals:
            if not known & ~fitted:
                questions |= wrong
        return questions

    def best_fit(self, questions: int, known: int) -> int:
        """The most clues, these among them, that a known rival to one of the questions fits. There must be one."""
        fits = (fitted for fitted, wrong in self.rivals if wrong & questions and not known & ~fitted)
        return max(fits, key=int.bit_count)

    def add_proof(self, clues: int, questions: int) -> None:
        self.proofs = [(other, settled) for other, settled in self.proofs if clues & ~other or settled & ~questions]
        self.proofs.append((clues, questions))

    def add_rival(self, fitted: int, questions: int) -> None:
        self.rivals = [(other, wrong) for other, wrong in self.rivals if other & ~fitted or wrong & ~questions]
        self.rivals.append((fitted, questions))


@dataclass(frozen=True)
class Selectors:
    """The literals that are assumed in order to put a query to the clauses of a whole mystery."""

    clues: dict[str, int]
    """Holds in the worlds that fit the clue."""
    rivals: dict[str, int]
    """By question, holds in the worlds that give it a wrong answer."""


def encode(mystery: Mystery, encoding: Encoding) -> Selectors:
    for slot in mystery.slots:
        encoding.options(slot)
    for rule in mystery.rules:
        literal = encoding.literal(rule)
        encoding.clauses.append([literal])
    clues = {clue: encoding.all_of(map(encoding.literal, parts)) for clue, parts in mystery.facts.items()}
    rivals = {
        question: -encoding.all_of(encoding.has(term, term.value(mystery.truth)) for term in terms)
        for question, terms in mystery.finds.items()
    }
    return Selectors(clues, rivals)


class Deduction:
    """In `known`, clues without a fact are passed over. Whatever needs the solver may raise `OutOfTime`."""

    def __init__(self, mystery: Mystery) -> None:
        self.mystery = mystery
        self.clues = tuple(mystery.facts)
        self._bits = {clue: 1 << index for index, clue in enumerate(self.clues)}
        self._questions = {question: 1 << index for index, question in enumerate(mystery.finds)}
        self._cache = _AnswerCache()
        self.answers: dict[tuple[int, int], bool] = {}
        """Memoised: by the bits of some questions and of some clues, whether those settle them."""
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
        return self._settle(self._questions[question], self._as_bits(known))

    def reasons(self, question: str, known: Iterable[str]) -> tuple[str, ...] | None:
        """Clues that settle it, of which none can be left out. Hard ones are left out first. None if it is open."""
        asked, kept = self._questions[question], self._as_bits(known)
        return self._names(self._minimised(asked, kept, self._hardest_first)) if self._settle(asked, kept) else None

    def plainest(self, question: str, known: Iterable[str]) -> tuple[str, ...] | None:
        """The `reasons` to argue from: a proof by one clue or two if there is one, and else few, and direct ones."""
        asked, held = self._questions[question], self._as_bits(known)
        if not self._settle(asked, held):
            return None
        direct_last = sorted(self._hardest_first, key=lambda clue: names_an_option(self.mystery.facts[clue]))
        proofs = [self._minimised(asked, held, order) for order in (direct_last, self._hardest_first)]
        most = min(_MOST_IN_A_SHORT_PROOF, *(proof.bit_count() - 1 for proof in proofs))
        proofs += sorted(self._short_proofs(question, held, 0, most))

        def effort(proof: int) -> tuple[int, int]:
            facts = self.mystery.facts
            return proof.bit_count(), sum(difficulty(part) for clue in self._names(proof) for part in facts[clue])

        return self._names(min(proofs, key=effort))

    def _minimised(self, asked: int, kept: int, order: Iterable[str]) -> int:
        for clue in order:
            if self._settle(asked, kept & ~self._bits[clue]):
                kept &= ~self._bits[clue]
        return kept

    def _short_proofs(self, question: str, held: int, chosen: int, more: int) -> Iterator[int]:
        """All that add no more than so many held clues to those chosen, and some that have one to spare."""
        if self._settle(self._questions[question], chosen):
            yield chosen
        elif more > 0:
            for clue in self._names(held & self._as_bits(self.breakers([question], self._names(chosen))[question])):
                yield from self._short_proofs(question, held, chosen | self._bits[clue], more - 1)

    def breakers(self, questions: Iterable[str], known: Iterable[str]) -> dict[str, frozenset[str]]:
        """For some of the questions that are open: other clues, of which every set that settles it holds one.

        They are a minimal correction set: the clues that contradict one rival, which fits `known` and a maximal
        set of others. So they are the same for each question that it answers wrongly, and are none if it fits all.
        Empty if all are settled.
        """
        bits = {question: self._questions[question] for question in questions}
        asked, fitted = sum(bits.values()), self._as_bits(known)
        # A "no" that is remembered from another version of the case comes without its rival, so that is found again.
        if self._settle(asked, fitted) or self._decide(asked, fitted):
            return {}
        fitted = self._cache.best_fit(asked, fitted)
        while self._finds_rival(asked, [*self._assumptions(fitted), self._solver.any_of(self._assumptions(~fitted))]):
            fitted = self._cache.best_fit(asked, fitted)
        wrong, breakers = self._cache.open(fitted), frozenset(self._names(~fitted))
        return {question: breakers for question, bit in bits.items() if bit & wrong}

    def possible(self, terms: Iterable[Term], known: Iterable[str]) -> dict[Term, tuple[str, ...]]:
        """For each term, the options that some world which fits the clues gives it, in their order."""
        assumed = self._assumptions(self._as_bits(known))
        self._solver.deadline = self.deadline
        seen = self._solver.values(assumed, {term: {term.value(self.mystery.truth)} for term in terms})
        return {term: tuple(term.options[at] for at in sorted(values)) for term, values in seen.items()}

    def remaining(self, question: str, known: Iterable[str]) -> dict[str, list[str]]:
        """The options of each term that the question finds, and that is still open."""
        possible = self.possible(self.mystery.finds[question], known)
        return {str(term): list(options) for term, options in possible.items() if len(options) > 1}

    def rival(self, question: str, known: Iterable[str]) -> World | None:
        """A world that fits the clues and answers the question wrongly. It is as near the truth as it can be."""
        assumed = [*self._assumptions(self._as_bits(known)), self._selectors.rivals[question]]
        if not self._fits(assumed, self._as_in_truth):
            return None
        model = self._solver.model()
        differing = []
        for slot in self.mystery.slots:
            true = self._solver.has(slot, slot.value(self.mystery.truth))
            if other := self._with(true, assumed, model):
                model = other
            else:
                differing.append(slot)
        for slot in differing:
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

    def _settle(self, questions: int, known: int) -> bool:
        answer = self.answers.get((questions, known))
        if answer is None:
            if len(self.answers) >= _MOST_REMEMBERED:
                self.answers.clear()
            answer = self.answers[questions, known] = self._decide(questions, known)
        return answer

    def _decide(self, questions: int, known: int) -> bool:
        if questions & self._cache.open(known):
            return False
        doubtful = questions & ~self._cache.settled(known)
        if not doubtful:
            return True
        if self._finds_rival(doubtful, self._assumptions(known)):
            return False
        used, clues = self._solver.core(), self._selectors.clues
        self._cache.add_proof(known & self._as_bits(clue for clue in clues if clues[clue] in used), doubtful)
        return True

    def _finds_rival(self, questions: int, assumptions: list[int]) -> bool:
        """A rival that is found is remembered."""
        clues, rivals = self._selectors.clues, self._selectors.rivals
        is_wrong = self._solver.any_of(rivals[each] for each, bit in self._questions.items() if bit & questions)
        # A rival near the truth fits many clues, and so answers many later questions.
        if not self._fits([is_wrong, *assumptions], self._as_in_truth):
            return False
        model = self._solver.model()
        wrong = sum(bit for each, bit in self._questions.items() if model.holds(rivals[each]))
        self._cache.add_rival(self._as_bits(clue for clue in clues if model.holds(clues[clue])), wrong)
        return True

    def _as_bits(self, known: Iterable[str]) -> int:
        bits = 0
        for clue in known:
            bits |= self._bits.get(clue, 0)
        return bits

    def _fits(self, assumptions: list[int], preferred: list[int]) -> bool:
        self._solver.deadline = self.deadline
        return self._solver.fits(assumptions, preferred)

    def _assumptions(self, known: int) -> list[int]:
        selectors = self._selectors.clues
        return [selectors[clue] for clue in self._names(known)]

    def _names(self, bits: int) -> tuple[str, ...]:
        return tuple(clue for clue, bit in self._bits.items() if bits & bit)

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self.deadline)

    @cached_property
    def _selectors(self) -> Selectors:
        self._solver.deadline = self.deadline
        return encode(self.mystery, self._solver)

    @cached_property
    def _as_in_truth(self) -> list[int]:
        """The value that every variable has in the truth."""
        true = [self._solver.has(slot, slot.value(self.mystery.truth)) for slot in self.mystery.slots]
        self._fits(true, [])
        return self._solver.model().literals

    @cached_property
    def _hardest_first(self) -> list[str]:
        facts = self.mystery.facts
        return sorted(self.clues, key=lambda clue: sum(map(difficulty, facts[clue])))[::-1]
