"""The questions that are asked of all deals. Each raises `OutOfTime` rather than guess."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from casewright.findings.finding import Verdict
from casewright.games.bits import as_bits, members
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.machine import play
from casewright.games.lineup.machine.pack import Pack, Price, Scene
from casewright.games.lineup.prover.outcomes import (
    Effort,
    Filming,
    Outcomes,
    SceneSet,
    TooLarge,
    affordable_outcomes,
    choices,
    filming_for,
)
from casewright.games.memory import digest, recalled

Demand: TypeAlias = tuple[int, int]
"""A group, and how many of it must be dealt."""


def hard_deal(pack: Pack, demands: Mapping[int, int], effort: Effort) -> int | None:
    """A deal that holds at least so many of each of these groups, or None if there is none."""
    branches = [(0, pack.everyone, list(demands.items()))]
    effort.spend(len(demands))
    while branches:
        dealt, free, unmet = branches.pop()
        effort.spend(-len(unmet))
        room = pack.model.deal - dealt.bit_count()
        if room < 0:
            continue
        if not unmet:
            effort.spend(-sum(len(waiting) for _, _, waiting in branches))
            return dealt | as_bits(members(pack.everyone & ~dealt)[:room])
        unmet = sorted(((group & free, need) for group, need in unmet), key=_slack)
        tightest = unmet[0]
        if _slack(tightest) < 0 or _least_dealt(unmet) > room:
            continue
        if _slack(tightest) == 0:
            taken = tightest[0]
        else:
            taken, outdone = _most_wanted(tightest[0], unmet, effort)
            branches.append((dealt, free & ~outdone, unmet))
            effort.spend(len(unmet))
        rest = [(group, left) for group, need in unmet if (left := need - (group & taken).bit_count()) > 0]
        branches.append((dealt | taken, free & ~taken, rest))
        effort.spend(len(rest))
    return None


def _slack(demand: Demand) -> int:
    return demand[0].bit_count() - demand[1]


def _least_dealt(demands: list[Demand]) -> int:
    """A lower bound on the suspects that meet the demands. Each counts for what earlier groups cannot give it."""
    least = seen = 0
    for group, need in demands:
        if (more := need - (group & seen).bit_count()) > 0:
            least += more
            seen |= group
    return least


def _most_wanted(candidates: int, demands: list[Demand], effort: Effort) -> tuple[int, int]:
    """The candidate who is in most groups, and all who are in no group without that one.

    If the candidate stays in the box, so may they: dealing the candidate in their place would be no worse.
    """

    def groups_with(bit: int) -> int:
        effort.spend()
        return sum(1 for group, _ in demands if group & bit)

    wanted = max((1 << suspect for suspect in members(candidates)), key=groups_with)
    elsewhere = 0
    for group, _ in demands:
        if not group & wanted:
            elsewhere |= group
    return wanted, ~elsewhere


@dataclass(frozen=True)
class Trial:
    """A deal together with a set of scenes."""

    deal: int
    scenes: tuple[Scene, ...]
    alibis: int = 0
    """How many are needed. Not worked out where the scenes alone exceed the limits."""


@dataclass(frozen=True)
class Conviction:
    deal: int
    filming: Filming
    alibis: int
    """The suspects whose alibis are checked."""


def price_of(scenes: tuple[Scene, ...]) -> Price:
    return Price(sum(scene.price.cost for scene in scenes), sum(scene.price.turns for scene in scenes))


def alibis_needed(best: Outcomes, deal: int) -> int:
    return max(0, min((outcome & deal).bit_count() for outcome in best) - 1)


def hash_logic(pack: Pack) -> bytes:
    """Of all that the prover's answers depend on."""
    model = pack.model
    rules = model.deal, model.film, model.limits.budget, model.limits.schedule, model.set.rotate, model.set.mirror
    logic = rules, pack.alibi, pack.rows, pack.columns, pack.props_of, pack.scenes
    return digest(logic, {Scene: ("marks", "next")})


