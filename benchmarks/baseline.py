"""The yardstick: one plain CP-SAT scheduling model for each goal. `python -m benchmarks.baseline check|solve CASE`.

It shares casewright's reader and its choice of the leads that matter to a goal, and nothing else. It reports only the
verdict and what is out of reach, and it assumes that no lead is free and no draws loop, as in generated cases.
"""

import json
import sys
from pathlib import Path

from ortools.sat.python import cp_model

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.conditions import Flag
from casewright.games.investigation.machine.play import opening
from casewright.games.investigation.machine.reach import finale_cards
from casewright.games.investigation.prover import Goal
from casewright.games.investigation.prover.relaxed.needs import AllOf
from casewright.games.investigation.prover.relaxed.relaxation import Relaxation
from casewright.games.investigation.prover.relaxed.tasks import Task, task_for
from casewright.workflows.loading.load import load


def solved(task: Task | None, *, optimise: bool = False) -> int | None:
    """None if the task is impossible. Otherwise its points, if it has prizes, or a finish."""
    if task is None:
        return None
    model = cp_model.CpModel()
    finish = model.new_int_var(0, task.by, "")
    used = {way: model.new_bool_var("") for way in task.ways}
    begins = {way: model.new_int_var(way.opens, way.closes, "") for way in task.ways}

    def met(need, when):
        switch = model.new_bool_var("")
        if isinstance(need, int):
            ways = task.ways_to.get(need, ())
            model.add(sum(used[way] for way in ways) >= switch)
            for way in ways:
                model.add(begins[way] + way.cost <= when).only_enforce_if(switch, used[way])
        else:
            join = model.add_bool_and if isinstance(need, AllOf) else model.add_bool_or
            join([met(part, when) for part in need.parts]).only_enforce_if(switch)
        return switch

    for way in task.ways:
        model.add_implication(used[way], met(way.needs, begins[way]))
    leads = [way for way in task.ways if way.lead]
    model.add_no_overlap([model.new_optional_fixed_size_interval_var(begins[w], w.cost, used[w], "") for w in leads])
    model.add(sum(way.cost * used[way] for way in leads) <= finish)
    model.add(met(task.need, finish) == 1)
    points = sum(worth * met(need, finish) for need, worth in task.prizes)
    if optimise:
        model.minimize(-points if task.prizes else finish)
    solver = cp_model.CpSolver()
    # The subsolvers that prove bounds run only when there are several workers.
    solver.parameters.num_workers = 8 if optimise or len(leads) > 100 else 1
    return None if solver.solve(model) == cp_model.INFEASIBLE else solver.value(points if task.prizes else finish)


def main(verb: str, path: str) -> None:
    machine = load(Path(path)).case.compiled.machine
    relaxation = Relaxation(machine, opening(machine).after, Deadline())

    def task_of(goal: Goal) -> Task | None:
        return task_for(relaxation.whole, relaxation.demand(goal), (), token=len(machine.flags))

    finish = solved(task_of(Goal(machine.solution)), optimise=verb == "solve")
    reply: dict[str, object] = {"verdict": "unsolvable" if finish is None else "solvable"}
    if verb == "solve":
        prizes = [(question.needs, question.points) for question in machine.questions]
        reply["finish"] = None if finish is None else machine.clock.time(finish)
        reply["best_score"] = (
            solved(task_of(Goal(prizes=tuple(prizes))), optimise=True) if finish is None else sum(p for _, p in prizes)
        )
    else:
        lost = {card for card in range(len(machine.cards)) if solved(task_of(Goal(Flag(card)))) is None}
        goals = {lead.subject: Goal(lead.open) for lead in machine.leads if lead.origin not in lost}
        goals |= {f"question:{question.name}": Goal(question.needs) for question in machine.questions}
        failing = [subject for subject, goal in goals.items() if solved(task_of(goal)) is None]
        reply["out_of_reach"] = sorted([*failing, *(machine.flags[card] for card in lost - set(finale_cards(machine)))])
    print(json.dumps(reply))


if __name__ == "__main__":
    main(*sys.argv[1:])
