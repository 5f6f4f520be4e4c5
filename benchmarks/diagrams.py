"""Times `graph`, `report` and `build`. Run it as `python -m benchmarks.diagrams`."""

import json
import random
import tempfile
from pathlib import Path

from benchmarks.generate import investigation
from benchmarks.measure import casewright

LOW_WATER = Path(__file__).parent.parent / "cases/low-water"
RUNS = 3


def tangled(cards):
    """A case with a third as many more leads as it has cards, each from anywhere to anywhere."""
    source, dice = investigation(1, cards), random.Random(1)
    for _ in range(cards // 3):
        origin, target = dice.sample(range(2, cards - 1), 2)
        lead = {"label": f"Go back to witness {target}", "card": target, "minutes": source["timeline"]["step"]}
        source["cards"][origin].setdefault("leads", []).append(lead)
    return source


def main():
    print("| Case | Command | Time | Memory |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def saved(source):
            (folder / "source.json").write_text(json.dumps(source), encoding="utf-8")
            return folder / "source.json"

        def measure(title, case, command, output):
            run = casewright(command, case, "-o", folder / output, runs=RUNS)
            print(f"| {title} | `{command} -o {output}` | {run.seconds:.1f} s | {run.megabytes:.0f} MB |", flush=True)

        for command, output in (("graph", "g.svg"), ("graph", "g.png"), ("report", "r.html"), ("build", "out")):
            measure("Low Water, 56 cards", LOW_WATER, command, output)
        measure("560 cards", saved(investigation(1, 560)), "graph", "g.svg")
        measure("560 cards, with leads to anywhere", saved(tangled(560)), "graph", "g.svg")
        measure("2,000 cards", saved(investigation(1, 2000)), "graph", "g.svg")


if __name__ == "__main__":
    main()
