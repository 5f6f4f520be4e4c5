"""Tells the designer, in the middle of a play, whether it can still be won."""

from collections.abc import Iterator
from typing import NamedTuple

from casewright.findings.wording import counted, quoted
from casewright.games.deadline import Deadline
from casewright.games.lineup.machine import play
from casewright.games.lineup.machine.pack import Pack, Price, Scene
from casewright.games.lineup.machine.play import State
from casewright.games.lineup.machine.shots import Cell
from casewright.games.lineup.views.player.showing import Showing
from casewright.render.player.model import Advice


class _Plan(NamedTuple):
    filmed: int
    face_up: int
    spent: Price
    first: tuple[Scene, Cell | None] | None
    """The scene to film next, and where."""

    @property
    def alibis(self) -> int:
        return max(self.face_up.bit_count() - 1, 0)


def advice(showing: Showing, state: State, deadline: Deadline) -> Advice:
    pack = showing.pack
    if play.status(pack, state) == "won":
        return Advice("This deal is won.", "Nothing more is needed.")
    best = _fewest_alibis(pack, state, deadline)
    if best is None:
        return Advice("This deal cannot be won from here.", "No move helps. Undo until it can be won.")
    outlook = "This deal can still be won from here, with "
    outlook += f"{counted(best.alibis, 'more alibi')}." if best.alibis else "no further alibi."
    if best.first is None:
        return Advice(outlook, "Check an alibi.")
    scene, cell = best.first
    move = showing.scene_keys[scene.name] + (f" {showing.cell_key(cell)}" if cell else "")
    return Advice(outlook, f"Film {quoted(pack.scene_label(scene.name))}: type {move}.")


def _fewest_alibis(pack: Pack, state: State, deadline: Deadline) -> _Plan | None:
    best = None
    for plan in _plans(pack, state, deadline):
        is_better = plan.filmed == pack.model.film and (best is None or plan.alibis < best.alibis)
        if is_better and plan.alibis <= play.spare_alibis(pack, plan.spent):
            best = plan
            if not best.alibis:
                break
    return best


def _plans(pack: Pack, start: State, deadline: Deadline) -> Iterator[_Plan]:
    """The ways to film on, but for those that leave the same suspects as an earlier one and cost no less.

    Neither the order of the scenes nor the moment of an alibi changes the outcome, so scenes are tried in turn.
    """
    plans = [_Plan(len(start.filmed), start.face_up, start.spent, None)]
    yield plans[0]
    prices: dict[tuple[int, int], list[Price]] = {}
    for scene in (scene for scene in pack.playable if play.can_film(pack, start, scene)):
        cells: dict[int, Cell | None] = {pack.cleared_at(cell) & start.face_up: cell for cell in pack.cells(scene)}
        for plan in [plan for plan in plans if plan.filmed < pack.model.film]:
            deadline.enforce()
            spent = plan.spent.plus(scene.price)
            for cleared, cell in (cells or {0: None}).items() if play.is_within_limits(pack, spent) else ():
                outcome = plan.filmed + 1, plan.face_up & ~cleared
                known = prices.setdefault(outcome, [])
                if not any(cost <= spent.cost and turns <= spent.turns for cost, turns in known):
                    known.append(spent)
                    plans.append(_Plan(*outcome, spent, plan.first or (scene, cell)))
                    yield plans[-1]
