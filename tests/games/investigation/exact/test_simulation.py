"""Simulated odds against the exact ones."""

from functools import cache

import pytest

from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.recall import QuickPlay
from casewright.games.investigation.analyses.simulation import simulate
from tests.games.investigation.oracle.cases import random_case
from tests.games.investigation.oracle.walk import Walk
from tests.games.investigation.support import compiled


def exact_mean(walk, player, value):
    """The mean of `value` over the last states of a player's plays."""

    def closes(name):
        return walk.timeline.space(walk.leads[name]["until"]) if walk.expires(name) else float("inf")

    @cache
    def mean(state):
        moves = [move for move in walk.moves[state] if move in walk.leads]
        if player == "expiring-first":
            moves = [move for move in moves if closes(move) == min(map(closes, moves))]
        moves = moves or list(walk.moves[state])
        return sum(mean(walk.moves[state][move]) for move in moves) / len(moves) if moves else float(value(state))

    return mean(walk.start)


@pytest.mark.parametrize("player", ["random", "expiring-first"])
def test_simulated_odds_lie_around_the_exact_ones(player):
    """The intervals are narrow, nearly all hold the exact value, and none is far off."""
    covered = []
    for seed in range(50):
        case = random_case(seed, ("choose", "tokens", "discards", "expressions"))
        walk, odds = Walk(case), simulate(QuickPlay(compiled(case).machine), player, 400, seed, Deadline())
        pairs = [(odds.solved, lambda state, walk=walk: walk.answers(state, walk.required))]
        pairs += [(each, lambda s, walk=walk, n=n: walk.answers(s, [n])) for n, each in odds.questions.items()]
        pairs += [(each, lambda s, walk=walk, n=n: walk.score(s) == int(n)) for n, each in odds.scores.items()]
        for estimate, value in pairs:
            exact = exact_mean(walk, player, value)
            assert estimate.value == pytest.approx(exact, abs=0.1)
            assert estimate.high - estimate.low < 0.1
            if 0.001 < exact < 0.999:
                covered.append(estimate.low <= exact <= estimate.high)
    assert len(covered) > 15
    assert sum(covered) / len(covered) > 0.85
