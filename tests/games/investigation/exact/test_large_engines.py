"""The engines that small random cases do not reach."""

import random
from itertools import combinations

import networkx as nx
import pytest

from casewright.games.deadline import Deadline
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.investigation.prover.cpsat import Solution
from casewright.games.investigation.prover.engines import by_tree
from casewright.games.investigation.prover.relaxed.selection import Selection
from casewright.games.investigation.prover.relaxed.tasks import ALWAYS, AllOf, AnyOf, Edge, Task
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
