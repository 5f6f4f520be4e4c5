"""Times `check` and `solve` on generated line-ups. Run it as `python -m benchmarks.lineups`."""

import json
import random
import statistics
import tempfile
from pathlib import Path

from benchmarks.measure import casewright

SEEDS = range(6)
# Suspects, dealt, scenes, filmed, and the side of the set.
SIZES = [(20, 12, 10, 5, 5), (30, 12, 10, 5, 5), (60, 20, 20, 3, 5), (30, 12, 10, 5, 7)]


def lineup(seed, suspects=20, deal=12, scenes=10, film=5, side=5):
    """A source whose limits leave room for about two alibis, so that the verdict takes a proof."""
    dice = random.Random(seed)
    props = [f"p{number}" for number in range(2 * side)]
    return {
        "format": 1,
        "kind": "lineup",
        "title": f"Generated pack {seed}",
        "props": {prop: {} for prop in props},
        "set": {"rows": props[:side], "columns": props[side:], "rotate": seed % 2 == 0},
        "deal": deal,
        "film": film,
        "limits": {"budget": 3 * film, "schedule": film + 2},
        "suspects": {f"s{number}": {"props": dice.sample(props, dice.randint(1, 3))} for number in range(suspects)},
        "scenes": {number + 1: {"shot": _shot(dice), "cost": dice.randint(1, 3)} for number in range(scenes)},
    }


def _shot(dice):
    rows, columns = dice.randint(1, 3), dice.randint(2, 3)
    faces = dice.choices("LSADV..", k=rows * columns)
    faces[dice.randrange(len(faces))] = "C"
    return ["".join(faces[row * columns : (row + 1) * columns]) for row in range(rows)]


def main():
    print("| Suspects | Scenes | Set | Command | Median | Slowest | Memory |\n|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            suspects, deal, scenes, film, side = size
            paths = [Path(folder, f"{seed}.json") for seed in SEEDS]
            for seed, path in zip(SEEDS, paths, strict=True):
                path.write_text(json.dumps(lineup(seed, *size)), encoding="utf-8")
            for command in ("check", "solve"):
                runs = [casewright(command, path) for path in paths]
                seconds = [run.seconds for run in runs]
                print(
                    f"| {deal} of {suspects} | {film} of {scenes} | {side} × {side} | `{command}` "
                    f"| {statistics.median(seconds):.2f} s | {max(seconds):.2f} s "
                    f"| {max(run.megabytes for run in runs):.0f} MB |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
