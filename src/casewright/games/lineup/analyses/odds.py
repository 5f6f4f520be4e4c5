"""The odds of unplanned play, which picks the deal, the scenes and each cell at random. Nothing is sampled."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from math import comb, fsum

from casewright.games.bits import members
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.machine.pack import Pack, Price
from casewright.games.lineup.machine.play import is_within_limits, spare_alibis
from casewright.games.lineup.prover.outcomes import Effort, TooLarge, counts_before, spared_by
from casewright.games.lineup.prover.prover import Prover

_MOST_DEALS = 1_000_000
_ENTRIES_FOR_A_PRICE = 2
"""The memory that an empty table of outcomes takes."""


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
    for outcome, chance in _outcome_chances(pack, effort, is_limited=False)[Price()].items():
        effort.spend()
        by_size[outcome.bit_count()][outcome] = chance
    deals, left, sole = comb(cast, deal), [0.0] * (deal + 1), [0.0] * cast
    for size, chances in by_size.items():
        total, alone = sum(chances.values()), comb(cast - size, deal - 1) / deals
        for count in range(min(size, deal) + 1):
            effort.spend()
            left[count] += total * _chance_of_dealing(pack, size, count)
        for outcome, chance in chances.items() if alone else ():
            effort.spend()
            for suspect in members(outcome):
                sole[suspect] += chance * alone
    return Odds(tuple(map(tidy, left)), dict(zip(pack.suspects, map(tidy, sole), strict=True)))


@dataclass(frozen=True)
class Winning:
    """What time or memory did not allow is None."""

    planned: float | None
    """The share of deals that some play wins."""
    unplanned: float | None
    """For scenes and cells picked at random, and then as many alibis as the limits allow."""


def winning(pack: Pack, deadline: Deadline) -> Winning:
    deadline.progress("Working out the chance of winning")
    planned = unplanned = None
    with suppress(OutOfTime):
        planned = _planned(pack, deadline.part(deadline.remaining / 2))
    with suppress(OutOfTime):
        unplanned = _unplanned(pack, Effort(pack, deadline))
    return Winning(planned, unplanned)


def _planned(pack: Pack, deadline: Deadline) -> float:
    prover = Prover(pack, deadline)
    if prover.lost_deal is None:
        return 1.0
    spares: dict[int, int] = {}
    for choice in sorted(prover.choices, key=lambda choice: choice.spare):
        if choice.spare >= 0:
            spares |= dict.fromkeys(choice.best, choice.spare)
    if not spares:
        return 0.0
    deals = comb(len(pack.suspects), pack.model.deal)
    if deals > _MOST_DEALS:
        raise TooLarge
    likeliest = sorted(spares.items(), key=lambda pair: pair[0].bit_count() - pair[1])
    won = 0
    for deal in map(sum, combinations([1 << suspect for suspect in range(len(pack.suspects))], pack.model.deal)):
        deadline.enforce()
        if any((outcome & deal).bit_count() - 1 <= spare for outcome, spare in likeliest):
            won += 1
    return tidy(won / deals)


def _unplanned(pack: Pack, effort: Effort) -> float:
    by_size: dict[tuple[int, int], float] = defaultdict(float)
    for spent, chances in _outcome_chances(pack, effort, is_limited=True).items():
        spare = spare_alibis(pack, spent)
        for outcome, chance in chances.items():
            by_size[outcome.bit_count(), spare] += chance
    wins = (
        chance * _chance_of_dealing(pack, size, left)
        for (size, spare), chance in by_size.items()
        for left in range(min(spare + 1, pack.model.deal) + 1)
    )
    return tidy(fsum(wins))


def _chance_of_dealing(pack: Pack, size: int, count: int) -> float:
    """Hypergeometric: that a deal holds just `count` of a group of `size` suspects."""
    cast, deal = len(pack.suspects), pack.model.deal
    return comb(size, count) * comb(cast - size, deal - count) / comb(cast, deal)


def _outcome_chances(pack: Pack, effort: Effort, *, is_limited: bool) -> dict[Price, dict[int, float]]:
    """By price, the chance of each outcome. If `is_limited`, filming that exceeds a limit is left out.

    Dynamic programming over the scenes. Each is filmed with the chance that makes every set of them equally likely.
    """
    film, limits = pack.model.film, pack.model.limits
    has_budget, has_schedule = (is_limited and limit is not None for limit in (limits.budget, limits.schedule))
    by_count = [defaultdict[Price, dict[int, float]](lambda: defaultdict(float)) for _ in range(film + 1)]
    by_count[0][Price()][pack.everyone] = 1.0
    for position, scene in enumerate(pack.playable):
        clues = spared_by(pack, scene, effort)
        cells = clues.total()
        # What has no limit need not be told apart.
        price = Price(scene.price.cost * has_budget, scene.price.turns * has_schedule)
        for count in counts_before(pack, position):
            filmed = (film - count) / (len(pack.playable) - position)
            for spent, before in by_count[count].items():
                if is_within_limits(pack, total := spent.plus(price)):
                    after = by_count[count + 1][total]
                    effort.spend(0 if after else _ENTRIES_FOR_A_PRICE)
                    for clue, ways in clues.items():
                        held, share = len(after), filmed * ways / cells
                        for outcome, chance in before.items():
                            after[outcome & clue] += chance * share
                        effort.spend(len(after) - held)
                for outcome in before:
                    before[outcome] *= 1 - filmed
    return by_count[film]


def tidy(figure: float) -> float:
    """Drops the last digits, where sums of floats differ from the true value and between versions of Python."""
    return float(f"{figure:.10g}")
