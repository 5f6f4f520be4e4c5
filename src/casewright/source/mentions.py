"""Marks the fields that hold names, so that `rename` finds them by the model's types alone."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Mention(NamedTuple):
    """A name inside a value's text."""

    start: int
    width: int
    sorts: tuple[str, ...]
    """What it may be the name of, such as a card or a clue. No name is of two of them."""


@dataclass(frozen=True)
class Mentions:
    """Annotates a value or a key. `find` gives the names in its text, which has no white space around it."""

    find: Callable[[str], Iterable[Mention]]


def names_a(*sorts: str) -> Mentions:
    """For a value that is one name."""
    return Mentions(lambda text: [Mention(0, len(text), sorts)])
