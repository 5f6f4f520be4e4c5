"""The engines, cheapest first. Each takes a context and a goal, and gives an answer or raises `Unsettled`.

An engine's "no" is a proof. Its "yes" is a play that the interpreter has replayed.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from math import inf
from typing import Any

from casewright.games.deadline import OutOfTime
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Compare,
    Condition,
    Flag,
    Not,
    all_of,
    conjuncts,
    sieve,
)
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover.context import Engine, ProofContext
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, Unsettled
from casewright.games.investigation.prover.relaxed import tasks
from casewright.games.investigation.prover.relaxed.bounds import Bound
from casewright.games.investigation.prover.relaxed.routes import guesses, routes, schedule
from casewright.games.investigation.prover.relaxed.schedule import best_schedule
from casewright.games.investigation.prover.relaxed.selection import Limits, Outcome, Selection, best_selection

# The work triples with each group of cards, whatever the shape of the case.
_MOST_STEPS = 100_000_000
QUICK_EFFORT, _WITHOUT_WINDOWS = 1.0, 0.1
"""In CP-SAT's deterministic time, and the share of it that is worth while where no window narrows the times."""
_BRIEF_TRIES = 200


def by_graph(context: ProofContext, goal: Goal) -> Answer:
    """Says no where the card graph has no path, or none that is short enough. It never says yes."""
    machine = context.machine
    if not context.is_opening:
        raise Unsettled
    soonest = _soonest(machine, goal.test)
    if goal.reads:
        soonest = max(soonest, _soonest(machine, Flag(goal.reads.card)))
    if goal.follows:
        soonest = max(soonest, _soonest(machine, goal.follows.legal) + goal.follows.cost)
    last = machine.clock.last if goal.by is None else goal.by
    if soonest > last or not sieve(goal.test).spaces & machine.clock.between(int(soonest), last):
        return IMPOSSIBLE
    raise Unsettled


def _soonest(machine: Machine, condition: Condition) -> float:
    """A space before which no play meets the condition."""
    if isinstance(condition, Flag) and condition.index < len(machine.cards):
        return _distances(machine).get(machine.flags[condition.index], inf)
    if isinstance(condition, Compare) and condition.sign == "=" and machine.counters[condition.counter].values:
        return _distances(machine).get(machine.counters[condition.counter].values[condition.number], inf)
    if isinstance(condition, AtLeast) and condition.count > 0:
        times = sorted(_soonest(machine, part) for part in condition.parts)
        return times[condition.count - 1] if condition.count <= len(times) else inf
    return 0


@lru_cache(maxsize=1)
def _distances(machine: Machine) -> dict[str, float]:
    """The spaces to each card and place that can be reached at all, if nothing stood in the way."""
    import networkx as nx

    from casewright.games.investigation.machine.graph import WAYS, card_graph

    def spaces(_before: str, _after: str, edge: dict[str, Any]) -> int | None:
        if edge["role"] == "gives":
            return int(max(edge.get("spaces", 0), edge.get("delay", 0)))
        return int(edge.get("spaces", 0)) if edge["role"] in WAYS or edge["role"] == "travel" else None

    places = (counter.values[counter.start] for counter in machine.counters if counter.values)
    starts = {machine.flags[machine.start], *places}
    return dict(nx.multi_source_dijkstra_path_length(card_graph(machine), starts, weight=spaces))


def by_bounds(context: ProofContext, goal: Goal) -> Answer:
    """The earliest time of each card, if leads could be followed side by side, and what every route passes."""
    relaxation = context.relaxation
    demand = relaxation.demand(goal)
    within_reach = (points for prize, points in demand.prizes if relaxation.earliest.choose(prize) is not None)
    if relaxation.is_hopeless(demand) or sum(within_reach) < goal.least_points:
        return IMPOSSIBLE
    raise Unsettled


def by_witness(context: ProofContext, goal: Goal) -> Answer:
    """Guesses at plays, guided by the least work that the goal takes. Too much work is a proof that there is none."""
    relaxation = context.relaxation
    if found := _by_earliest_route(context, goal):
        return Answer(found)
    if goal.prizes:
        raise Unsettled

    def guess(bounded: Bound, gathering: Goal) -> Answer:
        for order in guesses(bounded.task, bounded.reduced_cost, list(relaxation.hints), context.deadline):
            if found := context.steered(gathering, order):
                return Answer(found)
        raise Unsettled

    return _branch_on_negations(context, goal, guess)


def _by_earliest_route(context: ProofContext, goal: Goal) -> Play | None:
    """Most goals are settled here, without a task of their own."""
    relaxation = context.relaxation
    demand = relaxation.demand(goal)
    cards = None if goal.follows or goal.prizes else relaxation.earliest.choose(demand.need)
    order = None if cards is None else schedule(relaxation.state.now, demand.by, relaxation.earliest.behind(cards))
    return None if order is None else context.steered(goal, order)


