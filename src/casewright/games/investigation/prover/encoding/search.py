"""Solves a goal by CP-SAT, on the smallest model that settles it.

A large slice is solved by counterexample-guided refinement. Its abstraction allows every play, so a "no" holds. Where
the solver's play fails, the tests that it failed are put back.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from math import inf

from casewright.games.deadline import OutOfTime
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import Condition, Flag, conjuncts
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover.context import ProofContext
from casewright.games.investigation.prover.cpsat import Solution
from casewright.games.investigation.prover.encoding.plays import PlayModel
from casewright.games.investigation.prover.encoding.travel import Pairwise, TimeIndexed, Travel
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, Unsettled
from casewright.games.investigation.prover.local_search import walks
from casewright.games.investigation.prover.slicing import Detail, Slice, Test

MANY_LEADS = 100
"""A slice with more is abstracted, and local search takes turns with the solver."""
FIRST_EFFORT = 0.15
"""In CP-SAT's deterministic time. After so much, a small slice gets a turn with the linear relaxation."""
_MOST_CELLS = 2_000
"""Of leads times spaces, for a slice to count as small."""
_LEADS_A_WALK = 50
# The ticks make the linear relaxation weak, and on most goals it costs more than it saves.
SEARCHING = "linearization_level: 0 use_sat_inprocessing: false"
COUNTING = """linearization_level: 2 use_sat_inprocessing: false
add_lp_constraints_lazily: false root_lp_iterations: 100000"""


def search(context: ProofContext, goal: Goal, travel: type[Travel] | None = None) -> Answer:
    """`travel` holds it to one model of the timeline."""
    whole, tries = context.slicer.slice(goal), walks(context, goal)
    optional = (
        context.slicer.details - _routes_to(context, [goal.test]) if len(whole.machine.leads) > MANY_LEADS else set()
    )
    part = context.slicer.slice(goal, optional) if optional else whole
    # Refining stops once it has cost about as much as the whole slice will. With journeys, that is far more.
    is_exact, budget = False, inf if whole.machine.journeys else 2 * len(whole.machine.leads) ** 2
    while True:
        leads = len(part.machine.leads)
        if (budget := budget - leads**2) < 0 and leads > _LEADS_A_WALK:
            part = whole
        if leads > MANY_LEADS and (found := next(filter(None, islice(tries, leads // _LEADS_A_WALK)), None)):
            return Answer(context.tidied(goal, found))
        encoding, solution = _solved(context, goal, part, travel or _travel(part, is_exact=is_exact))
        if solution is None:
            return IMPOSSIBLE
        moves = encoding.moves(solution)
        if found := context.replayed(goal, moves):
            # A model that allows too much may promise more than its play does.
            is_as_fast = goal.aim == "fastest" and found.finish <= solution.value(encoding.finish)
            is_faithful = encoding.travel.is_exact and not part.left_out
            return Answer(context.tidied(goal, found), solution.is_best and (is_faithful or is_as_fast))
        if found := context.steered(goal, (move for move in moves if isinstance(move, Lead))):
            return Answer(context.tidied(goal, found))
        if failed := _failed_details(context, part, moves):
            optional -= failed | _routes_to(context, (each.condition for each in failed if isinstance(each, Test)))
            part = context.slicer.slice(goal, optional)
        elif travel or encoding.travel.is_exact:
            # A solver's play that fails its replay is no proof of anything.
            raise Unsettled
        is_exact = not failed
        if leads > MANY_LEADS and (found := _among_exact_leads(context, goal, part, moves, is_exact=is_exact)):
            return Answer(context.tidied(goal, found))


def _travel(part: Slice, *, is_exact: bool) -> type[Travel]:
    return (TimeIndexed if is_exact else Pairwise) if part.machine.journeys else Travel


def _among_exact_leads(
    context: ProofContext, goal: Goal, part: Slice, moves: list[Action], *, is_exact: bool
) -> Play | None:
    """A play of just those moves and the leads that have lost no test, which make a far smaller model."""
    kept = set(part.originals.values()) - part.loose | set(moves)
    fewer = replace(goal, avoids=frozenset(context.machine.leads).difference(kept), aim="any")
    part = context.slicer.slice(fewer)
    encoding = PlayModel(context, fewer, part, _travel(part, is_exact=is_exact), SEARCHING)
    with suppress(OutOfTime):
        if solution := encoding.model.solve(FIRST_EFFORT):
            return context.replayed(goal, encoding.moves(solution))
    return None


def _solved(context: ProofContext, goal: Goal, part: Slice, travel: type[Travel]) -> tuple[PlayModel, Solution | None]:
    """Clause learning cannot count, so it takes ever longer turns with the time-indexed linear relaxation."""
    is_small = len(part.machine.leads) * ((part.goal.by or 0) - context.first.after.now) <= _MOST_CELLS
    effort = FIRST_EFFORT if is_small else inf
    while True:
        for each, settings in ((travel, SEARCHING), (TimeIndexed, COUNTING)):
            encoding = PlayModel(context, goal, part, each, settings)
            with suppress(OutOfTime):
                return encoding, encoding.model.solve(effort)
            context.deadline.enforce()
        effort *= 4


def _failed_details(context: ProofContext, part: Slice, moves: list[Action]) -> set[Detail]:
    """The left-out tests that the moves fail when forced through or, if none, the guessed draws that they meet."""
    state, failed = context.first.after, set[Detail]()
    for move in moves if part.left_out else ():
        failed.update(Test(move, test) for test in conjuncts(move.legal) if not test.holds(state))
        state = play.take(context.machine, state, replace(move, guard=())).after
    return failed & part.left_out or {each for each in part.left_out if isinstance(each, int) and state.has_read(each)}


def _routes_to(context: ProofContext, needs: Iterable[Condition]) -> set[Detail]:
    """The tests along the earliest routes to some needs. Put back together, they save a round each."""
    edges = (edge for need in needs for edge in context.relaxation.route_to(need))
    return {Test(edge.lead, Flag(card)) for edge in edges if edge.lead for card in edge.named}
