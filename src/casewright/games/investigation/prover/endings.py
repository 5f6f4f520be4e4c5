"""Says when a card of the finale is read, by one condition that grows with the finale and not with its paths."""

from collections import defaultdict

from casewright.games.bits import as_bits
from casewright.games.investigation.machine.conditions import ALWAYS, Condition, Reaches, all_of, conjuncts
from casewright.games.investigation.machine.model import Machine, Take, simple_effects
from casewright.games.investigation.machine.reach import finale_cards


def ending_with(machine: Machine, card: int) -> Condition:
    """Holds where play ends just if some answers read the card. The tests that all paths share guide the search."""
    if card in machine.endings:
        return ALWAYS
    reaches = Reaches(card, _draws_towards(machine, card))
    indexes: dict[Condition, int] = {}
    shared: dict[int | None, int] = defaultdict(lambda: -1, {None: 0})
    for drawer, drawn, test in reaches.draws * reaches.passes:
        own = as_bits(indexes.setdefault(part, len(indexes)) for part in conjuncts(test))
        shared[drawn] &= shared[drawer] | own
    tests = [test for test, index in indexes.items() if shared[card] >> index & 1]
    has_one_path = len(reaches.draws) == len(shared) - 1
    return all_of(tests if has_one_path else [*tests, reaches])


def _draws_towards(machine: Machine, card: int) -> tuple[tuple[int | None, int, Condition], ...]:
    """Those on a path to the card, in the postorder of a depth-first search back from it."""
    ways_in: dict[int, list[tuple[int | None, int, Condition]]] = defaultdict(list)
    for drawer in finale_cards(machine):
        for effect, tests in simple_effects(machine.cards[drawer].effects):
            if isinstance(effect, Take) and drawer != card:
                ways_in[effect.card].append((drawer, effect.card, all_of(tests)))
    ways_in |= {first: [(None, first, ALWAYS)] for first in machine.endings}
    draws, seen, path = [], {card}, [card]
    while path:
        before = next((each for each, _, _ in ways_in[path[-1]] if each is not None and each not in seen), None)
        if before is None:
            draws += ways_in[path.pop()]
        else:
            seen.add(before)
            path.append(before)
    return tuple(draws)
