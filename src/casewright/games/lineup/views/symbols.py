"""Props, dice and shots as SVG. The drawings hold no text, so they need no font, and they read in black and white."""

import re
from functools import cache
from itertools import count
from pathlib import Path

from casewright.games.bits import members
from casewright.games.lineup.machine import Pack, Shot, size
from casewright.games.lineup.model import CAMERA, DICE, EMPTY
from casewright.source.names import fold

_INK = "#1d1d1f"
_SIDE = 48
_CAMERA_COLOUR = "#ffd45e"
_PATTERNS = 2**15
# Odd, so that multiplying by it permutes the patterns, and large, so that neighbours look unlike.
_STRIDE = 20_251


def prop_symbols(pack: Pack, ink: str = _INK) -> dict[str, str]:
    """By prop, a square symbol that no other prop has. It stands in wherever the prop has no `icon` file.

    A prop gets the drawing that its id, or a word of its id, names. Ids are never translated, so symbols stay put.
    """
    unused, props = dict(icons("props")), pack.model.props
    drawings = {prop: unused.pop(fold(prop)) for prop in props if fold(prop) in unused}
    numbers = count()
    for prop in sorted((prop for prop in props if prop not in drawings), key=lambda prop: bool(props[prop].icon)):
        word = next((word for word in reversed(re.split("[-_]", fold(prop))) if word in unused), None)
        drawings[prop] = unused.pop(word) if word else _abstract(next(numbers))
    return {prop: drawings[prop].replace("currentColor", ink) for prop in props}


def shot_symbol(shot: Shot) -> str:
    """A grid of dice, as wide and high as the shot. Cameras stand out, since they find the clues."""
    shot = shot or (EMPTY,)
    rows, columns = size(shot)
    dice = (
        f'<g transform="translate({column * _SIDE} {row * _SIDE})">{_die(face)}</g>'
        for row, faces in enumerate(shot)
        for column, face in enumerate(faces)
    )
    return _svg("".join(dice), columns * _SIDE, rows * _SIDE).replace("currentColor", _INK)


@cache
def icons(folder: str) -> dict[str, str]:
    """Our own drawings, by name."""
    files = sorted((Path(__file__).with_name("icons") / folder).glob("*.svg"))
    return {file.stem: file.read_text("utf-8").strip() for file in files}


def _die(face: str) -> str:
    outline = '<rect x="2.5" y="2.5" width="43" height="43" rx="7"'
    if face == EMPTY:
        return f'{outline} fill="none" stroke="#b5b5b5" stroke-dasharray="3 3"/>'
    colour, width = (_CAMERA_COLOUR, 3.5) if face == CAMERA else ("#fff", 1.5)
    # As a group and not a nested picture, which a page's style sheet could resize.
    icon = icons("dice")[DICE[face].replace(" ", "-")].replace("<svg ", "<g ").replace("</svg>", "</g>")
    placed = f'<g transform="translate(8 8) scale(0.667)">{icon}</g>'
    return f'{outline} fill="{colour}" stroke="currentColor" stroke-width="{width}"/>{placed}'


def _abstract(number: int) -> str:
    """A plain shape or, when those run out, a mirrored pattern of five by five squares."""
    shapes = list(icons("shapes").values())
    if number < len(shapes):
        return shapes[number]
    half = (divmod(square, 3) for square in members(number * _STRIDE % _PATTERNS))
    squares = "".join(f"M{9 + 6 * x} {9 + 6 * row}h6v6h-6z" for row, column in half for x in (column, 4 - column))
    frame = '<rect x="4" y="4" width="40" height="40" rx="5" fill="none" stroke="currentColor" stroke-width="2"/>'
    return _svg(f'{frame}<path fill="currentColor" d="{squares}"/>', _SIDE, _SIDE)


def _svg(body: str, width: int, height: int) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'
