"""Turns "the clues settle this question" into conditions on cards, which every engine understands.

This is counterexample-guided refinement. Very many sets of clues may settle a question, so they are never listed.
Each rival answer that a play leaves open adds one demand: to know some clue that this rival breaks. Every settling set
meets all such demands.
"""

from collections import defaultdict
from collections.abc import Iterable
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
from casewright.games.investigation.prover.goals import Goal

_SWAPS = 200
# Planning costs far more than finding a rival. Once plans keep failing, a few clues that meet every demand stand in
# for a plan, and show most of the rivals that the next plans would have met.
_PLANS_BEFORE_HITTING_SETS = 3
_HITTING_SETS = 50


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

        Unless the goal `is_tight`, plans are cheap and need not be small, so no hitting set is tried.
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
            for _ in range(_HITTING_SETS if self._failed_plans > _PLANS_BEFORE_HITTING_SETS else 0):
                known = _small_hitting_set(self._breakers, known)
                if not self._demand_more(asked, known):
                    break
        return bool(unmet)

    def _demand_more(self, tests: dict[str, Settles], known: frozenset[str]) -> bool:
        """Assumes that all breaking clues are known, and looks for the next counterexample, until there is none.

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


def _small_hitting_set(demands: Iterable[frozenset[str]], start: frozenset[str]) -> frozenset[str]:
    """A clue of each demand, by local search from `start`, with more weight on demands that stay unmet."""
    weights = dict.fromkeys(filter(None, demands), 1)
    served = defaultdict(list)
    for demand in weights:
        for clue in demand:
            served[clue].append(demand)
    chosen, best = set(start.intersection(served)), frozenset(served)
    met = {demand: len(demand & chosen) for demand in weights}
    last_moved: dict[str, int] = defaultdict(int)

    def at_stake(clue: str) -> int:
        """The weight of the demands that it alone meets, or would meet."""
        alone = 1 if clue in chosen else 0
        return sum(weights[demand] for demand in served[clue] if met[demand] == alone)

    added = None
    for turn in range(1, _SWAPS):
        unmet = [demand for demand, count in met.items() if not count]
        if not unmet:
            best = frozenset(chosen)
        if unmet and len(chosen) + 1 < len(best):
            clue = added = max(sorted(unmet[turn % len(unmet)]), key=lambda each: (at_stake(each), -last_moved[each]))
        elif spare := sorted(chosen - {added}):
            clue = min(spare, key=lambda each: (at_stake(each), last_moved[each]))
        else:
            break
        chosen ^= {clue}
        last_moved[clue] = turn
        for demand in served[clue]:
            met[demand] += 1 if clue in chosen else -1
        for demand in unmet:
            weights[demand] += 1
    return best
