"""`playtests`, sweeps and the skilled player against a walk of all plays."""

import random
from collections import Counter
from copy import deepcopy
from functools import cache

import pytest

from casewright.games.bits import members
from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.playtests.games import LeadCount, QuestionCount, playtests
from casewright.games.investigation.analyses.tuning.recall import QuickPlay
from casewright.games.investigation.analyses.tuning.skill import SkilledPlayer, fitted_skill, odds_by_skill
from casewright.games.investigation.analyses.tuning.sweep import read_request, sweep
from casewright.games.investigation.analyses.tuning.usefulness import Usefulness
from casewright.games.investigation.compiler import edited_with_findings
from casewright.games.investigation.machine import play
from casewright.games.logs import Log, read_logs
from casewright.workspace.loading import load
from tests.games.investigation.oracle.cases import mixed, random_case
from tests.games.investigation.oracle.walk import TooLarge, Walk
from tests.games.investigation.support import compiled, loaded
from tests.support import ROOT


def walks(seeds):
    for seed in seeds:
        case = random_case(seed, (*mixed(seed), "deduction") if seed % 4 == 0 else mixed(seed))
        try:
            yield random.Random(seed), Walk(case)
        except TooLarge:
            continue


def random_game(walk, chance):
    moves, states = [], [walk.start]
    while walk.moves[states[-1]] and chance.random() < 0.93:
        moves.append(chance.choice(list(walk.moves[states[-1]])))
        states.append(walk.moves[states[-1]][moves[-1]])
    return moves, states


def studied(case, texts):
    logs = (next(read_logs(text), Log()) for text in texts)
    return playtests(case, logs, Deadline())


def test_every_figure_is_that_of_the_walk():
    seen = Counter()
    for chance, walk in walks([*range(56), *range(1000, 1056)]):
        games = [random_game(walk, chance) for _ in range(5)]
        marks = [{name: chance.choice("yn") for name in walk.questions} for _ in games]
        texts = [
            "\n".join([*moves, "solve", *["> An answer"] * len(marked), *marked.values()])
            for (moves, _), marked in zip(games, marks, strict=True)
        ]
        found, _ = studied(compiled(walk.case), texts)
        assert found.complete
        for game, (moves, states), marked in zip(found.games, games, marks, strict=True):
            lost_at = next((at for at in range(1, len(states)) if states[at] not in walk.hopeful), None)
            expected = len(moves), walk.time(states[-1].now), walk.answers(states[-1], walk.required), lost_at, None
            assert (game.moves, game.ended, game.had_evidence, game.lost_at, game.problem) == expected, (
                walk.case,
                moves,
            )
            assert game.solved == all(marked[name] == "y" for name in walk.required)
            seen["solved" if game.had_evidence else "lost late" if (lost_at or 0) > 1 else "other"] += 1
        assert found.cards == {card: sum(card in states[-1].read for _, states in games) for card in walk.playable}
        for lead, count in found.leads.items():
            was_open = sum(any(lead in walk.moves[state] for state in states) for _, states in games)
            assert count == LeadCount(was_open, sum(lead in moves for moves, _ in games))
        assert found.leads.keys() >= walk.leads.keys()
        for name in walk.questions:
            ends = [
                (walk.answers(states[-1], [name]), each[name]) for (_, states), each in zip(games, marks, strict=True)
            ]
            evidence, right = sum(had for had, _ in ends), sum(mark == "y" for _, mark in ends)
            assert found.questions[name] == QuestionCount(
                evidence, right, ends.count((False, "y")), ends.count((True, "n"))
            )
    assert min(seen["solved"], seen["lost late"]) > 8, seen


def test_a_list_of_cards_is_a_legal_play_that_takes_them():
    filled_in = 0
    for chance, walk in walks(range(110)):
        moves, _ = random_game(walk, chance)
        leads = [move for move in moves if move in walk.leads]
        cards = [walk.leads[move]["card"] for move in leads]
        played = next(iter(studied(compiled(walk.case), [", ".join(cards)])[1]), None)
        is_plain = leads == moves and all(
            sum(lead["card"] == card for lead in walk.leads.values()) == 1 for card in cards
        )
        if is_plain and not any("delay" in walk.leads[move] for move in leads):
            assert list(played.play.names) == moves
        if played:
            end, _ = walk.replay(played.play.names)
            assert set(cards) <= set(end.read)
            filled_in += played.replay.filled_in
    assert filled_in > 5


def test_remembered_tests_are_the_interpreter_s():
    for chance, walk in walks(range(72)):
        machine = compiled(walk.case).machine
        quick = QuickPlay(machine)
        for _ in range(12):
            state = quick.opening
            while True:
                legal = [at for at, move in enumerate(machine.actions) if play.is_legal(state, move)]
                assert (members(quick.legal(state)), quick.is_solved(state)) == (legal, play.is_solved(machine, state))
                if not legal:
                    break
                state = quick.after(state, chance.choice(legal))


