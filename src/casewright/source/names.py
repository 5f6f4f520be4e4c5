"""Ids and names: how they are spelt, and when two are the same."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from casewright.findings.wording import quoted

_LONGEST_NUMBER = 18
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
# Only the signs that writers of a script leave out. Others make another letter, as in й, が and कि.
_OPTIONAL_SIGNS = (
    "(?<=[a-z\u03b1-\u03c9])[\u0300-\u036f]+|(?<=\u0435)\u0308|[\u05b0-\u05bc\u05c1\u05c2\u0640\u064b-\u0652]"
)


def canonical(name: str) -> str:
    """The name as it prints: composed, and a number in ASCII digits, without leading zeros."""
    name = name.strip()
    if not name.isascii():
        # One character may be a whole number, as ⑫ is.
        digits = unicodedata.normalize("NFKC", name) if len(name) == 1 else name
        if not digits.isdecimal():
            return unicodedata.normalize("NFC", name)
        name = ascii_digits(digits)
    return (name.lstrip("0") or "0") if name.isdigit() else name


def ascii_digits(text: str) -> str:
    """The text with 0 to 9 for the digits of any script, and `:` for the colon that goes with full-width ones."""
    return text if text.isascii() else re.sub(r"\d", lambda digit: str(int(digit[0])), text).replace("：", ":")


def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    if name.isascii() and name.isidentifier():
        return name.lower()
    name = canonical(name)
    return name.lower() if name.isascii() else unicodedata.normalize("NFC", name.casefold())


def number_of(name: str) -> int | None:
    """The printed number that a canonical id fixes, if it is a positive integer."""
    return int(name) if name.isascii() and name.isdigit() and name != "0" and len(name) <= _LONGEST_NUMBER else None


def is_name(text: str) -> bool:
    return text.isalnum() or (
        bool(text) and all(c.isalnum() or c in "-_" or unicodedata.category(c)[0] == "M" for c in text)
    )


def invisible_in(text: str) -> str | None:
    """Names the first character that cannot be seen, or told from a space."""
    for character in text[:200]:
        if character != " " and unicodedata.category(character) in ("Zs", "Cf"):
            return f"an invisible character, U+{ord(character):04X} {unicodedata.name(character, '').lower()}"
    return None


def as_name(text: str) -> str:
    """Such as `the-bar` for "the bar". Empty if it has no letter or digit."""
    return text if is_name(text) else re.sub(r"[^\w-]+", "-", text).strip("-")


def spelling_help(text: str) -> str:
    """How to mend what `is_name` refuses."""
    if invisible := invisible_in(text):
        return f"It holds {invisible}. Type the name again."
    parts = [part.strip() for part in re.split("[,;]", text) if part.strip()]
    if len(parts) > 1:
        return f"For several names write a list: [{', '.join(parts[:8])}]."
    if re.fullmatch(r"[^\W\d][\w-]*:[\w-]+", text):
        return f"If this is a name and its value, put a space after the colon: `{text.replace(':', ': ')}`."
    example = f", as in {quoted(mended)}" if (mended := as_name(text)) else ""
    return f"A name is made of letters, digits, `-` and `_`{example}."


def caseless(text: str) -> str:
    """With the digits of every script as 0 to 9."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return ascii_digits(unicodedata.normalize("NFC", folded))


def unaccented(text: str) -> str:
    """Takes caseless text."""
    return re.sub(_OPTIONAL_SIGNS, "", unicodedata.normalize("NFD", text).translate(_PLAIN_LETTERS))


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
