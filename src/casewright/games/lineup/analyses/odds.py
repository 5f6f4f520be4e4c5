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


_MOST_DEALS = 1_000_000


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
    cast, deal = len(pack.suspects), pack.model.deal
    by_size: dict[tuple[int, int], float] = defaultdict(float)
    for (spent, outcome), chance in _affordable_filmings(pack, effort).items():
        by_size[outcome.bit_count(), spare_alibis(pack, spent)] += chance
    wins = (
        chance * (comb(size, left) * comb(cast - size, deal - left) / comb(cast, deal))
        for (size, spare), chance in by_size.items()
        for left in range(min(spare + 1, deal) + 1)
    )
    return tidy(fsum(wins))


def _affordable_filmings(pack: Pack, effort: Effort) -> dict[tuple[Price, int], float]:
    """By price and outcome. Each scene is filmed with the chance that makes every set of them equally likely."""
    film, limits = pack.model.film, pack.model.limits
    chances: list[dict[tuple[Price, int], float]] = [defaultdict(float) for _ in range(film + 1)]
    chances[0][Price(), pack.everyone] = 1.0
    for position, scene in enumerate(pack.playable):
        clues = spared_by(pack, scene, effort)
        shares = [(clue, ways / clues.total()) for clue, ways in clues.items()]
        # What has no limit need not be told apart.
        price = Price(
            0 if limits.budget is None else scene.price.cost, 0 if limits.schedule is None else scene.price.turns
        )
        for count in counts_before(pack, position):
            before, after = chances[count], chances[count + 1]
            filmed = (film - count) / (len(pack.playable) - position)
            for (spent, outcome), chance in before.items():
                held, total = len(after), spent.plus(price)
                if is_within_limits(pack, total):
                    for clue, share in shares:
                        after[total, outcome & clue] += chance * filmed * share
                before[spent, outcome] = chance * (1 - filmed)
                effort.spend(2 * (len(after) - held))
    return chances[film]
