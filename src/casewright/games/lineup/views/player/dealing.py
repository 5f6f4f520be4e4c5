"""The deal that a seed stands for. Saved games and `rules.js` depend on it, so it can never change."""

from casewright.games.bits import as_bits
from casewright.games.lineup.machine.pack import Pack

_WORD = 2**32
_MULTIPLIER = 0x45D9F3B


def deal(pack: Pack, seed: int) -> int:
    """The suspects whose places scramble lowest."""
    shuffled = sorted(range(len(pack.suspects)), key=lambda place: _scrambled(_scrambled(seed) + place))
    return as_bits(shuffled[: pack.model.deal])


def _scrambled(number: int) -> int:
    """One to one on 32-bit numbers, so no two places tie."""
    number %= _WORD
    for _ in range(2):
        number = (number ^ number >> 16) * _MULTIPLIER % _WORD
    return number ^ number >> 16
