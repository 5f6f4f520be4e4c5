"""Answers goals: with a play, with a proof that there is none, or by running out of time."""

from casewright.games.investigation.prover.goals import Goal, ReadWhile, Unsettled
from casewright.games.investigation.prover.prover import Prover

__all__ = ["Goal", "Prover", "ReadWhile", "Unsettled"]
