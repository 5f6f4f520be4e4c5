"""A line-up as it is printed: its cards, tiles and token."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count

from casewright.games.lineup.machine.pack import Pack, Scene
from casewright.games.lineup.machine.shots import size
from casewright.games.lineup.syntax.model import Chain, Extra
from casewright.games.lineup.views.deck.sheets import panel, rules, solution
from casewright.games.lineup.views.deck.style import Style
from casewright.games.lineup.views.symbols import shot_symbol
from casewright.render.deck import Deck
from casewright.render.deck.blocks import (
    Arrow,
    Blanks,
    Block,
    Image,
    Pairs,
    Picture,
    Symbol,
    Symbols,
    Text,
    literal,
    marked,
)
from casewright.render.deck.model import Back, Card, Front, Shape, with_quotes
from casewright.source.model.case_fields import PrintSettings
from casewright.source.names import number_of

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


def deck(pack: Pack) -> Deck:
    model, style = pack.model, Style(pack)
    written = Deck(
        title=style.passage(model.title, ("title",)),
        language=model.language,
        settings=model.print or PrintSettings(),
        cards=tuple(_cards(style)),
        sheets=(rules(style), panel(style)) if model.puzzles else (rules(style),),
        solution=solution(style) if model.puzzles else None,
    )
    return with_quotes(written)


def _cards(style: Style) -> Iterator[Card]:
    settings = style.pack.model.print
    picture = Image(settings.back, ("print", "back")) if settings and settings.back else None
    for card in _playing_cards(style):
        # A picture that was drawn for a card would be cropped to a sliver on half of one.
        yield replace(card, back=replace(card.back, picture=picture)) if card.shape == "card" else card
    yield from (_tile(style, prop) for prop in (*style.pack.rows, *style.pack.columns))


def _playing_cards(style: Style) -> Iterator[Card]:
    pack = style.pack
    yield from (_suspect(style, name, position) for position, name in enumerate(pack.suspects))
    yield from (_scene(style, scene) for scene in pack.scenes.values())
    for pile, extras in pack.model.extras.decks.items():
        numbers = count(1)
        for position, extra in enumerate(extras):
            yield from (_extra(style, pile, position, extra, next(numbers)) for _ in range(extra.copies))
    yield _alibi(style)


def _suspect(style: Style, name: str, position: int) -> Card:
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


def _scene(style: Style, scene: Scene) -> Card:
    pack, words = style.pack, style.words
    written, trail = pack.model.scenes[scene.name], ("scenes", scene.name)
    shot = Picture(Image(shot_symbol(scene.shot)), _DIE_SHARE * max(size(scene.shot)[0], 1))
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


def _extra(style: Style, pile: str, position: int, extra: Extra, number: int) -> Card:
    trail, tone, emblem = ("extras", pile, position), _TONES[pile], style.art(pile.partition("-")[0])
    shape: Shape = "half" if pile.startswith("script") else "card"
    pictures = style.picture(extra.image, trail)
    if not pictures and shape == "card":
        pictures = (Picture(emblem, 0.4),)
    front = Front(
        style.passage(extra.title, (*trail, "title")),
        kicker=literal(style.pile_name(pile)),
        body=(*pictures, *style.flavour(extra.text, trail)),
        foot=(Blanks(1, _DIE, literal(style.words("die_space"))),) if pile == "equipment" else (),
        tone=tone,
    )
    return Card(f"{pile}-{number}", front, Back(emblem, style.pile_name(pile), tone), trail, pile=pile, shape=shape)


def _alibi(style: Style) -> Card:
    price, name = style.pack.alibi, style.words("alibi")
    body = Text(marked(style.words("alibi_token")), "centred"), style.figures(cost=price.cost, turns=price.turns)
    back = Back(style.art("alibi"), name)
    return Card("alibi", Front(literal(name), body=body), back, ("alibi",), pile="alibi", shape="half")


def _tile(style: Style, prop: str) -> Card:
    front = Front(body=(Picture(style.prop(prop), 0.7), Text(style.prop_name(prop), "centred")))
    return Card(f"prop-{prop}", front, Back(style.prop(prop)), ("props", prop), pile="props", shape="tile")
