"""A deduction in steps that a person can follow: a chain of arguments that rules out every wrong answer."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from casewright.games.deadline import Deadline
from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.deduction.solver import Solver
from casewright.games.investigation.deduction.statements import (
    Statement,
    Term,
    Testimony,
    World,
    difficulty,
    separate,
    terms_of,
)
from casewright.games.investigation.syntax.expressions import Negation

_MOST_TRIED = 40
# Nobody follows more statements than this at once, so a step that needs more may as well rule out an answer.
_MOST_FOLLOWED = 8
# With up to this many statements, each that the solver did not happen to use is tried as well.
_FEW = 40
_MOST_TRIALS = 2


@dataclass(frozen=True)
class Premise:
    statement: Statement
    clue: str | None = None
    """None for what players know from the start."""


class Assignment(NamedTuple):
    """That a term has the option at this position."""

    term: Term
    option: int


class Argument:
    """Some premises, with a solver of their own that knows nothing else. So what it finds follows from them."""

    def __init__(self, premises: Sequence[Premise], deadline: Deadline, picked: Iterable[Term] = ()) -> None:
        self.premises, self._deadline = tuple(premises), deadline
        picked = list(picked)
        named = [*(term for premise in premises for term in terms_of(premise.statement)), *picked]
        self.terms = dict.fromkeys([*(slot for term in named for slot in term.slots()), *picked])
        """Those that it may tell something about: the slots that it depends on, and the `picked` terms."""
        self.difficulty = sum(difficulty(premise.statement) for premise in premises)

    def rules_out(self, out: Iterable[Assignment]) -> list[Assignment] | None:
        """What else is impossible, given that `out` is. None if nothing is possible."""
        known = self._relevant(out)
        assumed = [*self._premises, *(-self._solver.has(*choice) for choice in known)]
        if not self._solver.fits(assumed):
            return None
        model = self._solver.model()
        seen = {term: {model.value(term)} for term in self.terms}
        for term, option in known:
            seen[term].add(option)
        left: Mapping[Term, set[int]] = self._solver.values(assumed, seen)
        return [Assignment(term, at) for term in self.terms for at in range(len(term.options)) if at not in left[term]]

    def support(self, claims: Sequence[Assignment], out: Iterable[Assignment]) -> list[Assignment] | None:
        """A minimal part of `out` that is enough to rule out the claims or, without any, to leave nothing possible.

        The first are the first to be dropped. None if all of `out` is not enough.
        """
        fixed = list(self._premises)
        if claims:
            fixed.append(self._solver.any_of(self._solver.has(*claim) for claim in claims))
        choices = {-self._solver.has(*choice): choice for choice in self._relevant(out)}
        needed = self._solver.minimal_core(fixed, list(choices))
        return None if needed is None else [choices[literal] for literal in needed]

    def _relevant(self, choices: Iterable[Assignment]) -> list[Assignment]:
        return [choice for choice in choices if choice.term in self.terms]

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
class Derivation:
    """One link in a chain of arguments."""

    argument: Argument
    claims: tuple[Assignment, ...]
    """What it rules out. With none, it shows that nothing is possible."""


@dataclass(frozen=True)
class Narrowing:
    """Options that a term cannot have, by their positions."""

    term: Term
    ruled_out: tuple[int, ...]
    left: tuple[int, ...]
    """Those that neither this nor any earlier step rules out."""


@dataclass(frozen=True)
class Recall:
    """What a step takes from earlier ones."""

    steps: tuple[int, ...]
    """Their numbers, from 1."""
    narrowing: Narrowing


@dataclass(frozen=True)
class Inference:
    premises: tuple[Premise, ...]
    conclusions: tuple[Narrowing, ...]
    """In a trial, the last inference has none: its premises cannot hold."""


@dataclass(frozen=True)
class Trial:
    """Supposes an option, and follows it one statement at a time until one cannot hold."""

    supposed: Assignment
    inferences: tuple[Inference, ...]


@dataclass(frozen=True)
class Step(Inference):
    """Its conclusions follow from its premises and recalls alone."""

    recalls: tuple[Recall, ...]
    trials: tuple[Trial, ...]
    """If it takes several premises at once: how they work together, for each option that it rules out. Or none."""
    is_lie: bool | None
    """If its one premise is testimony: whether that is a lie, as far as the recalls tell."""

    @property
    def clues(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(premise.clue for premise in self.premises if premise.clue))


def steps(deduction: Deduction, question: str, known: Iterable[str]) -> tuple[Step, ...] | None:
    """How the plainest of the known clues settle the question, the easiest step first. None if it is open."""
    reasons = deduction.plainest(question, known)
    if reasons is None:
        return None
    mystery, deadline = deduction.mystery, deduction.deadline
    premises = [Premise(part) for part in separate(mystery.rules)]
    premises += [Premise(part, clue) for clue in reasons for part in separate(mystery.facts[clue])]
    links = _chain_to_truth(premises, mystery.finds[question], mystery.truth, deadline)
    return tuple(_step(link, links[:index], deadline) for index, link in enumerate(links))


def _step(link: Derivation, earlier: Sequence[Derivation], deadline: Deadline) -> Step:
    out = _claimed(earlier)
    support = link.argument.support(link.claims, reversed(out))
    assert support is not None, "A step does not follow."
    sources = {choice: number for number, each in enumerate(earlier, 1) for choice in each.claims}
    recalls = []
    for narrowing in _narrowings(support[::-1], ()):
        used = {choice for choice in support if choice.term == narrowing.term}
        numbers = tuple(sorted({sources[choice] for choice in used}))
        # All that those steps say of the term, which may be plainer than the part of it that is used.
        said = [
            choice for choice in _claimed(earlier[number - 1] for number in numbers) if choice.term == narrowing.term
        ]
        whole = _narrowings(said, ())[0]
        recalls.append(Recall(numbers, whole if len(whole.left) == 1 else narrowing))
    trials: list[Trial] = []
    if len(link.argument.premises) > 1 and len(link.claims) <= _MOST_TRIALS:
        trials = [_trial(link, choice, support, deadline) for choice in link.claims]
    if not all(trial.inferences for trial in trials):
        trials = []
    is_lie = _is_lie(link.argument.premises, support, deadline)
    return Step(link.argument.premises, _narrowings(link.claims, out), tuple(recalls), tuple(trials), is_lie)


def _is_lie(premises: Sequence[Premise], out: Sequence[Assignment], deadline: Deadline) -> bool | None:
    def is_impossible(statement: Statement) -> bool:
        return Argument([Premise(statement)], deadline).rules_out(out) is None

    match premises:
        case [Premise(Testimony(_, says, may_lie, must_lie))]:
            if is_impossible(says) or (must_lie and is_impossible(Negation(may_lie))):
                return True
            if is_impossible(may_lie) or is_impossible(Negation(says)):
                return False
    return None


def _trial(link: Derivation, supposed: Assignment, support: Sequence[Assignment], deadline: Deadline) -> Trial:
    links = _chain_to_contradiction(link.argument, supposed, support, deadline)
    inferences = [
        Inference(each.argument.premises, _narrowings(each.claims, _claimed(links[:index], support)))
        for index, each in enumerate(links)
    ]
    return Trial(supposed, tuple(inferences))


def _narrowings(claims: Sequence[Assignment], out: Iterable[Assignment]) -> tuple[Narrowing, ...]:
    gone = {*out, *claims}
    narrowings = []
    for term in dict.fromkeys(choice.term for choice in claims):
        ruled_out = sorted({choice.option for choice in claims if choice.term == term})
        left = [option for option in range(len(term.options)) if Assignment(term, option) not in gone]
        narrowings.append(Narrowing(term, tuple(ruled_out), tuple(left)))
    return tuple(narrowings)


class _CoreSearch:
    """Where no single statement rules anything out, finds the smallest unsat core of several that does."""

    def __init__(self, premises: Sequence[Premise], goals: Sequence[Term], truth: World, deadline: Deadline) -> None:
        self._goals, self._deadline = goals, deadline
        solver = self._solver = Solver(deadline)
        hardest_first = sorted(premises, key=lambda premise: -difficulty(premise.statement))
        self._premises = {solver.literal(premise.statement): premise for premise in hardest_first}
        for term in goals:
            solver.options(term)
        terms = [term for term in solver.terms if not term.picker or term in goals]
        left = solver.values(list(self._premises), {term: {term.value(truth)} for term in terms})
        self._impossible = [
            Assignment(term, option)
            for term in terms
            for option in range(len(term.options))
            if option not in left[term]
        ]

    def easiest(self, out: Sequence[Assignment]) -> Derivation:
        """Some option of a goal must be impossible, and not yet `out`."""
        known = [-self._solver.has(*choice) for choice in out]
        gone, settled = Counter(choice.term for choice in out), set(out)
        choices = [choice for choice in self._impossible if choice not in settled]
        choices.sort(key=lambda each: (each.term not in self._goals, len(each.term.options) - gone[each.term]))
        enough = {choice: self._core(choice, known) for choice in choices[:_MOST_TRIED]}

        # Making a set minimal takes a search for each statement in it, so a large case does it for the smallest alone.
        tried = list(enough) if len(self._premises) <= _FEW else [min(enough, key=lambda each: len(enough[each]))]
        arguments = {choice: self._argument(choice, known, enough[choice]) for choice in tried}
        choice = min(arguments, key=lambda each: (len(arguments[each].premises), arguments[each].difficulty))
        argument = arguments[choice]
        if len(argument.premises) > _MOST_FOLLOWED and choice.term not in self._goals:
            choice = choices[0]
            argument = self._argument(choice, known, enough[choice])
        # An argument from more than two statements is hard enough to follow for one option at a time.
        claims = [choice] if len(argument.premises) > 2 else argument.rules_out(out)
        assert claims
        return Derivation(argument, tuple(claims))

    def _core(self, choice: Assignment, known: list[int]) -> list[int]:
        """An unsat core: premises that rule it out, the hardest first."""
        if len(self._premises) <= _FEW:
            return list(self._premises)
        self._solver.fits([self._solver.has(*choice), *known, *reversed(self._premises)])
        core = self._solver.core()
        return [literal for literal in self._premises if literal in core]

    def _argument(self, choice: Assignment, known: list[int], enough: list[int]) -> Argument:
        needed = self._solver.minimal_core([self._solver.has(*choice), *known], enough)
        assert needed is not None
        premises = [self._premises[literal] for literal in reversed(needed)]
        return Argument(premises, self._deadline, [term for term in self._goals if term.picker])


class _Propagation:
    """Constraint propagation: applies single statements, the easiest first, while one rules something out."""

    def __init__(
        self, premises: Sequence[Premise], goals: Sequence[Term], deadline: Deadline, out: Iterable[Assignment] = ()
    ) -> None:
        self.links: list[Derivation] = []
        self.out = dict.fromkeys(out)
        picked = [term for term in goals if term.picker]
        arguments = [Argument((), deadline, [term]) for term in picked]
        for premise in premises:
            named = set(terms_of(premise.statement))
            arguments.append(Argument([premise], deadline, [term for term in picked if term in named]))
        self._arguments = sorted(arguments, key=lambda argument: argument.difficulty)
        self._exhausted: set[Argument] = set()

    def extend(self) -> bool:
        """Adds the easiest link that there is, if any."""
        for argument in self._arguments:
            if argument in self._exhausted:
                continue
            claims = argument.rules_out(self.out)
            if claims != []:
                self.add(Derivation(argument, tuple(claims or ())))
                self._exhausted.add(argument)
                return True
            self._exhausted.add(argument)
        return False

    def add(self, link: Derivation) -> None:
        self.links.append(link)
        self.out.update(dict.fromkeys(link.claims))
        changed = {choice.term for choice in link.claims}
        self._exhausted = {argument for argument in self._exhausted if changed.isdisjoint(argument.terms)}


def _chain_to_truth(
    premises: Sequence[Premise], goals: Sequence[Term], truth: World, deadline: Deadline
) -> list[Derivation]:
    """The premises must leave the goals just their true options."""
    wrong = [Assignment(term, at) for term in goals for at in range(len(term.options)) if at != term.value(truth)]
    chain = _Propagation(premises, goals, deadline)
    search = None
    while not all(choice in chain.out for choice in wrong):
        if not chain.extend():
            search = search or _CoreSearch(premises, goals, truth, deadline)
            chain.add(search.easiest(list(chain.out)))
    return _trimmed(chain.links, wrong, ())


def _chain_to_contradiction(
    argument: Argument, supposed: Assignment, out: Sequence[Assignment], deadline: Deadline
) -> list[Derivation]:
    """Refutes an assignment by propagation alone. Empty if that would take a second supposition."""
    term, option = supposed
    known = [*out, *(Assignment(term, at) for at in range(len(term.options)) if at != option)]
    chain = _Propagation(argument.premises, list(argument.terms), deadline, known)
    while chain.extend():
        if not chain.links[-1].claims:
            return _trimmed(chain.links, (), known)
    return []


def _trimmed(
    links: Sequence[Derivation], wanted: Iterable[Assignment], known: Sequence[Assignment]
) -> list[Derivation]:
    """Only the links without which what is `wanted`, or the contradiction at the end, would not follow from `known`."""
    goal = set(wanted)
    kept = _needed(links, goal, known)
    for index in reversed(range(len(kept))):
        others = _claimed([*kept[:index], *kept[index + 1 :]])
        if kept[index].claims and goal.issubset(others) and _is_redundant(kept, index, known):
            del kept[index]
    merged: list[Derivation] = []
    for link in kept:
        if merged and merged[-1].argument is link.argument and link.claims:
            merged[-1] = Derivation(link.argument, tuple(dict.fromkeys(merged[-1].claims + link.claims)))
        else:
            merged.append(link)
    return merged


def _needed(links: Sequence[Derivation], goal: set[Assignment], known: Sequence[Assignment]) -> list[Derivation]:
    needed = {*goal, *known}
    kept = []
    for index in reversed(range(len(links))):
        link = links[index]
        claims = [choice for choice in link.claims if choice in needed]
        if link.claims and not claims:
            continue
        # What is needed anyway costs no further link, so it is dropped last.
        earlier = _claimed(links[:index], known)[::-1]
        earlier.sort(key=lambda choice: choice in needed)
        support = link.argument.support(claims, earlier)
        assert support is not None
        if claims and len(link.argument.premises) < 2:
            claims = _widened(link, claims, support)
        needed.difference_update(claims)
        needed.update(support)
        kept.append(Derivation(link.argument, tuple(claims)))
    return kept[::-1]


def _widened(link: Derivation, claims: Sequence[Assignment], support: Sequence[Assignment]) -> list[Assignment]:
    """All that the link shows of these terms at no more cost: “it was the rope” is plainer than “not the knife”."""
    shown = link.argument.rules_out(support) or []
    widened = []
    for term in dict.fromkeys(choice.term for choice in claims):
        of_term = [choice for choice in shown if choice.term == term]
        leaves_one = len(of_term) == len(term.options) - 1
        widened += [choice for choice in of_term if leaves_one or choice in link.claims]
    return widened


def _is_redundant(links: Sequence[Derivation], index: int, known: Sequence[Assignment]) -> bool:
    terms = {choice.term for choice in links[index].claims}
    out = _claimed(links[:index], known)
    for later in links[index + 1 :]:
        if not terms.isdisjoint(later.argument.terms) and later.argument.support(later.claims, out) is None:
            return False
        out += later.claims
    return True


def _claimed(links: Iterable[Derivation], known: Sequence[Assignment] = ()) -> list[Assignment]:
    return [*known, *(choice for link in links for choice in link.claims)]
