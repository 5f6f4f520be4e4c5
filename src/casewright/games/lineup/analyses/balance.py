"""The odds of a pack, and the strength of its props, cells and scenes."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.analyses.odds import tidy
from casewright.games.lineup.analyses.solve import LineupSolution, is_settled, solve
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.machine.shots import Cell
from casewright.games.lineup.prover.outcomes import TooLarge, with_grace

TOO_STRONG = 1.5
"""A prop or a cell is too strong if it clears more than this many times as many suspects as the average one."""
MOST_CELLS = 2_500


@dataclass(frozen=True)
class PropStrength:
    prop: str
    clears: int
    """Of all the suspects."""
    too_strong: bool


@dataclass(frozen=True)
class CellStrength:
    row: int
    column: int
    """Both count from 1."""
    clears: int
    scenes: int
    """How many can put a camera here."""
    too_strong: bool


@dataclass(frozen=True)
class SceneStrength:
    scene: str
    cells: int
    least: int
    """The suspects that its weakest cell clears."""
    mean: float
    most: int


@dataclass(frozen=True, kw_only=True)
class Balance(LineupSolution):
    """What `solve` gives, and how many suspects each part of the pack clears."""

    props: tuple[PropStrength, ...]
    """Those on the set."""
    cells: tuple[CellStrength, ...] | None
    """Row by row. Null for a set of more than 2,500 cells."""
    scenes: tuple[SceneStrength, ...] | None
    complete: bool


def balance(pack: Pack, deadline: Deadline) -> Balance:
    cells = scenes = None
    grace = with_grace(deadline)
    with suppress(OutOfTime):
        cells = cell_strengths(pack, grace)
        scenes = _scene_strengths(pack, grace)
    solution = solve(pack, deadline)
    is_complete = is_settled(solution) and scenes is not None
    return Balance(**vars(solution), props=_prop_strengths(pack), cells=cells, scenes=scenes, complete=is_complete)


def cell_strengths(pack: Pack, deadline: Deadline) -> tuple[CellStrength, ...]:
    """A cell that no camera reaches is never too strong, and does not count towards the average."""
    if len(pack.rows) * len(pack.columns) > MOST_CELLS:
        raise TooLarge
    cells = [Cell(*place) for place in product(range(len(pack.rows)), range(len(pack.columns)))]
    clears, scenes = {cell: pack.cleared_at(cell).bit_count() for cell in cells}, dict.fromkeys(cells, 0)
    for scene in pack.playable:
        deadline.enforce()
        for cell in pack.cells(scene):
            scenes[cell] += 1
    most = _most_that_is_fair([clears[cell] for cell in cells if scenes[cell]])
    return tuple(
        CellStrength(cell.row + 1, cell.column + 1, clears[cell], count, count > 0 and clears[cell] > most)
        for cell, count in scenes.items()
    )


def _prop_strengths(pack: Pack) -> tuple[PropStrength, ...]:
    clears = {prop: pack.bearers[prop].bit_count() for prop in pack.edges}
    most = _most_that_is_fair(list(clears.values()))
    return tuple(PropStrength(prop, count, count > most) for prop, count in clears.items())


def _scene_strengths(pack: Pack, deadline: Deadline) -> tuple[SceneStrength, ...]:
    strengths = []
    for scene in pack.playable:
        deadline.enforce()
        clears = [pack.cleared_at(cell).bit_count() for cell in pack.cells(scene)]
        spread = clears or [0]
        strengths.append(SceneStrength(scene.name, len(clears), min(spread), tidy(fmean(spread)), max(spread)))
    return tuple(strengths)


def _most_that_is_fair(clears: list[int]) -> float:
    return TOO_STRONG * sum(clears) / max(1, len(clears))
