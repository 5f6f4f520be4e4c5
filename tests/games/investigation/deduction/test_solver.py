"""The SAT solver survives what it is given."""

import subprocess
import sys

_REPEATS = """
from itertools import product
from casewright.games.deadline import Deadline
from casewright.games.investigation.deduction.solver import Solver
for repeats in range(300):
    solver = Solver(Deadline())
    solver.clauses += [[2 * a, 3 * b, 4 * c] for a, b, c in product((1, -1), repeat=3)]
    assert not solver.fits([1] * repeats)
"""


def test_repeated_assumptions_do_not_corrupt_the_heap():
    assert subprocess.run([sys.executable, "-c", _REPEATS], capture_output=True).returncode == 0
