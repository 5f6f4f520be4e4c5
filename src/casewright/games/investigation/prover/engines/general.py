"""CP-SAT on a goal's slice. Given the time, it settles every goal."""

from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, Unsettled
from casewright.games.investigation.prover.situation import Situation


def by_solver(situation: Situation, goal: Goal) -> Answer:
    from casewright.games.investigation.prover.encoding.plays import encodings

    for encoding in encodings(situation, goal):
        solution = encoding.model.solve()
        if solution is None:
            return IMPOSSIBLE
        moves = encoding.moves(solution)
        if found := situation.replayed(goal, moves):
            # A model that allows too much may promise more than its play does.
            is_as_fast = goal.aim == "fastest" and found.finish <= solution.value(encoding.finish)
            return Answer(situation.tidied(goal, found), solution.is_best and (encoding.travel.is_exact or is_as_fast))
        if found := situation.steered(goal, (move for move in moves if isinstance(move, Lead))):
            return Answer(situation.tidied(goal, found))
    # A solver's play that fails its replay is no proof of anything.
    raise Unsettled
