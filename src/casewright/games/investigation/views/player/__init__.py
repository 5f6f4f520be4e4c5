"""An investigation as it is played: `position` in the terminal, and the scripts beside it in a browser."""

from functools import partial
from pathlib import Path

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.play import opening
from casewright.games.investigation.views.player.position import TablePosition
from casewright.games.investigation.views.player.screen_text import ScreenText
from casewright.games.investigation.views.player.web import edition, page_data
from casewright.render.player import Player
from casewright.render.words import Words


def player(case: Compiled) -> Player:
    screen = ScreenText(case, Words(case.model.language, "player", "screen"))
    return Player(
        screen.say,
        screen.prose,
        lambda _seed: TablePosition(screen, (opening(case.machine),)),
        partial(page_data, screen),
        edition=partial(edition, case),
        guide=screen.guide,
        folder=Path(__file__).parent,
    )
