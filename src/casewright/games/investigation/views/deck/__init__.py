"""An investigation as it is printed."""

from dataclasses import replace

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.views.deck.cards import PrintText, cards, proof_sheet
from casewright.games.investigation.views.deck.directory import directory
from casewright.games.investigation.views.deck.map import map_sheet
from casewright.games.investigation.views.deck.rules import rules, solution
from casewright.games.investigation.views.deck.sheets import (
    answer_sheet,
    board,
    cast_list,
    grid_sheet,
    hint_sheet,
    hint_slips,
    pieces,
    token_sheet,
)
from casewright.render.deck import Deck, with_quotes
from casewright.render.deck.blocks import marked
from casewright.source.model.case_fields import PrintSettings


def deck(case: Compiled, seconds: float) -> Deck:
    wording = PrintText(case)
    in_play = (rules, cast_list, grid_sheet, directory, token_sheet, map_sheet)
    whole = replace(
        _blank(case),
        cards=tuple(cards(wording)),
        sheets=tuple(filter(None, (sheet(wording) for sheet in in_play))),
        board=board(wording),
        sealed=tuple(filter(None, (answer_sheet(wording), hint_sheet(wording)))),
        needs_backs="codes" in case.mechanics,
        solution=solution(wording, seconds),
        pieces=(*pieces(wording), *hint_slips(wording)),
    )
    return with_quotes(whole)


def proofreading(case: Compiled) -> Deck:
    return with_quotes(replace(_blank(case), sheets=(proof_sheet(PrintText(case)),)))


def _blank(case: Compiled) -> Deck:
    model = case.model
    return Deck(marked(model.title, ("title",), case.printed), model.language, model.print or PrintSettings(), ())
