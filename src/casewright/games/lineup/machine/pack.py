"""A line-up with its names resolved. A group of suspects is an integer, with a bit for each in source order."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from casewright.games.bits import as_bits, members
from casewright.games.lineup.machine import shots
from casewright.games.lineup.machine.shots import Cell, Shot
from casewright.games.lineup.syntax.model import Lineup
from casewright.source.references import Names
from casewright.source.source import Source
from casewright.source.text import plain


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
