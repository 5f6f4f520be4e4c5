"""Each engine alone against a walk of every play. It must never be wrong, and must be seen to settle goals."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from benchmarks.generate_mechanics import ERRANDS, errands
from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.conditions import Compare, Flag, all_of
from casewright.games.investigation.prover import Goal, ReadWhile
from casewright.games.investigation.prover.context import ProofContext
from casewright.games.investigation.prover.engines import by_solver
from casewright.games.investigation.prover.relaxed import falls
from tests.games.investigation.exact import agreement, goals
from tests.games.investigation.exact.goals import SORTS
from tests.games.investigation.oracle.cases import mixed, network_case, random_case
from tests.games.investigation.oracle.walk import Walk
from tests.games.investigation.support import compiled

CASES = 63
BUT_READS = tuple(sort for sort in SORTS if sort != "reads")
BUT_RICHEST = tuple(sort for sort in SORTS if sort != "richest")


@pytest.fixture(scope="module")
def settled():
    counts = Counter()
    for seed in range(CASES):
        case = random_case(seed, [(), mixed(seed // 3 * 5), (*mixed(seed // 3), "places")][seed % 3])
        if seed % 9 == 0:
            case = network_case(seed, size=6)
        counts += goals.engines_agree(Walk(case), compiled(case), seed)
    return counts


@pytest.mark.parametrize(
    ("engine", "finds", "refutes"),
    [
        ("by_graph", (), SORTS),
        ("by_bounds", (), SORTS),
        ("by_witness", BUT_RICHEST, BUT_RICHEST),
        ("by_tree", BUT_RICHEST, ("follows", "avoids")),
        ("by_flows_alone", BUT_READS, ()),
        ("by_schedule_with_flows", BUT_READS, BUT_READS),
        ("by_schedule", BUT_READS, BUT_READS),
        ("by_solver", SORTS, SORTS),
        ("by_pairs", SORTS, SORTS),
        ("by_all_pairs", SORTS, SORTS),
        ("by_grid", SORTS, SORTS),
        ("by_counting", SORTS, SORTS),
        ("by_abstraction", SORTS, SORTS),
        ("by_tallies", SORTS, SORTS),
        ("by_tallied_slice", SORTS, SORTS),
        ("by_journeys", SORTS, SORTS),
        ("by_local_search", SORTS, ()),
    ],
)
def test_an_engine_alone_is_right_and_settles_goals_of_its_sorts(settled, engine, finds, refutes):
    for has_play, sorts in ((True, finds), (False, refutes)):
        counts = [settled[engine, sort, has_play] for sort in sorts]
        assert all(counts)
        assert sum(counts) >= 3 * len(sorts)


@pytest.mark.parametrize("kind", ERRANDS)
def test_days_that_are_just_full_or_just_too_short_are_counted_exactly(kind):
    verdicts = set()
    for seed, spaces in product(range(3), (3, 4, 5, 7)):
        case = errands(seed, kind, 5, spaces)
        walk = Walk(case)
        verdicts.add(walk.finish(walk.required) is None)
        for engine in (by_solver, goals.by_counting):
            agreement.solve_agrees(walk, compiled(case), [engine])
    assert verdicts == {True, False}


def test_leads_that_open_late_are_counted_from_when_they_open():
    """Without windows that close, the bound alone is the fastest finish, however the leads overlap."""
    later_than_the_sum = 0
    for seed in range(30):
        chance, case = random.Random(seed), errands(seed, "days", 5, 30)
        case["timeline"]["days"] = 1
        leads = [lead for card in case["cards"].values() for lead in card.pop("leads", ())]
        case["cards"]["1"]["leads"] = [lead | {"from": f"{chance.randint(0, 6)}:00"} for lead in leads]
        walk, machine = Walk(case), compiled(case).machine
        relaxation = ProofContext(machine, Deadline()).relaxation
        bound = relaxation.bounded(relaxation.demand(Goal(machine.solution)), frozenset())
        assert bound.finish == walk.finish(walk.required)
        later_than_the_sum += bound.finish > sum(lead.cost for lead in machine.leads)
    assert later_than_the_sum > 10


def spending_case(seed):
    chance, case = random.Random(seed), random_case(seed, ("tokens", *mixed(seed)), size=7)
    case["tokens"] = dict.fromkeys(case["tokens"], 2) | {"favour": 4}
    for lead in (lead for card in case["cards"].values() for lead in card.get("leads", ())):
        lead["spends"] = {chance.choice(["favour", *case["tokens"]]): chance.choice((1, 1, 2))}
    return case


def tallies_agree(seed):
    """Counts the goals that only the sums refute: a card with few favours, a space sooner than any play has it."""
    chance, case = random.Random(seed), spending_case(seed)
    walk, machine, refuted = Walk(case), compiled(case).machine, 0
    counter, token = (
        [each.subject for each in machine.counters].index("token:favour"),
        [*case["tokens"]].index("favour"),
    )
    context, last = ProofContext(machine, Deadline()), machine.clock.last
    turns = [
        (0, walk.first_readings),
        *((walk.moves[at][move].now, read) for (at, move), read in walk.readings.items()),
    ]
    for name, most in product(chance.sample(sorted(walk.playable), 2), (0, 2)):
        card, is_low = machine.flags.index(f"card:{name}"), Compare(counter, "<=", most)
        reads = (now for now, read in turns for each in read if each.card == name and each.before.tokens[token] <= most)
        holds = (state.now for state in walk.moves if name in state.read and state.tokens[token] <= most)
        for goal, times in ((Goal(reads=ReadWhile(card, is_low)), reads), (Goal(all_of((Flag(card), is_low))), holds)):
            soonest = min(times, default=last + 1)
            assert soonest > last or not context.tallies.is_hopeless(replace(goal, by=soonest))
            assert (goals.by_tallied_slice(context, replace(goal, by=soonest)).play is None) == (soonest > last)
            early = replace(goal, by=soonest - 1)
            is_plain = context.relaxation.is_hopeless(context.relaxation.demand(early))
            refuted += not is_plain and context.tallies.is_hopeless(early)
    return refuted


def test_the_sums_of_what_is_spent_refute_goals_that_are_too_early_and_no_others(monkeypatch):
    monkeypatch.setattr(falls, "FAR", 1)
    assert sum(map(tallies_agree, range(20))) > 30


def test_the_sums_in_a_model_keep_every_play_of_cases_that_spend_all_they_have():
    engines, settled = (goals.by_tallies, goals.by_tallied_slice, goals.by_abstraction), Counter()
    for seed in range(12):
        case = spending_case(seed)
        settled += goals.engines_agree(Walk(case), compiled(case), seed, engines)
    assert {has_play for *_, has_play in settled} == {True, False}


def test_no_engine_goes_untested(settled):
    assert {engine for engine, *_ in settled} == {engine.__name__ for engine in goals.EVERY_ENGINE}


@pytest.mark.parametrize("solver", ["by_solver", "by_grid", "by_abstraction"])
def test_the_solver_leaves_no_goal_open(settled, solver):
    assert sum(count for (engine, *_), count in settled.items() if engine == solver) == CASES * len(SORTS)


def test_all_engines_together_are_exact_from_any_state():
    for seed in range(100, 148):
        case = random_case(seed, (*mixed(seed), "deduction") if seed % 4 == 0 else mixed(seed))
        goals.prover_agrees(Walk(case), compiled(case), seed)
