"""Runs the rules of line-ups."""

from dataclasses import replace

from casewright.findings.catalogue.source import UNSOLVABLE
from casewright.games.deadline import Deadline
from casewright.games.lineup.checks import cards, puzzles, winning
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.prover import Prover
from casewright.games.lineup.prover.effort import with_grace
from casewright.games.replies import Proof


def prove(pack: Pack, deadline: Deadline, *, notes: bool = False, repairs: bool = False) -> Proof:
    """The rules that need no search come first, so that a search cannot starve them."""
    prover, grace = Prover(pack, deadline), with_grace(deadline)
    findings = [
        *cards.counts(pack),
        *cards.no_cameras(pack),
        *cards.idle_props(pack),
        *(cards.twin_suspects(pack) if notes else ()),
        *cards.alibi_only(pack, grace),
        *puzzles.faults(pack, grace),
        *winning.unsolvable(prover),
        *winning.losing_scenes(prover),
        *winning.expected_alibis(prover),
        *winning.never_culprits(prover),
    ]
    # A repair changes a time or a duration, and a line-up has neither.
    findings = [replace(each, repairs=()) if repairs and each.rule == UNSOLVABLE.name else each for each in findings]
    return Proof(prover.verdict, tuple(findings))
