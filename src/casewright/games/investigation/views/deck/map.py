"""The map: places, and the journeys between them."""

from dataclasses import dataclass

from casewright.games.investigation.machine.conditions import Compare
from casewright.games.investigation.machine.effects import Put
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.mechanics.places import ELSEWHERE
from casewright.games.investigation.views.deck.map_layout import FIELD, Plan, Point, plan
from casewright.games.investigation.views.deck.templates import TEMPLATES
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck.blocks import Passage, literal
from casewright.render.deck.model import Leaf


@dataclass(frozen=True)
class _Journey:
    to: int
    cost: str
    is_same_back: bool


@dataclass(frozen=True)
class _Place:
    name: Passage
    caption: str
    journeys: tuple[_Journey, ...]


@dataclass(frozen=True)
class _Map:
    places: tuple[_Place, ...]
    field: Point
    plan: Plan | None
    """Without one, each place lists its journeys."""


def map_sheet(wording: Wording) -> Leaf | None:
    model, costs = wording.case.model, _costs(wording.machine)
    if not model.places:
        return None
    places = []
    for here, (name, written) in enumerate(model.places.items()):
        journeys = tuple(
            _Journey(there, wording.price(cost), costs[there, here] == cost)
            for (start, there), cost in costs.items()
            if start == here
        )
        trail = ("places", name, "name") if written.name else ("places", name)
        caption = "" if here else wording.words("first-space")
        places.append(_Place(literal(wording.name(f"place:{name}"), trail), caption, journeys))
    content = _Map(tuple(places), FIELD, plan(len(places), costs))
    return Leaf(wording.words("map"), TEMPLATES / "map.typ", content)


def _costs(machine: Machine) -> dict[tuple[int, int], int]:
    """By the places that it joins, the spaces of each journey."""
    return {
        (clause.condition.number, effect.value): journey.cost
        for journey in machine.journeys
        for clause in journey.guard
        if clause.reason is ELSEWHERE and isinstance(clause.condition, Compare)
        for effect in journey.effects
        if isinstance(effect, Put)
    }
