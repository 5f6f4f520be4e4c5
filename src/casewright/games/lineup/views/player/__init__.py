"""A line-up as it is played: the positions of the terminal, and the data for the scripts beside this file."""

import json
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from casewright.findings.finding import cell_name
from casewright.findings.wording import counted, printable, quoted
from casewright.games.bits import as_bits, members
from casewright.games.deadline import Deadline
from casewright.games.lineup import machine, puzzles
from casewright.games.lineup.machine import Cell, Pack, Price, Scene, State, has_camera
from casewright.games.lineup.prover import Effort, plans
from casewright.games.lineup.views.symbols import prop_symbols, shot_symbol
from casewright.render.deck.blocks import Image
from casewright.render.player import (
    Advice,
    Data,
    Ending,
    MenuItem,
    Passage,
    Player,
    Position,
    Question,
    Text,
    plainly,
    prose,
    source_in_play,
    token,
    unstyled,
)
from casewright.render.typography import Typography
from casewright.render.words import Words
from casewright.source.names import number_of
from casewright.source.prose.text import Run

_WORD = 2**32
_MULTIPLIER = 0x45D9F3B


def player(pack: Pack) -> Player:
    screen = _ScreenText(pack, Words(pack.model.language, "player", "lineup", "lineup_screen"))
    return Player(
        screen.words,
        screen.prose,
        partial(_opening, screen),
        partial(_page_data, screen),
        edition=lambda: token(json.dumps(source_in_play(pack.model))),
        guide=screen.words("guide").splitlines,
        folder=Path(__file__).parent,
    )


@dataclass(frozen=True)
class _ScreenText:
    """What both players show of a pack."""

    pack: Pack
    words: Words

    def prose(self, text: str) -> Text:
        return prose(Typography.of(self.pack.model).quoted(text), self.pack.printed)

    @cached_property
    def scene_keys(self) -> dict[str, str]:
        """The number that picks each scene: its own, if all have one."""
        are_numbered = all(map(number_of, self.pack.scenes))
        return {name: name if are_numbered else str(place) for place, name in enumerate(self.pack.scenes, 1)}

    def cell_key(self, cell: Cell) -> str:
        return cell_name(cell.row + 1, cell.column + 1)

    def price(self, price: Price) -> str:
        return self.words("price", cost=price.cost, turns=price.turns)

    def facts(self, scene: Scene) -> str:
        """All that a puzzle may order scenes by."""
        stars = self.pack.model.scenes[scene.name].stars
        following = scene.next and f"{self.words('next')} {scene.next}"
        return " · ".join(filter(None, (self.price(scene.price), f"★ {stars}" if stars else "", following)))

    def marks(self, scene: Scene) -> list[tuple[str, str]]:
        """Each mark beside its puzzle's question."""
        return [
            (unstyled(self.prose(puzzle.ask)), printable(scene.marks[name]))
            for name, puzzle in self.pack.model.puzzles.items()
            if name in scene.marks
        ]

    def code_table(self, puzzle: str) -> list[tuple[str, str]]:
        """Signs and their letters. A plain code has none."""
        code = self.pack.model.puzzles[puzzle].code
        meanings = puzzles.meanings(code, self.pack.model.language)
        pairs = [(printable(sign), printable(letter)) for sign, letter in meanings.items() if letter]
        return sorted(pairs, key=lambda pair: (pair[1].isdigit(), pair[1])) if code == "morse" else sorted(pairs)


