"""The engines that let a solver choose the leads, for goals in which nothing had to be relaxed."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING, TypeAlias

from casewright.games.investigation.prover.engines.monotone import leaving_unread, played
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, Unsettled
from casewright.games.investigation.prover.relaxed.bounds import Bound, bound
from casewright.games.investigation.prover.relaxed.guesses import likely_ways
from casewright.games.investigation.prover.situation import Situation

if TYPE_CHECKING:
    from casewright.games.investigation.prover.relaxed.selection import Limits, Outcome, Selection

Solver: TypeAlias = Callable[["Selection", "Limits"], "Outcome"]
# In CP-SAT's own measure of work. It is a few seconds.
_QUICK_EFFORT = 1.0
_MANY_WAYS = 180


def by_likely_leads(situation: Situation, goal: Goal) -> Answer:
    """Schedules just the few leads that guesses and earlier plays speak for. It finds plays, and proves nothing."""
    relaxation, deadline = situation.relaxation, situation.deadline
    if goal.prizes or not relaxation.is_exact or not relaxation.demand(goal).is_exact:
        raise Unsettled

    def attempt(bounded: Bound, gathering: Goal) -> Answer:
        task = bounded.task
        if len(task.ways) < _MANY_WAYS:
            raise Unsettled
        likely = bound(replace(task, ways=likely_ways(task, bounded.unpaid, relaxation.memory.hints)), deadline)
        if likely is None:
            raise Unsettled
        from casewright.games.investigation.prover.relaxed.schedule import best_schedule
        from casewright.games.investigation.prover.relaxed.selection import Limits, Selection

        selection = Selection(likely.task, likely.finish, deadline, with_flows=False)
        limits = Limits(likely.finish, task.by, any_will_do=goal.aim == "any")
        order = best_schedule(selection, limits, deadline, _QUICK_EFFORT).order
        if order is None or (found := played(situation, gathering, order)) is None:
            raise Unsettled
        relaxation.memory.hints.appendleft(frozenset(lead.name for lead in found.leads))
        return Answer(found)

    return leaving_unread(situation, goal, attempt)


def by_quick_schedule(situation: Situation, goal: Goal) -> Answer:
    """Tries a small model for a while. Times rule out most routes that loop, so it does without flows."""
    if situation.relaxation.is_about_minutes_alone:
        raise Unsettled
    return _by_solver(situation, goal, _scheduler(situation, _QUICK_EFFORT), with_flows=False)


def by_flow(situation: Situation, goal: Goal) -> Answer:
    """Chooses the leads as a flow, by SCIP, and tries to put them in order."""

    def solve(selection: "Selection", limits: "Limits") -> "Outcome":
        from casewright.games.investigation.prover.relaxed.flow import best_selection

        return best_selection(selection, limits, situation.relaxation.memory.checkpoints, situation.deadline)

    return _by_solver(situation, goal, solve)


def by_schedule(situation: Situation, goal: Goal) -> Answer:
    """Chooses the leads together with their times, by CP-SAT. It settles every goal in which nothing was relaxed."""
    return _by_solver(situation, goal, _scheduler(situation, inf))


def _scheduler(situation: Situation, effort: float) -> Solver:
    def solve(selection: "Selection", limits: "Limits") -> "Outcome":
        from casewright.games.investigation.prover.relaxed.schedule import best_schedule

        return best_schedule(selection, limits, situation.deadline, effort)

    return solve


def _by_solver(situation: Situation, goal: Goal, solve: Solver, *, with_flows: bool = True) -> Answer:
    relaxation = situation.relaxation
    demand = relaxation.demand(goal)

    def attempt(bounded: Bound, gathering: Goal) -> Answer:
        task = bounded.task
        if not all(way.is_exact for way in task.ways):
            raise Unsettled
        from casewright.games.investigation.prover.relaxed.selection import Limits, Selection

        finish = max(bounded.finish, demand.after)
        if goal.prizes:
            limits = Limits(-sum(points for _, points in goal.prizes), -goal.least_points)
        else:
            limits = Limits(finish, task.by, any_will_do=goal.aim == "any")
        if limits.least > limits.most:
            return IMPOSSIBLE
        outcome = solve(Selection(task, finish, situation.deadline, with_flows=with_flows), limits)
        if outcome.least > limits.most:
            return IMPOSSIBLE
        found = None if outcome.order is None else played(situation, gathering, outcome.order)
        if found is None:
            # Here too ends a solver's play that failed its replay: that is no proof of anything.
            raise Unsettled
        relaxation.memory.hints.appendleft(frozenset(lead.name for lead in found.leads))
        return Answer(found, is_best=(-goal.points(found.end) if goal.prizes else found.finish) <= outcome.least)

    if not demand.is_exact or situation.machine.ended is not None:
        raise Unsettled
    return leaving_unread(situation, goal, attempt)
