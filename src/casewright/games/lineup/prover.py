"""Exact answers over all deals. Each question raises `OutOfTime` rather than guess.

An outcome is the group of suspects, dealt or not, whom no clue has cleared. Sets of scenes are never listed one by one.
Dynamic programming builds them up a scene at a time, and those that come to the same are kept once.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from operator import le
from typing import NamedTuple, TypeAlias, TypeVar

from casewright.findings.finding import Verdict
from casewright.games.bits import as_bits, members
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup import machine
from casewright.games.lineup.machine import Cell, Pack, Price, Scene, State, has_camera, is_within_limits, spare_alibis
from casewright.games.memory import digest, recalled

T = TypeVar("T")

MOST_BYTES = 200_000_000
_BYTES_AN_ENTRY = 150
_GRACE_SECONDS = 0.2

Outcomes: TypeAlias = tuple[int, ...]
Demand: TypeAlias = tuple[int, int]
"""A group, and how many of it must be dealt."""


class TooLarge(OutOfTime):
    """More time would not help, because the search would not fit in memory. It is as undecided as a timeout."""


class Effort:
    """Holds one search to its time and its memory."""

    def __init__(self, pack: Pack, deadline: Deadline) -> None:
        self._deadline = deadline
        self._room = MOST_BYTES // (_BYTES_AN_ENTRY + len(pack.suspects) // 7)

    def spend(self, entries: int = 0) -> None:
        """Called at every step, with how many more (or fewer) groups of suspects the search now holds."""
        self._deadline.enforce()
        self._room -= entries
        if self._room < 0:
            raise TooLarge


@dataclass(frozen=True)
class SceneSet:
    """A set of `film` scenes, which stands for all that have the same outcomes and leave as many alibis."""

    scenes: tuple[str, ...]
    best: Outcomes
    """The outcomes that no other improves on, smallest first. Whatever the deal, a best play has one of them."""
    spare: int
    """The alibis that the limits leave room for, or -1 if the scenes alone exceed them."""


@dataclass(frozen=True)
class Trial:
    """A deal together with a set of scenes."""

    deal: int
    scenes: tuple[str, ...]
    alibis: int = 0
    """How many are needed. Not worked out where the scenes alone exceed the limits."""


@dataclass(frozen=True)
class Take:
    """A scene, and the cell that is picked. Both numbers count from 1, and are null for a shot with no camera."""

    scene: str
    row: int | None
    column: int | None


@dataclass(frozen=True)
class WinningPlay:
    deal: tuple[str, ...]
    takes: tuple[Take, ...]
    alibis: tuple[str, ...]


class Plan(NamedTuple):
    """Some more filming, and where it leads."""

    takes: tuple[tuple[Scene, Cell | None], ...]
    face_up: int
    spent: Price


def _remembered(find: Callable[["Prover"], T]) -> Callable[["Prover"], T]:
    """Keeps the answer with the pack, where its other provers find it."""
    return lambda prover: recalled(prover.pack.known, find.__name__, lambda: find(prover))


class Prover:
    """The provers of one pack share their answers."""

    def __init__(self, pack: Pack, deadline: Deadline) -> None:
        self.pack, self.deadline, self._known = pack, deadline, pack.known
        self._any_deal = (1 << pack.model.deal) - 1
        self._enough = pack.model.deal - 1
        """So many alibis win any deal, with no clue at all."""

    def _effort(self) -> Effort:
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
            return _scene_sets(self.pack, self._effort())
        except TooLarge:
            return None

    @cached_property
    def verdict(self) -> Verdict:
        try:
            return "unsolvable" if self.lost_deal else "solvable"
        except OutOfTime:
            return "unknown"

    @property
    @_remembered
    def lost_deal(self) -> Trial | None:
        """A deal that no scenes can win, with the scenes that come closest."""
        effort = self._effort()
        cheapest = self._by_price(dearest=False)
        if any(self._spare(scenes) >= self._enough for scenes in cheapest):
            return None
        least = Price(self.pack.price_of(cheapest[0]).cost, self.pack.price_of(cheapest[1]).turns)
        is_possible = is_within_limits(self.pack, least)
        affordable = [choice for choice in self.choices if choice.spare >= 0] if is_possible else []
        if not affordable:
            return Trial(self._any_deal, cheapest[0])
        demands = {outcome: spare + 2 for outcome, spare in spares(affordable, effort).items()}
        if not (deal := hard_deal(self.pack, demands, effort)):
            return None
        closest = min(affordable, key=lambda choice: _alibis_needed(choice.best, deal) - choice.spare)
        return Trial(deal, closest.scenes, _alibis_needed(closest.best, deal))

    @property
    @_remembered
    def lost_trial(self) -> Trial | None:
        """A deal, and a set of scenes that cannot win it."""
        effort = self._effort()
        dearest = min(self._by_price(dearest=True), key=self._spare)
        if self._spare(dearest) < 0:
            return Trial(self._any_deal, dearest)
        if self._spare(dearest) >= self._enough:
            return None
        for choice in sorted(self.choices, key=lambda choice: choice.spare - choice.best[0].bit_count()):
            if deal := hard_deal(self.pack, dict.fromkeys(choice.best, choice.spare + 2), effort):
                return Trial(deal, choice.scenes, _alibis_needed(choice.best, deal))
        return None

    @property
    @_remembered
    def worst(self) -> Trial:
        """A deal and a set of scenes that need the most alibis. The limits play no part."""
        effort = self._effort()
        distinct = {choice.best: choice.scenes for choice in reversed(self.choices)}
        worst = Trial(self._any_deal, tuple(scene.name for scene in self.pack.playable[: self.pack.model.film]))
        self.deadline.progress("Looking for the worst deal")
        for best in sorted(distinct, key=lambda best: -best[0].bit_count()):
            while deal := hard_deal(self.pack, dict.fromkeys(best, worst.alibis + 2), effort):
                worst = Trial(deal, distinct[best], _alibis_needed(best, deal))
        return worst

    def culprits(self) -> Iterator[int]:
        """Groups whose members can each be left alone face up by a winning play. No other suspect can."""
        if "culprits" in self._known:
            yield from self._known["culprits"]
            return
        self.deadline.progress("Proving who can be the culprit")
        groups = []
        boxed, found = len(self.pack.suspects) - self.pack.model.deal, 0
        for outcome, spare in _affordable_outcomes(self.pack, self._effort()):
            # The kindest deal leaves the other survivors in the box. Alibis must clear those who do not fit there.
            if outcome & ~found and outcome.bit_count() - 1 - boxed <= spare:
                groups.append(outcome)
                yield outcome
                if (found := found | outcome) == self.pack.everyone:
                    break
        self._known["culprits"] = groups

    def conviction(self, suspect: int) -> WinningPlay | None:
        """A winning play that leaves just this suspect face up. It is replayed before it is believed."""
        pack, bit = self.pack, 1 << suspect
        outcome = next((group for group in self.culprits() if group & bit), None)
        if outcome is None:
            return None
        cleared = members(pack.everyone & ~outcome)[: self._enough]
        alibis = members(outcome & ~bit)[: self._enough - len(cleared)]
        deal = as_bits([suspect, *cleared, *alibis])
        state, takes = machine.opening(pack, deal), []
        for other in alibis:
            state = machine.check_alibi(pack, state, other)
        winning = next(plan for plan in plans(pack, state, self._effort(), bit) if plan.face_up == bit)
        for scene, cell in winning.takes:
            state = machine.film(pack, state, scene, cell)
            takes.append(Take(scene.name, cell.row + 1, cell.column + 1) if cell else Take(scene.name, None, None))
        assert machine.status(pack, state) == "won"
        assert state.face_up == bit
        return WinningPlay(pack.named(deal), tuple(takes), pack.named(as_bits(alibis)))

    def _by_price(self, *, dearest: bool) -> list[tuple[str, ...]]:
        """The sets of scenes that take the least, or the most, of money and of turns."""
        pack = self.pack
        by_cost = sorted(pack.playable, key=lambda scene: scene.price, reverse=dearest)
        by_turns = sorted(pack.playable, key=lambda scene: scene.price[::-1], reverse=dearest)
        chosen = (set(scenes[: pack.model.film]) for scenes in (by_cost, by_turns))
        return [tuple(scene.name for scene in pack.playable if scene in scenes) for scenes in chosen]

    def _spare(self, scenes: tuple[str, ...]) -> int:
        return spare_alibis(self.pack, self.pack.price_of(scenes))


def hash_logic(pack: Pack) -> bytes:
    """Of all that the prover's answers depend on."""
    model = pack.model
    rules = model.deal, model.film, model.limits.budget, model.limits.schedule, model.set.rotate, model.set.mirror
    logic = rules, pack.alibi, pack.rows, pack.columns, pack.props_of, pack.scenes
    return digest(logic, {Scene: ("marks", "next")})