def _page_data(screen: _ScreenText) -> Data:
    pack, model = screen.pack, screen.pack.model
    places, symbols = {prop: place for place, prop in enumerate(model.props)}, prop_symbols(pack)
    return {
        "deal": model.deal,
        "film": model.film,
        "limits": {"cost": model.limits.budget, "turns": model.limits.schedule},
        "alibi": pack.alibi._asdict(),
        "props": [
            {"name": printable(pack.prop_label(name)), "picture": Image(prop.icon or symbols[name])}
            for name, prop in model.props.items()
        ],
        "rows": [places[prop] for prop in pack.rows],
        "columns": [places[prop] for prop in pack.columns],
        "suspects": [
            {
                "id": token(name),
                "name": printable(pack.suspect_label(name)),
                "text": screen.prose(suspect.text),
                "picture": Image(suspect.image) if suspect.image else None,
                "props": [places[prop] for prop in pack.props_of[name]],
            }
            for name, suspect in model.suspects.items()
        ],
        "scenes": [_scene_data(screen, scene) for scene in pack.scenes.values()],
        "puzzles": [
            {
                "id": token(name),
                "ask": screen.prose(puzzle.ask),
                "answer": screen.prose(puzzle.answer),
                "points": 1,
                "hint": screen.prose(puzzle.hint),
                "picture": Image(puzzle.image) if puzzle.image else None,
                "code": screen.code_table(name),
                "marks": [printable(scene.marks.get(name, "")) for scene in pack.scenes.values()],
            }
            for name, puzzle in model.puzzles.items()
        ],
    }


def _scene_data(screen: _ScreenText, scene: Scene) -> Data:
    pack, written = screen.pack, screen.pack.model.scenes[scene.name]
    return {
        "id": token(scene.name),
        "name": scene.name,
        "key": screen.scene_keys[scene.name],
        "title": printable(pack.scene_label(scene.name)),
        "text": screen.prose(written.text),
        "picture": Image(written.image) if written.image else None,
        "shot": Image(shot_symbol(scene.shot)),
        "price": scene.price._asdict(),
        "facts": screen.facts(scene),
        "fits": scene.fits,
        "cells": [{**cell._asdict(), "key": screen.cell_key(cell)} for cell in pack.cells(scene)],
    }


