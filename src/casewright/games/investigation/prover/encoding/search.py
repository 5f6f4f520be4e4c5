"""Solves a goal by CP-SAT, on the smallest model that settles it.

All but a small slice is solved by counterexample-guided refinement. Its abstraction allows every play, so a "no" holds.
Where the solver's play fails, the tests that it failed are put back.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count, islice
from math import inf

from casewright.games.deadline import OutOfTime
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import Condition, Flag, conjuncts
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover.context import ProofContext
from casewright.games.investigation.prover.cpsat import Solution
from casewright.games.investigation.prover.encoding.plays import PlayModel
from casewright.games.investigation.prover.encoding.travel import (
    FewJourneys,
    Pairwise,
    TimeIndexed,
    Travel,
    TravelModel,
)
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, Unsettled
from casewright.games.investigation.prover.local_search import LocalSearch
from casewright.games.investigation.prover.relaxed.selection import SELECTING
from casewright.games.investigation.prover.slicing import Detail, Slice, Test

_FEW_LEADS = 15
"""A slice with more is abstracted, for as long as that halves it."""
MANY_LEADS = 100
"""A slice with more stays abstracted, and local search takes turns with the solver."""
FIRST_EFFORT = 0.15
"""In CP-SAT's deterministic time. After so much, the linear relaxation or local search gets a turn."""
_LARGE_EFFORT = 0.04
"""That measure runs slow on a large model."""
_EFFORT_AMONG_FEW = 0.3
"""For a play among leads that are not many."""
_SELECTIONS_A_TURN = 4
_SPARE_JOURNEYS = 2
"""Beyond those of a play that failed because the solver took its journeys too lightly."""
_MOST_CELLS = 2_000
"""Of leads times spaces, for a slice to count as small."""
# Local search gets about as much time as the solver, whose time goes with the size of its model.
_FIRST_TRIES, _CONSTRAINTS_A_TRY = 16, 35
# The ticks make the linear relaxation weak, and on most goals it costs more than it saves. So does presolving.
_NO_PRECEDENCES = "auto_detect_greater_than_at_least_one_of: false use_precedences_in_disjunctive_constraint: false"
_NO_RELAXATION = f"linearization_level: 0 use_sat_inprocessing: false cp_model_presolve: false {_NO_PRECEDENCES}"
# The hint is to leave leads out, and to keep to it for long finds plays twice as fast as the solver's own order.
SEARCHING = f"{_NO_RELAXATION} hint_conflict_limit: 1000"
# But a play that spends much needs most of the leads that were selected for it.
_SPENDING = f"{_NO_RELAXATION} hint_conflict_limit: 10"
_TALLYING = f"{SELECTING} {_NO_PRECEDENCES}"
COUNTING = """linearization_level: 2 use_sat_inprocessing: false
add_lp_constraints_lazily: false root_lp_iterations: 100000"""


def search(context: ProofContext, goal: Goal, travel: TravelModel | None = None, most_tries: float = inf) -> Answer:
    """`travel` holds it to one model of the timeline. After `most_tries` of local search, it breaks off."""
    rounds = context.unfinished.pop(goal, None) or _rounds(context, goal, travel)
    while not isinstance(outcome := next(rounds), Answer):
        if (most_tries := most_tries - outcome) < 0:
            context.unfinished[goal] = rounds
            raise OutOfTime
    return replace(outcome, play=outcome.play and context.tidied(goal, outcome.play))


def _rounds(context: ProofContext, goal: Goal, travel: TravelModel | None) -> Iterator[Answer | int]:
    """For each round on a large slice, the tries that local search has failed in. Then the answer."""
    local, tallies = LocalSearch(context, goal), context.tallies
    if len(context.machine.leads) > MANY_LEADS and (found := local.run(_FIRST_TRIES)):
        yield Answer(found)
    whole = context.slicer.slice(goal)
    is_large = len(whole.machine.leads) > MANY_LEADS
    is_abstracted = is_large or len(whole.machine.leads) > _FEW_LEADS
    optional = context.slicer.details - _routes_to(context, [goal.test]) if is_abstracted else set()
    part = context.slicer.slice(goal, optional) if optional else whole
    is_exact, effort, spent, placed = False, _LARGE_EFFORT if is_large else inf, 0.0, set[str]()
    spending: Iterator[Play | None] | None = None  # Guesses, for a goal that a far fall may help.
    for number in count():
        if not is_large and 2 * len(part.machine.leads) > len(whole.machine.leads):
            part = whole
        asked, leads = part, len(part.machine.leads)
        # The whole slice gets a turn once refining has cost as much. With journeys, it would cost far more.
        if (spent := spent + leads) > len(whole.machine.leads) and not whole.machine.journeys:
            asked, spent = whole, 0
        timing = travel or _travel(part, placed, is_exact=is_exact)
        settings = _TALLYING if spending and asked is whole else SEARCHING
        encoding, solution = _solved(context, goal, asked, timing, effort, settings)
        tries, moves = encoding.model.size // _CONSTRAINTS_A_TRY, list[Action]()
        if solution is None:
            yield IMPOSSIBLE
        elif isinstance(solution, OutOfTime):
            effort, tries = 2 * effort, int(tries * effort / _LARGE_EFFORT)
        elif found := _played(context, goal, moves := encoding.moves(solution)):
            yield Answer(found, solution.is_best and encoding.is_matched_by(found, solution))
        elif failed := _failed_details(context, asked, moves):
            optional -= failed | _routes_to(context, (each.condition for each in failed if isinstance(each, Test)))
            part, is_exact = context.slicer.slice(goal, optional), False
        elif travel or encoding.travel.is_exact:
            # A solver's play that fails its replay is no proof of anything.
            raise Unsettled
        elif more := _placeless(context, moves) - placed:
            placed |= more
        else:
            is_exact, effort = True, max(effort, 2 * _LARGE_EFFORT)
        if is_large:
            # Most goals are settled by the first round, sooner than the sums would be.
            if number == 0:
                if tallies.is_hopeless(goal):
                    yield IMPOSSIBLE
                whole, part = context.slicer.slice(goal), context.slicer.slice(goal, optional)
                spent = inf if tallies.bears_on(goal) else spent
                if tests := tallies.far_tests(goal):
                    spending = _among_selections(context, goal, tests)
            # While the solver finds plays to refine by, there may be a way without much spending.
            turns = 0 if number and moves else round(effort / _LARGE_EFFORT)
            found = next(filter(None, islice(spending or (), turns)), None) or local.run(tries)
            if not found and moves and leads > MANY_LEADS:
                kept = (set(part.originals.values()) - part.loose).union(moves, *local.recent)
                with suppress(OutOfTime):
                    found = _among(context, goal, kept, SEARCHING)
            yield Answer(found) if found else tries


