"""A line-up as it is printed: its cards, tiles and token, the rules sheet, the puzzle panel and the solution."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from string import Template

from casewright.games.lineup import puzzles
from casewright.games.lineup.machine import Cell, Pack, Scene, fits, has_camera, size
from casewright.games.lineup.model import CAMERA, DICE, EMPTY, Chain, Extra
from casewright.games.lineup.views.symbols import icons, prop_symbols, shot_symbol
from casewright.render.deck import Back, Card, Deck, Front, Shape, Sheet, rules_sheet, section, steps, with_quotes
from casewright.render.deck.blocks import (
    Arrow,
    Blanks,
    Block,
    Columns,
    Heading,
    Image,
    Mosaic,
    Pairs,
    Panel,
    Passage,
    Picture,
    Symbol,
    Symbols,
    Text,
    literal,
    marked,
)
from casewright.render.deck.box import with_rules
from casewright.render.words import Words
from casewright.source.model.case_fields import PrintSettings
from casewright.source.names import fold, number_of
from casewright.source.prose.text import escape
from casewright.source.tree import Trail

_WALLS = ("#dfe3e2", "#e9dfc9", "#d8e0e8", "#e8dad3", "#dde3d2")
_LARGEST_PICTURED_SET = 12
_LETTER_SQUARE = 7.5
_MOST_SQUARES = 80
_TONES: Mapping[str, str] = {
    "idea": "#8a6414",
    "problem": "#5c2f63",
    "equipment": "#245c4f",
    "script-top": "#2c5580",
    "script-bottom": "#4b535c",
}
_LONGEST_IN_A_CORNER = 4
_DIE = 17
"""Millimetres: room for a common die."""
_DIE_SHARE = 0.21
"""Of a card's column, for each die of a shot."""


class _Style:
    """The words, drawings and small parts that the cards and sheets share."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.words = Words(pack.model.language, "lineup", "lineup_deck")
        self._symbols = prop_symbols(pack, "currentColor")

    def passage(self, text: str, trail: Trail) -> Passage:
        return marked(text, trail, self.pack.printed)

    def flavour(self, text: str, owner: Trail) -> tuple[Text, ...]:
        return (Text(self.passage(text, (*owner, "text")), "centred"),) if text else ()

    def picture(self, file: Path | None, owner: Trail, most: float = 1) -> tuple[Picture, ...]:
        return (Picture(Image(file, (*owner, "image")), most),) if file else ()

    def prop(self, name: str) -> Image:
        icon = self.pack.model.props[name].icon
        return Image(icon, ("props", name, "icon")) if icon else Image(self._symbols[name])

    def prop_name(self, name: str) -> Passage:
        written = self.pack.model.props[name].name
        return self.passage(written, ("props", name, "name")) or literal(name, ("props", name))

    def puzzle_name(self, name: str) -> Passage:
        """Ids are never translated, so the usual three are printed as words of the case's language."""
        return literal(self.words.all.get(f"puzzle_{fold(name)}", name), ("puzzles", name))

    def figures(self, **figures: int) -> Symbols:
        """Each figure beside the drawing of its name."""
        return Symbols(tuple(Symbol(self.art(name), literal(str(figure))) for name, figure in figures.items()), True)

    def art(self, name: str) -> Image:
        return Image(icons("art")[name])

    def portrait(self, position: int) -> Image:
        """An anonymous figure before a height chart, a little unlike its neighbours."""
        shape = {"breadth": 0.82 + position * 3 % 7 / 30, "height": 0.84 + position * 5 % 8 / 36}
        rounded = {name: f"{factor:.2f}" for name, factor in shape.items()}
        return Image(Template(icons("art")["portrait"]).substitute(rounded, wall=_WALLS[position % len(_WALLS)]))


def deck(pack: Pack) -> Deck:
    model, style = pack.model, _Style(pack)
    written = Deck(
        title=style.passage(model.title, ("title",)),
        language=model.language,
        settings=model.print or PrintSettings(),
        cards=tuple(_cards(style)),
        sheets=(_panels(style, "puzzles", _puzzle),) if model.puzzles else (),
        solution=_panels(style, "solution", _answer) if model.puzzles else None,
    )
    return with_quotes(with_rules(written, _rules(style)))


def _cards(style: _Style) -> Iterator[Card]:
    settings = style.pack.model.print
    picture = Image(settings.back, ("print", "back")) if settings and settings.back else None
    for card in _playing_cards(style):
        # A picture that was drawn for a card would be cropped to a sliver on half of one.
        yield replace(card, back=replace(card.back, picture=picture)) if card.shape == "card" else card
    yield from (_tile(style, prop) for prop in (*style.pack.rows, *style.pack.columns))


