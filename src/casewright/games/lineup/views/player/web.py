"""A line-up as the data that `rules.js` and `table.js` read."""

from typing import Any

from casewright.findings.wording import printable
from casewright.games.lineup.machine.pack import Scene
from casewright.games.lineup.views.player.telling import Telling
from casewright.games.lineup.views.symbols import prop_symbols, shot_symbol
from casewright.render.player.model import Picture, token


def page_data(telling: Telling) -> dict[str, Any]:
    pack, model = telling.pack, telling.pack.model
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
                "text": telling.prose(suspect.text),
                "picture": suspect.image and Picture(suspect.image),
                "props": [places[prop] for prop in pack.props_of[name]],
            }
            for name, suspect in model.suspects.items()
        ],
        "scenes": [_scene(telling, scene) for scene in pack.scenes.values()],
        "puzzles": [
            {
                "id": token(name),
                "ask": telling.prose(puzzle.ask),
                "answer": telling.prose(puzzle.answer),
                "hint": telling.prose(puzzle.hint),
                "picture": puzzle.image and Picture(puzzle.image),
                "code": telling.code_table(name),
                "marks": [printable(scene.marks.get(name, "")) for scene in pack.scenes.values()],
            }
            for name, puzzle in model.puzzles.items()
        ],
    }


def _scene(telling: Telling, scene: Scene) -> dict[str, Any]:
    pack, written = telling.pack, telling.pack.model.scenes[scene.name]
    return {
        "id": token(scene.name),
        "name": scene.name,
        "key": telling.scene_keys[scene.name],
        "title": printable(pack.scene_label(scene.name)),
        "text": telling.prose(written.text),
        "picture": written.image and Picture(written.image),
        "shot": Picture(shot_symbol(scene.shot)),
        "price": scene.price._asdict(),
        "facts": telling.facts(scene),
        "fits": scene.fits,
        "cells": [{**cell._asdict(), "key": telling.cell_key(cell)} for cell in pack.cells(scene)],
    }
