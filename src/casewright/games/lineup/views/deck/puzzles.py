"""The puzzle panel, which has all that players need besides the scenes, and its solution."""

from collections.abc import Iterator

from casewright.games.lineup.machine import codes, puzzles
from casewright.games.lineup.syntax.puzzles import Chain
from casewright.games.lineup.views.deck.style import Style
from casewright.render.deck.blocks import Blanks, Block, Heading, Pairs, Panel, Text, literal, marked
from casewright.render.deck.model import Sheet
from casewright.source.text import escape

_LETTER_SQUARE = 7.5
_MOST_SQUARES = 80


def panel(style: Style) -> Sheet:
    panels = (Panel(tuple(_puzzle(style, name))) for name in style.pack.model.puzzles)
    return Sheet(style.words("puzzles"), tuple(panels))


def _puzzle(style: Style, name: str) -> Iterator[Block]:
    puzzle, trail = style.pack.model.puzzles[name], ("puzzles", name)
    yield Heading(style.passage(puzzle.ask, (*trail, "ask")))
    yield from style.picture(puzzle.image, trail, 0.3)
    if puzzle.hint:
        yield Text(style.passage(puzzle.hint, (*trail, "hint")))
    marks = style.words("read-marks", name=escape(style.puzzle_name(name).plain))
    yield Text(marked(f"{marks} {_order(style, name)}"), "note")
    yield from _key(style, name)
    if 0 < (letters := len(puzzles.read(style.pack, name).wanted)) <= _MOST_SQUARES:
        yield Blanks(letters, _LETTER_SQUARE)


def _order(style: Style, name: str) -> str:
    order = style.pack.model.puzzles[name].order
    if isinstance(order, Chain):
        return style.words("by-chain", scene=style.pack.printed(order.chain))
    if isinstance(order, str):
        return style.words(f"by-{order}")
    scenes = ", ".join(fragment.scene for fragment in puzzles.read(style.pack, name).fragments)
    return style.words("by-list", scenes=scenes)


def _key(style: Style, name: str) -> Iterator[Block]:
    model = style.pack.model
    code, alphabet = model.puzzles[name].code, codes.alphabet_of(model.language)
    if code == "morse":
        has_digits = any(map(str.isdigit, puzzles.read(style.pack, name).wanted))
        table = [(letter, signs) for letter, signs in alphabet.morse.items() if has_digits or letter.isalpha()]
        yield Pairs(tuple((literal(letter), literal(signs)) for letter, signs in table), 9, is_stacked=False)
    elif meanings := sorted(codes.meanings(code, alphabet).items(), key=lambda pair: alphabet.letters.find(pair[0])):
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
