"""Tells which of several written things a player has typed. The page's `marking.js` does the same."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
# Only the signs that writers of a script leave out. Others make another letter, as in й, が and कि.
_OPTIONAL_SIGNS = re.compile(
    "(?<=[a-z\u03b1-\u03c9])[\u0300-\u036f]+|(?<=\u0435)\u0308|[\u05b0-\u05bc\u05c1\u05c2\u0640\u064b-\u0652]"
)


def caseless(text: str) -> str:
    """With the digits of every script as 0 to 9."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(r"\d", lambda digit: str(int(digit[0])), unicodedata.normalize("NFC", folded))


def unaccented(text: str) -> str:
    """Takes caseless text."""
    return _OPTIONAL_SIGNS.sub("", unicodedata.normalize("NFD", text).translate(_PLAIN_LETTERS))


def closest(typed: str, things: Sequence[Iterable[str]], key: Callable[[str], str]) -> list[int]:
    """The positions of the things, each a list of spellings, that fit best. More than one means that it is ambiguous.

    The very same text fits best, then the same `key`, then the same key without accents.
    """
    levels: tuple[Callable[[str], str], ...] = (str.strip, key, lambda text: unaccented(caseless(key(text))))
    for level in levels:
        wanted = level(typed)
        if wanted and (found := [at for at, spellings in enumerate(things) if wanted in map(level, spellings)]):
            return found
    return []
