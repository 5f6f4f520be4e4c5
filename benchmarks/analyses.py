"""Times builds, repairs, sweeps and tangled conditions as ratios of processor time: `python -m benchmarks.analyses`."""

import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from benchmarks import measure
from benchmarks.generate_formulas import epilogue, nested_conditions, nested_statements
from benchmarks.generate_mechanics import with_mechanics

CASES = Path(__file__).parent.parent / "cases"
# Falling Star is solvable if its days end at 14:30. What it has later in the day moves forward.
ONE_SPACE_SHORT = {
    "end: 18:00": "end: 14:00",
    "day 1 17:00": "day 1 13:30",
    "day 2 14:00": "day 2 12:00",
    "until: 15:00": "until: 13:00",
    "  slack: .*\n": "",
}


def processor_time(*arguments: object) -> tuple[float, str]:
    """That of a command and its children, and its output."""
    run = measure.casewright(*arguments, "--timeout", 600)
    return run.processor_seconds, run.output


def one_check(case: Path) -> float:
    return sorted(processor_time("check", case)[0] for _ in range(3))[1]


def show(work: str, seconds: float, check: float) -> None:
    print(f"{work}: {seconds:.1f} s, {seconds / check:.1f} checks of {check:.1f} s", flush=True)


def written(case: dict[str, Any], path: Path) -> Path:
    path.write_text(json.dumps(case), encoding="utf-8")
    return path


def builds(folder: Path) -> None:
    cases = [shutil.copytree(CASES / name, folder / name) for name in ("falling-star", "low-water")]
    cases += (written(with_mechanics(seed), folder / f"mechanics-{seed}.yaml") for seed in (1, 2))
    for case in cases:
        show(f"build {case.stem}", processor_time("build", case, "-o", folder / f"{case.stem}-out")[0], one_check(case))


def too_short(folder: Path) -> None:
    case = shutil.copytree(CASES / "falling-star", folder / "short")
    for path in case.rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        for before, after in ONE_SPACE_SHORT.items():
            text = re.sub(before, after, text)
        path.write_text(text, encoding="utf-8")
    check, (seconds, output) = one_check(case), processor_time("check", case, "--repairs")
    if "unsolvable" not in output or "→ end: 14:30" not in output:
        raise SystemExit("Falling Star has changed, and these edits do not make it one space too short.")
    show("one space short, --repairs", seconds, check)
    show("one space short, ten ends", processor_time("balance", case, "--sweep", "end=13:30..18:00")[0], check)


def roomy(folder: Path) -> None:
    """Every value is solvable, so all ten are simulated."""
    case = folder / "falling-star"
    show("as shipped, ten counts", processor_time("balance", case, "--sweep", "favour=2..11")[0], one_check(case))


def tangles(folder: Path) -> None:
    """A build runs most commands. A ratio of 2 at most is a cost in proportion to the size."""
    for make in (epilogue, nested_conditions, nested_statements):
        cases = [written(make(size), folder / f"{make.__name__}-{size}.yaml") for size in (14, 28)]
        small, large = (processor_time("build", case, "-o", case.with_suffix(""))[0] for case in cases)
        print(f"build {make.__name__}: {large:.1f} s at size 28, {large / small:.1f} times size 14", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for rows in (builds, too_short, roomy, tangles):
            rows(Path(folder))


if __name__ == "__main__":
    main()
