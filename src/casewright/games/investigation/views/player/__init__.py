"""An investigation as it is played: `position` in the terminal, and the scripts beside it in a browser."""

from functools import partial
from pathlib import Path

from casewright.games.investigation.core.story import Story
from casewright.games.investigation.views.player.position import opening
from casewright.games.investigation.views.player.web import page_data
from casewright.games.investigation.views.telling import Telling
from casewright.render.player import Player, player_words

_FOLDER = Path(__file__).parent


def player(story: Story) -> Player:
    telling = Telling(story, player_words(story.model.language, _FOLDER))
    return Player(telling.words, telling.prose, lambda _seed: opening(telling), partial(page_data, telling), _FOLDER)
