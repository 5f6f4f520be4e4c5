"""The conditions under which each card of the finale is read."""

from collections import defaultdict, deque
from collections.abc import Iterator

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.conditions import Condition, all_of
from casewright.games.investigation.machine.model import Machine, Take, simple_effects


def ways_to_end(machine: Machine, deadline: Deadline) -> Iterator[tuple[int, Condition]]:
    """A card of the finale is read just if one of the conditions that come with it holds where play ends."""
    seen: dict[int, list[frozenset[Condition]]] = defaultdict(list)
    todo: deque[tuple[int, tuple[Condition, ...]]] = deque((card, ()) for card in machine.finale)
    while todo:
        card, tests = todo.popleft()
        if any(fewer <= set(tests) for fewer in seen[card]):
            continue
        if len(seen[card]) > 1:
            deadline.enforce()
        seen[card].append(frozenset(tests))
        yield card, all_of(tests)
        for effect, more in simple_effects(machine.cards[card].effects):
            if isinstance(effect, Take):
                todo.append((effect.card, (*tests, *more)))
