"""A laid-out network can be read: nothing lies on anything else, and every edge joins its two nodes."""

import random
from itertools import combinations

import pytest

from casewright.games.deadline import Deadline
from casewright.render.diagrams import DiagramRequest, Edge, Label, Line, Network, Node, Shape, Stroke, layout
from casewright.render.diagrams.drawing import drawn
from casewright.render.diagrams.layout import NoLayout
from casewright.render.diagrams.lettering import width
from casewright.workspace.loading import load
from tests.support import LOW_WATER, SAMPLES

WORDS = ["ask", "the", "harbourmaster", "Жужжащий", "Donaudampfschifffahrtsgesellschaft", "iii", "WWW", "探偵"]


def tangle(seed):
    """Circles, loops, twin edges and loose nodes."""
    dice = random.Random(seed)

    def words():
        return " ".join(dice.choices(WORDS, k=dice.randint(0, 6)))

    names = [f"n{number}" for number in range(dice.randint(2, 12))]
    nodes = tuple(Node(name, words(), badge=name[1:], lines=(Line(words()),)) for name in names)
    edges = tuple(Edge(dice.choice(names), dice.choice(names), label=words()) for _ in range(dice.randint(1, 16)))
    return Network("Tangle", "", nodes, edges, opening=tuple(names[: seed % 2]))


def lead_graph(path):
    case = load(path).case
    return case.diagram(DiagramRequest("leads"), case.prove(Deadline()), Deadline())


def box_of(mark):
    if isinstance(mark, Shape):
        return mark.x, mark.y, mark.x + mark.width, mark.y + mark.height
    across = width(mark.text, mark.font)
    left = mark.x - across / 2 * (mark.anchor == "middle")
    return left, mark.y - mark.font.size / 2, left + across, mark.y + mark.font.size / 2


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def holds(box, x, y, margin):
    return box[0] - margin < x < box[2] + margin and box[1] - margin < y < box[3] + margin


def points_along(stroke):
    points = stroke.points if stroke.is_curved else (*[stroke.points[0]] * 2, *[stroke.points[1]] * 2)
    for start in range(0, len(points) - 1, 3):
        for t in (step / 8 for step in range(9)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            yield [sum(w * p[axis] for w, p in zip(weights, points[start:], strict=False)) for axis in (0, 1)]


def assert_legible(network):
    drawing = drawn(network, 60)
    groups = [(dict(group.data), group.marks) for group in drawing.marks]
    nodes = {data["node"]: marks for data, marks in groups if "node" in data}
    edges = [(data, marks) for data, marks in groups if "edge" in data]
    assert (len(nodes), len(edges)) == (len(network.nodes), len(network.edges))
    for shape, *labels in nodes.values():
        for left, top, right, bottom in map(box_of, labels):
            assert holds(box_of(shape), left, top, 0)
            assert holds(box_of(shape), right, bottom, 0)
    boxes = [box_of(marks[0]) for marks in nodes.values()]
    boxes += [box_of(mark) for _, marks in edges for mark in marks if isinstance(mark, Label)]
    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
    assert all(holds((0, 0, drawing.width, drawing.height), *box[at : at + 2], 1) for box in boxes for at in (0, 2))
    for data, (stroke, *_) in edges:
        assert isinstance(stroke, Stroke)
        assert holds(box_of(nodes[data["source"]][0]), *stroke.points[0], 0.5)
        assert holds(box_of(nodes[data["target"]][0]), *stroke.points[-1], 0.5)
        assert not any(holds(box, x, y, -0.5) for x, y in points_along(stroke) for box in boxes), data


@pytest.mark.parametrize("path", [LOW_WATER, SAMPLES / "russian.yaml"], ids=["low-water", "russian"])
def test_a_real_lead_graph_is_legible(path):
    assert_legible(lead_graph(path))


@pytest.mark.parametrize("seed", range(4))
def test_any_tangle_is_legible(seed):
    assert_legible(tangle(seed))


@pytest.mark.parametrize("seed", range(30))
def test_a_graph_too_large_for_graphviz_is_legible_too(seed, monkeypatch):
    monkeypatch.setattr(layout, "_MOST_FOR_GRAPHVIZ", 0)
    assert_legible(tangle(seed))


def test_a_layout_that_runs_too_long_is_stopped_with_advice():
    with pytest.raises(NoLayout, match="--around"):
        drawn(tangle(40), 0)


def test_a_network_is_laid_out_once_and_is_tried_again_only_with_more_time(monkeypatch):
    allowed, heights = [], layout._heights
    monkeypatch.setattr(layout, "_heights", lambda *given: allowed.append(given[-1]) or heights(*given))
    for _ in range(2):
        with pytest.raises(NoLayout):
            drawn(tangle(41), 0)
    assert drawn(tangle(41), 60) == drawn(tangle(41), 59)
    assert allowed == [0, 60]