def _playing_cards(style: _Style) -> Iterator[Card]:
    pack = style.pack
    yield from (_suspect(style, name, position) for position, name in enumerate(pack.suspects))
    yield from (_scene(style, scene) for scene in pack.scenes.values())
    for pile, extras in pack.model.extras.decks.items():
        numbers = count(1)
        for position, extra in enumerate(extras):
            yield from (_extra(style, pile, position, extra, next(numbers)) for _ in range(extra.copies))
    yield _alibi(style)


def _suspect(style: _Style, name: str, position: int) -> Card:
    written, trail = style.pack.model.suspects[name], ("suspects", name)
    portrait = Image(written.image, (*trail, "image")) if written.image else style.portrait(position)
    props = tuple(Symbol(style.prop(prop), style.prop_name(prop)) for prop in style.pack.props_of[name])
    front = Front(
        style.passage(written.name, (*trail, "name")) or literal(name, trail),
        body=(Picture(portrait), *style.flavour(written.text, trail)),
        foot=(Symbols(props),) if props else (),
    )
    back = Back(style.art("suspect"), style.words("suspect"))
    return Card(f"suspect-{name}", front, back, trail, pile="suspects")


def _scene(style: _Style, scene: Scene) -> Card:
    pack, words = style.pack, style.words
    written, trail = pack.model.scenes[scene.name], ("scenes", scene.name)
    shot = Picture(Image(shot_symbol(scene.shot)), _DIE_SHARE * max(size(scene.shot)[0], 1), is_illustration=False)
    figures = style.figures(cost=written.cost, turns=written.turns, stars=written.stars)
    foot: list[Block] = []
    if scene.next and any(isinstance(puzzle.order, Chain) for puzzle in pack.model.puzzles.values()):
        foot.append(Arrow(literal(words("next")), (scene.next,)))
    marks = tuple(
        (style.puzzle_name(puzzle), literal(mark, (*trail, "marks", puzzle)))
        for puzzle in pack.model.puzzles
        if (mark := scene.marks.get(puzzle))
    )
    if marks:
        is_long = any(len(mark.plain) > 14 for _, mark in marks)
        foot.append(Pairs(marks, 1 if is_long else min(len(marks), 3)))
    is_short = len(scene.name) <= _LONGEST_IN_A_CORNER
    front = Front(
        style.passage(written.title, (*trail, "title")),
        literal(scene.name if is_short else "", trail),
        literal(words("scene")) if is_short else literal(f"{words('scene')} {scene.name}", trail),
        (*style.picture(written.image, trail), shot, *style.flavour(written.text, trail)),
        (figures, *foot),
        "accent",
    )
    back = Back(style.art("scene"), words("scene"), "accent")
    return Card(f"scene-{scene.name}", front, back, trail, number_of(scene.name), "scenes")


def _extra(style: _Style, pile: str, position: int, extra: Extra, number: int) -> Card:
    trail, tone, emblem = ("extras", pile, position), _TONES[pile], style.art(pile.partition("-")[0])
    name = style.words(pile.replace("-", "_"))
    shape: Shape = "half" if pile.startswith("script") else "card"
    pictures = style.picture(extra.image, trail)
    if not pictures and shape == "card":
        pictures = (Picture(emblem, 0.4),)
    front = Front(
        style.passage(extra.title, (*trail, "title")),
        kicker=literal(name),
        body=(*pictures, *style.flavour(extra.text, trail)),
        foot=(Blanks(1, _DIE, literal(style.words("die_space"))),) if pile == "equipment" else (),
        tone=tone,
    )
    return Card(f"{pile}-{number}", front, Back(emblem, name, tone), trail, pile=pile, shape=shape)


def _alibi(style: _Style) -> Card:
    price, name = style.pack.alibi, style.words("alibi")
    body = Text(marked(style.words("alibi_token")), "centred"), style.figures(cost=price.cost, turns=price.turns)
    back = Back(style.art("alibi"), name)
    return Card("alibi", Front(literal(name), body=body), back, ("alibi",), pile="alibi", shape="half")


def _tile(style: _Style, prop: str) -> Card:
    front = Front(body=(Picture(style.prop(prop), 0.7), Text(style.prop_name(prop), "centred")))
    return Card(f"prop-{prop}", front, Back(style.prop(prop)), ("props", prop), pile="props", shape="tile")


