"""What each engine and each guesser earns: the processor time of some proofs with it switched off."""

import random
import tempfile
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any
from unittest.mock import patch

import networkx as nx

from benchmarks import mechanics, prover
from benchmarks.generate_mechanics import with_mechanics
from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.proofs.solve import solve
from casewright.games.investigation.checks.proof import prove
from casewright.games.investigation.prover import engines
from casewright.games.investigation.prover.context import Engine, ProofContext
from casewright.games.investigation.prover.local_search import LocalSearch
from casewright.games.investigation.prover.relaxed import routes
from casewright.workspace.loading import load

LIMIT = 5
"""Seconds for one proof."""

GUESSERS = {
    "earliest route": patch.object(engines, "_by_earliest_route", lambda *_: None),
    "hints": patch.object(routes, "hinted", lambda *_: ()),
    "cheapest routes": patch.object(routes, "cheapest", lambda *_: ()),
    "grown tree": patch.object(routes, "grown", lambda *_: ()),
    "earlier plays": patch.object(ProofContext, "reused", lambda *_: None),
    "local search": patch.object(LocalSearch, "run", lambda *_: None),
}


def network(seed: int) -> dict[str, Any]:
    """A Steiner tree problem with many equally good routes: a cube of seven dimensions, and ten corners to visit."""
    chance, roads = random.Random(seed), nx.convert_node_labels_to_integers(nx.hypercube_graph(7), 1)
    cards = {here: {"leads": [{"label": "Go", "card": there, "minutes": 1} for there in roads[here]]} for here in roads}
    wanted = chance.sample(range(2, len(cards) + 1), 10)
    return {
        "format": 1,
        "kind": "investigation",
        "title": "Roads",
        "timeline": {"start": "8:00", "end": "10:00", "step": 1},
        "cards": cards,
        "questions": {"all": {"ask": "All seen?", "answer": "Yes.", "needs": wanted}},
    }


def suites(folder: Path) -> dict[str, list[Path]]:
    plain = []
    for seed, cards in ((0, 150), (10, 150), (20, 150), (0, 560)):
        (folder / f"{cards}-{seed}").mkdir()
        plain += prover.fits(cards, folder / f"{cards}-{seed}", seed)
    return {
        "Plain": plain,
        "Network": [prover.written(network(0), folder / "network.yaml")],
        "Mechanics": [path for has_places in (False, True) for path in mechanics.fits(56, has_places, folder)],
        "Large": [prover.written(with_mechanics(0, 240), folder / "large.yaml")],
    }


def measured(paths: list[Path], asked: Sequence[Engine]) -> str:
    seconds, left = 0.0, 0
    for path in paths:
        case, began = load(path).case.compiled, time.process_time()
        left += any(each.rule == "undecided" for each in prove(case, Deadline(LIMIT), engines=asked).findings)
        if len(case.machine.cards) < 200 or not case.machine.counters:
            left += not solve(case, Deadline(LIMIT), asked).optimal
        seconds += time.process_time() - began
    return f"{seconds:.1f}, {left} open" if left else f"{seconds:.1f}"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        cases = suites(Path(name))

        def row(off: str, asked: Sequence[Engine], patched: AbstractContextManager) -> None:
            with patched:
                print(f"| {off} | {' | '.join(measured(paths, asked) for paths in cases.values())} |", flush=True)

        print(f"| Switched off | {' | '.join(f'{suite}, s' for suite in cases)} |")
        row("nothing", engines.ENGINES, nullcontext())
        for engine in engines.ENGINES:
            others = [each for each in engines.ENGINES if each is not engine]
            row(engine.__name__.removeprefix("by_").replace("_", " "), others, nullcontext())
        for guesser, patched in GUESSERS.items():
            row(guesser, engines.ENGINES, patched)


if __name__ == "__main__":
    main()
