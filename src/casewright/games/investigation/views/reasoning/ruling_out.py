"""Which clue rules out what, for the grid in the report."""

from collections.abc import Sequence

from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.deduction.terms import Term


def ruled_out(deduction: Deduction, terms: Sequence[Term]) -> dict[str, dict[Term, tuple[str, ...]]]:
    """By clue and term, the options that the clue alone rules out, beyond what is known from the start."""
    at_first = deduction.possible(terms, ())
    table = {}
    for clue in deduction.clues:
        left = deduction.possible(terms, [clue])
        table[clue] = {term: tuple(each for each in at_first[term] if each not in left[term]) for term in terms}
    return table
