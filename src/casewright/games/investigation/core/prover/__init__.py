"""Answers goals: with a play, with a proof that there is none, or by running out of time."""

from casewright.games.investigation.core.prover.goals import Goal, Play, lead_followable, lead_open
from casewright.games.investigation.core.prover.prover import Prover
from casewright.games.investigation.core.prover.scores import richer_plays
from casewright.games.investigation.core.prover.steps import Step, Unsettled

__all__ = ["Goal", "Play", "Prover", "Step", "Unsettled", "lead_followable", "lead_open", "richer_plays"]
