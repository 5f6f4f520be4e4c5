"""Each place at which a file uses a key or a single value. Through aliases, one that is written once may have many."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from casewright.source.tree import Items, Node, Scalar, Table, Trail


class Slot(NamedTuple):
    """A value, or its key. The trail is `matched`, and steps into a list only where one is written."""

    trail: Trail
    is_key: bool = False


@dataclass(frozen=True)
class Use:
    slot: Slot
    node: Scalar
    holder: tuple[Node, int] | None
    """What `YamlFile.aliases` would know it by."""

    @property
    def text(self) -> str:
        return self.node.text or ""

    @property
    def is_aside(self) -> bool:
        """Whether it is in `notes` or under an `x-` key, where anchors are kept. The second step is a thing's name."""
        trail = self.slot.trail
        return any(step == "notes" or str(step).startswith("x-") for step in (*trail[:1], *trail[2:]))


def uses(node: Node, trail: Trail = (), holder: tuple[Node, int] | None = None) -> Iterator[Use]:
    if isinstance(node, Table):
        for name, (key, value) in node.entries.items():
            yield Use(Slot((*trail, name), is_key=True), key, None)
            yield from uses(value, (*trail, name), (key, 0))
    elif isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from uses(item, (*trail, index), (node, index))
    elif isinstance(node, Scalar):
        yield Use(Slot(trail), node, holder)
