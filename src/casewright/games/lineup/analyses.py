"""What `solve`, `balance` and `explain` find out. The fields of their results are those of the JSON output.

Unplanned play picks the deal, the scenes and each cell at random. Its odds are exact: nothing is sampled.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, product
from math import comb, fsum
from statistics import fmean
from typing import Literal

from casewright.findings.errors import UsageError
from casewright.findings.finding import Subject
from casewright.findings.wording import did_you_mean, listed, quoted
from casewright.games.bits import members
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.machine import Cell, Pack, Price, is_within_limits, spare_alibis
from casewright.games.lineup.prover import (
    Effort,
    Prover,
    TooLarge,
    WinningPlay,
    capped,
    counts_before,
    spared_by,
    spares,
    with_grace,
)
from casewright.games.lineup.puzzles import Fragment, read
from casewright.games.replies import Solution
from casewright.source.names import fold

_MOST_DEALS = 1_000_000
_ENTRIES_FOR_A_PRICE = 2
"""The memory that an empty table of outcomes takes."""
TOO_STRONG = 1.5
"""A prop or a cell is too strong if it clears more than this many times as many suspects as the average one."""
MOST_CELLS = 2_500


@dataclass(frozen=True)
class Worst:
    """A deal and a set of scenes that need the most alibis."""

    alibis: int
    deal: tuple[str, ...]
    scenes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class LineupSolution(Solution):
    """What time did not allow is null. `worst`, `left` and `sole` ignore the limits."""

    kind: str | None = "lineup"
    worst: Worst | None = None
    left: tuple[float, ...] | None = None
    """The chance that unplanned play leaves 0, 1, 2 and so on up to `deal` suspects face up."""
    sole: dict[str, float] | None = None
    """By suspect, the chance that it leaves just that one."""
    puzzles: dict[str, str] | None = None
    """By puzzle, the letters and digits that the marks spell."""


@dataclass(frozen=True)
class PropStrength:
    prop: str
    clears: int
    """Of all the suspects."""
    too_strong: bool


@dataclass(frozen=True)
class CellStrength:
    row: int
    column: int
    """Both count from 1."""
    clears: int
    scenes: int
    """How many can put a camera here."""
    too_strong: bool


@dataclass(frozen=True)
class SceneStrength:
    scene: str
    cells: int
    least: int
    """The suspects that its weakest cell clears."""
    mean: float
    most: int


@dataclass(frozen=True, kw_only=True)
class Balance(LineupSolution):
    """What `solve` gives, and how many suspects each part of the pack clears."""

    props: tuple[PropStrength, ...]
    """Those on the set."""
    cells: tuple[CellStrength, ...] | None
    """Row by row. Null for a set of more than 2,500 cells."""
    scenes: tuple[SceneStrength, ...] | None
    complete: bool


@dataclass(frozen=True)
class Winning:
    """What time or memory did not allow is None."""

    planned: float | None
    """The share of deals that some play wins."""
    unplanned: float | None
    """For scenes and cells picked at random, and then as many alibis as the limits allow."""


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """A field that does not apply to the subject, or that time did not allow, is null."""

    format: Literal[1] = 1
    kind: str = "lineup"
    subject: str
    props: tuple[str, ...] | None = None
    """Those that a suspect bears, or that a scene can find."""
    suspects: tuple[str, ...] | None = None
    """Those whom a prop clears, or a scene can."""
    scenes: tuple[str, ...] | None = None
    """Those that can clear a suspect, or find a prop."""
    can_be_culprit: bool | None = None
    play: WinningPlay | None = None
    """A play that convicts the suspect."""
    sole: float | None = None
    """The chance that unplanned play leaves just the suspect."""
    fragments: tuple[Fragment, ...] | None = None
    """A puzzle's marks, in its order."""
    spells: str | None = None
    complete: bool = True


