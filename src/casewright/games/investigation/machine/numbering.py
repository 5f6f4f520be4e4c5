"""The numbers that cards are printed with."""

import hashlib
from collections.abc import Mapping
from itertools import count, islice
from random import Random

from casewright.games.investigation.machine.model import Machine, taken
from casewright.games.investigation.machine.reach import finale_cards
from casewright.source.names import fold, number_of

_NEAR = 3
"""A player who takes a card handles its neighbours too, so what it leads to should lie further away than this."""
_ROUNDS = 12
_MOST_A_ROUND = 200
_TRIES = 24


def printed_numbers(machine: Machine, locked: Mapping[str, int]) -> dict[str, int]:
    """An integer id is its own number. A named card keeps its locked number if that is free, or gets a new one.

    A locked number is never given to another named card, even once its own card is gone: it may be in print.
    """
    names = [card.name for card in machine.cards]
    numbers = {card: number for card, name in enumerate(names) if (number := number_of(name))}
    used = set(numbers.values())
    for card, name in enumerate(names):
        if card not in numbers and (number := locked.get(fold(name))) and number not in used:
            numbers[card] = number
            used.add(number)
    used.update(locked.values())
    new = _shuffled(machine, [card for card in range(len(machine.cards)) if card not in numbers])
    numbers.update(zip(new, islice((number for number in count(1) if number not in used), len(new)), strict=True))
    fixed = {machine.start, *finale_cards(machine)}
    if len(movable := [card for card in new if card not in fixed]) > 1:
        _keep_apart(numbers, movable, _links(machine))
    return {name: numbers[card] for card, name in enumerate(names)}


def compacted(machine: Machine, numbers: Mapping[str, int]) -> dict[str, int]:
    """The named cards on the lowest numbers that integer ids leave, the finale last. No card moves that need not."""
    named = {name: number for name, number in numbers.items() if not number_of(name)}
    fixed = {number for name, number in numbers.items() if name not in named}
    slots = list(islice((number for number in count(1) if number not in fixed), len(named)))
    finale = [name for card in dict.fromkeys(machine.finale) if (name := machine.cards[card].name) in named]
    first, last = set(slots[: len(slots) - len(finale)]), slots[len(slots) - len(finale) :]
    kept = {name: number for name, number in named.items() if number in (last if name in finale else first)}
    moved = [name for name in finale if name not in kept]
    kept |= zip(moved, [number for number in last if number not in kept.values()], strict=True)
    return printed_numbers(machine, {fold(name): number for name, number in kept.items()})


def _shuffled(machine: Machine, cards: list[int]) -> list[int]:
    """The start first and the finale last. The names seed the rest, so neither their order nor any text matters."""
    places = {machine.start: -1, **{card: place for place, card in enumerate(machine.finale, 1)}}
    lots = {card: hashlib.sha256(fold(machine.cards[card].name).encode()).digest() for card in cards}
    return sorted(cards, key=lambda card: (places.get(card, 0), lots[card]))


def _links(machine: Machine) -> list[set[int]]:
    links: list[set[int]] = [set() for _ in machine.cards]
    draws = ((card, drawn) for card, each in enumerate(machine.cards) for drawn in taken(each.effects))
    for origin, target in (*draws, *((lead.origin, lead.target) for lead in machine.leads)):
        links[origin].add(target)
        links[target].add(origin)
    return links


def _keep_apart(numbers: dict[int, int], movable: list[int], links: list[set[int]]) -> None:
    """Swaps the numbers of crowded cards with others, as long as that makes nothing worse."""
    holders = {number: card for card, number in numbers.items()}
    # Of Random's methods, only `random` is promised to stay the same in every Python.
    chance = Random(0).random

    def crowding(card: int) -> int:
        near = (step for step in range(-_NEAR, _NEAR + 1) if step and holders.get(numbers[card] + step) in links[card])
        return sum(1 << 4 * (_NEAR - abs(step)) for step in near)

    def swap(one: int, other: int) -> None:
        numbers[one], numbers[other] = numbers[other], numbers[one]
        holders[numbers[one]], holders[numbers[other]] = one, other

    for _ in range(_ROUNDS):
        if not (crowded := list(islice(filter(crowding, movable), _MOST_A_ROUND))):
            return
        for card in crowded:
            for _ in range(_TRIES):
                if not (own := crowding(card)):
                    break
                other = movable[int(chance() * len(movable))]
                before = own + crowding(other)
                swap(card, other)
                if crowding(card) + crowding(other) > before:
                    swap(card, other)
