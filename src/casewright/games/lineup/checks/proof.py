"""Runs the checks of a line-up. Each is exact over all deals."""

from casewright.games.deadline import Deadline
from casewright.games.lineup.checks import cards, puzzles, winning
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.prover.outcomes import with_grace
from casewright.games.lineup.prover.prover import Prover
from casewright.games.replies import Proof


def prove(pack: Pack, deadline: Deadline, *, notes: bool = False, repairs: bool = False) -> Proof:
    """The checks that need no search come first, so that a search cannot starve them."""
    prover, grace = Prover(pack, deadline), with_grace(deadline)
    findings = [
        *cards.counts(pack),
        *cards.no_cameras(pack),
        *cards.idle_props(pack),
        *(cards.twin_suspects(pack) if notes else ()),
        *cards.alibi_only(pack, grace),
        *puzzles.faults(pack, grace),
        *winning.unsolvable(prover, repairs=repairs),
        *winning.losing_scenes(prover),
        *winning.expected_alibis(prover),
        *winning.never_culprits(prover),
    ]
    return Proof(prover.verdict, tuple(findings))
