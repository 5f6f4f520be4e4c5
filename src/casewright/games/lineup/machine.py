"""A line-up with its names resolved, and its rules of play.

A group of suspects is an integer, with a bit for each in source order. The prover reasons about all plays at once, and
is tested against a walk through these rules.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import or_
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from casewright.findings.errors import UsageError
from casewright.findings.finding import Subject
from casewright.findings.wording import counted, listed
from casewright.games.bits import as_bits, members
from casewright.games.lineup.model import CAMERA, EMPTY, Lineup
from casewright.games.memory import Known
from casewright.source.model.source import Names, Source
from casewright.source.prose.text import plain

if TYPE_CHECKING:
    import networkx as nx

Shot: TypeAlias = tuple[str, ...]
_MOST_NAMED = 30
_MOST_EDGES = 200_000
NOT_MODELLED = "Dice rolls, set building, film quality and Equipment are not modelled: a scene costs money and turns."

Status = Literal["playing", "won", "lost"]


class Cell(NamedTuple):
    """Counted from 0, from the top left."""

    row: int
    column: int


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

    def reach(self, scene: Scene) -> dict[int, int]:
        """By row, a bit for each column in which a camera of the scene can stand."""
        reach: dict[int, int] = {}
        ways = _orientations(scene.shot, rotate=self.model.set.rotate, mirror=self.model.set.mirror)
        for way in ways if scene.fits else ():
            for row, columns in _camera_rows(way, len(self.rows), len(self.columns)):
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

    def place_of(self, prop: str) -> str | None:
        """Such as "row 2", for a prop on the set."""
        edge = self.edges.get(prop)
        return edge and f"{edge} {(self.rows if edge == 'row' else self.columns).index(prop) + 1}"

    def price_of(self, scenes: Iterable[str]) -> Price:
        return reduce(Price.plus, (self.scenes[name].price for name in scenes), Price())

    def group(self, suspects: Iterable[str]) -> int:
        return as_bits(map(self.suspects.index, suspects))

    def named(self, group: int) -> tuple[str, ...]:
        return tuple(self.suspects[index] for index in members(group))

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


class IllegalMove(ValueError):
    """The rules forbid the move."""


@dataclass(frozen=True, slots=True)
class State:
    face_up: int
    """A bit for each suspect."""
    filmed: frozenset[str] = frozenset()
    spent: Price = Price()  # noqa: RUF009


def opening(pack: Pack, deal: int) -> State:
    """Rule 1: `deal` suspects lie face up."""
    if deal.bit_count() != pack.model.deal or deal & ~pack.everyone:
        raise IllegalMove(f"a deal is {pack.model.deal} of the suspects")
    return State(deal)


def can_film(pack: Pack, state: State, scene: Scene) -> bool:
    """Rule 2: players film `film` different scenes, each where it fits."""
    is_wanted = len(state.filmed) < pack.model.film and status(pack, state) == "playing"
    return is_wanted and scene.fits and scene.name not in state.filmed


def film(pack: Pack, state: State, scene: Scene, cell: Cell | None) -> State:
    """Rule 3: one camera cell must be picked, and clears whoever bears its props. With no camera the cell is None."""
    if not can_film(pack, state, scene):
        raise IllegalMove(f"scene {scene.name} cannot be filmed now")
    if cell not in (pack.cells(scene) if has_camera(scene.shot) else [None]):
        raise IllegalMove(f"no camera of scene {scene.name} can stand there")
    cleared = 0 if cell is None else pack.cleared_at(cell)
    return State(state.face_up & ~cleared, state.filmed | {scene.name}, state.spent.plus(scene.price))


def check_alibi(pack: Pack, state: State, suspect: int) -> State:
    """Rule 4: any one suspect is turned down, at any time, at a price."""
    if status(pack, state) != "playing" or not state.face_up >> suspect & 1:
        raise IllegalMove("that alibi cannot be checked now")
    return replace(state, face_up=state.face_up & ~(1 << suspect), spent=state.spent.plus(pack.alibi))


def is_within_limits(pack: Pack, spent: Price) -> bool:
    """Rule 5: reaching a limit is allowed, and exceeding one loses at once."""
    budget, schedule = pack.model.limits.budget, pack.model.limits.schedule
    return (budget is None or spent.cost <= budget) and (schedule is None or spent.turns <= schedule)


def status(pack: Pack, state: State) -> Status:
    """Rule 6: players win when every scene is filmed and at most one suspect is face up."""
    if not is_within_limits(pack, state.spent):
        return "lost"
    return "won" if len(state.filmed) == pack.model.film and state.face_up.bit_count() <= 1 else "playing"


def spare_alibis(pack: Pack, spent: Price) -> int:
    """How many alibis can still be paid for, up to all that a deal could need. -1 if play is already lost."""
    if not is_within_limits(pack, spent):
        return -1
    limits = (pack.model.limits.budget, pack.model.limits.schedule)
    accounts = zip(limits, spent, pack.alibi, strict=True)
    affordable = [(limit - used) // price for limit, used, price in accounts if limit is not None and price]
    return min([pack.model.deal - 1, *affordable])


def size(shot: Shot) -> tuple[int, int]:
    """Rows and columns."""
    return len(shot), len(shot[0]) if shot else 0


def trimmed(shot: Shot) -> Shot:
    """The shot without its empty outer rows and columns."""
    filled = [index for index, row in enumerate(shot) if row.strip(EMPTY)]
    if not filled:
        return ()
    rows = shot[filled[0] : filled[-1] + 1]
    left = min(len(row) - len(row.lstrip(EMPTY)) for row in rows)
    right = max(len(row.rstrip(EMPTY)) for row in rows)
    return tuple(row[left:right] for row in rows)


def fits(shot: Shot, rows: int, columns: int, *, rotate: bool) -> bool:
    height, width = size(shot)
    return (height <= rows and width <= columns) or (rotate and width <= rows and height <= columns)


def has_camera(shot: Shot) -> bool:
    return any(CAMERA in row for row in shot)


def _orientations(shot: Shot, *, rotate: bool, mirror: bool) -> tuple[Shot, ...]:
    """The different ways in which the shot may lie, the printed one first."""
    ways = []
    for way in (shot, tuple(row[::-1] for row in shot)) if mirror else (shot,):
        ways.append(way)
        for _ in range(3 if rotate else 0):
            ways.append(tuple(map("".join, zip(*reversed(ways[-1]), strict=True))))
    return tuple(dict.fromkeys(ways))


def _camera_rows(way: Shot, rows: int, columns: int) -> Iterator[tuple[int, int]]:
    """Rows that a camera reaches as the shot slides over the set, each with a bit for the columns that it reaches."""
    height, width = size(way)
    if height > rows or width > columns:
        return
    for top, dice in enumerate(way):
        cameras = int("".join("1" if die == CAMERA else "0" for die in reversed(dice)), 2)
        reached = 0
        for slide in range(columns - width + 1 if cameras else 0):
            reached |= cameras << slide
        yield from ((top + slide, reached) for slide in range(rows - height + 1) if reached)


def names_words(names: Iterable[str]) -> str:
    return listed(list(names), most=_MOST_NAMED) or "none"


def group_words(pack: Pack, group: int) -> str:
    return names_words(f"`{name}`" for name in pack.named(group))


def scenes_words(names: Sequence[str]) -> str:
    return f"{'scene' if len(names) == 1 else 'scenes'} {names_words(names)}"


def price_words(price: Price) -> str:
    return f"{price.cost:,} money and {counted(price.turns, 'turn')}"


def limits_words(pack: Pack) -> str:
    limits = {"budget": pack.model.limits.budget, "schedule": pack.model.limits.schedule}
    return listed([f"a {key} of {limit:,}" for key, limit in limits.items() if limit is not None]) or "no limits"


def pack_graph(pack: Pack) -> "nx.DiGraph[str]":
    import networkx as nx

    if sum(columns.bit_count() for scene in pack.playable for columns in pack.reach(scene).values()) > _MOST_EDGES:
        raise UsageError(f"The set is too large for a graph: its scenes have more than {_MOST_EDGES:,} cells in all.")
    graph: nx.DiGraph[str] = nx.DiGraph()
    for scene in pack.scenes.values():
        graph.add_node(Subject.of("scene", scene.name), type="scene", fits=scene.fits, **scene.price._asdict())
    for prop in pack.model.props:
        graph.add_node(Subject.of("prop", prop), type="prop", edge=pack.edges.get(prop))
    for suspect, props in pack.props_of.items():
        graph.add_node(Subject.of("suspect", suspect), type="suspect")
        for prop in props:
            graph.add_edge(Subject.of("prop", prop), Subject.of("suspect", suspect), role="clears")
    for scene in pack.playable:
        for cell in pack.cells(scene):
            node = Subject.of("cell", f"{cell.row + 1}.{cell.column + 1}")
            if node not in graph:
                graph.add_node(node, type="cell", row=cell.row + 1, column=cell.column + 1)
                graph.add_edges_from(((node, Subject.of("prop", prop)) for prop in pack.props_at(cell)), role="finds")
            graph.add_edge(Subject.of("scene", scene.name), node, role="reaches")
    return graph
