"""Sets of small numbers, held as the bits of an integer."""

from collections.abc import Iterable, Iterator


def as_bits(indexes: Iterable[int]) -> int:
    return sum(1 << index for index in set(indexes))


def members(bits: int) -> list[int]:
    found = []
    while bits:
        lowest = bits & -bits
        found.append(lowest.bit_length() - 1)
        bits ^= lowest
    return found


def ranges(bits: int) -> Iterator[tuple[int, int]]:
    """The first and the last member of each run of neighbours."""
    while bits:
        first = (bits & -bits).bit_length() - 1
        carried = bits + (1 << first)
        yield first, (carried & -carried).bit_length() - 2
        bits &= carried