class Prover:
    """The provers of one pack share their answers."""

    def __init__(self, pack: Pack, deadline: Deadline) -> None:
        self.pack, self.deadline, self._known = pack, deadline, pack.known
        self._any_deal = (1 << pack.model.deal) - 1
        self._enough = pack.model.deal - 1
        """So many alibis win any deal, with no clue at all."""

    def effort(self) -> Effort:
        self.deadline.enforce()
        return Effort(self.pack, self.deadline)

    @property
    def choices(self) -> list[SceneSet]:
        if self._choices is None:
            raise TooLarge
        return self._choices

    @cached_property
    def _choices(self) -> list[SceneSet] | None:
        self.deadline.progress("Trying every set of scenes")
        try:
            return choices(self.pack, self.effort())
        except TooLarge:
            return None

    @cached_property
    def verdict(self) -> Verdict:
        try:
            return "unsolvable" if self.lost_deal else "solvable"
        except OutOfTime:
            return "unknown"

    @property
    def lost_deal(self) -> Trial | None:
        """A deal that no scenes can win, with the scenes that come closest."""
        return self._recalled(self._find_lost_deal)

    def _find_lost_deal(self) -> Trial | None:
        effort = self.effort()
        cheapest = self._by_price(dearest=False)
        if any(self._spare(scenes) >= self._enough for scenes in cheapest):
            return None
        least = Price(price_of(cheapest[0]).cost, price_of(cheapest[1]).turns)
        is_possible = play.is_within_limits(self.pack, least)
        affordable = [choice for choice in self.choices if choice.spare >= 0] if is_possible else []
        if not affordable:
            return Trial(self._any_deal, cheapest[0])
        demands: dict[int, int] = {}
        for choice in sorted(affordable, key=lambda choice: choice.spare):
            effort.spend()
            demands |= dict.fromkeys(choice.best, choice.spare + 2)
        if not (deal := hard_deal(self.pack, demands, effort)):
            return None
        closest = min(affordable, key=lambda choice: alibis_needed(choice.best, deal) - choice.spare)
        return Trial(deal, closest.scenes, alibis_needed(closest.best, deal))

    @property
    def lost_trial(self) -> Trial | None:
        """A deal, and a set of scenes that cannot win it."""
        return self._recalled(self._find_lost_trial)

    def _find_lost_trial(self) -> Trial | None:
        effort = self.effort()
        dearest = min(self._by_price(dearest=True), key=self._spare)
        if self._spare(dearest) < 0:
            return Trial(self._any_deal, dearest)
        if self._spare(dearest) >= self._enough:
            return None
        for choice in sorted(self.choices, key=lambda choice: choice.spare - choice.best[0].bit_count()):
            if deal := hard_deal(self.pack, dict.fromkeys(choice.best, choice.spare + 2), effort):
                return Trial(deal, choice.scenes, alibis_needed(choice.best, deal))
        return None

    @property
    def worst(self) -> Trial:
        """A deal and a set of scenes that need the most alibis. The limits play no part."""
        worst = self._recalled(self._find_worst)
        assert worst
        return worst

    def _find_worst(self) -> Trial:
        effort = self.effort()
        distinct = {choice.best: choice.scenes for choice in reversed(self.choices)}
        worst = Trial(self._any_deal, self.pack.playable[: self.pack.model.film])
        self.deadline.progress("Looking for the worst deal")
        for best in sorted(distinct, key=lambda best: -best[0].bit_count()):
            while deal := hard_deal(self.pack, dict.fromkeys(best, worst.alibis + 2), effort):
                worst = Trial(deal, distinct[best], alibis_needed(best, deal))
        return worst

    def culprits(self) -> Iterator[int]:
        """Groups whose members can each be left alone face up by a winning play. No other suspect can."""
        if "culprits" in self._known:
            yield from self._known["culprits"]
            return
        self.deadline.progress("Proving who can be the culprit")
        groups = []
        boxed, found = len(self.pack.suspects) - self.pack.model.deal, 0
        for outcome, spare in affordable_outcomes(self.pack, self.effort()):
            # The kindest deal leaves the other survivors in the box. Alibis must clear those who do not fit there.
            if outcome & ~found and outcome.bit_count() - 1 - boxed <= spare:
                groups.append(outcome)
                yield outcome
                if (found := found | outcome) == self.pack.everyone:
                    break
        self._known["culprits"] = groups

    def conviction(self, suspect: int) -> Conviction | None:
        """A winning play that leaves just this suspect face up. It is replayed before it is believed."""
        pack, bit = self.pack, 1 << suspect
        outcome = next((group for group in self.culprits() if group & bit), None)
        if outcome is None:
            return None
        cleared = members(pack.everyone & ~outcome)[: self._enough]
        alibis = members(outcome & ~bit)[: self._enough - len(cleared)]
        deal = as_bits([suspect, *cleared, *alibis])
        filming = filming_for(pack, outcome, len(alibis), self.effort())
        state = play.opening(pack, deal)
        for other in alibis:
            state = play.check_alibi(pack, state, other)
        for scene, cell in filming:
            state = play.film(pack, state, scene, cell)
        assert play.status(pack, state) == "won"
        assert state.face_up == bit
        return Conviction(deal, filming, as_bits(alibis))

    def _recalled(self, find: Callable[[], Trial | None]) -> Trial | None:
        """A remembered trial may hold the scenes of another version of the pack."""
        trial = recalled(self._known, find.__name__, find)
        return trial and replace(trial, scenes=tuple(self.pack.scenes[scene.name] for scene in trial.scenes))

    def _by_price(self, *, dearest: bool) -> list[tuple[Scene, ...]]:
        """The sets of scenes that take the least, or the most, of money and of turns."""
        pack = self.pack
        by_cost = sorted(pack.playable, key=lambda scene: scene.price, reverse=dearest)
        by_turns = sorted(pack.playable, key=lambda scene: scene.price[::-1], reverse=dearest)
        chosen = (set(scenes[: pack.model.film]) for scenes in (by_cost, by_turns))
        return [tuple(scene for scene in pack.playable if scene in scenes) for scenes in chosen]

    def _spare(self, scenes: tuple[Scene, ...]) -> int:
        return play.spare_alibis(self.pack, price_of(scenes))
