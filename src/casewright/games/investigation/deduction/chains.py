"""Finds a chain of arguments that rules out every wrong answer, and cuts it down to what that takes."""

from collections.abc import Iterable, Sequence

from casewright.games.deadline import Deadline
from casewright.games.investigation.deduction.arguments import Argument, Choice, Link, Premise
from casewright.games.investigation.deduction.combining import Combiner
from casewright.games.investigation.deduction.statements import terms_of
from casewright.games.investigation.deduction.terms import Term, World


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
