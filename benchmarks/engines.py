"""What each engine and each guesser earns: the processor time of some proofs with it switched off."""

import gc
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
from benchmarks.generate import investigation
from benchmarks.generate_mechanics import with_mechanics
from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.proofs.solve import solve
from casewright.games.investigation.checks.proof import prove
from casewright.games.investigation.prover import Unsettled, engines
from casewright.games.investigation.prover.context import Engine
from casewright.games.investigation.prover.cpsat import Model
from casewright.games.investigation.prover.encoding import search
from casewright.games.investigation.prover.encoding.plays import PlayModel
from casewright.games.investigation.prover.encoding.travel import Pairwise
from casewright.games.investigation.prover.local_search import LocalSearch
from casewright.games.investigation.prover.relaxed import routes
from casewright.games.investigation.prover.relaxed.tallies import Tallies
from casewright.workspace.loading import load

LIMIT = 15
"""Seconds of processor time for one proof."""

PARTS = {
    "earliest route": patch.object(engines, "_by_earliest_route", lambda *_: None),
    "hints": patch.object(routes, "hinted", lambda *_: ()),
    "reduced costs": patch.object(routes, "reduced", lambda *_: ()),
    "local search": patch.object(LocalSearch, "run", lambda *_: None),
    "tallies": patch.object(Tallies, "is_hopeless", lambda *_: False),
    "tallied slice": patch.object(PlayModel, "tally", lambda *_: None),
    "few journeys": patch.object(search, "FewJourneys", lambda *given, most: Pairwise(*given)),
    "selections": patch.object(Tallies, "selections", lambda *_: ()),
    "placing leads": patch.object(search, "_placeless", lambda *_: set()),
    "flows alone": patch.object(engines, "by_flows_alone", side_effect=Unsettled),
}
"""The five guessers, and five parts of engines."""

MEANT_FOR = {
    "plain": ("witness", "schedule", "hints"),
    "small": ("reduced costs",),
    "assuming": ("graph", "bounds"),
    "roomy": ("earliest route",),
    "few clues": ("tree",),
    "many clues": ("flows alone",),
    "mechanics": ("solver",),
    "large": ("local search",),
    "places": ("placing leads",),
    "overspending": ("tallies",),
    "spending": ("selections",),
    "just too much": ("tallied slice",),
    "spending and places": ("few journeys",),
}


def network(seed: int, corners: int) -> dict[str, Any]:
    """A Steiner tree problem with many equally good routes: a grid of long and short streets, and corners to visit."""
    chance, roads = random.Random(seed), nx.convert_node_labels_to_integers(nx.grid_2d_graph(11, 11), 1)
    cards = {
        here: {"leads": [{"label": "Go", "card": to, "minutes": 2 if abs(to - here) == 1 else 5} for to in roads[here]]}
        for here in roads
    }
    wanted = chance.sample(range(2, len(cards) + 1), corners)
    return {
        "format": 1,
        "kind": "investigation",
        "title": "Roads",
        "timeline": {"start": "8:00", "end": "14:00", "step": 1},
        "cards": cards,
        "questions": {"all": {"ask": "All seen?", "answer": "Yes.", "needs": wanted}},
    }


def assuming(seed: int) -> dict[str, Any]:
    """A large plain case, in which each card assumes one that is two leads before it."""
    case, parents = investigation(seed, 560), dict[int, int]()
    for number, card in case["cards"].items():
        for lead in card.get("leads", ()):
            parents.setdefault(lead["card"], number)
    for number, parent in parents.items():
        if parent in parents:
            case["cards"][number]["assumes"] = [parents[parent]]
    return case


def spending(seed: int, share: float) -> dict[str, Any]:
    """A large case with a favour for a share of its leads, and a lead that needs them all spent."""
    case = with_mechanics(seed, 240)
    leads = [lead for card in case["cards"].values() for lead in card.get("leads", ())]
    for lead in leads[::4]:
        lead["spends"] = {"favour": 1}
    leads[-2]["requires"] = "favour < 1"
    case["tokens"]["favour"], case["questions"] = int(share * len(leads)), {}
    return case


def suites(folder: Path) -> dict[str, list[Path]]:
    def written(case: dict[str, Any]) -> list[Path]:
        return [prover.written(case, folder / f"case-{len(list(folder.iterdir()))}.yaml")]

    return {
        "plain": list(prover.fits(560, folder, 4)),
        "small": [path for seed in range(12) for path in written(investigation(seed, 56))],
        "roomy": [path for seed in range(8) for path in written(investigation(seed, 560) | {"questions": {}})],
        "assuming": written(assuming(1)),
        "few clues": written(network(0, 10)),
        "many clues": written(network(0, 17)),
        "mechanics": list(mechanics.fits(56, True, folder)),
        "large": written(with_mechanics(1, 560)),
        "places": list(mechanics.fits(150, True, folder))[1:2],
        "overspending": written(spending(0, 0.2)),
        "spending": written(spending(0, 0.13)),
        "just too much": written(spending(20, 0.15)),
        "spending and places": [path for seed in (13, 33, 39) for path in written(spending(seed, 0.11))],
    }


def limited() -> Deadline:
    """It counts processor time, so that other work on the machine leaves no proof open."""
    deadline = Deadline()
    signal.signal(signal.SIGPROF, lambda *_: deadline.cancel())
    signal.setitimer(signal.ITIMER_PROF, LIMIT)
    return deadline


def measured(paths: list[Path], asked: Sequence[Engine]) -> str:
    """Of a `check` of each case, and a `solve` of each that has no counters. Calls are those of CP-SAT."""
    seconds, left, but_graph = 0.0, 0, [each for each in asked if each is not engines.by_graph]
    with patch.object(Model, "solve", autospec=True, side_effect=Model.solve) as solver:
        for path in paths:
            checked, solved = (load(path).case.compiled for _ in range(2))
            began = time.process_time()
            left += any(each.rule == "undecided" for each in prove(checked, limited(), engines=asked).findings)
            left += not (solved.machine.counters or solve(solved, limited(), but_graph).optimal)
            seconds += time.process_time() - began
    signal.setitimer(signal.ITIMER_PROF, 0)
    return f"{seconds:.1f} s, {solver.call_count} calls" + (f", {left} open" if left else "")


def main() -> None:
    gc.set_threshold(1_000_000)  # As the command does. A collection would swamp the small differences.
    for library in ("ortools.sat.python.cp_model_helper", "numpy"):
        import_module(library)  # So that no row pays for it.
    with tempfile.TemporaryDirectory() as name:
        print("| Switched off | Cases | With it | Without it |")
        for suite, paths in suites(Path(name)).items():
            with_all = measured(paths, engines.ENGINES)
            for off in MEANT_FOR[suite]:
                with PARTS.get(off, nullcontext()):
                    without = measured(paths, [each for each in engines.ENGINES if each.__name__ != f"by_{off}"])
                print(f"| {off} | {suite} | {with_all} | {without} |", flush=True)


if __name__ == "__main__":
    main()