def with_grace(deadline: Deadline) -> Deadline:
    """For work that needs no search, and so is worth doing even when the time is up."""
    return deadline.part(deadline.remaining + _GRACE_SECONDS)


def spared_by(pack: Pack, scene: Scene, effort: Effort) -> Counter[int]:
    """The outcomes of one scene, each with the number of cells that give it."""
    spared: Counter[int] = Counter()
    for cell in pack.cells(scene):
        outcome = pack.everyone & ~pack.cleared_at(cell)
        effort.spend(0 if outcome in spared else 1)
        spared[outcome] += 1
    return spared or Counter([pack.everyone])


def counts_before(pack: Pack, position: int) -> range:
    """How many scenes a set can hold when it takes the one at `position`. Highest first, so none takes it twice."""
    film, later = pack.model.film, len(pack.playable) - position - 1
    return range(min(position, film - 1), max(0, film - 1 - later) - 1, -1)


def _smallest(outcomes: Iterable[int], effort: Effort) -> Outcomes:
    """Those that hold no other, smallest first."""
    kept: list[int] = []
    for outcome in sorted(outcomes, key=int.bit_count):
        effort.spend()
        if all(map((~outcome).__and__, kept)):
            kept.append(outcome)
    return tuple(sorted(kept, key=lambda outcome: (outcome.bit_count(), outcome)))


