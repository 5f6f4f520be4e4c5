"""Stops a case that names far more missing cards than it could ever have, before its million names are typed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from casewright.findings.finding import Finding
from casewright.findings.source_rules import DANGLING_REFERENCE
from casewright.findings.wording import quoted
from casewright.source.limits import MOST_FAULTS
from casewright.source.names import canonical, fold
from casewright.source.tree import Scalar, Table, as_items

MOST_MISSING_CARDS = 100_000


def flood_of_missing_cards(root: Table) -> list[Finding]:
    """The first of them, if `draw` and `discards` name too many. The case is then invalid."""
    missing = list(islice(_missing_cards(root), MOST_MISSING_CARDS + 1))
    if len(missing) <= MOST_MISSING_CARDS:
        return []
    help = "Add that card, or correct the name."
    findings = [
        DANGLING_REFERENCE.at(name.location, f"card:{card}", f"There is no card {quoted(name.text or '')}.", help)
        for card, name in missing[:MOST_FAULTS]
    ]
    message = f"More than {MOST_MISSING_CARDS:,} names point at nothing, which is too many to go on."
    too_many = DANGLING_REFERENCE.at(root.location, "case", message, "Mend those listed, and check again.")
    return [replace(too_many, invalidates=True), *findings]


def _missing_cards(root: Table) -> Iterator[tuple[str, Scalar]]:
    cards = root.get("cards")
    if not isinstance(cards, Table):
        return
    for key, card in cards.entries.values():
        holder = canonical(key.text or "")
        for field in filter(None, map(card.get, ("draw", "discards")) if isinstance(card, Table) else ()):
            for name in as_items(field):
                if isinstance(name, Scalar) and name.text and fold(name.text) not in cards.entries:
                    yield holder, name