def _branch_on_negations(context: ProofContext, goal: Goal, attempt: Callable[[Bound, Goal], Answer]) -> Answer:
    """Deals with what must be lacking: if some cards together make it hold, a play must leave one of them unread."""
    relaxation = context.relaxation
    demand = relaxation.demand(goal)
    if tasks.holds(demand.lacks, 0):
        return IMPOSSIBLE
    parts = conjuncts(goal.test)
    gathered = (part for part in parts if not (isinstance(part, Not) and relaxation.is_about_cards_alone(part.part)))
    gathering = goal if demand.lacks == tasks.NEVER else replace(goal, test=all_of(gathered))
    todo, seen, is_settled = [frozenset(tasks.enough_alone(demand.lacks))], set[frozenset[int]](), True
    while todo:
        if (unread := todo.pop()) in seen:
            continue
        seen.add(unread)
        bounded = relaxation.bounded(demand, unread)
        try:
            answer = attempt(bounded, gathering) if bounded else IMPOSSIBLE
        except Unsettled:
            answer, is_settled = IMPOSSIBLE, False
        if answer.play and not tasks.holds(demand.lacks, answer.play.end.flags):
            return Answer(answer.play, answer.is_best and len(seen) == 1)
        if answer.play:
            culprits = tasks.reason(demand.lacks, answer.play.end.flags)
            # A draw that was relaxed may bring a card that the task has barred, and then nothing is learnt.
            is_settled = is_settled and unread.isdisjoint(culprits)
            todo += (unread | {card} for card in culprits)
    if not is_settled:
        raise Unsettled
    return IMPOSSIBLE


def by_tree(context: ProofContext, goal: Goal) -> Answer:
    """Where only the minutes of leads matter, the fastest play is the cheapest tree of leads: a Steiner tree."""
    relaxation = context.relaxation
    if goal.prizes or not relaxation.is_about_minutes_alone:
        raise Unsettled
    bounded = relaxation.bounded(relaxation.demand(goal), frozenset())
    if bounded is None:
        return IMPOSSIBLE
    task = bounded.task
    groups, cards = list(dict.fromkeys(tasks.musts(task.need))), len(task.edges_to)
    if cards * 3 ** len(groups) + cards**2 * 2 ** len(groups) + cards**3 > _MOST_STEPS:
        raise Unsettled
    from casewright.games.investigation.prover.relaxed.steiner import cheapest_tree

    # Every play holds such a tree, so its cost is a bound even for a goal that asks for more.
    edges = cheapest_tree(task, groups, context.deadline)
    if edges is None or (finish := task.now + sum(edge.cost for edge in edges)) > task.by:
        return IMPOSSIBLE
    tree = routes(replace(task, edges=edges), heeding_time=False)
    order = schedule(task.now, task.by, tree.behind(list(tree.via)))
    if order is None or (found := context.steered(goal, order)) is None:
        raise Unsettled
    return Answer(found, is_best=found.finish <= finish)


def by_schedule(context: ProofContext, goal: Goal) -> Answer:
    """Chooses the leads together with their times. It settles every goal in which nothing was relaxed."""
    # Times rule out most routes that loop, so it first tries a smaller model without flows.
    effort = QUICK_EFFORT * (_WITHOUT_WINDOWS if context.relaxation.is_about_minutes_alone else 1)
    with suppress(OutOfTime):
        return _by_selection(context, goal, partial(best_schedule, effort=effort), with_flows=False)
    with suppress(Unsettled):
        return by_flows_alone(context, goal)
    return _by_selection(context, goal, best_schedule, with_flows=True)


def by_flows_alone(context: ProofContext, goal: Goal) -> Answer:
    """Where only minutes matter, any order will do, and the model needs no times."""
    if not context.relaxation.is_about_minutes_alone:
        raise Unsettled
    return _by_selection(context, goal, best_selection, with_flows=True)


def _by_selection(
    context: ProofContext, goal: Goal, solve: Callable[[Selection, Limits], Outcome | None], *, with_flows: bool
) -> Answer:
    """Lets CP-SAT choose the leads, for a goal in which nothing had to be relaxed."""
    relaxation = context.relaxation
    demand = relaxation.demand(goal)

    def attempt(bounded: Bound, gathering: Goal) -> Answer:
        task = bounded.task
        if not all(edge.is_exact for edge in task.edges):
            raise Unsettled
        finish = max(bounded.finish, demand.after)
        if goal.prizes:
            limits = Limits(-sum(points for _, points in goal.prizes), -goal.least_points)
        else:
            limits = Limits(finish, task.by, any_will_do=goal.aim == "any")
        if limits.least > limits.most:
            return IMPOSSIBLE
        outcome = solve(Selection(task, finish, context.deadline, bounded.cuts, with_flows=with_flows), limits)
        if outcome is None:
            return IMPOSSIBLE
        if (found := context.steered(gathering, outcome.order)) is None:
            # A solver's play that fails its replay is no proof of anything.
            raise Unsettled
        relaxation.hints.appendleft(frozenset(lead.name for lead in found.leads))
        return Answer(found, is_best=(-goal.points(found.end) if goal.prizes else found.finish) <= outcome.least)

    if not demand.is_exact or context.machine.ended is not None:
        raise Unsettled
    return _branch_on_negations(context, goal, attempt)


def by_solver(context: ProofContext, goal: Goal, most_tries: float = inf) -> Answer:
    """CP-SAT on the goal's slice. Given the time, it settles every goal."""
    from casewright.games.investigation.prover.encoding.search import search

    return search(context, goal, most_tries=most_tries)


def by_solver_briefly(context: ProofContext, goal: Goal) -> Answer:
    """The same, but on a large slice it soon breaks off."""
    return by_solver(context, goal, _BRIEF_TRIES)


CHEAP: tuple[Engine, ...] = (by_graph, by_bounds, by_witness)

ENGINES: tuple[Engine, ...] = (*CHEAP, by_tree, by_schedule, by_solver)

WITHOUT_GRAPH = ENGINES[1:]
"""For a few goals, where building the card graph would cost more than it saves."""
