"""When no statement helps by itself: the fewest that rule something out together."""

from collections import Counter
from collections.abc import Sequence

from casewright.games.deadline import Deadline
from casewright.games.investigation.deduction.arguments import Argument, Choice, Link, Premise
from casewright.games.investigation.deduction.solver import Solver
from casewright.games.investigation.deduction.statements import difficulty
from casewright.games.investigation.deduction.terms import Term, World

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
