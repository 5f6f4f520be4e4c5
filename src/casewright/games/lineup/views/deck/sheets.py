"""The rules sheet of a line-up, with a picture of the set."""

from collections.abc import Iterator

from casewright.games.lineup.machine import puzzles
from casewright.games.lineup.machine.shots import Cell, fits
from casewright.games.lineup.syntax.model import CAMERA, DICE, EMPTY, Chain
from casewright.games.lineup.views.deck.style import Style
from casewright.games.lineup.views.symbols import die_symbol
from casewright.render.deck.blocks import (
    Blanks,
    Block,
    Columns,
    Heading,
    Image,
    Mosaic,
    Pairs,
    Panel,
    Symbol,
    Symbols,
    Text,
    literal,
    marked,
)
from casewright.render.deck.model import Sheet, rules_sheet, section, steps
from casewright.source.prose.text import escape

_LARGEST_PICTURED_SET = 12

_LETTER_SQUARE = 7.5
_MOST_SQUARES = 80


def rules(style: Style) -> Sheet:
    pack, model, words = style.pack, style.pack.model, style.words
    facts = {
        "rows": ", ".join(escape(pack.prop_label(prop)) for prop in pack.rows),
        "columns": ", ".join(escape(pack.prop_label(prop)) for prop in pack.columns),
        "height": len(pack.rows),
        "width": len(pack.columns),
        "deal": model.deal,
        "film": model.film,
        "budget": model.limits.budget,
        "schedule": model.limits.schedule,
    }
    has_budget, has_schedule = model.limits.budget is not None, model.limits.schedule is not None

    def told(*keys: str | bool) -> str:
        return " ".join(words.each(*keys, **facts))

    setting_up = [
        told("lay_rows"),
        told("lay_columns", "set_size"),
        told("lay_suspects"),
        told("lay_scenes", bool(model.puzzles) and "keep_solution", any(model.extras.decks.values()) and "lay_extras"),
    ]
    playing = [
        told("film", "rotate" if model.set.rotate else "no_rotate", "mirror" if model.set.mirror else "no_mirror"),
        told("clue", any(CAMERA not in "".join(scene.shot) for scene in pack.playable) and "no_camera"),
        told("clear"),
        told("check_alibi"),
    ]
    ending = [
        told(has_budget and "budget", has_schedule and "schedule", (has_budget or has_schedule) and "lose"),
        told("win"),
        told(bool(model.puzzles) and "solve"),
    ]
    left = (*section(words("setting_up"), steps(setting_up)), *_set_picture(style))
    right = (
        *section(words("playing"), steps(playing)),
        *section(words("ending"), steps(filter(None, ending))),
        *section(words("symbols"), [_key(style)]),
    )
    return rules_sheet(model, [Columns((left, right))], pack.printed)


def _key(style: Style) -> Block:
    dice = (Symbol(Image(die_symbol(face)), literal(style.words(f"die_{face.lower()}"))) for face in DICE)
    figures = (Symbol(style.art(name), literal(style.words(name))) for name in ("cost", "turns", "stars"))
    return Symbols((*dice, *figures))


