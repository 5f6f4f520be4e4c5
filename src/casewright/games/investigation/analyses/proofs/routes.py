"""Puts plays and dead ends into the story's own terms."""

from casewright.findings.wording import counted
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Condition,
    Exactly,
    Flag,
    Settles,
    State,
    all_of,
    atoms,
)
from casewright.games.investigation.machine.model import Lead, Machine, Take, simple_effects
from casewright.games.investigation.machine.play import Play

_LONGEST_ROUTE = 12


def grounds(machine: Machine, condition: Condition, state: State) -> list[int]:
    """Cards that have been read, on which a condition that holds in a state rests."""
    if isinstance(condition, Flag):
        return [condition.index] if condition.index < len(machine.cards) else []
    if isinstance(condition, AtLeast | Exactly):
        met = [grounds(machine, part, state) for part in condition.parts if part.holds(state)]
        return [card for cards in sorted(met, key=len)[: condition.count] for card in cards]
    if isinstance(condition, Settles):
        clues = minimal_clues(condition, condition.known(state))
        return [card for clue in clues for card in grounds(machine, machine.clues[clue], state)]
    return []


def minimal_clues(test: Settles, known: frozenset[str]) -> tuple[str, ...]:
    """The known clues, less those that the answer can do without. The last are the first to be dropped."""
    for clue, _ in reversed(test.clues):
        if clue in known and test.are_enough(known - {clue}):
            known -= {clue}
    return tuple(clue for clue, _ in test.clues if clue in known)


def sources(machine: Machine, found: Play) -> dict[int, list[int]]:
    """For each card that a play reads, those by which it came. The start and the events have none."""
    came_by: dict[int, list[int]] = {}
    for before, turn in zip((found.turns[0], *found.turns), found.turns, strict=False):
        if isinstance(turn.move, Lead):
            came_by[turn.move.target] = grounds(machine, turn.move.open, before.after)
        for card in turn.read:
            came_by.setdefault(card, [])
            for effect, tests in simple_effects(machine.cards[card].effects):
                if not isinstance(effect, Take) or effect.card in came_by:
                    continue
                if effect.card in turn.read or any(effect.card == laid for _, laid in turn.after.laid):
                    came_by[effect.card] = [card, *grounds(machine, all_of(tests), turn.after)]
    return came_by


def behind(machine: Machine, found: Play, condition: Condition) -> list[int]:
    """The cards by which a play came to meet a condition at its end, in the order read."""
    came_by, passed = sources(machine, found), set[int]()
    todo = grounds(machine, condition, found.end)
    while todo:
        if (card := todo.pop()) not in passed:
            passed.add(card)
            todo += came_by.get(card, ())
    return [card for card in found.read if card in passed]


def route_words(case: Compiled, found: Play, condition: Condition) -> str:
    """As in "3 → 7 → 12"."""
    machine, came_by = case.machine, sources(case.machine, found)
    events = {card: space for space, card in reversed(list(machine.events.items()))}
    stops = [
        f"{case.card_label(card)} (the {machine.clock.time(events[card])} event)"
        if card in events and not came_by[card] and card != machine.start
        else case.card_label(card)
        for card in behind(machine, found, condition)
    ]
    return " → ".join(_shortened(stops))


def moves_words(case: Compiled, found: Play) -> str:
    """A play as a sentence, as in "follow “Ask the cook” (3.1), then wait until 9:00"."""
    steps: list[str] = []
    for turn, following in zip(found.turns[1:], [*found.moves[1:], None], strict=False):
        if isinstance(turn.move, Lead):
            steps.append(f"follow {case.move_words(turn.move)}")
        elif turn.move and turn.move is not case.machine.wait:
            steps.append(turn.move.name.replace(":", " to ", 1))
        elif following is not turn.move:
            steps.append(f"wait until {case.machine.clock.time(turn.after.now)}")
    return ", then ".join(_shortened(steps)) or "read the opening cards"


def could_hold(condition: Condition, cards: int) -> bool:
    """Whether these cards are all that a condition might need."""
    if isinstance(condition, AtLeast | Exactly):
        return sum(could_hold(part, cards) for part in condition.parts) >= condition.count
    return condition.holds(State(0, cards)) if isinstance(condition, Flag | Settles) else True


def missing_part(condition: Condition, cards: int) -> Condition:
    """The part of a condition that these cards cannot meet."""
    if not isinstance(condition, AtLeast) or not condition.is_all or condition.subject:
        return condition
    return all_of(missing_part(part, cards) for part in condition.parts if not could_hold(part, cards))


def cards_in(condition: Condition) -> list[int]:
    """The cards whose reading helps a condition to hold."""
    return list(dict.fromkeys(test.index for test, helps in atoms(condition) if helps and isinstance(test, Flag)))


def minutes_words(case: Compiled, spaces: int) -> str:
    return counted(spaces * case.machine.clock.step, "minute")


def _shortened(steps: list[str]) -> list[str]:
    half = _LONGEST_ROUTE // 2
    return steps if len(steps) <= _LONGEST_ROUTE else [*steps[:half], "…", *steps[-half:]]


def revealers(case: Compiled, clue: str) -> list[int]:
    """Those of the finale are no evidence, and are left out."""
    return sorted(set(case.revealers(clue)).difference(case.finale))
