"""An investigation as it is printed."""

from pathlib import Path

from casewright.games.investigation.core.story import Story
from casewright.games.investigation.views.deck.cards import cards
from casewright.games.investigation.views.deck.sheets import board, rules, solution
from casewright.games.investigation.views.telling import Telling
from casewright.render.deck import Deck
from casewright.render.deck.blocks import marked
from casewright.render.deck.quotes import with_quotes
from casewright.render.words import Words
from casewright.source.print_settings import PrintSettings


def deck(story: Story) -> Deck:
    model = story.model
    telling = Telling(story, Words(model.language, Path(__file__).parent))
    written = Deck(
        title=marked(model.title, ("title",), story.printed),
        language=model.language,
        settings=model.print or PrintSettings(),
        cards=tuple(cards(telling)),
        sheets=(rules(telling),),
        board=board(telling),
        solution=solution(telling),
    )
    return with_quotes(written)
