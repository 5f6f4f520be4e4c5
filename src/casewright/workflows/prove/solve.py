"""Solves one case."""

from casewright.games.deadline import Deadline
from casewright.games.replies import Reply, Solution
from casewright.workflows.loading.games import game
from casewright.workflows.loading.load import LoadResult


def solve_case(loaded: LoadResult, deadline: Deadline) -> Reply[Solution]:
    if loaded.case:
        return loaded.case.solve(deadline)
    solution_type = game(loaded.kind).reply_types()["solve"] if loaded.kind else Solution
    return Reply(solution_type(verdict="invalid"), "The case is invalid, so it cannot be solved.\n")
