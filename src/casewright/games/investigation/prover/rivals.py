"""Turns "the clues settle this question" into conditions on cards, which every engine understands.

Very many sets of clues may settle a question, so they are never listed. Each rival answer that a play leaves open
adds one demand: to know some clue that this rival breaks. Every settling set meets all such demands.
"""

from dataclasses import replace

from casewright.games.bits import members
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Condition,
    Flag,
    Settles,
    State,
    all_of,
    atoms,
    conjuncts,
)
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.prover.covers import few_that_meet
from casewright.games.investigation.prover.goals import Goal

# Planning costs far more than finding a rival. Once plans keep failing, a few clues that meet every demand stand in
# for a plan, and show most of the rivals that the next plans would have met.
_PLANS_BEFORE_REHEARSING = 3
_REHEARSALS = 50


class Rivals:
    def __init__(self, machine: Machine) -> None:
        tests = (test for question in machine.questions for test, _ in atoms(question.needs))
        self._demands: dict[Settles, list[Condition]] = {test: [] for test in tests if isinstance(test, Settles)}
        self._breakers: dict[frozenset[str], None] = {}
        self._failed_plans = 0

    def planned(self, goal: Goal) -> Goal:
        """A goal that every play reaches which reaches this one."""
        if not self._demands:
            return goal
        prizes = tuple((self._planned(prize), points) for prize, points in goal.prizes)
        return replace(goal, test=self._planned(goal.test), prizes=prizes)

    def learn_from(self, planned: Goal, goal: Goal, end: State, *, is_tight: bool) -> bool:
        """Whether a play met a part of the plan that it does not meet in truth. If so, the next plan demands more.

        Unless the goal `is_tight`, plans are cheap and need not be small, so none is rehearsed.
        """
        if not self._demands:
            return False
        parts = zip([(goal.test, 0), *goal.prizes], [(planned.test, 0), *planned.prizes], strict=True)
        unmet = [true for (true, _), (plan, _) in parts if plan.holds(end) and not true.holds(end)]
        tests = [test for condition in unmet for test, _ in atoms(condition) if isinstance(test, Settles)]
        if tests:
            asked = {test.question: test for test in tests}
            known = tests[0].known(end)
            self._demand_more(asked, known)
        if tests and is_tight:
            self._failed_plans += 1
            for _ in range(_REHEARSALS if self._failed_plans > _PLANS_BEFORE_REHEARSING else 0):
                known = few_that_meet(self._breakers, known)
                if not self._demand_more(asked, known):
                    break
        return bool(unmet)

    def _demand_more(self, tests: dict[str, Settles], known: frozenset[str]) -> bool:
        """Goes on as if each demand were met in every way, which finds several rivals for one plan.

        The questions are taken together, because a rival to any of them is broken by fewer clues than one to each.
        """
        if not tests:
            return False
        first = next(iter(tests.values()))
        revealers, has_learnt = dict(first.clues), False
        while found := first.breakers(tests, known):
            for question, breakers in found.items():
                cards = 0
                for clue in breakers:
                    cards |= revealers[clue]
                self._demands[tests[question]].append(AtLeast(1, tuple(map(Flag, members(cards)))))
                self._breakers[breakers] = None
                known, has_learnt = known | breakers, True
                if not breakers:
                    del tests[question]
        return has_learnt

    def _planned(self, condition: Condition) -> Condition:
        if isinstance(condition, Settles):
            return all_of(self._demands[condition])
        if isinstance(condition, AtLeast) and not condition.subject:
            planned = AtLeast(condition.count, tuple(map(self._planned, condition.parts)))
            # Questions share many demands.
            return all_of(dict.fromkeys(conjuncts(planned))) if planned.is_all and planned != condition else planned
        return condition
