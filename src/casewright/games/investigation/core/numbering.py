"""The numbers that cards are printed with."""

from collections.abc import Mapping
from itertools import count

from casewright.games.investigation.core.plot import Plot
from casewright.source.names import fold, number_of


def printed_numbers(plot: Plot, locked: Mapping[str, int]) -> dict[str, int]:
    """An integer id is its own number. A named card keeps its locked number if that is free, or gets a free one."""
    numbers = {name: number for name in plot.cards if (number := number_of(name))}
    used = set(numbers.values())
    for name in plot.cards:
        if name not in numbers and (number := locked.get(fold(name))) and number not in used:
            numbers[name] = number
            used.add(number)
    free = (number for number in count(1) if number not in used)
    return {name: numbers.get(name) or next(free) for name in plot.cards}