def _among_selections(context: ProofContext, goal: Goal, tests: list[Condition]) -> Iterator[Play | None]:
    """Each turn tries the leads of ever more selections, until they are too many for the solver."""
    placed = {lead for lead in context.machine.leads if context.steering.place_of(lead.legal) is not None}
    selections = context.tallies.selections(goal, tests, placed)
    while True:
        found, kept = None, set[Lead]()
        with suppress(OutOfTime):
            for leads in islice(selections, _SELECTIONS_A_TURN):
                if not leads <= kept and (found := _among(context, goal, kept := kept | leads, _SPENDING)):
                    break
        yield found


def _played(context: ProofContext, goal: Goal, moves: list[Action]) -> Play | None:
    """The play of a solver's moves or, failing that, of their leads, each as soon as it can be followed."""
    return context.replayed(goal, moves) or context.steered(goal, (move for move in moves if isinstance(move, Lead)))


def _travel(part: Slice, placed: set[str], *, is_exact: bool = False) -> TravelModel:
    return (TimeIndexed if is_exact else partial(Pairwise, placed=placed)) if part.machine.journeys else Travel


def _placeless(context: ProofContext, moves: list[Action]) -> set[str]:
    """The leads that a solver may have followed during a journey."""
    leads = (move for move in moves if isinstance(move, Lead) and move.cost)
    return {lead.name for lead in leads if context.steering.place_of(lead.legal) is None}


def _among(context: ProofContext, goal: Goal, kept: Collection[Action], settings: str) -> Play | None:
    """A play of just these leads. Raises `OutOfTime` if they are too many to tell."""
    fewer = replace(goal, avoids=goal.avoids.union(set(context.machine.leads).difference(kept)), aim="any")
    part = context.slicer.slice(fewer)
    is_large = len(part.machine.leads) > MANY_LEADS

    def moves_by(travel: TravelModel) -> list[Action] | None:
        encoding, solution = _solved(
            context, fewer, part, travel, _LARGE_EFFORT if is_large else _EFFORT_AMONG_FEW, settings
        )
        if isinstance(solution, OutOfTime):
            raise solution
        return None if solution is None else encoding.moves(solution)

    if (moves := moves_by(_travel(part, set()))) is None:
        return None
    if (found := _played(context, goal, moves)) or not part.machine.journeys:
        return found
    if is_large:
        return _among(context, goal, moves, settings) if len(set(moves)) <= MANY_LEADS else None
    journeys = sum(move in context.machine.journeys for move in moves) + _SPARE_JOURNEYS
    moves = moves_by(partial(FewJourneys, most=journeys))
    return None if moves is None else _played(context, goal, moves)


def _solved(
    context: ProofContext, goal: Goal, part: Slice, travel: TravelModel, most_effort: float, settings: str
) -> tuple[PlayModel, Solution | OutOfTime | None]:
    """Clause learning cannot count, so on a small slice it takes ever longer turns with the linear relaxation."""
    is_small = len(part.machine.leads) * ((part.goal.by or 0) - context.first.after.now) <= _MOST_CELLS
    effort = min(FIRST_EFFORT, most_effort) if is_small else most_effort
    while True:
        for each, its_settings in ((travel, settings), (TimeIndexed, COUNTING))[: 1 + is_small]:
            encoding = PlayModel(context, goal, part, each, its_settings)
            if its_settings is _TALLYING:
                encoding.tally(goal)
            try:
                return encoding, encoding.model.solve(effort, takes_first=goal.aim == "any")
            except OutOfTime as unsettled:
                context.deadline.enforce()
                outcome = unsettled
        if (effort := 4 * effort) > most_effort:
            return encoding, outcome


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
