"""Walks the states of a goal's slice, the most promising first. It gives up where there are too many."""

import heapq
from itertools import count

from casewright.games.bits import as_bits, members
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import State, sieve
from casewright.games.investigation.machine.model import Action
from casewright.games.investigation.machine.play import MoveFinder
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, Unsettled
from casewright.games.investigation.prover.situation import Situation

# Work is limited in moves, not seconds, so that the result does not depend on the machine.
_MOST_MOVES = 400


def by_search(situation: Situation, goal: Goal) -> Answer:
    part, relaxation = situation.slicer.slice(goal), situation.relaxation
    bounded = relaxation.bounded(relaxation.demand(goal), frozenset())
    if bounded is None:
        return IMPOSSIBLE
    machine, target, by = part.machine, part.goal, part.goal.by or 0
    cuts = [(_with_laid(situation, cut.cards), cut.spaces) for cut in bounded.cuts]
    finder, spoilers = MoveFinder(machine.actions), sieve(target.test).clear_flags
    start = play.opening(machine).after if situation.is_opening else situation.first.after
    came_from: dict[State, tuple[State, Action] | None] = {start: None}
    queue, tickets, moves_left, best = [(0, 0, 0, start)], count(1), _MOST_MOVES, None
    while queue and moves_left > 0:
        state = heapq.heappop(queue)[-1]
        if target.is_met_in(state):
            best = state
            if goal.aim != "richest":
                break
            target = target.better_than(play.Play((play.Turn(None, (), state),)))
        for move in finder.legal(state):
            if state.now + move.cost > by:
                continue
            moves_left -= 1 + move.cost // 8
            after = play.take(machine, state, move).after
            if after in came_from or after.flags & spoilers:
                continue
            came_from[after] = state, move
            work = sum(spaces for cards, spaces in cuts if not after.flags & cards)
            if after.now + work <= by:
                rank = (after.now + work, work) if goal.aim == "fastest" else (after.now + 2 * work, work)
                heapq.heappush(queue, (*rank, next(tickets), after))
    if best is None:
        if queue:
            raise Unsettled
        return IMPOSSIBLE
    moves: list[Action] = []
    while step := came_from[best]:
        best = step[0]
        moves.append(part.originals[step[1]])
    if (found := situation.replayed(goal, reversed(moves))) is None:
        raise Unsettled
    return Answer(situation.tidied(goal, found), is_best=goal.aim == "fastest" or not queue)


def _with_laid(situation: Situation, cards: int) -> int:
    """A card that lies on the timeline has been paid for."""
    deck = situation.machine.cards
    laid = (deck[card].laid for card in members(cards) if card < len(deck))
    return cards | as_bits(flag for flag in laid if flag is not None)
