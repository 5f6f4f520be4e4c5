"""Sets of small numbers, held as the bits of an integer."""

from collections.abc import Iterable


def as_bits(indexes: Iterable[int]) -> int:
    return sum(1 << index for index in set(indexes))


def members(bits: int) -> list[int]:
    found = []
    while bits:
        lowest = bits & -bits
        found.append(lowest.bit_length() - 1)
        bits ^= lowest
    return found
