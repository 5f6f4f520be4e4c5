"""Says what a condition lacks."""

from casewright.findings.wording import listed
from casewright.games.bits import as_bits
from casewright.games.investigation.analyses.routes import cards_in, missing_part
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import AtLeast, Condition, Settles, atoms
from casewright.games.investigation.prover.survey import Survey


def within_reach(case: Compiled, survey: Survey) -> int:
    """As a bit set, every card that is not proved unreachable in play."""
    lost = (card for card, is_readable in survey.readable.items() if not is_readable)
    return (1 << len(case.machine.cards)) - 1 & ~as_bits((*lost, *case.finale))


def out_of_reach(case: Compiled, condition: Condition, cards: int) -> str:
    missing = missing_part(condition, cards)
    words, needed = case.condition_words(missing), cards_in(missing)
    if any(isinstance(test, Settles) for test, _ in atoms(missing)):
        return f"{words}, which the cards within reach do not give"
    if not needed:
        return f"{words}, which no card reveals"
    if set(needed) <= set(case.finale):
        return f"{words}, which only the finale gives, and the finale is not evidence"
    if isinstance(missing, AtLeast) and (missing.subject or "").startswith("clue:"):
        places = listed([case.card_name(card) for card in needed], most=5)
        return f"{words}, which is only on {'card' if len(needed) == 1 else 'cards'} {places}, out of reach"
    return f"{words}, which no play can get"
