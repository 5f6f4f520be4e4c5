"""The odds of unplanned play, which picks the deal, the scenes and each cell at random. Nothing is sampled."""

from collections import defaultdict
from dataclasses import dataclass
from math import comb

from casewright.games.bits import members
from casewright.games.deadline import Deadline
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.prover.effort import Effort
from casewright.games.lineup.prover.outcomes import counts_before, spared_by


@dataclass(frozen=True)
class Odds:
    left: tuple[float, ...]
    """By the number of suspects left face up."""
    sole: dict[str, float]
    """By suspect, of being the only one left."""


def odds(pack: Pack, deadline: Deadline) -> Odds:
    deadline.progress("Working out the odds")
    effort, cast, deal = Effort(pack, deadline), len(pack.suspects), pack.model.deal
    by_size: dict[int, dict[int, float]] = defaultdict(dict)
    for outcome, chance in _outcome_chances(pack, effort).items():
        effort.spend()
        by_size[outcome.bit_count()][outcome] = chance
    deals, left, sole = comb(cast, deal), [0.0] * (deal + 1), [0.0] * cast
    for size, chances in by_size.items():
        total, alone = sum(chances.values()), comb(cast - size, deal - 1) / deals
        for count in range(min(size, deal) + 1):
            effort.spend()
            left[count] += total * (comb(size, count) * comb(cast - size, deal - count) / deals)
        for outcome, chance in chances.items() if alone else ():
            effort.spend()
            for suspect in members(outcome):
                sole[suspect] += chance * alone
    return Odds(tuple(map(tidy, left)), dict(zip(pack.suspects, map(tidy, sole), strict=True)))


def tidy(figure: float) -> float:
    """Drops the last digits, where sums of floats differ from the true value and between versions of Python."""
    return float(f"{figure:.10g}")


def _outcome_chances(pack: Pack, effort: Effort) -> dict[int, float]:
    """Goes through the scenes, and films each with the chance that makes every set of them equally likely."""
    film = pack.model.film
    chances: list[dict[int, float]] = [defaultdict(float) for _ in range(film + 1)]
    chances[0][pack.everyone] = 1.0
    for position, scene in enumerate(pack.playable):
        clues = spared_by(pack, scene, effort)
        cells = clues.total()
        for count in counts_before(pack, position):
            before, after = chances[count], chances[count + 1]
            filmed = (film - count) / (len(pack.playable) - position)
            for clue, ways in clues.items():
                held, share = len(after), filmed * ways / cells
                for outcome, chance in before.items():
                    after[outcome & clue] += chance * share
                effort.spend(len(after) - held)
            for outcome in before:
                before[outcome] *= 1 - filmed
    return chances[film]
