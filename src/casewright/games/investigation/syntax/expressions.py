"""Conditions and statements as they are written, once parsed. Names are not resolved yet."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from casewright.findings.wording import Help
from casewright.source.model.values import Refused

Sign: TypeAlias = Literal["=", "!=", "<", "<=", ">", ">="]
MIRRORED: dict[Sign, Sign] = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
"""The sign that says the same once the two sides are swapped."""
OPPOSITE_SIGNS: dict[str, Sign] = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


class Word(NamedTuple):
    """A name, a term such as `room.cook`, a number, or a time such as `day 2 9:00`."""

    text: str
    start: int = 0
    """Where it begins in the expression's text, from 0."""


class Comparison(NamedTuple):
    left: Word
    sign: Sign
    right: Word
    shift: int = 0
    """The `+ 1` or `- 1` after the right side."""


class Negation(NamedTuple):
    part: "Expression"


class Series(NamedTuple):
    joint: Literal["and", "or"]
    parts: tuple["Expression", ...]


class Implication(NamedTuple):
    premise: "Expression"
    conclusion: "Expression"


class Tally(NamedTuple):
    limit: Literal["at least", "at most", "exactly"]
    number: int
    parts: tuple["Expression", ...]


Expression: TypeAlias = Word | Comparison | Negation | Series | Implication | Tally


class Unparsable(Refused):
    """A slip in an expression. `within` marks it in the expression's text."""

    def __init__(self, message: str, help: Help, start: int, width: int = 1) -> None:
        super().__init__(message, help, start=start, width=width)


def leaves(expression: Expression) -> Iterator[Word | Comparison]:
    """The lone words and the comparisons, from left to right."""
    match expression:
        case Negation(part):
            yield from leaves(part)
        case Implication(premise, conclusion):
            yield from leaves(premise)
            yield from leaves(conclusion)
        case Series(parts=parts) | Tally(parts=parts):
            for part in parts:
                yield from leaves(part)
        case _:
            yield expression
