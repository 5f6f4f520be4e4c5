"""A line-up in the terminal. Every move is made by machine/play.py."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from casewright.findings.wording import counted, quoted
from casewright.games.bits import as_bits, members
from casewright.games.deadline import Deadline
from casewright.games.lineup.machine import play
from casewright.games.lineup.machine.pack import Pack, Price, Scene
from casewright.games.lineup.machine.play import State
from casewright.games.lineup.machine.shots import Cell, has_camera
from casewright.games.lineup.views.player.showing import Showing
from casewright.render.player.model import Advice, Choice, Ending, Passage, Position, Question, plainly
from casewright.source.prose.text import Run

_WORD = 2**32
_MULTIPLIER = 0x45D9F3B


def opening(showing: Showing, seed: int) -> Position:
    state = play.opening(showing.pack, deal(showing.pack, seed))
    first = _Position(showing, state, state.face_up)
    heading = Passage(f"{showing.words('deal')} {seed}", plainly(showing.words("not_modelled")))
    return replace(first, told=(heading, *map(first.suspect, members(state.face_up))))


def deal(pack: Pack, seed: int) -> int:
    """The suspects whose places scramble lowest."""
    shuffled = sorted(range(len(pack.suspects)), key=lambda place: _scrambled(_scrambled(seed) + place))
    return as_bits(shuffled[: pack.model.deal])


def _scrambled(number: int) -> int:
    """One to one on 32-bit numbers, so no two places tie."""
    number %= _WORD
    for _ in range(2):
        number = (number ^ number >> 16) * _MULTIPLIER % _WORD
    return number ^ number >> 16


@dataclass(frozen=True)
class _Position(Position):
    showing: Showing
    state: State
    dealt: int
    told: tuple[Passage, ...] = ()
    cleared: int = 0
    """By the last move."""
    pending: tuple[str, tuple[Choice, ...]] | None = None
    """The second half of a move: a prompt, with its cells or its suspects."""

    @property
    def _pack(self) -> Pack:
        return self.showing.pack

    def news(self) -> list[Passage]:
        pack, words, status = self._pack, self.showing.words, play.status(self._pack, self.state)
        if status == "playing":
            return list(self.told)
        if status == "lost":
            return [*self.told, Passage(words("lost"), plainly(words("over_limits"), self.status()))]
        verdict = words("culprit", name=self._names(self.state.face_up)) if self.state.face_up else words("all_guilty")
        marked = [self._scene(scene) for scene in pack.scenes.values() if pack.model.puzzles]
        return [*self.told, Passage(words("won"), plainly(verdict)), *marked]

    def outcome(self) -> str:
        return self._names(self.cleared)

    def cards(self) -> list[Passage]:
        return [*map(self.suspect, members(self.dealt)), *map(self._scene, self._pack.scenes.values())]

    def status(self) -> str:
        if self.pending:
            return self.pending[0]
        model, spent = self._pack.model, self.state.spent
        meters = {
            "scenes": (len(self.state.filmed), model.film),
            "cost": (spent.cost, model.limits.budget),
            "turns": (spent.turns, model.limits.schedule),
            "face_up": (self.state.face_up.bit_count(), None),
        }
        return " · ".join(
            f"{self.showing.words(name)}: {used}" + ("" if most is None else f"/{most}")
            for name, (used, most) in meters.items()
        )

    def choices(self) -> list[Choice]:
        if self.pending:
            return list(self.pending[1])
        pack, showing = self._pack, self.showing
        choices = [self._offer(scene) for scene in pack.playable if play.can_film(pack, self.state, scene)]
        if self.state.face_up:
            choices.append(Choice("alibi", showing.words("alibi"), showing.price(pack.alibi), self._question, ("a",)))
        return choices

    def ending(self) -> Ending | None:
        status = play.status(self._pack, self.state)
        puzzles = self._pack.model.puzzles if status == "won" else {}
        return None if status == "playing" else Ending([self._puzzle(name) for name in puzzles])

    def advice(self, seconds: float) -> Advice:
        return _advice(self.showing, self.state, Deadline(seconds))

    def suspect(self, index: int) -> Passage:
        pack, name = self._pack, self._pack.suspects[index]
        props = ", ".join(map(pack.prop_label, pack.props_of[name]))
        heading = " · ".join(filter(None, (pack.suspect_label(name), props)))
        is_cleared = not self.state.face_up >> index & 1
        cleared = f" ({self.showing.words('is_cleared')})" if is_cleared else ""
        return Passage(heading + cleared, self.showing.prose(pack.model.suspects[name].text))

    def _scene(self, scene: Scene) -> Passage:
        marks = [[Run(f"{ask} ", italic=True), Run(mark, bold=True)] for ask, mark in self.showing.marks(scene)]
        text = [*self.showing.prose(self._pack.model.scenes[scene.name].text), *plainly(self.showing.facts(scene))]
        return Passage(self._pack.scene_label(scene.name), [*text, *marks], scene.name)

    def _puzzle(self, name: str) -> Question:
        showing, puzzle = self.showing, self._pack.model.puzzles[name]
        table = " | ".join(f"{sign}\N{NO-BREAK SPACE}{letter}" for sign, letter in showing.code_table(name))
        aid = [*showing.prose(puzzle.hint), *plainly(table)]
        return Question(showing.prose(puzzle.ask), showing.prose(puzzle.answer), aid=aid)

    def _offer(self, scene: Scene) -> Choice:
        key, label = self.showing.scene_keys[scene.name], self._pack.scene_label(scene.name)
        return Choice(key, label, self.showing.price(scene.price), partial(self._aim, scene))

    def _aim(self, scene: Scene) -> Position:
        if not has_camera(scene.shot):
            return self._film(scene, None)
        cells = tuple(
            Choice(
                self.showing.cell_key(cell), self._found(cell), self._clearing(cell), partial(self._film, scene, cell)
            )
            for cell in self._pack.cells(scene)
        )
        return replace(self, told=(), pending=(self.showing.words("choose_cell"), cells))

    def _question(self) -> Position:
        suspects = tuple(
            Choice(str(place), self.suspect(index).heading, "", partial(self._check, index))
            for place, index in enumerate(members(self.dealt), 1)
            if self.state.face_up >> index & 1
        )
        return replace(self, told=(), pending=(self.showing.words("choose_suspect"), suspects))

    def _film(self, scene: Scene, cell: Cell | None) -> Position:
        found = Passage(self._found(cell) if cell else self.showing.words("no_camera"))
        return self._after(play.film(self._pack, self.state, scene, cell), self._scene(scene), found)

    def _check(self, suspect: int) -> Position:
        return self._after(play.check_alibi(self._pack, self.state, suspect), Passage(self.showing.words("alibi")))

    def _after(self, state: State, *told: Passage) -> Position:
        words = self.showing.words
        cleared = self.state.face_up & ~state.face_up
        outcome = plainly(
            words("cleared", names=self._names(cleared)), f"{words('face_up')}: {self._names(state.face_up)}"
        )
        return _Position(self.showing, state, self.dealt, (*told[:-1], replace(told[-1], text=outcome)), cleared)

    def _found(self, cell: Cell) -> str:
        return " + ".join(map(self._pack.prop_label, self._pack.props_at(cell)))

    def _clearing(self, cell: Cell) -> str:
        return self.showing.words("clears", count=(self._pack.cleared_at(cell) & self.state.face_up).bit_count())

    def _names(self, group: int) -> str:
        return ", ".join(map(self._pack.suspect_label, self._pack.named(group))) or self.showing.words("nobody")


class _Plan(NamedTuple):
    """Where some more filming leads."""

    filmed: int
    face_up: int
    spent: Price
    first: tuple[Scene, Cell | None] | None
    """The scene to film next, and where."""

    @property
    def alibis(self) -> int:
        return max(self.face_up.bit_count() - 1, 0)


def _advice(showing: Showing, state: State, deadline: Deadline) -> Advice:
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
    """The ways to film on, less those that are dominated: an earlier one leaves the same suspects for no more.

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
