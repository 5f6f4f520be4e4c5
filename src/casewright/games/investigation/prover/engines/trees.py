"""Where only the minutes of leads matter, the fastest play is the cheapest tree of leads: a Steiner tree."""

from dataclasses import replace

from casewright.games.investigation.prover.engines.monotone import played
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, Unsettled
from casewright.games.investigation.prover.relaxed import guesses, needs
from casewright.games.investigation.prover.relaxed.routes import routes
from casewright.games.investigation.prover.situation import Situation

# The work triples with each group of cards, whatever the shape of the case. This much takes about half a second.
_MOST_STEPS = 100_000_000


def by_tree(situation: Situation, goal: Goal) -> Answer:
    relaxation = situation.relaxation
    if goal.prizes or not relaxation.is_about_minutes_alone:
        raise Unsettled
    bounded = relaxation.bounded(relaxation.demand(goal), frozenset())
    if bounded is None:
        return IMPOSSIBLE
    task = bounded.task
    groups, cards = list(dict.fromkeys(needs.musts(task.need))), len(task.ways_to)
    if cards * 3 ** len(groups) + cards**2 * 2 ** len(groups) + cards**3 > _MOST_STEPS:
        raise Unsettled
    from casewright.games.investigation.prover.relaxed.steiner import cheapest_tree

    # Every play holds such a tree, so its cost is a bound even for a goal that asks for more.
    ways = cheapest_tree(task, groups, situation.deadline)
    if ways is None or (finish := task.now + sum(way.cost for way in ways)) > task.by:
        return IMPOSSIBLE
    tree = routes(replace(task, ways=ways), heeding_time=False)
    order = guesses.schedule(task.now, task.by, tree.behind(list(tree.via)))
    if order is None or (found := played(situation, goal, order)) is None:
        raise Unsettled
    return Answer(found, is_best=found.finish <= finish)
