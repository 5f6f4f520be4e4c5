"""A deduction in steps that a person can follow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from casewright.games.deadline import Deadline
from casewright.games.investigation.deduction.chains import (
    Argument,
    Choice,
    Link,
    Premise,
    chain_to_absurdity,
    chain_to_truth,
    claimed,
)
from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.deduction.statements import Not, Statement, Term, Testimony, separate

_MOST_TRIALS = 2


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

    supposed: Choice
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
    links = chain_to_truth(premises, mystery.finds[question], mystery.truth, deadline)
    return tuple(_step(link, links[:index], deadline) for index, link in enumerate(links))


def _step(link: Link, earlier: Sequence[Link], deadline: Deadline) -> Step:
    out = claimed(earlier)
    support = link.argument.support(link.claims, reversed(out))
    assert support is not None, "A step does not follow."
    sources = {choice: number for number, each in enumerate(earlier, 1) for choice in each.claims}
    recalls = []
    for narrowing in _narrowings(support[::-1], ()):
        used = {choice for choice in support if choice.term == narrowing.term}
        numbers = tuple(sorted({sources[choice] for choice in used}))
        # All that those steps say of the term, which may be plainer than the part of it that is used.
        said = [
            choice for choice in claimed(earlier[number - 1] for number in numbers) if choice.term == narrowing.term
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


def _is_lie(premises: Sequence[Premise], out: Sequence[Choice], deadline: Deadline) -> bool | None:
    def is_impossible(statement: Statement) -> bool:
        return Argument([Premise(statement)], deadline).rules_out(out) is None

    match premises:
        case [Premise(Testimony(_, says, may_lie, must_lie))]:
            if is_impossible(says) or (must_lie and is_impossible(Not(may_lie))):
                return True
            if is_impossible(may_lie) or is_impossible(Not(says)):
                return False
    return None


def _trial(link: Link, supposed: Choice, support: Sequence[Choice], deadline: Deadline) -> Trial:
    links = chain_to_absurdity(link.argument, supposed, support, deadline)
    inferences = [
        Inference(each.argument.premises, _narrowings(each.claims, claimed(links[:index], support)))
        for index, each in enumerate(links)
    ]
    return Trial(supposed, tuple(inferences))


def _narrowings(claims: Sequence[Choice], out: Iterable[Choice]) -> tuple[Narrowing, ...]:
    gone = {*out, *claims}
    narrowings = []
    for term in dict.fromkeys(choice.term for choice in claims):
        ruled_out = sorted({choice.option for choice in claims if choice.term == term})
        left = [option for option in range(len(term.options)) if Choice(term, option) not in gone]
        narrowings.append(Narrowing(term, tuple(ruled_out), tuple(left)))
    return tuple(narrowings)
