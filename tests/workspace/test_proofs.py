"""Proofs are remembered for as long as the logic is the same, and can be cancelled."""

import json
import random
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
import yaml

from benchmarks.generate_mechanics import with_mechanics
from benchmarks.lineups import lineup
from casewright.findings.edits import Set
from casewright.games import memory
from casewright.games.deadline import Deadline, OutOfTime, is_solving
from casewright.games.investigation.deduction.solver import Solver
from casewright.games.investigation.prover import Goal, Prover, engines
from casewright.games.investigation.prover.cpsat import Model
from casewright.games.investigation.views.diagrams.labels import FastestPlays
from casewright.games.lineup.prover import Effort
from casewright.source.files import DISK
from casewright.workspace.workspace import Workspace
from tests.games.investigation.oracle.cases import mixed, network_case, random_case
from tests.games.investigation.support import compiled, loaded
from tests.games.lineup.oracle import generate

SEARCHES = {each.__code__ for each in (*engines.ENGINES, Solver.fits, Effort.spend)}


@contextmanager
def calls_to(codes):
    """Lists the names of those functions, as they are called."""
    names = []

    def note(frame, event, _):
        if frame.f_code in codes:
            names.append(frame.f_code.co_name)

    before = sys.gettrace()
    sys.settrace(note)
    try:
        yield names
    finally:
        sys.settrace(before)


def checked(workspace):
    return workspace.check(Deadline(), notes=True, repairs=True).result


def opened(case):
    return loaded(yaml.safe_dump(json.loads(json.dumps(case)), sort_keys=False))


def afresh(workspace):
    return Workspace(workspace.path, workspace.files)


def leads_of(case):
    cards = case["cards"].items()
    return [
        (("cards", name, "leads", at), lead) for name, card in cards for at, lead in enumerate(card.get("leads", ()))
    ]


def prose_edits(case, chance):
    words = f"Line {chance.random()}\nand one more"
    if case["kind"] == "lineup":
        return [Set((part, chance.choice(list(case[part])), "name"), words[:12]) for part in ("props", "suspects")]
    edits = [Set(("cards", "1", "text"), words)]
    for trail, lead in leads_of(case):
        edits += [Set((*trail, "label"), words[:12])] if "label" in lead else []
        edits += [Set((*trail, "requires_text"), words[:12])] if "requires" in lead else []
    return edits + [Set(("unknowns", name, "name"), words[:12]) for name in case.get("unknowns", ())]


def logic_edits(case, chance):
    if case["kind"] == "lineup":
        return [
            Set(("limits", chance.choice(("budget", "schedule"))), chance.randint(0, 6)),
            Set(("alibi", "turns"), chance.randint(0, 2)),
            Set(("scenes", "1", "cost"), chance.randint(0, 5)),
            Set(("set", "rotate"), not case["set"]["rotate"]),
            Set(("suspects", "s0", "props"), [chance.choice(list(case["props"]))]),
            Set(("deal",), chance.randint(1, len(case["suspects"]))),
        ]
    edits = [Set((*trail, "card"), chance.choice(list(case["cards"]))) for trail, _ in leads_of(case)[:1]]
    edits += [Set((*trail, "requires"), "clue-a") for trail, _ in leads_of(case)[-1:]]
    edits += [Set(("tokens", name), count + 1) for name, count in case.get("tokens", {}).items()]
    return edits + [
        Set(("facts", clue), "culprit = cook or culprit != cook") for clue in list(case.get("facts", ()))[:2]
    ]


def varied(seed):
    if seed % 3 == 0:
        return generate(seed)
    return random_case(seed, (*mixed(seed * 7), "deduction") if seed % 3 == 1 else mixed(seed * 7))


@pytest.mark.parametrize("seed", range(3, 18))
def test_prose_proves_nothing_again_and_any_edit_gives_what_a_fresh_workspace_does(seed):
    case, chance = varied(seed), random.Random(seed)
    workspace = opened(case)
    assert checked(workspace).verdict in ("solvable", "unsolvable")
    workspace.edit(*prose_edits(case, chance))
    with calls_to(SEARCHES) as searches:
        result = checked(workspace)
    assert (searches, result) == ([], checked(afresh(workspace)))
    for edit in logic_edits(case, chance):
        change = workspace.edit(edit)
        assert checked(workspace) == checked(afresh(workspace))
        workspace.apply(change.inverse())


@pytest.mark.parametrize("case", [random_case(4, ("tokens",)), generate(3)], ids=["investigation", "lineup"])
def test_the_memory_outlasts_a_new_reading_of_the_disk_but_not_a_change_to_the_logic(case, write):
    path = Path(write(json.dumps(case)))
    workspace = Workspace(path)
    checked(workspace)
    path.write_text(json.dumps(case | {"title": "Another"}, indent=1))
    workspace.files = replace(DISK)
    with calls_to(SEARCHES) as searches:
        assert checked(workspace).verdict != "invalid"
    assert (searches, workspace.model.title) == ([], "Another")
    workspace.edit(Set(("alibi", "cost"), 9) if case["kind"] == "lineup" else Set(("tokens", "favour"), 9))
    with calls_to(SEARCHES) as searches:
        checked(workspace)
    assert searches


