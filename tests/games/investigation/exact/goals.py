"""Random goals of every sort, each with the walk's truth, and the test of what an engine says about one."""

import random
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from unittest.mock import patch

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import ALWAYS, Flag, Not, all_of
from casewright.games.investigation.prover import Goal, Prover, ReadWhile, Unsettled, engines
from casewright.games.investigation.prover.context import ProofContext
from casewright.games.investigation.prover.encoding import search
from casewright.games.investigation.prover.encoding.travel import FewJourneys, Pairwise, TimeIndexed
from casewright.games.investigation.prover.engines import ENGINES, by_flows_alone, by_schedule, by_solver
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer
from casewright.games.investigation.prover.local_search import LocalSearch
from casewright.games.investigation.prover.relaxed import falls, tallies
from tests.games.investigation.exact.agreement import assert_same

SORTS = ("plain", "follows", "avoids", "reads", "fastest", "richest")


def by_schedule_with_flows(context, goal):
    """As when the smaller model has run out of effort."""
    with patch.object(engines, "QUICK_EFFORT", 0):
        return by_schedule(context, goal)


def by_pairs(context, goal, travel=Pairwise):
    if not context.slicer.slice(goal).machine.journeys:
        raise Unsettled
    return search.search(context, goal, travel)


def by_all_pairs(context, goal):
    """With a place for every lead."""
    return by_pairs(context, goal, partial(Pairwise, placed={lead.name for lead in context.machine.leads}))


def by_grid(context, goal):
    return search.search(context, goal, TimeIndexed)


def by_counting(context, goal):
    """The time-indexed model with its linear relaxation."""
    with patch.object(search, "SEARCHING", search.COUNTING):
        return by_grid(context, goal)


def by_journeys(context, goal):
    """With a journey for every space, that model is exact."""
    return by_pairs(context, goal, partial(FewJourneys, most=context.machine.clock.last))


def counting_every_fall():
    stack = ExitStack()
    stack.enter_context(patch.object(falls, "FAR", 1))
    stack.enter_context(patch.object(tallies, "SMALL_CASE", -1))
    return stack


def by_abstraction(context, goal):
    """The solver as it treats a large slice."""
    with counting_every_fall(), patch.object(search, "MANY_LEADS", -1):
        return by_solver(context, goal)


def by_tallies(context, goal):
    """The sums of what is spent, and then the solver with all that they have taught, as on a middling slice."""
    with counting_every_fall(), patch.object(search, "_FEW_LEADS", -1):
        for lead in context.machine.leads:
            context.tallies.is_hopeless(Goal(lead.open))
            context.tallies.is_hopeless(Goal(Flag(lead.target)))
        return IMPOSSIBLE if context.tallies.is_hopeless(goal) else by_solver(context, goal)


def by_tallied_slice(context, goal):
    """The whole slice with those sums in its model, whatever the goal."""
    with counting_every_fall(), patch.multiple(search, SEARCHING=search._TALLYING, _FEW_LEADS=search.MANY_LEADS):
        return by_grid(context, goal)


def by_local_search(context, goal):
    if found := LocalSearch(context, goal).run(30):
        return Answer(found)
    raise Unsettled


EVERY_ENGINE = (
    *ENGINES,
    by_flows_alone,
    by_schedule_with_flows,
    by_pairs,
    by_all_pairs,
    by_journeys,
    by_grid,
    by_counting,
    by_abstraction,
    by_tallies,
    by_tallied_slice,
    by_local_search,
)


@dataclass
class Trial:
    sort: str
    goal: Goal
    before: list
    """The moves that have been made already."""
    worth: object
    """Of a state in which a play ends: None if that is no success, else more for a better one."""
    demands: list


def engines_agree(walk, case, seed, engines=EVERY_ENGINE, sorts=SORTS):
    """Counts what was settled: by engine, sort of goal, and whether there is a play."""
    settled = Counter()
    for trial in trials(walk, case.machine, seed, sorts):
        best = _best(walk, trial)
        for engine in engines:
            context = ProofContext(case.machine, Deadline(), _start(case.machine, trial))
            if seed % 2 and not trial.before:
                _teach_earliest_times(walk, context)
            try:
                answer = engine(context, trial.goal)
            except Unsettled:
                continue
            worth = _worth(walk, trial, answer.play)
            said = worth if answer.is_best else worth is not None
            true = best if answer.is_best else best is not None
            assert_same((engine.__name__, trial.sort, said), (engine.__name__, trial.sort, true))
            settled[engine.__name__, trial.sort, best is not None] += 1
    return settled


def _teach_earliest_times(walk, context):
    """As if a solver had proved them all."""
    for name in walk.playable:
        space = walk.earliest(lambda state, name=name: name in state.read)
        context.relaxation.hold_back(context.machine.flags.index(f"card:{name}"), space or 0)


