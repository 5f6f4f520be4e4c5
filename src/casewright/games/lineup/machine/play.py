"""The rules of play. The prover reasons about all plays at once, and is tested against a walk through these."""

from dataclasses import dataclass, replace
from typing import Literal

from casewright.games.lineup.machine.pack import Pack, Price, Scene
from casewright.games.lineup.machine.shots import Cell, has_camera

NOT_MODELLED = "Dice rolls, set building, film quality and Equipment are not modelled: a scene costs money and turns."

Status = Literal["playing", "won", "lost"]


class IllegalMove(ValueError):
    pass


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
