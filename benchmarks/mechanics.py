"""Whole commands on cases with mechanics: beside the baseline, on days that are just full, and on hundreds of cards.

`python -m benchmarks.mechanics [baseline] [full] [large] [savings]`
"""

import json
import os
import statistics
import sys
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import casewright as api
from benchmarks.generate_mechanics import ERRANDS, done_by, errands, tour, with_mechanics, with_savings
from benchmarks.measure import casewright
from benchmarks.prover import side_by_side, written

BASELINE_LIMIT = 15


def fits(cards: int, has_places: bool, folder: Path) -> Iterator[Path]:
    """A solvable case of this size: roomy, with no minute to spare, and one space too short."""
    for seed in count(int(has_places), 2):
        case = with_mechanics(seed, cards)
        roomy = written(case, folder / f"{cards}-{seed}-roomy.yaml")
        if finish := api.solve(roomy).finish:
            break
    yield roomy
    yield written(done_by(case, f"<= {finish}"), folder / f"{cards}-{seed}-tight.yaml")
    yield written(done_by(case, f"< {finish}"), folder / f"{cards}-{seed}-short.yaml")


def full_days(seed: int, kind: str, leads: int, folder: Path) -> list[Path]:
    """Errands in the shortest days that hold them, and in days of one space fewer."""

    def lasting(spaces: int) -> Path:
        return written(errands(seed, kind, leads, spaces), folder / f"{kind}-{seed}-{spaces}.yaml")

    short, enough = 3, 44
    while enough - short > 1:
        middle = (short + enough) // 2
        is_enough = api.solve(lasting(middle), timeout=10).verdict == "solvable"
        short, enough = (short, middle) if is_enough else (middle, enough)
    return [lasting(enough), lasting(short)]


def baseline(folder: Path) -> None:
    print("| Command | Places | Roomy, s | Tight, s | One space short, s | Times the baseline's speed |")
    for has_places in (False, True):
        paths = list(fits(56, has_places, folder))
        for verb in ("check", "solve"):
            pairs = [side_by_side(verb, path, "benchmarks.baseline_mechanics", BASELINE_LIMIT) for path in paths]
            ratio = statistics.geometric_mean(theirs / ours for ours, theirs in pairs)
            over = "over " if any(theirs >= BASELINE_LIMIT for _, theirs in pairs) else ""
            seconds = " | ".join(f"{ours:.1f}" for ours, _ in pairs)
            print(f"| `{verb}` | {5 if has_places else 'none'} | {seconds} | {over}{ratio:.1f} |", flush=True)


def full(folder: Path) -> None:
    print("| What limits the leads | Slowest `check`, s | Slowest `solve`, s | Left open |")
    for kind in ERRANDS:
        paths = [path for seed, leads in enumerate((16, 20, 24)) for path in full_days(seed, kind, leads, folder)]
        checks, solves = (
            [casewright(verb, path, "--timeout", 10, "--format", "json") for path in paths]
            for verb in ("check", "solve")
        )
        left = sum(_undecided(run.output) for run in checks) + sum(
            not json.loads(run.output)["optimal"] for run in solves
        )
        slowest = " | ".join(f"{max(run.seconds for run in runs):.1f}" for runs in (checks, solves))
        print(f"| {kind} | {slowest} | {left} |", flush=True)
    for stops, window in ((20, 100), (40, 40), (60, 30)):
        run = casewright("solve", written(tour(0, stops, window), folder / "tour.yaml"))
        print(f"solve, a tour of {stops} places with windows: {run.seconds:.1f} s", flush=True)


def large(folder: Path) -> None:
    print("| Cards | Places | `check`, s of processor time | MB | Undecided |")
    for seed, cards in enumerate((240, 240, 560, 560)):
        path = written(with_mechanics(seed, cards), folder / "large.yaml")
        began = os.times().children_user
        run = casewright("check", path, "--timeout", 300, "--format", "json")
        places, seconds = 5 if seed % 2 else "none", os.times().children_user - began
        print(f"| {cards} | {places} | {seconds:.1f} | {run.megabytes:.0f} | {_undecided(run.output)} |", flush=True)


def savings(folder: Path) -> None:
    for has_places in (False, True):
        paths = (written(with_savings(seed), folder / "savings.yaml") for seed in range(has_places, 12, 2))
        runs = [casewright("check", path, "--timeout", 30, "--format", "json") for path in paths]
        seconds = ", ".join("open" if _undecided(run.output) else f"{run.seconds:.1f}" for run in runs)
        print(f"check with 32 tokens to spend, {5 if has_places else 'no'} places: {seconds}", flush=True)


def _undecided(reply: str) -> int:
    return sum(finding["rule"] == "undecided" for finding in json.loads(reply)["cases"][0]["findings"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for table in (baseline, full, large, savings):
            if table.__name__ in sys.argv[1:] or not sys.argv[1:]:
                table(Path(name))