def _set_picture(style: Style) -> Iterator[Block]:
    """The tiles along their edges and, as an example, the first shot that fits as it is printed."""
    pack = style.pack
    height, width = len(pack.rows), len(pack.columns)
    if not (0 < height <= _LARGEST_PICTURED_SET and 0 < width <= _LARGEST_PICTURED_SET):
        return
    shots = (scene.shot for scene in pack.playable if fits(scene.shot, height, width, rotate=False))
    shot = next((shot for shot in shots if CAMERA in "".join(shot)), (CAMERA,))
    top, left = (height - len(shot)) // 2, (width - len(shot[0])) // 2
    dice = {Cell(top + row, left + at): face for row, faces in enumerate(shot) for at, face in enumerate(faces)}
    camera = next(cell for cell, face in dice.items() if face == CAMERA)

    def square(cell: Cell) -> Image:
        if dice.get(cell, EMPTY) == EMPTY and cell.row == camera.row and cell.column > camera.column:
            return style.art("look-right")
        if dice.get(cell, EMPTY) == EMPTY and cell.column == camera.column and cell.row > camera.row:
            return style.art("look-down")
        return Image(die_symbol(dice.get(cell, EMPTY)))

    rows = [(*(square(Cell(row, at)) for at in range(width)), style.prop(prop)) for row, prop in enumerate(pack.rows)]
    first, second = (escape(pack.prop_label(prop)) for prop in pack.props_at(camera))
    caption = marked(style.words("example", row=first, column=second))
    yield Panel((Mosaic((*rows, (*map(style.prop, pack.columns), None))), Text(caption, "note")))


def panel(style: Style) -> Sheet:
    panels = (Panel(tuple(_puzzle(style, name))) for name in style.pack.model.puzzles)
    return Sheet(style.words("puzzles"), tuple(panels))


def _puzzle(style: Style, name: str) -> Iterator[Block]:
    puzzle, trail = style.pack.model.puzzles[name], ("puzzles", name)
    yield Heading(style.passage(puzzle.ask, (*trail, "ask")))
    yield from style.picture(puzzle.image, trail, 0.3)
    if puzzle.hint:
        yield Text(style.passage(puzzle.hint, (*trail, "hint")))
    marks = style.words("read_marks", name=escape(style.puzzle_name(name).plain))
    yield Text(marked(f"{marks} {_order(style, name)}"), "note")
    yield from _code_key(style, name)
    if 0 < (letters := len(puzzles.read(style.pack, name).wanted)) <= _MOST_SQUARES:
        yield Blanks(letters, _LETTER_SQUARE)


def _order(style: Style, name: str) -> str:
    order = style.pack.model.puzzles[name].order
    if isinstance(order, Chain):
        return style.words("by_chain", scene=style.pack.printed(order.chain))
    if isinstance(order, str):
        return style.words(f"by_{order}")
    scenes = ", ".join(fragment.scene for fragment in puzzles.read(style.pack, name).fragments)
    return style.words("by_list", scenes=scenes)


def _code_key(style: Style, name: str) -> Iterator[Block]:
    model = style.pack.model
    code, alphabet = model.puzzles[name].code, puzzles.alphabet_of(model.language)
    if code == "morse":
        has_digits = any(map(str.isdigit, puzzles.read(style.pack, name).wanted))
        table = [(letter, signs) for letter, signs in alphabet.morse.items() if has_digits or letter.isalpha()]
        yield Pairs(tuple((literal(letter), literal(signs)) for letter, signs in table), 9, is_stacked=False)
    elif meanings := sorted(puzzles.meanings(code, alphabet).items(), key=lambda pair: alphabet.letters.find(pair[0])):
        trail = ("puzzles", name, "code")
        yield Text(marked(style.words("key")), "note")
        pairs = tuple((literal(sign, trail), literal(letter, trail)) for sign, letter in meanings)
        yield Pairs(pairs, min(max(len(pairs), 13), 33))


def solution(style: Style) -> Sheet:
    return Sheet(
        style.words("solution"), tuple(Panel(tuple(_answer(style, name))) for name in style.pack.model.puzzles)
    )


def _answer(style: Style, name: str) -> Iterator[Block]:
    puzzle, trail = style.pack.model.puzzles[name], ("puzzles", name)
    yield Heading(style.passage(puzzle.ask, (*trail, "ask")))
    yield Text(style.passage(puzzle.answer, (*trail, "answer")), "opening")
    if fragments := puzzles.read(style.pack, name).fragments:
        pairs = ((literal(f"{style.words('scene')} {each.scene}"), literal(each.letters)) for each in fragments)
        yield Pairs(tuple(pairs), min(max(len(fragments), 5), 10))
