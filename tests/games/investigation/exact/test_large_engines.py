"""The engines that small random cases do not reach."""

import random
from dataclasses import replace
from itertools import combinations, islice

import networkx as nx
import pytest

from casewright.games.deadline import Deadline
from casewright.games.investigation.prover import Goal, Prover, Unsettled
from casewright.games.investigation.prover.context import ProofContext
from casewright.games.investigation.prover.cpsat import Solution
from casewright.games.investigation.prover.engines import by_solver, by_tree
from casewright.games.investigation.prover.relaxed.selection import Selection
from casewright.games.investigation.prover.relaxed.tasks import ALWAYS, AllOf, AnyOf, Edge, Task
from tests.games.investigation.exact import goals
from tests.games.investigation.support import compiled


def network(seed):
    chance, roads = random.Random(seed), nx.connected_watts_strogatz_graph(9, 4, 0.4, seed=seed)
    for road in roads.edges:
        roads.edges[road]["weight"] = chance.randint(1, 9)
    return roads, chance.sample(range(1, 9), 4)


def least_minutes(roads, wanted):
    """By the cheapest spanning tree over every choice of other cards."""
    others = set(roads) - {0, *wanted}
    parts = (roads.subgraph([0, *wanted, *more]) for count in range(5) for more in combinations(others, count))
    return int(min(nx.minimum_spanning_tree(part).size("weight") for part in parts if nx.is_connected(part)))


def machine_of(roads, wanted):
    def leads(here):
        return [{"label": "Go", "card": there + 1, "minutes": road["weight"]} for there, road in roads[here].items()]

    return compiled(
        {
            "format": 1,
            "kind": "investigation",
            "title": "Roads",
            "timeline": {"start": "8:00", "end": "10:00", "step": 1},
            "cards": {here + 1: {"text": "A road.", "leads": leads(here)} for here in roads},
            "questions": {f"q{card}": {"ask": "Seen?", "answer": "Yes.", "needs": card + 1} for card in wanted},
        }
    ).machine


@pytest.mark.parametrize("seed", range(8))
def test_the_tree_engine_alone_proves_the_fastest_play(seed):
    roads, wanted = network(seed)
    machine, least = machine_of(roads, wanted), least_minutes(roads, wanted)
    prover = Prover(machine, Deadline(), engines=[by_tree])
    assert prover.fastest(Goal(machine.solution)).finish == least
    assert prover.find(Goal(machine.solution, by=least - 1)) is None


def test_a_solution_loses_the_edges_that_serve_no_need_and_no_prize():
    ways = {1: None, 2: 1, 3: None, 4: 3, 5: None, 6: 5}
    edges = [Edge(card, source, source or ALWAYS, 0, 9, cost=1) for card, source in ways.items()]
    task = Task(0, 10, AnyOf((2, 4)), edges, prizes=((5, 1), (AllOf((6, 7)), 1)))
    selection = Selection(task, 0, Deadline())
    every_edge = Solution([1] * 100, is_best=False)
    assert [edge.card for edge in selection.chosen(every_edge)] in ([1, 2, 5], [3, 4, 5])


def timed_case(cards, needs, **fields):
    timeline = {"start": "9:00", "end": "13:00", "step": 15}
    questions = {"all": {"ask": "Seen?", "answer": "Yes.", "needs": needs}}
    cards = {number: {"text": "A room.", **card} for number, card in cards.items()}
    case = {"format": 1, "kind": "investigation", "title": "Rooms", "timeline": timeline, **fields}
    return compiled(case | {"cards": cards, "questions": questions}).machine


def test_with_all_pairs_no_lead_is_followed_during_a_journey():
    leads = [
        {"label": "Phone", "card": 2, "minutes": 15, "until": "9:15"},
        {"label": "Meet the boat", "card": 3, "minutes": 15, "until": "9:30", "at": "quay"},
        {"label": "Wait for the tide", "card": 4, "minutes": 15, "from": "12:00"},
    ]
    places = {"yard": {"travel": {"quay": 30}}, "quay": {}}
    machine = timed_case({1: {"leads": leads}, 2: {}, 3: {}, 4: {}}, [2, 3, 4], places=places)
    context, goal = ProofContext(machine, Deadline()), Goal(machine.solution)
    with pytest.raises(Unsettled):
        goals.by_pairs(context, goal)
    assert goals.by_all_pairs(context, goal).play is None


