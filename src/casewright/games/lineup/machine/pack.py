"""A line-up with its names resolved. A group of suspects is an integer, with a bit for each in source order."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

import networkx as nx

from casewright.findings.errors import UsageError
from casewright.findings.finding import Subject
from casewright.findings.wording import counted, listed
from casewright.games.bits import as_bits, members
from casewright.games.lineup.machine import shots
from casewright.games.lineup.machine.shots import Cell, Shot
from casewright.games.lineup.syntax.model import Lineup
from casewright.games.memory import Known
from casewright.source.model.source import Names, Source
from casewright.source.prose.text import plain

_MOST_NAMED = 30

_MOST_EDGES = 200_000


class Price(NamedTuple):
    cost: int = 0
    turns: int = 0

    def plus(self, other: "Price") -> "Price":
        return Price(self.cost + other.cost, self.turns + other.turns)


@dataclass(frozen=True, eq=False)
class Scene:
    name: str
    shot: Shot
    """Trimmed."""
    price: Price
    fits: bool
    marks: Mapping[str, str]
    """By puzzle, the marks that are not blank."""
    next: str | None


@dataclass(frozen=True, eq=False)
class Pack:
    """Every name here is spelt as it was defined, so it is a key of the model. Dangling names are left out."""

    source: Source[Lineup]
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    props_of: Mapping[str, tuple[str, ...]]
    """By suspect, the props borne, whether on the set or not."""
    scenes: Mapping[str, Scene]
    """Oversized ones too, which are printed and count in puzzles."""

    @property
    def model(self) -> Lineup:
        return self.source.model

    @cached_property
    def suspects(self) -> tuple[str, ...]:
        return tuple(self.props_of)

    @cached_property
    def everyone(self) -> int:
        return (1 << len(self.suspects)) - 1

    @cached_property
    def playable(self) -> tuple[Scene, ...]:
        """The scenes that fit on the set."""
        return tuple(scene for scene in self.scenes.values() if scene.fits)

    @cached_property
    def bearers(self) -> dict[str, int]:
        """By prop, the suspects who bear it."""
        bearers = dict.fromkeys(self.model.props, 0)
        for index, props in enumerate(self.props_of.values()):
            for prop in props:
                bearers[prop] |= 1 << index
        return bearers

    @cached_property
    def edges(self) -> dict[str, str]:
        """For each prop on the set, "row" or "column"."""
        return dict.fromkeys(self.rows, "row") | dict.fromkeys(self.columns, "column")

    @cached_property
    def scene_names(self) -> Names:
        return Names("scene", self.scenes)

    @cached_property
    def known(self) -> Known:
        """What has been proved of it, which all its provers share."""
        return {}

    @property
    def alibi(self) -> Price:
        return Price(self.model.alibi.cost, self.model.alibi.turns)

    def ways(self, scene: Scene) -> tuple[Shot, ...]:
        return shots.orientations(scene.shot, rotate=self.model.set.rotate, mirror=self.model.set.mirror)

    def reach(self, scene: Scene) -> dict[int, int]:
        """By row, a bit for each column in which a camera of the scene can stand."""
        reach: dict[int, int] = {}
        for way in self.ways(scene) if scene.fits else ():
            for row, columns in shots.camera_rows(way, len(self.rows), len(self.columns)):
                reach[row] = reach.get(row, 0) | columns
        return dict(sorted(reach.items()))

    def cells(self, scene: Scene) -> Iterator[Cell]:
        """The distinct cells that a camera of the scene can occupy, in reading order."""
        return (Cell(row, column) for row, columns in self.reach(scene).items() for column in members(columns))

    def found_by(self, scene: Scene) -> list[str]:
        """The props that some cell of the scene finds."""
        reach = self.reach(scene)
        columns = members(reduce(or_, reach.values(), 0))
        return [*(self.rows[row] for row in reach), *(self.columns[column] for column in columns)]

    def bearing(self, props: Iterable[str]) -> int:
        return reduce(or_, (self.bearers[prop] for prop in props), 0)

    def props_at(self, cell: Cell) -> tuple[str, str]:
        return self.rows[cell.row], self.columns[cell.column]

    def cleared_at(self, cell: Cell) -> int:
        return self.bearers[self.rows[cell.row]] | self.bearers[self.columns[cell.column]]

    def group(self, suspects: Iterable[str]) -> int:
        return as_bits(map(self.suspects.index, suspects))

    def named(self, group: int) -> list[str]:
        return [self.suspects[index] for index in members(group)]

    def printed(self, name: str) -> str:
        """How `[[name]]` prints: as the id of that scene."""
        return self.scene_names.defined(name) or name

    def prop_label(self, prop: str) -> str:
        return self._plain(self.model.props[prop].name) or prop

    def suspect_label(self, suspect: str) -> str:
        return self._plain(self.model.suspects[suspect].name) or suspect

    def scene_label(self, scene: str) -> str:
        return self._plain(self.model.scenes[scene].title) or scene

    def _plain(self, text: str) -> str:
        return " ".join(plain(text, self.printed).split())


def names_words(names: Iterable[str]) -> str:
    return listed(list(names), most=_MOST_NAMED) or "none"


def group_words(pack: Pack, group: int) -> str:
    return names_words(f"`{name}`" for name in pack.named(group))


def scenes_words(scenes: Iterable[Scene]) -> str:
    names = [scene.name for scene in scenes]
    noun = "scene" if len(names) == 1 else "scenes"
    return f"{noun} {names_words(names)}"


def price_words(price: Price) -> str:
    return f"{price.cost:,} money and {counted(price.turns, 'turn')}"


def limits_words(pack: Pack) -> str:
    limits = {"budget": pack.model.limits.budget, "schedule": pack.model.limits.schedule}
    return listed([f"a {key} of {limit:,}" for key, limit in limits.items() if limit is not None]) or "no limits"


def percent(chance: float) -> str:
    """Never rounds what is possible to impossible, or what is doubtful to certain."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    if chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if chance >= 0.9995 else f"{chance:.1%}"


def pack_graph(pack: Pack) -> "nx.DiGraph[str]":
    if sum(columns.bit_count() for scene in pack.playable for columns in pack.reach(scene).values()) > _MOST_EDGES:
        raise UsageError(f"The set is too large for a graph: its scenes have more than {_MOST_EDGES:,} cells in all.")
    graph: nx.DiGraph[str] = nx.DiGraph()
    for scene in pack.scenes.values():
        graph.add_node(Subject.of("scene", scene.name), type="scene", fits=scene.fits, **scene.price._asdict())
    for prop in pack.model.props:
        graph.add_node(Subject.of("prop", prop), type="prop", edge=pack.edges.get(prop))
    for suspect, props in pack.props_of.items():
        graph.add_node(Subject.of("suspect", suspect), type="suspect")
        graph.add_edges_from(
            ((Subject.of("prop", prop), Subject.of("suspect", suspect)) for prop in props), role="clears"
        )
    for scene in pack.playable:
        for cell in pack.cells(scene):
            node = Subject.of("cell", f"{cell.row + 1}.{cell.column + 1}")
            if node not in graph:
                graph.add_node(node, type="cell", row=cell.row + 1, column=cell.column + 1)
                graph.add_edges_from(((node, Subject.of("prop", prop)) for prop in pack.props_at(cell)), role="finds")
            graph.add_edge(Subject.of("scene", scene.name), node, role="reaches")
    return graph
