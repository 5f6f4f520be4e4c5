"""Grids: one for players to tick, and one that shows the designer which clue rules out what."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.deduction.terms import Term
from casewright.games.investigation.views.reasoning.phrases import Phrases, capitalised


@dataclass(frozen=True)
class Grid:
    """One unknown, in plain text. It tells nothing of the truth."""

    id: str
    title: str
    columns: tuple[str, ...]
    """The options."""
    rows: tuple[str, ...]
    """The members, by the alphabet: their order in `truth` may follow their options. Without any, one blank row."""


def grids(phrases: Phrases) -> list[Grid]:
    def headings(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(capitalised(phrases.name(name)) for name in names)

    return [
        Grid(
            unknown.id,
            phrases.title(unknown),
            headings(unknown.options),
            tuple(sorted(headings(unknown.members))) or ("",),
        )
        for unknown in phrases.mystery.unknowns
    ]


def ruled_out(deduction: Deduction, terms: Sequence[Term]) -> dict[str, dict[Term, tuple[str, ...]]]:
    """By clue and term, the options that the clue alone rules out, beyond what is known from the start."""
    at_first = deduction.possible(terms, ())
    table = {}
    for clue in deduction.clues:
        left = deduction.possible(terms, [clue])
        table[clue] = {term: tuple(each for each in at_first[term] if each not in left[term]) for term in terms}
    return table
