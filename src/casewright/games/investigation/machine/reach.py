"""What a machine may do, read off its effects and guards without playing it."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from casewright.games.investigation.machine.conditions import Compare, During, Flag, Settles, atoms
from casewright.games.investigation.machine.model import Machine, Raise, Simple, simple_effects, taken


def depth_first(cards: Sequence[int], onward: Callable[[int], Iterable[int]]) -> tuple[int, ...]:
    """These cards and all that they lead on to, in the order in which they would be read."""
    found: dict[int, None] = {}
    waiting = list(reversed(cards))
    while waiting:
        card = waiting.pop()
        if card not in found:
            found[card] = None
            waiting += reversed(list(onward(card)))
    return tuple(found)


def brought_by(machine: Machine, cards: Sequence[int]) -> tuple[int, ...]:
    """These cards and all that they may draw."""
    return depth_first(cards, lambda card: taken(machine.cards[card].effects))


def finale_cards(machine: Machine) -> tuple[int, ...]:
    """Every card of every ending."""
    return brought_by(machine, machine.endings)


def can_end_by_waiting(machine: Machine) -> bool:
    """Whether play may be ended by the passing of time: by an event, or by a card that was laid."""
    laid = (index for index, card in enumerate(machine.cards) if card.laid is not None)
    return machine.ended is not None and can_end(machine, [*machine.events.values(), *laid])


def can_end(machine: Machine, cards: Sequence[int]) -> bool:
    """Whether reading these cards may end play."""
    ended = machine.ended
    return ended is not None and any(Raise(ended) in machine.cards[card].effects for card in brought_by(machine, cards))


def every_effect(machine: Machine) -> Iterator[Simple]:
    for effects in (*(card.effects for card in machine.cards), *(action.effects for action in machine.actions)):
        yield from (effect for effect, _ in simple_effects(effects))


def every_test(machine: Machine) -> Iterator[tuple[Flag | Compare | During | Settles, bool]]:
    """Each test that play depends on, with whether players want it to hold. That of a draw may go either way."""
    for condition in (*(action.legal for action in machine.actions), *(each.needs for each in machine.questions)):
        yield from atoms(condition)
    for card in machine.cards:
        for _, conditions in simple_effects(card.effects):
            for condition in conditions:
                yield from atoms(condition, True)
                yield from atoms(condition, False)
