"""The verdict, the worst deal, the odds and the puzzles' readings."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.analyses.odds import odds
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.machine.puzzles import read
from casewright.games.lineup.prover.outcomes import with_grace
from casewright.games.lineup.prover.prover import Prover
from casewright.games.replies import Solution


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


def solve(pack: Pack, deadline: Deadline) -> LineupSolution:
    prover = Prover(pack, deadline)
    puzzles = worst = chances = None
    with suppress(OutOfTime):
        puzzles = dict(_spelt(pack, with_grace(deadline)))
    verdict = prover.verdict
    with suppress(OutOfTime):
        trial = prover.worst
        worst = Worst(trial.alibis, tuple(pack.named(trial.deal)), tuple(scene.name for scene in trial.scenes))
    del prover  # Its memory is better spent on the odds.
    with suppress(OutOfTime):
        chances = odds(pack, deadline)
    left, sole = (chances.left, chances.sole) if chances else (None, None)
    return LineupSolution(verdict=verdict, worst=worst, left=left, sole=sole, puzzles=puzzles)


def is_settled(solution: LineupSolution) -> bool:
    return solution.verdict != "unknown" and None not in (solution.worst, solution.left, solution.puzzles)


def _spelt(pack: Pack, deadline: Deadline) -> Iterator[tuple[str, str]]:
    for puzzle in pack.model.puzzles:
        yield puzzle, read(pack, puzzle).spelt
        deadline.enforce()