def exact_odds(walk, player, skill):
    """The walk makes the moves and judges the ends. The player only says which moves it would choose."""
    machine = player.machine

    @cache
    def odds(walked, state):
        if walk.answers(walked, walk.required) or not walk.moves[walked]:
            return float(walk.answers(walked, walk.required))
        total = 0
        for share, choices in ((skill, player.useful_moves(state)), (1 - skill, player.guesses(state))):
            for move in (machine.actions[at] for at in members(choices)):
                onward = odds(walk.moves[walked][move.name], play.take(machine, state, move).after)
                total += share * onward / choices.bit_count()
        return total

    return odds(walk.start, play.opening(machine).after)


def test_odds_by_skill_lie_around_the_exact_ones_and_rise():
    covered, gains = [], []
    for _, walk in walks(range(200)):
        if not walk.hopeful or (walk.start in walk.hopeful and walk.answers(walk.start, walk.required)):
            continue
        player = SkilledPlayer(QuickPlay(compiled(walk.case).machine))
        for each in odds_by_skill(player, (0, 0.5, 1), 300, len(gains), Deadline()):
            exact = exact_odds(walk, player, each.skill)
            assert each.solved.value == pytest.approx(exact, abs=0.11)
            if 0.001 < exact < 0.999:
                covered.append(each.solved.low <= exact <= each.solved.high)
        gains.append(exact_odds(walk, player, 1) - exact_odds(walk, player, 0))
    assert len(covered) > 20
    assert sum(covered) / len(covered) > 0.85
    assert sum(gain > 0.01 for gain in gains) > 4 * sum(gain < -0.01 for gain in gains)


@pytest.mark.parametrize("skill", [0.3, 1.0])
def test_the_fitted_skill_is_the_one_that_played(skill):
    machine, chance = load(ROOT / "cases/low-water").case.compiled.machine, random.Random(1)
    player, games = SkilledPlayer(QuickPlay(machine)), []
    for _ in range(40):
        turns = [play.opening(machine)]
        while moves := (player.useful_moves if chance.random() < skill else player.guesses)(turns[-1].after):
            turns.append(play.take(machine, turns[-1].after, machine.actions[chance.choice(members(moves))]))
        games.append(play.Play(tuple(turns)))
    fitted, _ = fitted_skill(player, games, Deadline())
    assert fitted.low <= skill <= fitted.high < fitted.low + 0.15


def fields_of(walk):
    """What a sweep calls each value, the map that holds it, and its key."""
    if walk.timeline:
        yield "end", ("timeline",), "end"
    for token in walk.token_names:
        yield f"tokens.{token}", ("tokens",), token
    for name, lead in walk.leads.items():
        for key in {"minutes", "from", "until", "delay"}.intersection(lead):
            yield f"lead:{name}.{key}", ("cards", lead["origin"], "leads", int(name.split(".")[1]) - 1), key


def test_each_value_of_a_sweep_is_the_case_written_with_that_value():
    verdicts = Counter()
    for chance, walk in walks(range(40)):
        fields = sorted(fields_of(walk), key=lambda field: field[0])
        if not fields:
            continue
        sort = chance.choice(sorted({key for *_, key in fields}))
        name, trail, key = chance.choice([field for field in fields if field[2] == sort])
        case = compiled(walk.case)
        axis, positions = read_request(case, name)
        for trial in sweep(case, axis, positions[::2], Deadline(), plays=2, seed=0).values:
            holder = written = deepcopy(walk.case)
            for step in trail:
                holder = holder[step]
            holder[key] = int(trial.value) if trial.value.isdigit() else trial.value
            verdicts[trial.verdict] += 1
            for time in trial.events_cut:
                del written["timeline"]["events"][time]
            if loaded(written).case is None:
                assert name == "end" or trial.verdict == "invalid", (written, name)
            else:
                other = Walk(written)
                finish = other.finish(other.required)
                assert (trial.verdict, trial.finish) == (
                    "unsolvable" if finish is None else "solvable",
                    other.time(finish),
                )
                if trial.finish:
                    assert trial.slack == (other.timeline.last - finish) * other.timeline.step
    assert min(verdicts[each] for each in ("solvable", "unsolvable", "invalid")) >= 2, verdicts


