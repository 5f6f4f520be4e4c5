"""Draws counts, such as those of playtests, over a network."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from casewright.render.diagrams.looks import Line, Look
from casewright.render.diagrams.network import Edge, Network, Node

_THINNEST, _THICKEST = 1.2, 6.0
_Part = TypeVar("_Part", Node, Edge)


@dataclass(frozen=True)
class Count:
    share: float
    """From 0 to 1. It sets the weight of the line."""
    text: str
    """Such as "read in 3 of 10"."""
    is_notable: bool = False
    """Whether the reader should look here, as at a lead that all saw and none took."""


@dataclass(frozen=True)
class CountMeanings:
    """What the legend calls each kind of count."""

    some: str = "used: the thicker, the more often"
    none: str = "never used"
    notable: str = "worth a look"


def with_counts(network: Network, counts: Mapping[str, Count], meanings: CountMeanings | None = None) -> Network:
    """`counts` are by the ids of nodes and edges. What has none stays as it is."""
    words = meanings or CountMeanings()

    def look(plain: Look, count: Count) -> Look:
        weight = round(_THINNEST + (_THICKEST - _THINNEST) * count.share, 1)
        if count.is_notable:
            return Look(words.notable, "amber", "dashed", plain.shape, plain.head)
        if count.share:
            return Look(words.some, "green", "solid", plain.shape, plain.head, weight)
        return Look(words.none, "faint", "dotted", plain.shape, plain.head)

    def line(count: Count) -> Line:
        if count.is_notable:
            return Line(count.text, "amber")
        return Line(count.text, "green" if count.share else "plain")

    def marked(plain: _Part) -> _Part:
        count = counts.get(plain.id)
        return replace(plain, look=look(plain.look, count), lines=(*plain.lines, line(count))) if count else plain

    return replace(network, nodes=tuple(map(marked, network.nodes)), edges=tuple(map(marked, network.edges)))
