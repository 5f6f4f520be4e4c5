"""Playing a case, in the terminal and in a browser. Each game supplies a `Player`."""

from casewright.render.player.model import Player, player_words

__all__ = ["Player", "player_words"]
