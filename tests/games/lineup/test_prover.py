"""The prover against brute force."""

import json
import random
from functools import cache
from itertools import combinations
from math import isclose

import pytest

from benchmarks.lineups import lineup
from casewright.games.bits import as_bits, members
from casewright.games.deadline import Deadline
from casewright.games.lineup import machine, prover
from casewright.games.lineup.prover import hard_deal
from tests.games.lineup.oracle import Walk, disagreements, generate, loaded
from tests.games.lineup.support import STUDIO, found, studio


@pytest.mark.parametrize("first", range(0, 300, 50))
def test_every_answer_agrees_with_a_walk_of_all_plays(first):
    assert {seed: names for seed in range(first, first + 50) if (names := disagreements(seed))} == {}


def test_the_rules_of_play_allow_the_same_wins_as_the_walk():
    for source in map(generate, range(40)):
        if case := loaded(source).case:
            walk = Walk(source)
            assert wins(case.pack, case.pack.group(walk.deals[0])) == walk.wins(walk.deals[0])


def wins(pack, deal):
    @cache
    def after(state):
        if (status := machine.status(pack, state)) != "playing":
            return {(state.filmed, frozenset(pack.named(state.face_up)))} if status == "won" else set()
        states = [machine.check_alibi(pack, state, suspect) for suspect in members(state.face_up)]
        for scene in (each for each in pack.scenes.values() if machine.can_film(pack, state, each)):
            states += [machine.film(pack, state, scene, cell) for cell in list(pack.cells(scene)) or [None]]
        return set().union(*map(after, states))

    return after(machine.opening(pack, deal))


@pytest.mark.parametrize("size", [3, 5, 7])
def test_a_hard_deal_is_found_exactly_when_one_exists(size):
    pack, dice = loaded(lineup(0, suspects=12, deal=size)).case.pack, random.Random(size)
    deals, answers = list(map(as_bits, combinations(range(12), size))), set()
    for _ in range(150):
        groups = (as_bits(dice.sample(range(12), dice.randint(3, 7))) for _ in range(dice.randint(1, 14)))
        demands = {group: dice.randint(1, size // 2 + 1) for group in groups}
        hard = [deal for deal in deals if all((deal & group).bit_count() >= need for group, need in demands.items())]
        assert hard_deal(pack, demands, prover.Effort(pack, Deadline())) in (hard or [None])
        answers.add(bool(hard))
    assert answers == {True, False}


def test_the_odds_of_a_large_cast_add_up(solve):
    solution = solve(json.dumps(lineup(1, suspects=30)))
    assert isclose(sum(solution["left"]), 1)
    assert isclose(sum(solution["sole"].values()), solution["left"][1])


def test_what_time_does_not_allow_is_undecided_and_null(cli, write, check, solve):
    source = studio(more="expect: {alibis: 0}\nignore: undecided\n")
    report = check(source, "--timeout", 0)
    assert report["verdict"] == "unknown"
    assert {rule for rule, _ in found(report)} == {"undecided"}
    assert ("undecided", "suspect:cook") in found(report)
    solution = solve(source, "--timeout", 0)
    assert [solution[key] for key in ("worst", "left", "sole", "puzzles")] == [None, None, None, {"how": "BAT"}]
    for command in (["check"], ["solve"], ["balance"], ["explain", "cook"]):
        assert cli(command[0], write(source), *command[1:], "--timeout", 0).code == 3


def test_what_memory_does_not_allow_is_undecided(check, solve, monkeypatch):
    monkeypatch.setattr(prover, "MOST_BYTES", 400)
    report = check(studio(more="limits: {schedule: 2}\n"))
    assert report["verdict"] == "unknown"
    assert report["findings"][0]["message"].startswith("Memory ran out")
    assert solve(STUDIO)["left"] is None


def test_a_pack_without_limits_is_solvable_however_large(solve):
    source = lineup(0, suspects=80, scenes=30, film=10, side=20)
    del source["limits"]
    assert solve(json.dumps(source), "--timeout", 1)["verdict"] == "solvable"
