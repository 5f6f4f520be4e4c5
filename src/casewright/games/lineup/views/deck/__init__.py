"""A line-up as it is printed."""

from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.views.deck.cards import cards
from casewright.games.lineup.views.deck.sheets import panel, rules, solution
from casewright.games.lineup.views.deck.style import Style
from casewright.render.deck import Deck
from casewright.render.deck.model import with_quotes
from casewright.source.model.case_fields import PrintSettings


def deck(pack: Pack) -> Deck:
    model, style = pack.model, Style(pack)
    written = Deck(
        title=style.passage(model.title, ("title",)),
        language=model.language,
        settings=model.print or PrintSettings(),
        cards=tuple(cards(style)),
        sheets=(rules(style), panel(style)) if model.puzzles else (rules(style),),
        solution=solution(style) if model.puzzles else None,
    )
    return with_quotes(written)