def test_the_ways_that_versions_of_a_case_share_are_those_of_each():
    for chance, walk in walks(range(40)):
        case, known = compiled(walk.case), {}
        for name, *_ in sorted(fields_of(walk), key=lambda field: field[0])[:6]:
            axis, positions = read_request(case, name)
            for position in positions[::4]:
                machine, findings = edited_with_findings(case, {axis.knob.trail: axis.value(position)})
                if any(finding.invalidates for finding in findings):
                    continue
                sharing, alone, quick = Usefulness(machine, known), Usefulness(machine, {}), QuickPlay(machine)
                state = quick.opening
                while moves := quick.legal(state):
                    assert sharing.ways(state) == alone.ways(state)
                    state = quick.after(state, chance.choice(members(moves)))


def lead(card, minutes=15, **more):
    return {"label": "Go", "card": card, "minutes": minutes, **more}


A, B, C, ENDS = {"reveals": "a"}, {"reveals": "b"}, {"reveals": "c"}, {"reveals": "a", "ends": True}
PAID = {"spends": {"coin": 1}}
TRAPS = {
    "an ending before a delayed card": ([lead(2), lead(3, delay=90)], {2: ENDS, 3: B}, {}),
    "an ending before an event": ([lead(2)], {2: ENDS, 3: B}, {"11:00": 3}),
    "an ending before a window": ([lead(2), lead(3, **{"from": "11:00"})], {2: ENDS, 3: B}, {}),
    "an ending that is drawn": ([lead(2), lead(3, delay=60)], {2: {"draw": 4}, 3: B, 4: ENDS}, {}),
    "an ending that is laid": ([lead(2, delay=30), lead(3, delay=120)], {2: ENDS, 3: B}, {}),
    "an ending that a draw lays": (
        [lead(2), lead(3, delay=120)],
        {2: {"draw": {"card": 4, "delay": 30}}, 3: B, 4: ENDS},
        {},
    ),
    "an ending on the shorter way": ([lead(2), lead(4, 60), lead(3, requires="a")], {2: ENDS, 3: B, 4: A}, {}),
    "an event that ends play": ([lead(2, 120), lead(3)], {2: A, 3: B, 4: {"ends": True}}, {"10:00": 4}),
    "an event that can be averted": (
        [lead(2), lead(3, **{"from": "11:00"}), lead(6)],
        {2: A, 3: B, 4: {"draw": {"if": "not 6", "card": 5}}, 5: {"ends": True}, 6: {}},
        {"10:00": 4},
    ),
    "an event that discards": (
        [lead(2, 30), lead(3, 30)],
        {2: A, 3: {"leads": [lead(4)]}, 4: B, 5: {"discards": 3}},
        {"9:45": 5},
    ),
    "a delay that must begin first": ([lead(2, 30), lead(3, 30)], {2: A, 3: {"leads": [lead(4, delay=135)]}, 4: B}, {}),
    "a discard": ([lead(2), lead(3)], {2: A | {"discards": 4}, 3: {"leads": [lead(4)]}, 4: B}, {}),
    "an alarm": ([lead(2), lead(3, requires="not a", **{"from": "10:00"})], {2: A, 3: B}, {}),
    "a draw that needs a clue": ([lead(2), lead(3)], {2: A, 3: {"draw": {"if": "a", "card": 4}}, 4: B}, {}),
    "a draw that needs a time": ([lead(2), lead(3)], {2: A, 3: {"draw": {"if": "time > 11:00", "card": 4}}, 4: B}, {}),
    "a choice": ([lead(4), lead(5, 60)], {4: {"choose": 1, "leads": [lead(2), lead(3)]}, 2: A, 3: B, 5: A}, {}),
    "a price": (
        [lead(2, **PAID), lead(3, requires=6, **PAID), lead(4, requires=6, **PAID), lead(5, 60), lead(6)],
        {2: A, 3: B, 4: C, 5: A, 6: {}},
        {},
    ),
    "a price that must be saved up": (
        [lead(2, **PAID), lead(3, spends={"coin": 3}), lead(4), lead(5, 60)],
        {2: A, 3: B, 4: {"gains": {"coin": 1}}, 5: A},
        {},
    ),
}


@pytest.mark.parametrize("trap", TRAPS)
def test_full_skill_does_not_throw_the_game_away(trap):
    leads, cards, events = TRAPS[trap]
    case = {
        "format": 1,
        "kind": "investigation",
        "title": "Trap",
        "timeline": {"start": "9:00", "end": "12:00", "events": events},
        "tokens": {"coin": 2},
        "cards": {1: {"leads": leads}, **cards},
        "questions": {
            "who": {"ask": "Who?", "answer": "X", "needs": ["a", "b", *(["c"] if C in cards.values() else [])]}
        },
    }
    (odds,) = odds_by_skill(SkilledPlayer(QuickPlay(compiled(case).machine)), [1], 40, 0, Deadline())
    assert odds.solved.value == 1
