"""Checks a folder of 100 investigations of 56 cards: `python -m benchmarks.folder`."""

import json
import os
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks import generate, measure
from casewright.source.yaml.writer import write_yaml

CASES, CARDS = 100, 56


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(CASES):
            path = Path(folder, f"{seed:03}/case.yaml")
            path.parent.mkdir()
            path.write_text(write_yaml(generate.investigation(seed, CARDS)), encoding="utf-8")
        run = measure.casewright("check", folder, "--format", "json", runs=3)
    verdicts = Counter(case["verdict"] for case in json.loads(run.output)["cases"])
    workers = min(os.cpu_count() or 1, 4)
    print(f"{CASES} cases of {CARDS} cards on {workers} cores: {run.seconds:.1f} s, {dict(verdicts)}")
    print(f"Largest process: {run.megabytes:.0f} MB. With its workers, at most {run.megabytes * (workers + 1):.0f} MB.")


if __name__ == "__main__":
    main()
