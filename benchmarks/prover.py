"""Whole `check` and `solve` commands against the plain baseline, side by side. Both must give the same answers.

`python -m benchmarks.prover [FIRST_SEED]`
"""

import compileall
import json
import statistics
import sys
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import yaml

import casewright as api
from benchmarks.generate import ending_at, investigation, minutes
from benchmarks.measure import casewright, python

LOW_WATER = Path(__file__).parent.parent / "cases/low-water"
BASELINE_LIMIT = 40
"""Seconds after which the baseline is stopped. The ratio is then too low, and marked so."""
OUT_OF_REACH = ("unreachable-card", "dead-lead", "unanswerable-question")


def written(case: dict, path: Path) -> Path:
    path.write_text(yaml.dump(case, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")
    return path


def fits(cards: int, folder: Path, first_seed: int = 0) -> Iterator[Path]:
    """A solvable case of this size: roomy, with no minute to spare, and one space too short."""
    for seed in count(first_seed):
        case = investigation(seed, cards)
        roomy = written(case, folder / f"{cards}-roomy.yaml")
        if finish := api.solve(roomy).finish:
            break
    yield roomy
    yield written(ending_at(case, minutes(finish)), folder / f"{cards}-tight.yaml")
    yield written(ending_at(case, minutes(finish) - case["timeline"]["step"]), folder / f"{cards}-short.yaml")


def side_by_side(
    verb: str, path: Path, baseline: str = "benchmarks.baseline", limit: float = BASELINE_LIMIT
) -> tuple[float, float]:
    ours = casewright(verb, path, "--format", "json", runs=3)
    theirs = python("-m", baseline, verb, path, limit=limit)
    reply, expected = json.loads(ours.output), json.loads(theirs.output or "{}")
    if verb == "check":
        reply = reply["cases"][0]
        reply["out_of_reach"] = sorted(each["subject"] for each in reply["findings"] if each["rule"] in OUT_OF_REACH)
    if any(reply[key] != value for key, value in expected.items()):
        raise SystemExit(f"{verb} {path.name} disagrees with the baseline")
    return ours.seconds, theirs.seconds


def main(first_seed: int) -> None:
    # An installer does this, and most of a small check is start-up time.
    compileall.compile_dir(Path(api.__file__).parent, quiet=1)
    print("| Command | Cards | Roomy, s | Tight, s | One space short, s | Times the baseline's speed |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cases = {cards: list(fits(cards, folder, first_seed)) for cards in (56, 150, 560)}
        for verb, cards in (("check", 56), ("check", 150), ("check", 560), ("solve", 560)):
            pairs = [side_by_side(verb, path) for path in cases[cards]]
            ratio = statistics.geometric_mean(theirs / ours for ours, theirs in pairs)
            seconds = " | ".join(f"{ours:.1f} against {theirs:.1f}" for ours, theirs in pairs)
            over = "over " if any(theirs >= BASELINE_LIMIT for _, theirs in pairs) else ""
            print(f"| `{verb}` | {cards} | {seconds} | {over}{ratio:.1f} |", flush=True)
        _, tight, _ = cases[150]
        plain, with_notes = casewright("check", tight, runs=3), casewright("check", tight, "--notes", runs=3)
        print(f"check --notes, 150 cards, tight: {with_notes.seconds / plain.seconds:.1f} times a plain check")
        for seed in range(3):
            run = casewright("check", written(investigation(seed, 5600), folder / "large.yaml"))
            print(f"check, 5,600 cards, seed {seed}: {run.seconds:.1f} s, {run.megabytes:.0f} MB", flush=True)
    print(f"balance, Low Water: {casewright('balance', LOW_WATER, runs=3).seconds:.1f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)
