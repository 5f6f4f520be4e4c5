"""Whole `check` and `solve` commands on cases with mechanics, and the proofs against the general engine alone."""

import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path

import casewright as api
from benchmarks.generate_mechanics import done_by, tour, with_mechanics
from benchmarks.measure import casewright
from benchmarks.prover import written
from casewright.games.deadline import Deadline
from casewright.games.investigation.checks.proof import prove
from casewright.games.investigation.prover.engines import ENGINES, by_solver
from casewright.workspace.loading import load


def fits(cards: int, has_places: bool, folder: Path) -> Iterator[list[Path]]:
    """Solvable cases of this size, each roomy, with no minute to spare, and one space too short."""
    for seed in count(int(has_places), 2):
        case = with_mechanics(seed, cards)
        roomy = written(case, folder / f"{cards}-{seed}-roomy.yaml")
        if finish := api.solve(roomy).finish:
            tight = written(done_by(case, f"<= {finish}"), folder / f"{cards}-{seed}-tight.yaml")
            yield [roomy, tight, written(done_by(case, f"< {finish}"), folder / f"{cards}-{seed}-short.yaml")]


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def gain(path: Path) -> float:
    """How many times as fast all engines are as the general one alone. Both must find the same."""
    case, found = load(path).case.compiled, []

    def proving(engines: tuple) -> None:
        found.append({(each.rule, each.subject) for each in prove(case, Deadline(), engines=engines).findings})

    ratio = seconds(lambda: proving((by_solver,))) / seconds(lambda: proving(ENGINES))
    if found[0] != found[1]:
        raise SystemExit(f"the engines disagree on {path.name}")
    return ratio


def main() -> None:
    print("| Cards | Places | `check`: roomy, tight, short, s | `solve`, s | Times the general engine alone |")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for cards, has_places in ((56, False), (56, True), (120, False)):
            (paths,) = islice(fits(cards, has_places, folder), 1)
            times = [
                ", ".join(f"{casewright(verb, path).seconds:.1f}" for path in paths) for verb in ("check", "solve")
            ]
            ratio = statistics.geometric_mean(map(gain, paths))
            print(f"| {cards} | {5 if has_places else 'none'} | {' | '.join(times)} | {ratio:.1f} |", flush=True)
        hard = written(with_mechanics(1, 120), folder / "hard.yaml")
        reply = json.loads(casewright("solve", hard, "--timeout", 10, "--format", "json").output)
        print(f"solve, 120 cards with places, in 10 s: {reply['verdict']}, optimal {reply['optimal']}", flush=True)
        for stops, window in ((20, 100), (40, 40), (60, 30)):
            run = casewright("solve", written(tour(0, stops, window), folder / "tour.yaml"))
            print(f"solve, a tour of {stops} places with windows: {run.seconds:.1f} s", flush=True)


if __name__ == "__main__":
    main()
