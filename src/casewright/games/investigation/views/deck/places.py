"""The map: places, and the journeys between them."""

import cmath
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from casewright.findings.finding import Subject
from casewright.games.investigation.views.deck.cards import TEMPLATES
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck import Leaf
from casewright.render.deck.blocks import literal

Point = tuple[float, float]
Costs = Mapping[tuple[int, int], int]

FIELD = (164.0, 194.0)
"""It fits below the banner, on A4 and on letter paper."""
_MOST_PLACES = 14
_RADII = {5: 19.0, 8: 16.0, _MOST_PLACES: 12.5}
"""Of a place, on a map of up to so many."""
_LABEL = 8.5
"""The radius of the room that a label takes."""
_TURNS = 12
_MOST_STRETCH = 1.5


@dataclass(frozen=True)
class Label:
    start: int
    to: int
    at: Point


@dataclass(frozen=True)
class Plan:
    radius: float
    points: tuple[Point, ...]
    labels: tuple[Label, ...]
    """One for each road, or two if the way back takes another time."""


def map_sheet(wording: Wording) -> Leaf | None:
    """If there is no plan, each place lists its journeys."""
    model = wording.model
    if not model.places:
        return None
    index = {Subject.of("place", name): at for at, name in enumerate(model.places)}
    costs = {(index[here], index[there]): journey.cost for journey, (here, there) in wording.journeys.items()}
    places = []
    for here, (name, written) in enumerate(model.places.items()):
        journeys = tuple(
            {"to": there, "cost": wording.price(cost), "is_same_back": costs[there, here] == cost}
            for (start, there), cost in costs.items()
            if start == here
        )
        trail = ("places", name, "name") if written.name else ("places", name)
        printed = literal(wording.name(Subject.of("place", name)), trail)
        places.append({"name": printed, "caption": "" if here else wording.words("first_space"), "journeys": journeys})
    content = {"places": tuple(places), "field": FIELD, "plan": plan(len(places), costs)}
    return Leaf(wording.words("map"), TEMPLATES / "map.typ", content)


def plan(count: int, costs: Costs) -> Plan | None:
    """The roomiest of several. None if on all of them a road runs through a place, or labels cover each other."""
    if count > _MOST_PLACES:
        return None
    radius = next(radius for most, radius in _RADII.items() if count <= most)
    for shape in _shapes(count, costs):
        turned = ([point * cmath.rect(1, math.pi * turn / _TURNS) for point in shape] for turn in range(_TURNS))
        tries = [(points, _labels(points, costs, radius)) for points in (_fitted(each, radius) for each in turned)]
        points, labels = max(tries, key=lambda each: round(_room(each[0], each[1], radius), 1))
        if _room(points, labels, radius) >= 0:
            placed = tuple(Label(*ends, _rounded(point)) for ends, point in labels.items())
            return Plan(radius, tuple(map(_rounded, points)), placed)
    return None


def _shapes(count: int, costs: Costs) -> Iterator[list[complex]]:
    """First with longer roads for longer journeys, then with all alike, then in a ring."""
    from pygraphviz import AGraph

    shortest = min(costs.values(), default=1)
    for power in (0.5, 0):
        graph = AGraph()
        # Without labels Graphviz leaves the system's fonts alone.
        graph.add_nodes_from(range(count), label="")
        for (here, there), cost in costs.items():
            graph.add_edge(here, there, len=2 * min(cost / shortest, 4) ** power)
        nodes = json.loads(graph.draw(format="json0", prog="neato"))["objects"]
        points = {int(node["name"]): complex(*map(float, node["pos"].split(","))) for node in nodes}
        yield [points[place] for place in range(count)]
    yield [cmath.rect(1, math.tau * (place / count - 0.25)) for place in range(count)]


def _fitted(shape: Sequence[complex], radius: float) -> list[complex]:
    """Spread over the field, with the first place in its upper half."""
    axes = [[point.real for point in shape], [point.imag for point in shape]]
    scales = [(side - 2 * radius) / max(max(axis) - min(axis), 1e-6) for side, axis in zip(FIELD, axes, strict=True)]
    xs, ys = (
        [side / 2 + (at - (max(axis) + min(axis)) / 2) * min(scale, min(scales) * _MOST_STRETCH) for at in axis]
        for side, axis, scale in zip(FIELD, axes, scales, strict=True)
    )
    if ys[0] > FIELD[1] / 2:
        ys = [FIELD[1] - y for y in ys]
    return list(map(complex, xs, ys))


def _labels(points: Sequence[complex], costs: Costs, radius: float) -> dict[tuple[int, int], complex]:
    """Each stands as near the middle of its road as the other roads and labels allow."""
    labels: dict[tuple[int, int], complex] = {}
    for (here, there), cost in costs.items():
        is_shared = costs[there, here] == cost
        if is_shared and here > there:
            continue
        way = points[there] - points[here]
        rim = cmath.rect(radius, cmath.phase(way))
        shares = (0.5, 0.38, 0.62, 0.26, 0.74) if is_shared else (0.27, 0.2, 0.34)
        spots = [points[here] + rim + (way - 2 * rim) * share for share in shares]
        rooms = [min(_room_of_label(spot, (here, there), points, costs, labels), 0) for spot in spots]
        labels[here, there] = spots[rooms.index(max(rooms))]
    return labels


def _room_of_label(
    spot: complex,
    road: tuple[int, int],
    points: Sequence[complex],
    roads: Mapping[tuple[int, int], object],
    labels: Mapping[tuple[int, int], complex],
) -> float:
    gaps = [abs(spot - other) - 2 * _LABEL for ends, other in labels.items() if ends != road]
    gaps += [_distance(spot, points[a], points[b]) - _LABEL for a, b in roads if {a, b} != set(road)]
    return min(gaps, default=math.inf)


def _room(points: Sequence[complex], labels: Mapping[tuple[int, int], complex], radius: float) -> float:
    """The narrowest gap between two things that must not touch."""
    gaps = [abs(one - other) - 2 * radius for one, other in combinations(points, 2)]
    for road, spot in labels.items():
        gaps.append(_room_of_label(spot, road, points, labels, labels))
        gaps += [abs(spot - point) - radius - _LABEL for point in points]
        passed = (point for place, point in enumerate(points) if place not in road)
        gaps += [_distance(point, points[road[0]], points[road[1]]) - radius - 2 for point in passed]
    return min(gaps, default=0)


def _distance(point: complex, start: complex, end: complex) -> float:
    """From a straight road."""
    share = ((point - start) / (end - start)).real if end != start else 0
    return abs(point - (start + (end - start) * min(max(share, 0), 1)))


def _rounded(point: complex) -> Point:
    return round(point.real, 1), round(point.imag, 1)
