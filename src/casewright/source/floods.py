"""Refuses a map of far more keys than there are fields while it is read, since the rest would take seconds."""

from casewright.findings.source_rules import INVALID_FIELD
from casewright.source.limits import Unreadable
from casewright.source.tree import Items, Node, Table

MOST_FIELDS = 100_000


def refuse_flood_of_fields(root: Table) -> None:
    """Looks at the maps that are still being read, which lie along the last values."""
    node: Node = root
    depth = 0
    while True:
        if isinstance(node, Items) and node.items:
            node = node.items[-1]
        elif isinstance(node, Table) and node.entries:
            # Right below the root stand things by name, such as questions, of which there may be any number.
            if depth != 1:
                _refuse_if_flooded(node)
            last = next(reversed(node.entries))
            if _is_the_writers_own(last):
                return
            node = node.entries[last][1]
        else:
            return
        depth += 1


def _refuse_if_flooded(table: Table) -> None:
    if len(table.entries) <= MOST_FIELDS:
        return
    if sum(1 for key in table.entries if not key.startswith("x-")) > MOST_FIELDS:
        message = f"There are over {MOST_FIELDS:,} keys here, where only a few fields have a meaning."
        help = "Check the indentation. Data of your own goes under `notes`, or a key that starts with `x-`."
        raise Unreadable(INVALID_FIELD.at(table.location, "case", message, help))


def _is_the_writers_own(key: str) -> bool:
    return key == "notes" or key.startswith("x-")