def solve(pack: Pack, deadline: Deadline) -> LineupSolution:
    prover = Prover(pack, deadline)
    puzzles = worst = left = sole = None
    with suppress(OutOfTime):
        puzzles = dict(_spelt(pack, with_grace(deadline)))
    verdict = prover.verdict
    with suppress(OutOfTime):
        trial = prover.worst
        worst = Worst(trial.alibis, pack.named(trial.deal), trial.scenes)
    del prover  # Its memory is better spent on the odds.
    with suppress(OutOfTime):
        left, sole = _odds(pack, deadline)
    return LineupSolution(verdict=verdict, worst=worst, left=left, sole=sole, puzzles=puzzles)


def is_settled(solution: LineupSolution) -> bool:
    return solution.verdict != "unknown" and None not in (solution.worst, solution.left, solution.puzzles)


def _spelt(pack: Pack, deadline: Deadline) -> Iterator[tuple[str, str]]:
    for puzzle in pack.model.puzzles:
        yield puzzle, read(pack, puzzle).spelt
        deadline.enforce()


def balance(pack: Pack, deadline: Deadline) -> Balance:
    cells = scenes = None
    grace = with_grace(deadline)
    with suppress(OutOfTime):
        cells = cell_strengths(pack, grace)
        scenes = _scene_strengths(pack, grace)
    solution = solve(pack, deadline)
    is_complete = is_settled(solution) and scenes is not None
    return Balance(**vars(solution), props=_prop_strengths(pack), cells=cells, scenes=scenes, complete=is_complete)


def cell_strengths(pack: Pack, deadline: Deadline) -> tuple[CellStrength, ...]:
    """A cell that no camera reaches is never too strong, and does not count towards the average."""
    if len(pack.rows) * len(pack.columns) > MOST_CELLS:
        raise TooLarge
    cells = [Cell(*place) for place in product(range(len(pack.rows)), range(len(pack.columns)))]
    clears, scenes = {cell: pack.cleared_at(cell).bit_count() for cell in cells}, dict.fromkeys(cells, 0)
    for scene in pack.playable:
        deadline.enforce()
        for cell in pack.cells(scene):
            scenes[cell] += 1
    most = _most_that_is_fair([clears[cell] for cell in cells if scenes[cell]])
    return tuple(
        CellStrength(cell.row + 1, cell.column + 1, clears[cell], count, count > 0 and clears[cell] > most)
        for cell, count in scenes.items()
    )


def _prop_strengths(pack: Pack) -> tuple[PropStrength, ...]:
    clears = {prop: pack.bearers[prop].bit_count() for prop in pack.edges}
    most = _most_that_is_fair(list(clears.values()))
    return tuple(PropStrength(prop, count, count > most) for prop, count in clears.items())


def _scene_strengths(pack: Pack, deadline: Deadline) -> tuple[SceneStrength, ...]:
    strengths = []
    for scene in pack.playable:
        deadline.enforce()
        clears = [pack.cleared_at(cell).bit_count() for cell in pack.cells(scene)]
        spread = clears or [0]
        strengths.append(SceneStrength(scene.name, len(clears), min(spread), _tidy(fmean(spread)), max(spread)))
    return tuple(strengths)


def _most_that_is_fair(clears: list[int]) -> float:
    return TOO_STRONG * sum(clears) / max(1, len(clears))


def explain(pack: Pack, typed: str, deadline: Deadline) -> Explanation:
    subject = subject_called(pack, typed)
    known, name = Explanation(subject=subject), subject.name
    if subject.sort == "puzzle":
        reading = read(pack, name)
        return replace(known, fragments=reading.fragments, spells=reading.spelt)
    if subject.sort == "scene":
        props = pack.found_by(pack.scenes[name])
        return replace(known, props=tuple(props), suspects=pack.named(pack.bearing(props)))
    if subject.sort == "prop":
        scenes = _scenes_finding(pack, {name}, deadline)
        suspects = pack.named(pack.bearers[name])
        return replace(known, suspects=suspects, scenes=scenes, complete=scenes is not None)
    known = replace(known, props=pack.props_of[name], scenes=_scenes_finding(pack, set(pack.props_of[name]), deadline))
    with suppress(OutOfTime):
        play = Prover(pack, deadline).conviction(pack.suspects.index(name))
        known = replace(known, can_be_culprit=play is not None, play=play)
        _, sole = _odds(pack, deadline)
        known = replace(known, sole=sole[name])
    return replace(known, complete=known.sole is not None)


