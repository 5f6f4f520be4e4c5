"""Plays a case of any game in a terminal, one typed line at a time."""

from casewright.workflows.show.play.sitting import Sitting
from casewright.workflows.show.play.talk import Console

__all__ = ["Console", "Sitting"]
