"""A line-up as it is played: `position` in the terminal, and the scripts beside it in a browser."""

from functools import partial
from pathlib import Path

from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.views.player.position import opening
from casewright.games.lineup.views.player.telling import Telling
from casewright.games.lineup.views.player.web import page_data
from casewright.render.player import Player, player_words

_FOLDER = Path(__file__).parent


def player(pack: Pack) -> Player:
    telling = Telling(pack, player_words(pack.model.language, _FOLDER))
    rules, table = [_FOLDER / "rules.js"], [_FOLDER / "table.js", _FOLDER / "table.css"]
    return Player(telling.words, telling.prose, partial(opening, telling), partial(page_data, telling), rules, table)