def _opening(screen: _ScreenText, seed: int) -> Position:
    state = machine.opening(screen.pack, deal(screen.pack, seed))
    first = _Position(screen, state, state.face_up)
    heading = Passage(f"{screen.words('deal')} {seed}", plainly(screen.words("not_modelled")))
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
    """Every move is made by the rules of `machine`."""

    screen: _ScreenText
    state: State
    dealt: int
    told: tuple[Passage, ...] = ()
    cleared: int = 0
    """By the last move."""
    pending: tuple[str, tuple[MenuItem, ...]] | None = None
    """The second half of a move: a prompt, with its cells or its suspects."""

    @property
    def _pack(self) -> Pack:
        return self.screen.pack

    def news(self) -> list[Passage]:
        pack, words, status = self._pack, self.screen.words, machine.status(self._pack, self.state)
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
            f"{self.screen.words(name)}: {used}" + ("" if most is None else f"/{most}")
            for name, (used, most) in meters.items()
        )

    def choices(self) -> list[MenuItem]:
        if self.pending:
            return list(self.pending[1])
        pack, screen = self._pack, self.screen
        choices = [self._offer(scene) for scene in pack.playable if machine.can_film(pack, self.state, scene)]
        if self.state.face_up:
            choices.append(MenuItem("alibi", screen.words("alibi"), screen.price(pack.alibi), self._question, ("a",)))
        return choices

    def ending(self) -> Ending | None:
        status = machine.status(self._pack, self.state)
        puzzles = self._pack.model.puzzles if status == "won" else {}
        return None if status == "playing" else Ending([self._puzzle(name) for name in puzzles])

    def advice(self, seconds: float) -> Advice:
        return _advice(self.screen, self.state, Deadline(seconds))

    def suspect(self, index: int) -> Passage:
        pack, name = self._pack, self._pack.suspects[index]
        props = ", ".join(map(pack.prop_label, pack.props_of[name]))
        heading = " · ".join(filter(None, (pack.suspect_label(name), props)))
        is_cleared = not self.state.face_up >> index & 1
        cleared = f" ({self.screen.words('is_cleared')})" if is_cleared else ""
        return Passage(heading + cleared, self.screen.prose(pack.model.suspects[name].text))

    def _scene(self, scene: Scene) -> Passage:
        marks = [[Run(f"{ask} ", italic=True), Run(mark, bold=True)] for ask, mark in self.screen.marks(scene)]
        text = [*self.screen.prose(self._pack.model.scenes[scene.name].text), *plainly(self.screen.facts(scene))]
        return Passage(self._pack.scene_label(scene.name), [*text, *marks], scene.name)

    def _puzzle(self, name: str) -> Question:
        screen, puzzle = self.screen, self._pack.model.puzzles[name]
        table = " | ".join(f"{sign}\N{NO-BREAK SPACE}{letter}" for sign, letter in screen.code_table(name))
        aid = [*screen.prose(puzzle.hint), *plainly(table)]
        return Question(screen.prose(puzzle.ask), screen.prose(puzzle.answer), aid=aid)

    def _offer(self, scene: Scene) -> MenuItem:
        key, label = self.screen.scene_keys[scene.name], self._pack.scene_label(scene.name)
        return MenuItem(key, label, self.screen.price(scene.price), partial(self._aim, scene))

    def _aim(self, scene: Scene) -> Position:
        if not has_camera(scene.shot):
            return self._film(scene, None)
        cells = tuple(
            MenuItem(
                self.screen.cell_key(cell), self._found(cell), self._clearing(cell), partial(self._film, scene, cell)
            )
            for cell in self._pack.cells(scene)
        )
        return replace(self, told=(), pending=(self.screen.words("choose_cell"), cells))

    def _question(self) -> Position:
        suspects = tuple(
            MenuItem(str(place), self.suspect(index).heading, "", partial(self._check, index))
            for place, index in enumerate(members(self.dealt), 1)
            if self.state.face_up >> index & 1
        )
        return replace(self, told=(), pending=(self.screen.words("choose_suspect"), suspects))

    def _film(self, scene: Scene, cell: Cell | None) -> Position:
        found = Passage(self._found(cell) if cell else self.screen.words("no_camera"))
        return self._after(machine.film(self._pack, self.state, scene, cell), self._scene(scene), found)

    def _check(self, suspect: int) -> Position:
        return self._after(machine.check_alibi(self._pack, self.state, suspect), Passage(self.screen.words("alibi")))

    def _after(self, state: State, *told: Passage) -> Position:
        words = self.screen.words
        cleared = self.state.face_up & ~state.face_up
        outcome = plainly(
            words("cleared", names=self._names(cleared)), f"{words('face_up')}: {self._names(state.face_up)}"
        )
        return _Position(self.screen, state, self.dealt, (*told[:-1], replace(told[-1], text=outcome)), cleared)

    def _found(self, cell: Cell) -> str:
        return " + ".join(map(self._pack.prop_label, self._pack.props_at(cell)))

    def _clearing(self, cell: Cell) -> str:
        return self.screen.words("clears", count=(self._pack.cleared_at(cell) & self.state.face_up).bit_count())

    def _names(self, group: int) -> str:
        return ", ".join(map(self._pack.suspect_label, self._pack.named(group))) or self.screen.words("nobody")


def _advice(screen: _ScreenText, state: State, deadline: Deadline) -> Advice:
    pack, best, fewest = screen.pack, None, screen.pack.model.deal
    if machine.status(pack, state) == "won":
        return Advice("This deal is won.", "Nothing more is needed.")
    for plan in plans(pack, state, Effort(pack, deadline)):
        if (alibis := max(plan.face_up.bit_count() - 1, 0)) < min(fewest, machine.spare_alibis(pack, plan.spent) + 1):
            best, fewest = plan, alibis
        if not fewest:
            break
    if best is None:
        return Advice("This deal cannot be won from here.", "No move helps. Undo until it can be won.")
    outlook = "This deal can still be won from here, with "
    outlook += f"{counted(fewest, 'more alibi')}." if fewest else "no further alibi."
    if not best.takes:
        return Advice(outlook, "Check an alibi.")
    scene, cell = best.takes[0]
    move = screen.scene_keys[scene.name] + (f" {screen.cell_key(cell)}" if cell else "")
    return Advice(outlook, f"Film {quoted(pack.scene_label(scene.name))}: type {move}.")
