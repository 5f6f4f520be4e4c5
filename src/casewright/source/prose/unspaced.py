"""Scripts that put no spaces between words, such as Chinese, Japanese and Thai."""

import re
import unicodedata
from collections.abc import Callable, Container
from itertools import pairwise

# Thai, Lao, Tibetan, Myanmar and Khmer.
_SOUTH_EAST_ASIAN = ((0x0E00, 0x109F), (0x1780, 0x17FF))
_SPACE = r"(?<=[^\x00-\u0dff])\*{0,3}( )|( )\*{0,3}(?=[^\x00-\u0dff])"


def is_unspaced(character: str) -> bool:
    """Whether it is a letter or a punctuation mark of such a script. Korean has spaces."""
    if character < "\u0e00":
        return False
    if any(first <= ord(character) <= last for first, last in _SOUTH_EAST_ASIAN):
        return True
    is_wide = unicodedata.east_asian_width(character) in ("W", "F", "H")
    return is_wide and not is_korean(character) and unicodedata.category(character)[0] != "S"


def is_korean(character: str) -> bool:
    return bool(character) and "HANGUL" in unicodedata.name(character, "")


def rejoined(text: str, folds: Callable[[], Container[int]]) -> str:
    """Takes out each space that only a wrapped line put into such a script. `folds` gives their positions."""
    needless = _needless_spaces(text)
    folded = folds() if needless else ()
    cuts = [-1, *(position for position in needless if position in folded), len(text)]
    return "".join(text[start + 1 : end] for start, end in pairwise(cuts))


def without_needless_spaces(text: str) -> str:
    """What a text has in common with the same text wrapped elsewhere."""
    return rejoined(text, lambda: range(len(text)))


def _needless_spaces(text: str) -> list[int]:
    if text.isascii():
        return []
    positions = (max(match.start(1), match.start(2)) for match in re.finditer(_SPACE, text))
    return [
        position
        for position in positions
        if _need_no_space(
            text[max(position - 4, 0) : position].rstrip("*")[-1:], text[position + 1 : position + 5].lstrip("*")[:1]
        )
    ]


def _need_no_space(before: str, after: str) -> bool:
    if not before.strip() or not after.strip() or is_korean(before) or is_korean(after):
        return False
    return _joins(before, after) or _joins(after, before)


def _joins(one: str, other: str) -> bool:
    """Wide punctuation brings its own room, and such scripts share some quotation marks and dashes with others."""
    if not is_unspaced(one):
        return False
    return _is_punctuation(one) or is_unspaced(other) or (_is_punctuation(other) and not other.isascii())


def _is_punctuation(character: str) -> bool:
    return unicodedata.category(character)[0] == "P"
