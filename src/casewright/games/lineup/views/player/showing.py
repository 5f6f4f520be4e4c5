"""What both players show of a pack."""

from dataclasses import dataclass
from functools import cached_property

from casewright.findings.finding import cell_name
from casewright.findings.wording import printable
from casewright.games.lineup.machine import puzzles
from casewright.games.lineup.machine.pack import Pack, Price, Scene
from casewright.games.lineup.machine.shots import Cell
from casewright.games.lineup.views.symbols import prop_symbols, shot_symbol
from casewright.render.player.model import Data, Picture, Text, prose, token, unstyled
from casewright.render.typography import Typography
from casewright.render.words import Words
from casewright.source.names import number_of


@dataclass(frozen=True)
class Showing:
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
        meanings = puzzles.meanings(code, puzzles.alphabet_of(self.pack.model.language))
        pairs = [(printable(sign), printable(letter)) for sign, letter in meanings.items() if letter]
        return sorted(pairs, key=lambda pair: (pair[1].isdigit(), pair[1])) if code == "morse" else sorted(pairs)


def page_data(showing: Showing) -> Data:
    pack, model = showing.pack, showing.pack.model
    places, symbols = {prop: place for place, prop in enumerate(model.props)}, prop_symbols(pack)
    return {
        "deal": model.deal,
        "film": model.film,
        "limits": {"cost": model.limits.budget, "turns": model.limits.schedule},
        "alibi": pack.alibi._asdict(),
        "props": [
            {"name": printable(pack.prop_label(name)), "picture": Picture(prop.icon or symbols[name])}
            for name, prop in model.props.items()
        ],
        "rows": [places[prop] for prop in pack.rows],
        "columns": [places[prop] for prop in pack.columns],
        "suspects": [
            {
                "id": token(name),
                "name": printable(pack.suspect_label(name)),
                "text": showing.prose(suspect.text),
                "picture": Picture(suspect.image) if suspect.image else None,
                "props": [places[prop] for prop in pack.props_of[name]],
            }
            for name, suspect in model.suspects.items()
        ],
        "scenes": [_scene(showing, scene) for scene in pack.scenes.values()],
        "puzzles": [
            {
                "id": token(name),
                "ask": showing.prose(puzzle.ask),
                "answer": showing.prose(puzzle.answer),
                "points": 1,
                "hint": showing.prose(puzzle.hint),
                "picture": Picture(puzzle.image) if puzzle.image else None,
                "code": showing.code_table(name),
                "marks": [printable(scene.marks.get(name, "")) for scene in pack.scenes.values()],
            }
            for name, puzzle in model.puzzles.items()
        ],
    }


def _scene(showing: Showing, scene: Scene) -> Data:
    pack, written = showing.pack, showing.pack.model.scenes[scene.name]
    return {
        "id": token(scene.name),
        "name": scene.name,
        "key": showing.scene_keys[scene.name],
        "title": printable(pack.scene_label(scene.name)),
        "text": showing.prose(written.text),
        "picture": Picture(written.image) if written.image else None,
        "shot": Picture(shot_symbol(scene.shot)),
        "price": scene.price._asdict(),
        "facts": showing.facts(scene),
        "fits": scene.fits,
        "cells": [{**cell._asdict(), "key": showing.cell_key(cell)} for cell in pack.cells(scene)],
    }