def subject_called(pack: Pack, typed: str) -> Subject:
    """What a user typed. The sort may be left out where the name is unique."""
    things = [Subject.of(sort, name) for key, sort in pack.model.subjects.items() for name in getattr(pack.model, key)]
    sort, _, wanted = (fold(part) for part in typed.rpartition(":"))
    matches = [thing for thing in things if sort in ("", thing.sort) and fold(thing.name) == wanted]
    if len(matches) > 1:
        raise UsageError(f"{quoted(typed)} could be {listed(matches, 'or')}.")
    if not matches:
        otherwise = "Name a suspect, scene, prop or puzzle, as in `scene:1`."
        help = did_you_mean(typed, (thing if sort else thing.name for thing in things), otherwise)
        raise UsageError(f"This pack has no {quoted(typed)}. {help}")
    return matches[0]


def _scenes_finding(pack: Pack, props: set[str], deadline: Deadline) -> tuple[str, ...] | None:
    scenes = []
    for scene in pack.playable:
        if deadline.has_passed:
            return None
        if props.intersection(pack.found_by(scene)):
            scenes.append(scene.name)
    return tuple(scenes)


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
    if not (outcomes := spares(prover.choices, Effort(pack, deadline))):
        return 0.0
    deals = comb(len(pack.suspects), pack.model.deal)
    if deals > _MOST_DEALS:
        raise TooLarge
    likeliest = sorted(outcomes.items(), key=lambda pair: pair[0].bit_count() - pair[1])
    won = 0
    for deal in map(sum, combinations([1 << suspect for suspect in range(len(pack.suspects))], pack.model.deal)):
        deadline.enforce()
        if any((outcome & deal).bit_count() - 1 <= spare for outcome, spare in likeliest):
            won += 1
    return _tidy(won / deals)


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
    return _tidy(fsum(wins))


def _odds(pack: Pack, deadline: Deadline) -> tuple[tuple[float, ...], dict[str, float]]:
    """The `left` and the `sole` of a solution."""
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
    return tuple(map(_tidy, left)), dict(zip(pack.suspects, map(_tidy, sole), strict=True))


def _chance_of_dealing(pack: Pack, size: int, count: int) -> float:
    """Hypergeometric: that a deal holds just `count` of a group of `size` suspects."""
    cast, deal = len(pack.suspects), pack.model.deal
    return comb(size, count) * comb(cast - size, deal - count) / comb(cast, deal)


def _outcome_chances(pack: Pack, effort: Effort, *, is_limited: bool) -> dict[Price, dict[int, float]]:
    """By price, the chance of each outcome. If `is_limited`, filming that exceeds a limit is left out.

    Dynamic programming over the scenes. Each is filmed with the chance that makes every set of them equally likely.
    """
    film = pack.model.film
    by_count = [defaultdict[Price, dict[int, float]](lambda: defaultdict(float)) for _ in range(film + 1)]
    by_count[0][Price()][pack.everyone] = 1.0
    for position, scene in enumerate(pack.playable):
        clues = spared_by(pack, scene, effort)
        cells = clues.total()
        for count in counts_before(pack, position):
            filmed = (film - count) / (len(pack.playable) - position)
            for spent, before in by_count[count].items():
                total = capped(pack, spent.plus(scene.price)) if is_limited else spent
                if is_within_limits(pack, total):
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


def _tidy(figure: float) -> float:
    """Drops the last digits, where sums of floats differ from the true value and between versions of Python."""
    return float(f"{figure:.10g}")