def test_further_selections_find_a_way_to_spend_where_the_quickest_fails():
    """Two of the quick bribes are open at 9:00 alone, which the sums do not see."""
    quick = [{"label": "Bribe", "card": 3 + at, "minutes": 15, "until": "9:00"} for at in range(2)]
    quick += [{"label": "Bribe", "card": 5 + at, "minutes": 15} for at in range(4)]
    slow = {"label": "Dine", "card": 9, "minutes": 45}
    leads = [{**lead, "spends": {"favour": 1}} for lead in (*quick, slow)]
    leads.append({"label": "Beg", "card": 2, "minutes": 15, "requires": "favour < 1"})
    machine = timed_case({1: {"leads": leads}} | {card: {} for card in range(2, 10)}, 2, tokens={"favour": 6})
    context, goal = ProofContext(machine, Deadline()), Goal(machine.solution)
    first, *others = islice(context.tallies.selections(goal, context.tallies.far_tests(goal), ()), 8)
    for kept, has_play in ((first, False), (first.union(*others), True)):
        among = replace(goal, avoids=frozenset(machine.leads).difference(kept))
        assert bool(by_solver(context, among).play) == has_play


def bribes(requires, **more):
    """Seven bribes of a quarter of an hour, and a lead with this condition."""
    leads = [{"label": "Bribe", "card": 3 + at, "minutes": 15, "spends": {"favour": 1}} for at in range(7)]
    leads.append({"label": "Beg", "card": 2, "minutes": 15, "requires": requires, **more})
    machine = timed_case({1: {"leads": leads}} | {card: {} for card in range(2, 10)}, 2, tokens={"favour": 7})
    return ProofContext(machine, Deadline()), Goal(machine.leads[-1].open)


@pytest.mark.parametrize(
    ("requires", "until", "is_hopeless"),
    [
        ("favour = 1 and favour > 1", "12:00", True),
        ("exactly 1 of (favour != 1, favour >= 1)", "10:15", True),
        ("exactly 1 of (favour != 1, favour >= 1)", "10:30", False),
        ("favour < 1 or time > 11:00", "10:30", True),
        ("favour < 1 or time > 11:00", "10:45", False),
    ],
)
def test_the_sums_see_what_a_condition_leaves_of_the_count(requires, until, is_hopeless):
    context, goal = bribes(requires, until=until)
    assert context.tallies.is_hopeless(goal) == is_hopeless == (by_solver(context, goal).play is None)


def test_a_card_that_must_stay_unread_may_still_be_paid_for():
    leads = [{"label": "Bribe", "card": 3, "minutes": 15, "delay": 120, "spends": {"favour": 7}}]
    leads.append({"label": "Beg", "card": 2, "minutes": 15, "requires": "favour < 1 and not 3"})
    machine = timed_case({1: {"leads": leads}, 2: {}, 3: {}}, 2, tokens={"favour": 7})
    assert not ProofContext(machine, Deadline()).tallies.is_hopeless(Goal(machine.leads[-1].open))


def test_a_slice_has_no_lead_that_is_proved_dead_nor_what_only_that_needs():
    context, dead = bribes("favour < 1", until="10:00")
    goal = Goal(context.machine.solution)
    assert len(context.slicer.slice(goal).machine.leads) == 8
    context.relaxation.rule_out(dead.test)
    assert not context.slicer.slice(goal).machine.leads


def test_two_counts_need_not_be_low_at_once():
    def spend_and_beg(token, card):
        return [
            {"label": "Bribe", "card": card, "minutes": 15, "spends": {token: 6}},
            {"label": "Beg", "card": card + 1, "minutes": 15, "requires": f"{token} < 1"},
        ]

    cards = {1: {"leads": spend_and_beg("coin", 2)}, 3: {"gains": {"coin": 6}, "leads": spend_and_beg("favour", 4)}}
    machine = timed_case(cards | {2: {}, 4: {}, 5: {}}, 5, tokens={"coin": 6, "favour": 6})
    found = goals.by_tallied_slice(ProofContext(machine, Deadline()), Goal(machine.solution)).play
    assert [lead.name for lead in found.leads] == ["1.1", "1.2", "3.1", "3.2"]