def _scene_sets(pack: Pack, effort: Effort) -> list[SceneSet]:
    """Every way to choose the scenes, as far as a planned play can tell them apart."""
    sets: list[dict[Outcomes, dict[Price, tuple[str, ...]]]] = [{} for _ in range(pack.model.film + 1)]
    sets[0][(pack.everyone,)] = {Price(): ()}
    steps: dict[Outcomes, dict[Outcomes, Outcomes]] = {}
    for position, scene in enumerate(pack.playable):
        clues = _smallest(spared_by(pack, scene, effort), effort)
        step = steps.setdefault(clues, {})
        for count in counts_before(pack, position):
            for before, prices in sets[count].items():
                if before not in step:
                    step[before] = _smallest(_combined(before, clues, effort), effort)
                    effort.spend(len(step[before]))
                after = sets[count + 1].setdefault(step[before], {})
                for spent, scenes in prices.items():
                    price = capped(pack, spent.plus(scene.price))
                    effort.spend(0 if price in after else 2 + count // 16)
                    after.setdefault(price, (*scenes, scene.name))
    found: dict[tuple[Outcomes, int], SceneSet] = {}
    for best, prices in sets[-1].items():
        effort.spend()
        for spent, scenes in prices.items():
            spare = spare_alibis(pack, spent)
            found.setdefault((best, spare), SceneSet(scenes, best, spare))
    return list(found.values())


def _affordable_outcomes(pack: Pack, effort: Effort) -> Iterator[tuple[int, int]]:
    """Every outcome of `film` scenes within the limits, with the alibis that are then left. Some come twice."""
    sets: list[dict[Price, set[int]]] = [{} for _ in range(pack.model.film + 1)]
    sets[0][Price()] = {pack.everyone}
    for position, scene in enumerate(pack.playable):
        clues = spared_by(pack, scene, effort)
        for count in counts_before(pack, position):
            for spent, before in sets[count].items():
                effort.spend()
                if not is_within_limits(pack, price := capped(pack, spent.plus(scene.price))):
                    continue
                known = sets[count + 1].setdefault(price, set())
                new = _combined(before, clues, effort) - known
                effort.spend(len(new))
                known |= new
                if count + 1 == pack.model.film:
                    spare = spare_alibis(pack, price)
                    yield from ((outcome, spare) for outcome in new)


def plans(pack: Pack, start: State, effort: Effort, sparing: int = 0) -> Iterator[Plan]:
    """The ways to film all remaining scenes within the limits, and without clearing anyone of `sparing`.

    One is left out if it is dominated: an earlier one leaves the same suspects for no more. Neither the order of the
    scenes nor the moment of an alibi changes the outcome, so scenes are tried in turn.
    """
    found, lacking = [Plan((), start.face_up, start.spent)], pack.model.film - len(start.filmed)
    prices: dict[tuple[int, int], list[Price]] = {}
    yield from () if lacking or not is_within_limits(pack, start.spent) else found
    for scene in (scene for scene in pack.playable if machine.can_film(pack, start, scene)):
        cells: dict[int, Cell | None] = {} if has_camera(scene.shot) else {0: None}
        for each in pack.cells(scene):
            effort.spend()
            if not pack.cleared_at(each) & sparing:
                cells.setdefault(pack.cleared_at(each) & start.face_up, each)
        for plan, (cleared, cell) in product([plan for plan in found if len(plan.takes) < lacking], cells.items()):
            effort.spend()
            left, spent = plan.face_up & ~cleared, capped(pack, plan.spent.plus(scene.price))
            known = prices.setdefault((len(plan.takes), left), [])
            if is_within_limits(pack, spent) and not any(all(map(le, other, spent)) for other in known):
                effort.spend(3)
                known.append(spent)
                found.append(Plan((*plan.takes, (scene, cell)), left, spent))
                if len(plan.takes) + 1 == lacking:
                    yield found[-1]


def _combined(outcomes: Iterable[int], clues: Iterable[int], effort: Effort) -> set[int]:
    combined: set[int] = set()
    for clue in clues:
        held = len(combined)
        combined.update(map(clue.__and__, outcomes))
        effort.spend(len(combined) - held)
    effort.spend(-len(combined))
    return combined


def capped(pack: Pack, spent: Price) -> Price:
    """As much of a price as matters: nothing where there is no limit, and no more than is needed to exceed one."""
    budget, schedule = pack.model.limits.budget, pack.model.limits.schedule
    return Price(
        0 if budget is None else min(spent.cost, budget + 1), 0 if schedule is None else min(spent.turns, schedule + 1)
    )


def spares(choices: Iterable[SceneSet], effort: Effort) -> dict[int, int]:
    """By best outcome, the most alibis that the limits leave room for after it."""
    most: dict[int, int] = {}
    for choice in sorted(choices, key=lambda choice: choice.spare):
        effort.spend()
        if choice.spare >= 0:
            most |= dict.fromkeys(choice.best, choice.spare)
    return most


def hard_deal(pack: Pack, demands: Mapping[int, int], effort: Effort) -> int | None:
    """Branch and bound for a deal that holds at least so many of each of these groups. None if there is none."""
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
            taken, dominated = _suspect_to_branch_on(tightest[0], unmet, effort)
            branches.append((dealt, free & ~dominated, unmet))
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


def _suspect_to_branch_on(candidates: int, demands: list[Demand], effort: Effort) -> tuple[int, int]:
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


def _alibis_needed(best: Outcomes, deal: int) -> int:
    return max(0, min((outcome & deal).bit_count() for outcome in best) - 1)
