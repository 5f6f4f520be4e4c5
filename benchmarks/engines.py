"""What each engine and each guesser earns: the processor time of some proofs with it switched off."""

import random
import signal
import tempfile
import time
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module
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
from casewright.games.investigation.prover.relaxed.tallies import Tallies
from casewright.workspace.loading import load

LIMIT = 5
"""Seconds of processor time for one proof."""

PARTS = {
    "earliest route": patch.object(engines, "_by_earliest_route", lambda *_: None),
    "hints": patch.object(routes, "hinted", lambda *_: ()),
    "cheapest routes": patch.object(routes, "reduced", lambda *_: ()),
    "local search": patch.object(LocalSearch, "run", lambda *_: None),
    "tallies": patch.object(Tallies, "is_hopeless", lambda *_: False),
}
"""The guessers, and the one bound that is no engine of its own."""

MEANT_FOR = {
    "plain": ("witness", "schedule", "earliest route", "hints", "cheapest routes", "grown tree"),
    "few clues": ("tree",),
    "many clues": ("flow",),
    "mechanics": ("graph", "bounds", "solver", "earlier plays"),
    "large": ("local search",),
    "spending": ("tallies",),
}


def network(seed: int, corners: int) -> dict[str, Any]:
    """A Steiner tree problem with many equally good routes: a cube of seven dimensions, and corners to visit."""
    chance, roads = random.Random(seed), nx.convert_node_labels_to_integers(nx.hypercube_graph(7), 1)
    cards = {here: {"leads": [{"label": "Go", "card": there, "minutes": 1} for there in roads[here]]} for here in roads}
    wanted = chance.sample(range(2, len(cards) + 1), corners)
    return {
        "format": 1,
        "kind": "investigation",
        "title": "Roads",
        "timeline": {"start": "8:00", "end": "10:00", "step": 1},
        "cards": cards,
        "questions": {"all": {"ask": "All seen?", "answer": "Yes.", "needs": wanted}},
    }


def spending(seed: int) -> dict[str, Any]:
    """A large case with more favours than there is time to spend, and a card that assumes that some are left."""
    case = with_mechanics(seed, 240)
    for lead in [lead for card in case["cards"].values() for lead in card.get("leads", ())][::4]:
        lead["spends"] = {"favour": 1}
    case["tokens"]["favour"] = 25
    case["cards"][max(case["timeline"]["events"].values())]["assumes"] = "favour >= 2"
    return case


def suites(folder: Path) -> dict[str, list[Path]]:
    def written(case: dict[str, Any]) -> list[Path]:
        return [prover.written(case, folder / f"case-{len(list(folder.iterdir()))}.yaml")]

    return {
        "plain": list(prover.fits(560, folder)),
        "few clues": written(network(0, 10)),
        "many clues": written(network(0, 16)),
        "mechanics": list(mechanics.fits(56, True, folder)),
        "large": written(with_mechanics(1, 560)),
        "spending": written(spending(0)),
    }


def limited() -> Deadline:
    """It counts processor time, so that other work on the machine leaves no proof open."""
    deadline = Deadline()
    signal.signal(signal.SIGPROF, lambda *_: deadline.cancel())
    signal.setitimer(signal.ITIMER_PROF, LIMIT)
    return deadline


def measured(paths: list[Path], asked: Sequence[Engine]) -> str:
    seconds, left = 0.0, 0
    for path in paths:
        case, began = load(path).case.compiled, time.process_time()
        if case.machine.counters:
            left += any(each.rule == "undecided" for each in prove(case, limited(), engines=asked).findings)
        else:
            left += not solve(case, limited(), [each for each in asked if each is not engines.by_graph]).optimal
        seconds += time.process_time() - began
    signal.setitimer(signal.ITIMER_PROF, 0)
    return f"{seconds:.1f}, {left} open" if left else f"{seconds:.1f}"


def main() -> None:
    for library in ("ortools.sat.python.cp_model_helper", "ortools.linear_solver.pywraplp", "numpy"):
        import_module(library)  # So that no row pays for it.
    with tempfile.TemporaryDirectory() as name:
        print("| Switched off | Cases | With it, s | Without it, s |")
        for suite, paths in suites(Path(name)).items():
            with_all = measured(paths, engines.ENGINES)
            for off in MEANT_FOR[suite]:
                with PARTS.get(off, nullcontext()):
                    without = measured(paths, [each for each in engines.ENGINES if each.__name__ != f"by_{off}"])
                print(f"| {off} | {suite} | {with_all} | {without} |", flush=True)


if __name__ == "__main__":
    main()
