"""A line-up as it is printed."""

from casewright.games.lineup.core.pack import Pack
from casewright.games.lineup.views.deck_cards import cards
from casewright.games.lineup.views.deck_puzzles import panel_sheet, solution_sheet
from casewright.games.lineup.views.deck_rules import lineup_rules
from casewright.games.lineup.views.deck_style import Style
from casewright.render.deck import Deck
from casewright.source.print_settings import PrintSettings


def deck(pack: Pack) -> Deck:
    model, style = pack.model, Style(pack)
    return Deck(
        title=style.passage(model.title, ("title",)),
        language=model.language,
        settings=model.print or PrintSettings(),
        cards=tuple(cards(style)),
        sheets=(lineup_rules(style), panel_sheet(style)) if model.puzzles else (lineup_rules(style),),
        solution=solution_sheet(style) if model.puzzles else None,
    )
