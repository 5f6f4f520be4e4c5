"""Which cards give players a clue."""

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Flag


def revealers(case: Compiled, clue: str) -> list[int]:
    """Those of the finale are no evidence, and are left out."""
    cards = {part.index for part in case.machine.clues[clue].parts if isinstance(part, Flag)}
    return sorted(cards.difference(case.finale))