def _rules(style: _Style) -> Sheet:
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
        told("clue", any(not has_camera(scene.shot) for scene in pack.playable) and "no_camera"),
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


def _key(style: _Style) -> Block:
    dice = (Symbol(Image(shot_symbol((face,))), literal(style.words(f"die_{face.lower()}"))) for face in DICE)
    figures = (Symbol(style.art(name), literal(style.words(name))) for name in ("cost", "turns", "stars"))
    return Symbols((*dice, *figures))


def _set_picture(style: _Style) -> Iterator[Block]:
    """The tiles along their edges and, as an example, the first shot that fits as it is printed."""
    pack = style.pack
    height, width = len(pack.rows), len(pack.columns)
    if not (0 < height <= _LARGEST_PICTURED_SET and 0 < width <= _LARGEST_PICTURED_SET):
        return
    shots = (scene.shot for scene in pack.playable if fits(scene.shot, height, width, rotate=False))
    shot = next((shot for shot in shots if has_camera(shot)), (CAMERA,))
    top, left = (height - len(shot)) // 2, (width - len(shot[0])) // 2
    dice = {Cell(top + row, left + at): face for row, faces in enumerate(shot) for at, face in enumerate(faces)}
    camera = next(cell for cell, face in dice.items() if face == CAMERA)

    def square(cell: Cell) -> Image:
        if dice.get(cell, EMPTY) == EMPTY and cell.row == camera.row and cell.column > camera.column:
            return style.art("look-right")
        if dice.get(cell, EMPTY) == EMPTY and cell.column == camera.column and cell.row > camera.row:
            return style.art("look-down")
        return Image(shot_symbol((dice.get(cell, EMPTY),)))

    rows = [(*(square(Cell(row, at)) for at in range(width)), style.prop(prop)) for row, prop in enumerate(pack.rows)]
    first, second = (escape(pack.prop_label(prop)) for prop in pack.props_at(camera))
    caption = marked(style.words("example", row=first, column=second))
    yield Panel((Mosaic((*rows, (*map(style.prop, pack.columns), None))), Text(caption, "note")))


def _panels(style: _Style, heading: str, blocks: Callable[[_Style, str], Iterator[Block]]) -> Sheet:
    """A sheet with a panel for each puzzle."""
    return Sheet(style.words(heading), tuple(Panel(tuple(blocks(style, name))) for name in style.pack.model.puzzles))


def _puzzle(style: _Style, name: str) -> Iterator[Block]:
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


def _order(style: _Style, name: str) -> str:
    order = style.pack.model.puzzles[name].order
    if isinstance(order, Chain):
        return style.words("by_chain", scene=style.pack.printed(order.chain))
    if isinstance(order, str):
        return style.words(f"by_{order}")
    scenes = ", ".join(fragment.scene for fragment in puzzles.read(style.pack, name).fragments)
    return style.words("by_list", scenes=scenes)


def _code_key(style: _Style, name: str) -> Iterator[Block]:
    model = style.pack.model
    code, alphabet = model.puzzles[name].code, puzzles.alphabet_of(model.language)
    if code == "morse":
        has_digits = any(map(str.isdigit, puzzles.read(style.pack, name).wanted))
        table = [pair for pair in puzzles.morse_of(model.language).items() if has_digits or pair[0] in alphabet]
        yield Pairs(tuple((literal(letter), literal(signs)) for letter, signs in table), 9, is_stacked=False)
    elif meanings := sorted(puzzles.meanings(code, model.language).items(), key=lambda pair: alphabet.find(pair[0])):
        trail = ("puzzles", name, "code")
        yield Text(marked(style.words("key")), "note")
        pairs = tuple((literal(sign, trail), literal(letter, trail)) for sign, letter in meanings)
        yield Pairs(pairs, min(max(len(pairs), 13), 33))


def _answer(style: _Style, name: str) -> Iterator[Block]:
    puzzle, trail = style.pack.model.puzzles[name], ("puzzles", name)
    yield Heading(style.passage(puzzle.ask, (*trail, "ask")))
    yield Text(style.passage(puzzle.answer, (*trail, "answer")), "opening")
    if fragments := puzzles.read(style.pack, name).fragments:
        pairs = ((literal(f"{style.words('scene')} {each.scene}"), literal(each.letters)) for each in fragments)
        yield Pairs(tuple(pairs), min(max(len(fragments), 5), 10))
