"""Estimates how players fare who do not know the case, by seeded plays."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, reduce
from itertools import accumulate
from operator import or_, xor

from casewright.games.bits import as_bits, members
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.core import play
from casewright.games.investigation.core.needs import ALWAYS, cards_in, holds
from casewright.games.investigation.core.plot import Plot

_Z = statistics.NormalDist().inv_cdf(0.975)
_DIGITS = 4

PLAYERS = ("random", "expiring-first")
"""Both pick at random among the leads that they can follow; the second among those that expire soonest, if any do."""


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class PlayerOdds:
    """How one kind of player fares. Either kind waits only when no lead can be followed."""

    player: str
    plays: int
    solved: Estimate
    score: Estimate
    scores: dict[str, Estimate]
    """By score, the share of plays that end with it."""
    questions: dict[str, Estimate]
    lead_minutes: Estimate
    waiting_minutes: Estimate


def simulate(plot: Plot, player: str, plays: int, seed: int, deadline: Deadline) -> PlayerOdds | None:
    """Stops early, with fewer plays, when time runs out."""
    chance, table = random.Random(f"{player}/{seed}"), _Table(plot, player == "expiring-first")
    endings: Counter[int] = Counter()
    busy: list[int] = []
    with suppress(OutOfTime):
        for number in range(plays):
            deadline.enforce()
            if number % 500 == 0:
                deadline.progress(f"Simulating the {player} player: {number:,} of {plays:,}")
            evidence, spaces = table.play(chance, deadline)
            endings[evidence] += 1
            busy.append(spaces * plot.step)
    scores, answers, solved = list[int](), Counter[str](), 0
    for held, times in endings.items():
        answered = play.answered(plot, play.State(plot.last, held))
        answers.update({question.name: times for question in answered})
        solved += times * (sum(not question.is_bonus for question in answered) == len(plot.required))
        scores += [sum(question.points for question in answered)] * times
    if not (count := len(scores)):
        return None
    return PlayerOdds(
        player=player,
        plays=count,
        solved=_share(solved, count),
        score=_mean(scores),
        scores={str(score): _share(times, count) for score, times in sorted(Counter(scores).items())},
        questions={question.name: _share(answers[question.name], count) for question in plot.questions},
        lead_minutes=_mean(busy),
        waiting_minutes=_mean([plot.last * plot.step - minutes for minutes in busy]),
    )


class _Table:
    """The rules of play again, on bit sets of leads, since a simulation makes millions of moves."""

    def __init__(self, plot: Plot, is_hurried: bool) -> None:
        self.plot, self.is_hurried = plot, is_hurried
        self.offered, self.leading_to = [0] * len(plot.cards), [0] * len(plot.cards)
        changes, self.expiring_on = [0] * (plot.last + 1), [0] * (plot.last + 1)
        self.conditional = self.expiring = 0
        for lead in plot.leads:
            bit = 1 << lead.index
            self.offered[lead.origin] |= bit
            self.leading_to[lead.target] |= bit
            self.conditional |= bit * (lead.requires != ALWAYS)
            if lead.opens <= plot.closes(lead):
                changes[lead.opens] ^= bit
                changes[plot.closes(lead) + 1] ^= bit
                self.expiring |= bit * plot.expires(lead)
                self.expiring_on[plot.closes(lead)] |= bit * plot.expires(lead)
        self.in_window = list(accumulate(changes, xor))
        self.evidence = as_bits(card for question in plot.questions for card in cards_in(question.needs))
        self.brings = cache(self._brings)

    def _brings(self, card: int) -> tuple[int, int, int]:
        """The cards that come with one, the leads on them, and the leads to them."""
        cards = play.reading(self.plot.draws, [card])
        return (
            as_bits(cards),
            reduce(or_, (self.offered[c] for c in cards)),
            reduce(or_, (self.leading_to[c] for c in cards)),
        )

    def play(self, chance: random.Random, deadline: Deadline) -> tuple[int, int]:
        """The evidence with which one play ends, and the spaces that it spent on leads."""
        plot, now, busy, locked = self.plot, 0, 0, self.conditional
        held, offered, spent = self.brings(plot.start)
        while now < plot.last:
            choices = offered & ~spent & self.in_window[now]
            for index in members(choices & locked):
                locked ^= holds(plot.leads[index].requires, held) << index
            choices &= ~locked
            if self.is_hurried and choices & self.expiring:
                choices = next(soonest for leads in self.expiring_on[now:] if (soonest := choices & leads))
            cards, then = [], now + 1
            if choices:
                for _ in range(int(chance.random() * choices.bit_count())):
                    choices &= choices - 1
                lead = plot.leads[(choices & -choices).bit_length() - 1]
                cards, then, busy = [lead.target], now + lead.cost, busy + lead.cost
            if then == now:
                deadline.enforce()
            while now < then:
                now += 1
                if now in plot.events:
                    cards.append(plot.events[now])
            for card in cards:
                read, on_them, to_them = self.brings(card)
                held, offered, spent = held | read, offered | on_them, spent | to_them
        return held & self.evidence, busy


def _share(hits: int, count: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    share, spread = hits / count, _Z**2 / count
    centre = (share + spread / 2) / (1 + spread)
    margin = math.sqrt(share * (1 - share) * spread + spread**2 / 4) / (1 + spread)
    return _rounded(share, max(0.0, centre - margin), min(1.0, centre + margin))


def _mean(values: Sequence[int]) -> Estimate:
    mean = statistics.fmean(values)
    margin = _Z * statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0
    return _rounded(mean, mean - margin, mean + margin)


def _rounded(*values: float) -> Estimate:
    return Estimate(*(round(value, _DIGITS) for value in values))
