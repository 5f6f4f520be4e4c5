"""A line-up as the data that `rules.js` and `table.js` read."""

from typing import Any

from casewright.findings.wording import printable
from casewright.games.lineup.machine.pack import Scene
from casewright.games.lineup.views.player.showing import Showing
from casewright.games.lineup.views.symbols import prop_symbols, shot_symbol
from casewright.render.player.model import Picture, token


def page_data(showing: Showing) -> dict[str, Any]:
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
                "picture": suspect.image and Picture(suspect.image),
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
                "hint": showing.prose(puzzle.hint),
                "picture": puzzle.image and Picture(puzzle.image),
                "code": showing.code_table(name),
                "marks": [printable(scene.marks.get(name, "")) for scene in pack.scenes.values()],
            }
            for name, puzzle in model.puzzles.items()
        ],
    }


def _scene(showing: Showing, scene: Scene) -> dict[str, Any]:
    pack, written = showing.pack, showing.pack.model.scenes[scene.name]
    return {
        "id": token(scene.name),
        "name": scene.name,
        "key": showing.scene_keys[scene.name],
        "title": printable(pack.scene_label(scene.name)),
        "text": showing.prose(written.text),
        "picture": written.image and Picture(written.image),
        "shot": Picture(shot_symbol(scene.shot)),
        "price": scene.price._asdict(),
        "facts": showing.facts(scene),
        "fits": scene.fits,
        "cells": [{**cell._asdict(), "key": showing.cell_key(cell)} for cell in pack.cells(scene)],
    }
