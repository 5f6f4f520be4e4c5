"""Finds a chain of arguments that rules out every wrong answer, and cuts it down to what that takes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from casewright.games.deadline import Deadline
from casewright.games.investigation.deduction.solver import Solver
from casewright.games.investigation.deduction.statements import Statement, Term, World, difficulty, terms_of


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


_MOST_TRIED = 40
# Nobody follows more statements than this at once, so a step that needs more may as well rule out an answer.
_MOST_FOLLOWED = 8
# With up to this many statements, each that the solver did not happen to use is tried as well.
_FEW = 40


class Combiner:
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
            Choice(term, option) for term in terms for option in range(len(term.options)) if option not in left[term]
        ]

    def easiest(self, out: Sequence[Choice]) -> Link:
        """Some option of a goal must be impossible, and not yet `out`."""
        known = [-self._literal(choice) for choice in out]
        gone, settled = Counter(choice.term for choice in out), set(out)
        choices = [choice for choice in self._impossible if choice not in settled]
        choices.sort(key=lambda each: (each.term not in self._goals, len(each.term.options) - gone[each.term]))
        enough = {choice: self._enough(choice, known) for choice in choices[:_MOST_TRIED]}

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
        return Link(argument, tuple(claims))

    def _enough(self, choice: Choice, known: list[int]) -> list[int]:
        """Premises that rule it out, the hardest first."""
        if len(self._premises) <= _FEW:
            return list(self._premises)
        self._solver.fits([self._literal(choice), *known, *reversed(self._premises)])
        core = self._solver.core()
        return [literal for literal in self._premises if literal in core]

    def _argument(self, choice: Choice, known: list[int], enough: list[int]) -> Argument:
        needed = self._solver.needed([self._literal(choice), *known], enough)
        assert needed is not None
        premises = [self._premises[literal] for literal in reversed(needed)]
        return Argument(premises, self._deadline, [term for term in self._goals if term.picker])

    def _literal(self, choice: Choice) -> int:
        return self._solver.options(choice.term)[choice.option]


class Chain:
    """Applies single statements, the easiest first, for as long as one rules something out."""

    def __init__(
        self, premises: Sequence[Premise], goals: Sequence[Term], deadline: Deadline, out: Iterable[Choice] = ()
    ) -> None:
        self.links: list[Link] = []
        self.out = dict.fromkeys(out)
        picked = [term for term in goals if term.picker]
        arguments = [Argument((), deadline, [term]) for term in picked]
        for premise in premises:
            named = set(terms_of(premise.statement))
            arguments.append(Argument([premise], deadline, [term for term in picked if term in named]))
        self._arguments = sorted(arguments, key=lambda argument: argument.difficulty)
        self._spent: set[Argument] = set()

    def extend(self) -> bool:
        """Adds the easiest link that there is, if any."""
        for argument in self._arguments:
            if argument in self._spent:
                continue
            claims = argument.rules_out(self.out)
            if claims != []:
                self.add(Link(argument, tuple(claims or ())))
                self._spent.add(argument)
                return True
            self._spent.add(argument)
        return False

    def add(self, link: Link) -> None:
        self.links.append(link)
        self.out.update(dict.fromkeys(link.claims))
        changed = {choice.term for choice in link.claims}
        self._spent = {argument for argument in self._spent if changed.isdisjoint(argument.terms)}


def chain_to_truth(premises: Sequence[Premise], goals: Sequence[Term], truth: World, deadline: Deadline) -> list[Link]:
    """The premises must leave the goals just their true options."""
    wrong = [Choice(term, at) for term in goals for at in range(len(term.options)) if at != term.value(truth)]
    chain = Chain(premises, goals, deadline)
    combiner = None
    while not all(choice in chain.out for choice in wrong):
        if not chain.extend():
            combiner = combiner or Combiner(premises, goals, truth, deadline)
            chain.add(combiner.easiest(list(chain.out)))
    return trimmed(chain.links, wrong, ())


def chain_to_absurdity(argument: Argument, supposed: Choice, out: Sequence[Choice], deadline: Deadline) -> list[Link]:
    """How the premises, one at a time, show that a choice cannot be. Empty if that would take a second supposition."""
    term, option = supposed
    known = [*out, *(Choice(term, at) for at in range(len(term.options)) if at != option)]
    chain = Chain(argument.premises, list(argument.terms), deadline, known)
    while chain.extend():
        if not chain.links[-1].claims:
            return trimmed(chain.links, (), known)
    return []


def trimmed(links: Sequence[Link], wanted: Iterable[Choice], known: Sequence[Choice]) -> list[Link]:
    """Only the links without which what is `wanted`, or the absurdity at the end, would not follow from `known`."""
    goal = set(wanted)
    kept = _needed(links, goal, known)
    for index in reversed(range(len(kept))):
        others = claimed([*kept[:index], *kept[index + 1 :]])
        if kept[index].claims and goal.issubset(others) and _can_be_spared(kept, index, known):
            del kept[index]
    merged: list[Link] = []
    for link in kept:
        if merged and merged[-1].argument is link.argument and link.claims:
            merged[-1] = Link(link.argument, tuple(dict.fromkeys(merged[-1].claims + link.claims)))
        else:
            merged.append(link)
    return merged


def _needed(links: Sequence[Link], goal: set[Choice], known: Sequence[Choice]) -> list[Link]:
    needed = {*goal, *known}
    kept = []
    for index in reversed(range(len(links))):
        link = links[index]
        claims = [choice for choice in link.claims if choice in needed]
        if link.claims and not claims:
            continue
        # What is needed anyway costs no further link, so it is spared last.
        earlier = claimed(links[:index], known)[::-1]
        earlier.sort(key=lambda choice: choice in needed)
        support = link.argument.support(claims, earlier)
        assert support is not None
        if claims and len(link.argument.premises) < 2:
            claims = _widened(link, claims, support)
        needed.difference_update(claims)
        needed.update(support)
        kept.append(Link(link.argument, tuple(claims)))
    return kept[::-1]


def _widened(link: Link, claims: Sequence[Choice], support: Sequence[Choice]) -> list[Choice]:
    """All that the link shows of these terms at no more cost: “it was the rope” is plainer than “not the knife”."""
    shown = link.argument.rules_out(support) or []
    widened = []
    for term in dict.fromkeys(choice.term for choice in claims):
        of_term = [choice for choice in shown if choice.term == term]
        leaves_one = len(of_term) == len(term.options) - 1
        widened += [choice for choice in of_term if leaves_one or choice in link.claims]
    return widened


def _can_be_spared(links: Sequence[Link], index: int, known: Sequence[Choice]) -> bool:
    terms = {choice.term for choice in links[index].claims}
    out = claimed(links[:index], known)
    for later in links[index + 1 :]:
        if not terms.isdisjoint(later.argument.terms) and later.argument.support(later.claims, out) is None:
            return False
        out += later.claims
    return True


def claimed(links: Iterable[Link], known: Sequence[Choice] = ()) -> list[Choice]:
    return [*known, *(choice for link in links for choice in link.claims)]