def test_one_check_hashes_nothing():
    with calls_to({memory.digest.__code__}) as hashes:
        verdicts = {checked(opened(varied(seed))).verdict for seed in range(9)}
    assert (hashes, verdicts) == ([], {"solvable", "unsolvable"})


def test_the_memory_keeps_only_the_last_few():
    proofs, recalled = memory.ProofMemory(size=2), []
    for logic in b"a", b"b", b"a", b"c", b"b":
        proofs.recall(object(), known := {}, lambda logic=logic: logic)
        recalled.append(bool(known))
        known["proved"] = True
    assert recalled == [False, False, True, False, False]


def test_the_provers_of_one_case_ask_a_goal_once():
    machine = compiled(with_mechanics(1)).machine
    first = Prover(machine, Deadline()).fastest(Goal(machine.solution))
    with calls_to(SEARCHES) as searches:
        assert Prover(machine, Deadline()).fastest(Goal(machine.solution)) == first
    assert (searches, bool(first.leads)) == ([], True)


@pytest.mark.parametrize("seed", range(4))
def test_solve_gives_the_same_play_after_a_check(seed):
    workspace = opened(random_case(seed, mixed(seed + 20), size=12))
    checked(workspace)
    workspace.case.balance(Deadline(), plays=1, seed=0)
    assert workspace.solve(Deadline()).data == afresh(workspace).solve(Deadline()).data


@pytest.mark.parametrize("seed", range(12))
def test_pages_show_the_play_of_solve_whatever_was_asked_before(seed):
    workspace = opened(random_case(seed, ("deduction", "times", "tokens"), size=12))
    checked(workspace)
    solved, case = afresh(workspace).solve(Deadline()).data, workspace.case.compiled
    for _ in range(2):
        shown = FastestPlays(case, Deadline()).to(case.machine.solution)
        assert (shown and shown.names) == (solved.play if solved.verdict == "solvable" else None)


def test_progress_says_what_is_settled():
    said = []
    opened(with_mechanics(2)).case.balance(Deadline(on_progress=said.append), plays=2, seed=0)
    assert "so far" not in said[0]
    assert said[-1].startswith("Proving last times")
    assert said[-1].endswith("(so far: solvable)")


class CancelledInside(Deadline):
    """Another thread cancels it once a solver is running."""

    def run(self, solve, stop):
        def solve_and_say_so():
            threading.Timer(0.05, self.cancel).start()
            result = solve()
            self.has_stopped.set()
            return result

        self.has_stopped = threading.Event()
        return super().run(solve_and_say_so, stop)


def market_split(rows=6, columns=50):
    """Equations over 0 and 1 that no solver settles in hours."""
    chance = random.Random(0)
    weights = [[chance.randint(0, 99) for _ in range(columns)] for _ in range(rows)]
    return [(row, sum(row) // 2) for row in weights]


def test_cancelling_stops_cp_sat():
    model = Model(deadline := CancelledInside())
    variables = [model.boolean() for _ in range(50)]
    for row, total in market_split():
        model.between(zip(variables, row, strict=True), total, total)
    with pytest.raises(OutOfTime):
        model.solve()
    assert deadline.has_stopped.wait(30)


def test_a_solver_that_is_slow_to_stop_is_known_to_be_running():
    may_stop = threading.Event()
    with pytest.raises(OutOfTime):
        Deadline(0).run(may_stop.wait, lambda: None)
    is_known = is_solving()
    may_stop.set()
    assert is_known


def test_cancelling_stops_the_sat_solver():
    deadline, holes = Deadline(), 20
    solver = Solver(deadline.part(3600))
    pigeons = [[2 + pigeon * holes + hole for hole in range(holes)] for pigeon in range(holes + 1)]
    solver.clauses += pigeons
    solver.clauses += [[-one, -other] for hole in zip(*pigeons, strict=True) for one, other in combinations(hole, 2)]
    threading.Timer(0.05, deadline.cancel).start()
    with pytest.raises(OutOfTime):
        solver.fits([])


@pytest.mark.parametrize("case", [network_case(1), lineup(1, 10, 6, 5, 3, 3)], ids=["investigation", "lineup"])
def test_a_cancelled_check_is_unknown_and_is_not_remembered(case):
    def cancel_from_elsewhere(_doing):
        thread = threading.Thread(target=deadline.cancel)
        thread.start()
        thread.join()

    workspace, deadline = opened(case), Deadline(on_progress=cancel_from_elsewhere)
    result = workspace.check(deadline).result
    assert result.verdict == "unknown"
    assert "undecided" in {each.rule for each in result.findings}
    assert checked(workspace) == checked(afresh(workspace))
