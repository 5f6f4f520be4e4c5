"""Checks 56-card mysteries beside the same cases with `needs` alone: there, each question lists its `reasons`."""

import json
import os
import random
import statistics
import tempfile
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

import casewright as api
from benchmarks.generate import ending_at, investigation, minutes
from benchmarks.measure import casewright

SUSPECTS = ["baker", "clerk", "doctor", "farmer", "nurse", "tailor"]
ROOMS = ["attic", "cellar", "hall", "kitchen", "porch", "study"]
TOOLS = ["axe", "cord", "key", "lamp", "spade"]
FINDS = {"who": "culprit", "where": "room.culprit", "how": "tool"}
FACTS = 24
RUNS = 3


def mystery(seed: int) -> dict[str, Any]:
    """A generated case in which some clues state facts. None names an answer, and the culprit may lie."""
    chance = random.Random(seed)
    case = investigation(seed)
    culprit, tool = chance.choice(SUSPECTS), chance.choice(TOOLS)
    rooms = dict(zip(SUSPECTS, chance.sample(ROOMS, len(ROOMS)), strict=True))
    owners = {each: chance.choice(SUSPECTS) for each in TOOLS} | {tool: culprit}

    def fact() -> object:
        one, other = chance.sample(SUSPECTS, 2)
        thing = chance.choice(TOOLS)
        elsewhere = chance.choice([room for room in ROOMS if room != rooms[culprit]])
        return chance.choice(
            [
                f"room.{one} = {rooms[one]}",
                {"by": other, "says": f"room.{one} = {rooms[one]}"},
                f"room.{one} {'<' if rooms[one] < rooms[other] else '>'} room.{other}",
                f"room.culprit != {elsewhere}",
                f"owner.{thing} = {owners[thing]}",
                f"if tool = {thing} then room.culprit = {rooms[culprit] if thing == tool else elsewhere}",
            ]
        )

    clues = sorted({clue for card in case["cards"].values() for clue in card.get("reveals", ())})
    return case | {
        "unknowns": {
            "culprit": {"options": SUSPECTS, "truth": culprit},
            "tool": {"options": TOOLS, "truth": tool},
            "room": {"options": ROOMS, "truth": rooms, "distinct": True},
            "owner": {"options": SUSPECTS, "truth": owners},
        },
        "liars": {"when": "speaker = culprit"},
        "given": "owner.tool = culprit",
        "facts": {clue: fact() for clue in clues[:FACTS]},
        "questions": {name: {"ask": f"{name}?", "finds": term} for name, term in FINDS.items()},
    }


def with_needs_alone(case: dict[str, Any], reasons: dict[str, tuple[str, ...]]) -> dict[str, Any]:
    questions = {name: {"ask": f"{name}?", "answer": "So it was.", "needs": reasons[name]} for name in FINDS}
    kept = {key: value for key, value in case.items() if key not in ("unknowns", "liars", "given", "facts")}
    return kept | {"questions": questions}


def written(case: dict[str, Any], path: Path) -> Path:
    path.write_text(json.dumps(case), encoding="utf-8")
    return path


def solvable(path: Path) -> Iterator[tuple[int, dict[str, Any], Any]]:
    for seed in count():
        case = mystery(seed)
        solution = api.solve(written(case, path))
        if solution.verdict == "solvable":
            yield seed, case, solution


def processor_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def seconds_to_check(case: dict[str, Any], verdict: str, path: Path) -> float:
    """In processor time, which other programs disturb far less than they do the clock."""
    before = processor_seconds()
    run = casewright("check", written(case, path), "--format", "json", runs=RUNS)
    if json.loads(run.output)["cases"][0]["verdict"] != verdict:
        raise SystemExit(f"{case['title']} should be {verdict}")
    return (processor_seconds() - before) / RUNS


def main() -> None:
    print("| Seed | Timeline | Mystery, s | `needs` alone, s | Ratio |")
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "case.yaml")
        for seed, roomy, solution in islice(solvable(path), 3):
            finish = minutes(solution.finish)
            for fit, case, verdict in (
                ("roomy", roomy, "solvable"),
                ("tight", ending_at(roomy, finish), "solvable"),
                ("one space short", ending_at(roomy, finish - roomy["timeline"]["step"]), "unsolvable"),
            ):
                ours = seconds_to_check(case, verdict, path)
                plain = seconds_to_check(with_needs_alone(case, solution.reasons), verdict, path)
                ratios.append(ours / plain)
                print(f"| {seed} | {fit} | {ours:.2f} | {plain:.2f} | {ratios[-1]:.1f} |", flush=True)
    print(f"Geometric mean {statistics.geometric_mean(ratios):.1f}, worst {max(ratios):.1f}")


if __name__ == "__main__":
    main()
