"""A line-up as it is played: `position` in the terminal, and the scripts beside it in a browser."""

import json
from functools import partial
from pathlib import Path

from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.views.player.position import opening
from casewright.games.lineup.views.player.showing import Showing, page_data
from casewright.render.player import Player
from casewright.render.player.model import source_in_play, token
from casewright.render.words import Words

_FOLDER = Path(__file__).parent


def player(pack: Pack) -> Player:
    showing = Showing(pack, Words(pack.model.language, "player", "lineup", "lineup_screen"))
    return Player(
        showing.words,
        showing.prose,
        partial(opening, showing),
        partial(page_data, showing),
        edition=lambda: token(json.dumps(source_in_play(pack.model))),
        guide=showing.words("guide").splitlines,
        folder=Path(__file__).parent,
    )
