"""What the browser needs to tell whether some clues settle a question: the prover's own clauses, and `settles.js`."""

from pathlib import Path
from typing import TypedDict

from casewright.games.investigation.deduction.encoding import Encoding
from casewright.games.investigation.deduction.settling import Deduction, encode

SCRIPT = Path(__file__).with_name("settles.js")
"""Defines `settler(data)`, which gives the function `(question, known clues) => true or false`."""


class SettlingData(TypedDict):
    variables: int
    clauses: list[int]
    """Each ends in 0."""
    clues: dict[str, int]
    rivals: dict[str, int]


def settling_data(deduction: Deduction) -> SettlingData:
    encoding = Encoding(deduction.deadline)
    switches = encode(deduction.mystery, encoding)
    clauses = [literal for clause in encoding.clauses for literal in (*dict.fromkeys(clause), 0)]
    return {"variables": encoding.variables, "clauses": clauses, "clues": switches.clues, "rivals": switches.rivals}
