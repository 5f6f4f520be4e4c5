"""The cheapest tree of edges to a few groups of cards, by Dreyfus and Wagner's programme over subsets of the groups."""

import numpy as np
from numpy.typing import NDArray

from casewright.games.deadline import Deadline
from casewright.games.investigation.prover.relaxed.tasks import Edge, Task

_FAR = 1 << 28
_START = 0


def cheapest_tree(task: Task, groups: list[tuple[int, ...]], deadline: Deadline) -> list[Edge] | None:
    """Edges that reach a card of each group for the fewest spaces, if each needs just its source. None if none do."""
    programme = _Programme(task, groups)
    for subset in range(1, 1 << len(groups)):
        deadline.enforce()
        programme.fill(subset)
    everything = (1 << len(groups)) - 1
    return programme.tree(everything, _START) if programme.cost[everything, _START] < _FAR else None


class _Programme:
    """Nodes are the start and the cards. A subset of the groups is a bit set."""

    def __init__(self, task: Task, groups: list[tuple[int, ...]]) -> None:
        nodes = {card: node for node, card in enumerate([None, *task.edges_to])}
        self.steps: dict[tuple[int, int], Edge] = {}
        for edge in sorted(task.edges, key=lambda edge: edge.cost):
            if edge.source in nodes:
                self.steps.setdefault((nodes[edge.source], nodes[edge.card]), edge)
        self.distance, self.first_hop = _shortest_paths(len(nodes), self.steps)
        self.cost = np.zeros((1 << len(groups), len(nodes)), np.int32)
        """By subset and node: the cheapest tree from the node to those groups."""
        self.fork = np.zeros_like(self.cost)
        """The node at which that tree first branches, or ends."""
        self.ends = [[nodes[card] for card in cards if card in nodes] for cards in groups]

    def fill(self, subset: int) -> None:
        """All smaller subsets must have been filled."""
        if subset.bit_count() == 1:
            from_fork = np.full(len(self.distance), _FAR, np.int32)
            from_fork[self.ends[subset.bit_length() - 1]] = 0
        else:
            halves = _halves(subset)
            from_fork = (self.cost[halves] + self.cost[subset - halves]).min(axis=0)
        totals = self.distance + from_fork
        self.fork[subset] = totals.argmin(axis=1)
        self.cost[subset] = totals.min(axis=1).clip(max=_FAR)

    def tree(self, subset: int, node: int) -> list[Edge]:
        edges, fork = [], int(self.fork[subset, node])
        while node != fork:
            onward = int(self.first_hop[node, fork])
            edges.append(self.steps[node, onward])
            node = onward
        if subset.bit_count() <= 1:
            return edges
        halves = _halves(subset)
        half = int(halves[(self.cost[halves, fork] + self.cost[subset - halves, fork]).argmin()])
        return [*edges, *self.tree(half, fork), *self.tree(subset - half, fork)]


def _halves(subset: int) -> NDArray[np.int64]:
    """One part of each way to split a subset in two: the part without its highest member."""
    smaller = np.arange(1, 1 << (subset.bit_length() - 1))
    halves: NDArray[np.int64] = smaller[smaller & subset == smaller]
    return halves


def _shortest_paths(count: int, steps: dict[tuple[int, int], Edge]) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """By Floyd and Warshall, from each node to each: the spaces, and the first node on the way."""
    distance = np.full((count, count), _FAR, np.int32)
    for hop, edge in steps.items():
        distance[hop] = edge.cost
    np.fill_diagonal(distance, 0)
    first_hop = np.tile(np.arange(count), (count, 1))
    for middle in range(count):
        through = distance[:, [middle]] + distance[middle]
        first_hop = np.where(through < distance, first_hop[:, [middle]], first_hop)
        distance = np.minimum(distance, through)
    return distance, first_hop
