"""The prover against a walk of every play, on seeded random cases."""

import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.games.deadline import Deadline
from casewright.games.investigation.core.prover import Step
from casewright.games.investigation.core.rules import prove
from casewright.games.investigation.core.simulation import PLAYERS, simulate
from tests.games.investigation.core import agreement
from tests.games.investigation.core.oracle import STEP, Walk, random_case, space_of

cases = st.integers(0, 2**32).map(lambda seed: random_case(random.Random(seed)))


@pytest.mark.parametrize(
    ("steps", "examples"),
    [(Step.ALL, 300), (Step.EXACT, 40), (Step.FLOW | Step.EXACT, 30), (Step.BOUND | Step.EXACT, 30)],
    ids=["all", "exact alone", "no bound or witness", "no witness"],
)
def test_findings_and_solutions_are_exact(steps, examples):
    @settings(max_examples=examples)
    @given(cases)
    def agrees(case):
        agreement.check_agrees(case, steps)
        agreement.solve_agrees(case, steps)

    agrees()


@pytest.mark.parametrize("steps", [Step.BOUND, Step.WITNESS, Step.FLOW], ids=str)
@settings(max_examples=40)
@given(cases)
def test_a_step_alone_may_leave_things_undecided_but_is_never_wrong(steps, case):
    truth, proof = Walk(case).findings(), prove(agreement.story_of(case), Deadline(), notes=True, steps=steps)
    said = {(each.rule, each.subject) for each in proof.findings if each.rule != "unused-clue"}
    undecided = {subject for rule, subject in said if rule == "undecided"}
    assert {each for each in said if each[0] != "undecided"} <= truth
    assert {subject for rule, subject in truth - said if rule != "trap-lead"} <= undecided
    assert proof.verdict in ("unknown", "unsolvable" if ("unsolvable", "case") in truth else "solvable")


@settings(max_examples=100)
@given(cases)
def test_repairs_are_all_the_smallest_edits(case):
    agreement.repairs_agree(case)


@settings(max_examples=150)
@given(cases)
def test_last_times_and_indispensable_leads_are_exact(case):
    agreement.balance_agrees(case)


@settings(max_examples=60)
@given(cases)
def test_explanations_are_exact(case):
    agreement.explain_agrees(case)


def exact_mean(walk, player, value):
    """The mean of `value` over the last states of a player's plays."""

    def closes(name):
        lead = walk.leads[name]
        last_chance = walk.last - max(1, lead["minutes"] // STEP) if walk.timeline else 0
        return space_of(lead["until"]) if "until" in lead and space_of(lead["until"]) < last_chance else float("inf")

    @cache
    def mean(state):
        moves = [move for move in walk.moves[state] if move != "wait"]
        if player == "expiring-first":
            moves = [move for move in moves if closes(move) == min(map(closes, moves))]
        moves = moves or list(walk.moves[state])
        return sum(mean(walk.moves[state][move]) for move in moves) / len(moves) if moves else float(value(state))

    return mean(walk.start)


@pytest.mark.parametrize("player", PLAYERS)
def test_simulated_odds_lie_around_the_exact_ones(player):
    """The intervals are narrow, nearly all hold the exact value, and none is far off."""
    covered = []
    for seed in range(150):
        case = random_case(random.Random(seed))
        walk, odds = Walk(case), simulate(agreement.story_of(case).plot, player, 400, seed, Deadline())
        pairs = [(odds.solved, lambda state, walk=walk: walk.answers(state, walk.required))]
        pairs += [(each, lambda s, walk=walk, n=n: walk.answers(s, [n])) for n, each in odds.questions.items()]
        pairs += [(each, lambda s, walk=walk, n=n: walk.score(s) == int(n)) for n, each in odds.scores.items()]
        for estimate, value in pairs:
            exact = exact_mean(walk, player, value)
            assert estimate.value == pytest.approx(exact, abs=0.1)
            assert estimate.high - estimate.low < 0.1
            if 0.001 < exact < 0.999:
                covered.append(estimate.low <= exact <= estimate.high)
    assert len(covered) > 50
    assert sum(covered) / len(covered) > 0.85
