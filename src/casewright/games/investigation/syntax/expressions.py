"""Conditions and statements as they are written, once parsed. Names are not resolved yet.

The connectives take parts of any type, so they also join resolved statements and the tests that players make.
"""

from collections.abc import Iterator
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from casewright.findings.wording import Help
from casewright.source.model.values import Refused

Part = TypeVar("Part", covariant=True)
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


class Negation(NamedTuple, Generic[Part]):
    part: Part


class Series(NamedTuple, Generic[Part]):
    joint: Literal["and", "or"]
    parts: tuple[Part, ...]


class Implication(NamedTuple, Generic[Part]):
    premise: Part
    conclusion: Part


class Tally(NamedTuple, Generic[Part]):
    limit: Literal["at least", "at most", "exactly"]
    number: int
    parts: tuple[Part, ...]


Expression: TypeAlias = (
    Word | Comparison | Negation["Expression"] | Series["Expression"] | Implication["Expression"] | Tally["Expression"]
)
CONNECTIVES = (Negation, Series, Implication, Tally)


class Unparsable(Refused):
    """A slip in an expression. `within` marks it in the expression's text."""

    def __init__(self, message: str, help: Help, start: int, width: int = 1) -> None:
        super().__init__(message, help, start=start, width=width)


def parts_of(whole: Negation[Part] | Series[Part] | Implication[Part] | Tally[Part]) -> tuple[Part, ...]:
    return whole.parts if isinstance(whole, Series | Tally) else whole


def leaves(whole: object) -> Iterator[Any]:
    """All that is no connective, from left to right."""
    if isinstance(whole, CONNECTIVES):
        for part in parts_of(whole):
            yield from leaves(part)
    else:
        yield whole


def bounds(whole: Series[object] | Tally[object]) -> tuple[int, int]:
    """How few and how many of the parts may hold."""
    every = len(whole.parts)
    if isinstance(whole, Series):
        return every if whole.joint == "and" else 1, every
    return 0 if whole.limit == "at most" else whole.number, every if whole.limit == "at least" else whole.number
