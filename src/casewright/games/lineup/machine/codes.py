"""Alphabets, and the codes in which a puzzle's marks are written."""

import re
import unicodedata
from dataclasses import dataclass

from casewright.games.lineup.syntax.puzzles import Code

UNREADABLE = "?"
"""Stands for a group of dots and dashes that is no letter."""

_DOTS_AND_DASHES = str.maketrans({"·": ".", "–": "-", "—": "-", "…": "..."})
_DIGITS = "0 ----- 1 .---- 2 ..--- 3 ...-- 4 ....- 5 ..... 6 -.... 7 --... 8 ---.. 9 ----."
_PUNCTUATION = ".-.-.- --..-- ---... ..--.. .----. -....- -..-. -.--. -.--.- .-..-. -...- .-.-. .--.-."
_LATIN = """
    A .-  B -...  C -.-.  D -..  E .  F ..-.  G --.  H ....  I ..  J .---  K -.-  L .-..  M --
    N -.  O ---  P .--.  Q --.-  R .-.  S ...  T -  U ..-  V ...-  W .--  X -..-  Y -.--  Z --..
"""
_RUSSIAN = """
    А .-  Б -...  В .--  Г --.  Д -..  Е .  Ё .  Ж ...-  З --..  И ..  Й .---  К -.-  Л .-..  М --  Н -.  О ---  П .--.
    Р .-.  С ...  Т -  У ..-  Ф ..-.  Х ....  Ц -.-.  Ч ---.  Ш ----  Щ --.-  Ъ --.--  Ы -.--  Ь -..-  Э ..-..
    Ю ..--  Я .-.-
"""


@dataclass(frozen=True)
class Alphabet:
    letters: str
    morse: dict[str, str]
    """By capital letter or digit, its dots and dashes."""


def _alphabet(table: str) -> Alphabet:
    words = f"{table} {_DIGITS}".split()
    morse = dict(zip(words[::2], words[1::2], strict=True))
    return Alphabet("".join(filter(str.isalpha, morse)), morse)


_ALPHABETS = {"en": _alphabet(_LATIN), "ru": _alphabet(_RUSSIAN)}


def alphabet_of(language: str) -> Alphabet:
    return _ALPHABETS.get(language.partition("-")[0], _ALPHABETS["en"])


def letters(text: str) -> str:
    """What counts when answers are compared: letters and digits, as capitals."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text.casefold().upper())))


def signs(mark: str, code: Code) -> list[str]:
    """The mark as players read it: a sign for each letter."""
    if code == "morse":
        return re.findall(r"[^\s/]+", mark.translate(_DOTS_AND_DASHES))
    return [_capital(sign) for sign in mark if not sign.isspace()]


def meanings(code: Code, alphabet: Alphabet) -> dict[str, str]:
    """By sign, the letter that it means. Except in Morse, any other sign means itself."""
    if isinstance(code, str):
        # Reversed, so that a lone dot is Е rather than Ё.
        morse = {sign: letter for letter, sign in reversed(alphabet.morse.items())}
        return dict.fromkeys(_PUNCTUATION.split(), "") | morse if code == "morse" else {}
    if code.shift is None:
        return {_capital(sign): _capital(letter) for sign, letter in (code.key or {}).items()}
    places = code.shift % len(alphabet.letters)
    return dict(zip(alphabet.letters, alphabet.letters[places:] + alphabet.letters[:places], strict=True))


def decode(mark: str, code: Code, table: dict[str, str]) -> str:
    if code == "morse":
        return "".join(table.get(sign, UNREADABLE) for sign in signs(mark, code))
    return letters("".join(table.get(sign, sign) for sign in signs(mark, code)))


def spelling(answer: str, code: Code, alphabet: Alphabet) -> str:
    """What marks must decode to. Russian Morse sends Ё as Е."""
    wanted = letters(answer)
    return wanted.replace("Ё", "Е") if code == "morse" and "Ё" in alphabet.morse else wanted


def sign_for(letter: str, code: Code, table: dict[str, str]) -> str | None:
    """A sign that means this letter of a `spelling`, or None if the code has none."""
    itself = None if code == "morse" or letter in table else letter
    return next((sign for sign, meant in table.items() if meant == letter), itself)


def _capital(sign: str) -> str:
    return sign.upper() if len(sign.upper()) == 1 else sign
