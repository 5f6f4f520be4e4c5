"""What filming can come to. An outcome is the group of suspects, dealt or not, whom no clue has cleared.

Sets of scenes are never listed one by one. They are built up a scene at a time, and those that come to the same are
kept once.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.machine.pack import Pack, Price, Scene
from casewright.games.lineup.machine.play import is_within_limits, spare_alibis
from casewright.games.lineup.machine.shots import Cell, has_camera

MOST_BYTES = 200_000_000
_BYTES_AN_ENTRY = 150
_GRACE_SECONDS = 0.2


class TooLarge(OutOfTime):
    """More time would not help, because the search would not fit in memory. It is as undecided as a timeout."""


def with_grace(deadline: Deadline) -> Deadline:
    """For work that needs no search, and so is worth doing even when the time is up."""
    return deadline.part(deadline.remaining + _GRACE_SECONDS)


class Effort:
    def __init__(self, pack: Pack, deadline: Deadline) -> None:
        self._deadline = deadline
        self._room = MOST_BYTES // (_BYTES_AN_ENTRY + len(pack.suspects) // 7)

    def spend(self, entries: int = 0) -> None:
        """Called at every step, with how many more (or fewer) groups of suspects the search now holds."""
        self._deadline.enforce()
        self._room -= entries
        if self._room < 0:
            raise TooLarge


Outcomes: TypeAlias = tuple[int, ...]
Filming: TypeAlias = tuple[tuple[Scene, Cell | None], ...]


@dataclass(frozen=True)
class SceneSet:
    """A set of `film` scenes, which stands for all that have the same outcomes and leave as many alibis."""

    scenes: tuple[Scene, ...]
    best: Outcomes
    """The outcomes that no other improves on, smallest first. Whatever the deal, a best play has one of them."""
    spare: int
    """The alibis that the limits leave room for, or -1 if the scenes alone exceed them."""


def spared_by(pack: Pack, scene: Scene, effort: Effort) -> Counter[int]:
    """The outcomes of one scene, each with the number of cells that give it."""
    spared: Counter[int] = Counter()
    for cell in pack.cells(scene):
        outcome = pack.everyone & ~pack.cleared_at(cell)
        effort.spend(0 if outcome in spared else 1)
        spared[outcome] += 1
    return spared or Counter([pack.everyone])


def counts_before(pack: Pack, position: int) -> range:
    """How many scenes a set can hold when it takes the one at `position`. Highest first, so none takes it twice."""
    film, later = pack.model.film, len(pack.playable) - position - 1
    return range(min(position, film - 1), max(0, film - 1 - later) - 1, -1)


def smallest(outcomes: Iterable[int], effort: Effort) -> Outcomes:
    """Those that hold no other, smallest first."""
    kept: list[int] = []
    for outcome in sorted(outcomes, key=int.bit_count):
        effort.spend()
        if all(map((~outcome).__and__, kept)):
            kept.append(outcome)
    return tuple(sorted(kept, key=lambda outcome: (outcome.bit_count(), outcome)))


def choices(pack: Pack, effort: Effort) -> list[SceneSet]:
    """Every way to choose the scenes, as far as a planned play can tell them apart."""
    sets: list[dict[Outcomes, dict[Price, tuple[Scene, ...]]]] = [{} for _ in range(pack.model.film + 1)]
    sets[0][(pack.everyone,)] = {Price(): ()}
    steps: dict[Outcomes, dict[Outcomes, Outcomes]] = {}
    for position, scene in enumerate(pack.playable):
        clues = smallest(spared_by(pack, scene, effort), effort)
        step = steps.setdefault(clues, {})
        for count in counts_before(pack, position):
            for before, prices in sets[count].items():
                if before not in step:
                    step[before] = smallest(_combined(before, clues, effort), effort)
                    effort.spend(len(step[before]))
                after = sets[count + 1].setdefault(step[before], {})
                for spent, scenes in prices.items():
                    price = _capped(pack, spent.plus(scene.price))
                    effort.spend(0 if price in after else 2 + count // 16)
                    after.setdefault(price, (*scenes, scene))
    found: dict[tuple[Outcomes, int], SceneSet] = {}
    for best, prices in sets[-1].items():
        effort.spend()
        for spent, scenes in prices.items():
            spare = spare_alibis(pack, spent)
            found.setdefault((best, spare), SceneSet(scenes, best, spare))
    return list(found.values())


def affordable_outcomes(pack: Pack, effort: Effort) -> Iterator[tuple[int, int]]:
    """Every outcome of `film` scenes within the limits, with the alibis that are then left. Some come twice."""
    sets: list[dict[Price, set[int]]] = [{} for _ in range(pack.model.film + 1)]
    sets[0][Price()] = {pack.everyone}
    for position, scene in enumerate(pack.playable):
        clues = spared_by(pack, scene, effort)
        for count in counts_before(pack, position):
            for spent, before in sets[count].items():
                effort.spend()
                if not is_within_limits(pack, price := _capped(pack, spent.plus(scene.price))):
                    continue
                known = sets[count + 1].setdefault(price, set())
                new = _combined(before, clues, effort) - known
                effort.spend(len(new))
                known |= new
                if count + 1 == pack.model.film:
                    spare = spare_alibis(pack, price)
                    yield from ((outcome, spare) for outcome in new)


def filming_for(pack: Pack, outcome: int, spare: int, effort: Effort) -> Filming:
    """Scenes and cells that come to one of the `affordable_outcomes`."""
    ways: list[dict[tuple[Price, int], Filming]] = [{} for _ in range(pack.model.film + 1)]
    ways[0][Price(), pack.everyone] = ()
    for position, scene in enumerate(pack.playable):
        cells: dict[int, Cell | None] = {} if has_camera(scene.shot) else {0: None}
        for each in pack.cells(scene):
            effort.spend()
            if not pack.cleared_at(each) & outcome:
                cells.setdefault(pack.cleared_at(each), each)
        for count in counts_before(pack, position):
            for ((spent, before), way), (cleared, cell) in product(ways[count].items(), cells.items()):
                state = _capped(pack, spent.plus(scene.price)), before & ~cleared
                effort.spend(0 if state in ways[count + 1] else 3)
                ways[count + 1].setdefault(state, (*way, (scene, cell)))
    complete = ways[-1].items()
    return next(way for (spent, left), way in complete if left == outcome and spare_alibis(pack, spent) >= spare)


def _combined(outcomes: Iterable[int], clues: Iterable[int], effort: Effort) -> set[int]:
    combined: set[int] = set()
    for clue in clues:
        held = len(combined)
        combined.update(map(clue.__and__, outcomes))
        effort.spend(len(combined) - held)
    effort.spend(-len(combined))
    return combined


def _capped(pack: Pack, spent: Price) -> Price:
    """As much of a price as matters: nothing where there is no limit, and no more than is needed to exceed one."""
    budget, schedule = pack.model.limits.budget, pack.model.limits.schedule
    return Price(
        0 if budget is None else min(spent.cost, budget + 1), 0 if schedule is None else min(spent.turns, schedule + 1)
    )