def prover_agrees(walk, case, seed):
    for trial in trials(walk, case.machine, seed, SORTS):
        prover = Prover(case.machine, Deadline(), _start(case.machine, trial))
        found = [prover.find(trial.goal)] if trial.goal.aim == "any" else [None, *prover.better_plays(trial.goal)]
        assert_same((trial.sort, _worth(walk, trial, found[-1])), (trial.sort, _best(walk, trial)))


def trials(walk, machine, seed, sorts):
    """One goal of each sort. About half of them begin in the middle of a play."""
    chance = random.Random(seed)
    for sort in sorts:
        before, state = [], walk.start
        for _ in range(chance.choice((0, 0, 0, 1, 2, 4))):
            if moves := walk.moves[state]:
                before.append(chance.choice(list(moves)))
                state = moves[before[-1]]
        yield _trial(chance, walk, machine, sort, before)


def _trial(chance, walk, machine, sort, before):
    test, holds = _condition(chance, walk, machine)
    if sort in ("follows", "reads", "richest") and chance.random() < 0.6:
        test, holds = ALWAYS, lambda _: True
    last = walk.timeline.last if walk.timeline else 0
    goal, demands = Goal(test, by=chance.randint(0, last) if chance.random() < 0.2 else None), []
    if sort == "follows" and machine.leads:
        lead, after = chance.choice(machine.leads), chance.choice((0, chance.randint(0, last)))
        goal = replace(goal, follows=lead, follows_after=after)
        demands.append(lambda state, move, _: move == lead.name and state.now >= after)
    elif sort == "avoids":
        goal = replace(goal, avoids=frozenset(lead for lead in machine.leads if chance.random() < 0.25))
    elif sort == "reads":
        reading, demand = _reading(chance, walk, machine)
        goal = replace(goal, reads=reading)
        demands.append(demand)
    elif sort == "richest":
        prizes = tuple((question.needs, question.points) for question in machine.questions)
        goal = replace(goal, prizes=prizes, least_points=chance.randint(1, 3), aim=sort)
    elif sort == "fastest":
        goal = replace(goal, aim=sort)

    def worth(state):
        if not holds(state) or (goal.by is not None and state.now > goal.by):
            return None
        if sort == "richest":
            return walk.score(state) if walk.score(state) >= goal.least_points else None
        return -state.now if sort == "fastest" else 0

    return Trial(sort, goal, before, worth, demands)


def _condition(chance, walk, machine):
    """As the machine has it, and as the walk tests it."""
    name = chance.choice(sorted(walk.playable))
    options = [
        (machine.solution, lambda state: walk.answers(state, walk.required)),
        (Flag(machine.flags.index(f"card:{name}")), lambda state: name in state.read),
    ]
    question = chance.choice(machine.questions)
    options.append((question.needs, lambda state: walk.answers(state, [question.name])))
    if machine.leads:
        lead = chance.choice(machine.leads)
        options.append((lead.open, lambda state: walk.is_open(lead.name, state)))
    (test, holds), (other, other_holds) = chance.sample(options, 2)
    form = chance.random()
    if form < 0.2:
        return all_of((test, other)), lambda state: holds(state) and other_holds(state)
    if form < 0.35 and not walk.case.get("unknowns"):
        return all_of((test, Not(other))), lambda state: holds(state) and not other_holds(state)
    return test, holds


def _reading(chance, walk, machine):
    card, is_before = chance.choice(sorted(walk.playable)), chance.random() < 0.6
    tests = [(machine.clues[clue], clue) for clue in walk.revealers]
    tests += [(test, walk.cards[machine.cards[index].name]["assumes"]) for index, test in machine.assumes.items()]
    (test, written), is_wanted = chance.choice(tests), chance.random() < 0.3

    def demand(_state, _move, readings):
        states = (each.before if is_before else each.after for each in readings if each.card == card)
        return any(walk.holds(written, state) == is_wanted for state in states)

    return ReadWhile(machine.flags.index(f"card:{card}"), test if is_wanted else Not(test), is_before), demand


def _start(machine, trial):
    return play.replay(machine, trial.before).end if trial.before else None


def _best(walk, trial):
    start = walk.replay(trial.before)[0] if trial.before else None
    ends = walk.reached(start, {lead.name for lead in trial.goal.avoids}, trial.demands)
    return max((worth for worth in map(trial.worth, ends) if worth is not None), default=None)


def _worth(walk, trial, found):
    """Fails unless the play is legal, and does all that the goal asks."""
    if found is None:
        return None
    state = walk.replay(trial.before)[0]
    turns = [] if trial.before else [(None, None, walk.first_readings)]
    for move in found.names:
        turns.append((state, move, walk.readings[state, move]))
        state = walk.moves[state][move]
    assert all(any(demand(*turn) for turn in turns) for demand in trial.demands)
    assert trial.goal.avoids.isdisjoint(found.leads)
    assert trial.worth(state) is not None
    return trial.worth(state)
