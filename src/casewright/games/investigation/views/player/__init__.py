"""An investigation as it is played: `position` in the terminal, and the scripts beside it in a browser."""

from functools import partial
from pathlib import Path

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.views.player.position import opening
from casewright.games.investigation.views.player.showing import Showing
from casewright.games.investigation.views.player.web import edition, page_data
from casewright.render.player import Player
from casewright.render.words import Words

_FOLDER = Path(__file__).parent


def player(case: Compiled) -> Player:
    showing = Showing(case, Words(case.model.language, "player", "screen"))
    return Player(
        showing.say,
        showing.prose,
        lambda _seed: opening(showing),
        partial(page_data, showing),
        edition=partial(edition, case),
        guide=showing.guide,
        folder=Path(__file__).parent,
    )
