"""Playing a case, in the terminal and in a browser. Each game supplies a `Player`."""

from casewright.render.player.model import Player

__all__ = ["Player"]
