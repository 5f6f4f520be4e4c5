"""The cards from which a solution argues: those of a play that can be made."""

from collections.abc import Iterator
from contextlib import suppress

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.routes import revealers
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.machine.conditions import Condition, all_of
from casewright.games.investigation.machine.model import Question
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal, Prover

_MOST_PROOFS_TRIED = 4


def sources(case: Compiled, play: Play) -> dict[str, int]:
    """By clue that has a fact, the card on which a play first meets it."""
    place = {card: position for position, card in enumerate(play.read)}
    met = {clue: place.keys() & revealers(case, clue) for clue in (case.deduction.clues if case.deduction else ())}
    return {clue: min(cards, key=place.__getitem__) for clue, cards in met.items() if cards}


def plays_to_argue_from(case: Compiled, deduction: Deduction, deadline: Deadline) -> Iterator[tuple[str, Play]]:
    """For each question that finds something and can be answered, a play that answers it. Raises `OutOfTime`.

    It is one solving play for all of them, but for a question that no solving play answers. As far as it can, it
    holds the plainest proof of each.
    """
    questions = [question for question in case.machine.questions if question.name in deduction.mystery.finds]
    prover = Prover(case.machine, deadline)
    shared = _Plan(case, deduction, prover, case.machine.solution)
    for question in questions:
        shared.add(question.needs)
    for question in questions:
        shared.add_plainest_proof(question)
    for question in questions:
        plan = shared
        if not plan.meets(question.needs):
            plan = _Plan(case, deduction, prover, question.needs)
            plan.add_plainest_proof(question)
        if plan.play:
            yield question.name, plan.play


class _Plan:
    """A play that meets one condition, and as many more as a play can. Those get half of the time that is left."""

    def __init__(self, case: Compiled, deduction: Deduction, prover: Prover, test: Condition) -> None:
        self._case, self._deduction, self._test = case, deduction, test
        self.play = prover.find(Goal(test))
        self._prover = Prover(case.machine, prover.deadline.part(prover.deadline.remaining / 2))

    def meets(self, test: Condition) -> bool:
        return bool(self.play and test.holds(self.play.end))

    def add(self, test: Condition) -> bool:
        both = all_of((self._test, test))
        if self.play and not self.meets(test):
            with suppress(OutOfTime), self._case.within(self._prover.deadline):
                self.play = self._prover.find(Goal(both)) or self.play
        if is_met := self.meets(test):
            self._test = both
        return is_met

    def add_plainest_proof(self, question: Question) -> None:
        """If no play holds it, tries the plainest that does without a clue that this play lacks."""
        clues = self._case.machine.clues
        usable = {clue for clue in self._deduction.clues if revealers(self._case, clue)}
        for _ in range(_MOST_PROOFS_TRIED if self.meets(question.needs) else 0):
            proof = self._deduction.plainest(question.name, usable)
            if not proof or self.add(all_of(clues[clue] for clue in proof)):
                return
            usable.remove(next(clue for clue in proof if not self.meets(clues[clue])))
