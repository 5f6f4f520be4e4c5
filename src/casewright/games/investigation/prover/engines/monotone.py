"""The engines that work on the relaxed machine. Their "no" always holds, and their "yes" is played by the rules."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from casewright.games.investigation.machine.conditions import NEVER, Flag, Not, all_of, conjuncts
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, Unsettled
from casewright.games.investigation.prover.relaxed import guesses, needs
from casewright.games.investigation.prover.relaxed.bounds import Bound
from casewright.games.investigation.prover.situation import Situation


def by_bounds(situation: Situation, goal: Goal) -> Answer:
    """The earliest time of each card, if leads could be followed side by side, and what every route passes."""
    relaxation = situation.relaxation
    demand = relaxation.demand(goal)
    within_reach = (points for prize, points in demand.prizes if relaxation.earliest.choose(prize) is not None)
    if relaxation.is_hopeless(demand) or sum(within_reach) < goal.least_points:
        return IMPOSSIBLE
    raise Unsettled


def by_witness(situation: Situation, goal: Goal) -> Answer:
    """Guesses at plays, guided by the least work that the goal takes. Too much work is a proof that there is none."""
    relaxation = situation.relaxation
    if found := _by_earliest_route(situation, goal):
        return Answer(found)
    if goal.prizes:
        raise Unsettled

    def guess(bounded: Bound, gathering: Goal) -> Answer:
        for order in guesses.guesses(bounded.task, bounded.unpaid, list(relaxation.memory.hints), situation.deadline):
            if found := played(situation, gathering, order):
                return Answer(found)
        raise Unsettled

    return leaving_unread(situation, goal, guess)


def _by_earliest_route(situation: Situation, goal: Goal) -> Play | None:
    """Most goals are settled here, without a task of their own."""
    relaxation = situation.relaxation
    demand = relaxation.demand(goal)
    cards = None if goal.follows or goal.prizes else relaxation.earliest.choose(demand.need)
    order = (
        None if cards is None else guesses.schedule(relaxation.state.now, demand.by, relaxation.earliest.behind(cards))
    )
    return None if order is None else played(situation, goal, order)


def played(situation: Situation, goal: Goal, order: Iterable[Lead]) -> Play | None:
    """None means only that this order does not work."""
    steering, machine = situation.steering, situation.machine
    turns = steering.following(situation.first, order, goal.follows, goal.follows_after)
    wanted = NEVER if goal.prizes else all_of((goal.test, Flag(goal.reads.card))) if goal.reads else goal.test
    last = min(situation.relaxation.demand(goal).by, machine.clock.last)
    return situation.cut_at(goal, steering.lingering(turns, wanted, last))


def leaving_unread(situation: Situation, goal: Goal, attempt: Callable[[Bound, Goal], Answer]) -> Answer:
    """Deals with what must be lacking: if some cards together make it hold, a play must leave one of them unread."""
    relaxation = situation.relaxation
    demand = relaxation.demand(goal)
    if needs.holds(demand.lacks, 0):
        return IMPOSSIBLE
    parts = conjuncts(goal.test)
    gathered = (part for part in parts if not (isinstance(part, Not) and relaxation.is_about_cards_alone(part.part)))
    gathering = goal if demand.lacks == needs.NEVER else replace(goal, test=all_of(gathered))
    todo, seen, is_settled = [frozenset(needs.enough_alone(demand.lacks))], set[frozenset[int]](), True
    while todo:
        if (unread := todo.pop()) in seen:
            continue
        seen.add(unread)
        bounded = relaxation.bounded(demand, unread)
        try:
            answer = attempt(bounded, gathering) if bounded else IMPOSSIBLE
        except Unsettled:
            answer, is_settled = IMPOSSIBLE, False
        if answer.play and not needs.holds(demand.lacks, answer.play.end.flags):
            return Answer(answer.play, answer.is_best and len(seen) == 1)
        if answer.play:
            culprits = needs.reason(demand.lacks, answer.play.end.flags)
            # A draw that was relaxed may bring a card that the task has barred, and then nothing is learnt.
            is_settled = is_settled and unread.isdisjoint(culprits)
            todo += (unread | {card} for card in culprits)
    if not is_settled:
        raise Unsettled
    return IMPOSSIBLE
