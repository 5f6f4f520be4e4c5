"""Cuts an expression into words, signs and punctuation."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from casewright.findings.wording import quoted
from casewright.games.investigation.syntax.expressions import Sign, Unparsable
from casewright.source.names import ascii_digits, is_name

Kind: TypeAlias = Literal["word", "sign", "+", "(", ")", ",", "stray", "end"]

SIGNS: dict[str, Sign] = {
    "=": "=",
    "!=": "!=",
    "≠": "!=",
    "<": "<",
    "<=": "<=",
    "≤": "<=",
    ">": ">",
    ">=": ">=",
    "≥": ">=",
}
_MEANT_SIGNS = {"==": "=", "<>": "!=", "=!": "!=", "/=": "!=", "=<": "<=", "=>": ">="}
_PUNCTUATION: dict[str, Kind] = {"+": "+", "(": "(", ")": ")", ",": ","}

# Wider than the times that exist, so that `9:75` is one word and is refused as a time.
_TIME = re.compile(
    r"""(?:day\s{0,9}[0-9]{1,9},?\s{1,9})?
    (?: [0-9]{1,2} (?:[.h:][0-9]{1,2}(?::[0-9]{2})?)? \s{0,9} (?:[ap]\.?\s?m\.?|uhr)
      | [0-9]{1,2} [.h:][0-9]{1,2}(?::[0-9]{2})? )
    (?![\w.:-])""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGN = re.compile("|".join(sorted([*SIGNS, *_MEANT_SIGNS], key=len, reverse=True)))


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    text: str
    start: int

    @property
    def keyword(self) -> str:
        return self.text.lower() if self.kind == "word" else ""

    @property
    def is_number(self) -> bool:
        return self.kind == "word" and self.text.isascii() and self.text.isdigit()


def tokens_of(text: str) -> list[Token]:
    """The last one is always the end."""
    tokens = []
    position, in_ascii = 0, ascii_digits(text)
    while position < len(text):
        if text[position].isspace():
            position += 1
        else:
            time = _TIME.match(in_ascii, position)
            token = Token("word", time[0], position) if time else _token_at(text, position)
            tokens.append(token)
            position += len(token.text)
    return [*tokens, Token("end", "", len(text.rstrip()))]


def _token_at(text: str, start: int) -> Token:
    if sign := _SIGN.match(text, start):
        if meant := _MEANT_SIGNS.get(sign[0]):
            raise Unparsable(f"{quoted(sign[0])} is not a sign.", f"Write `{meant}`.", start, len(sign[0]))
        return Token("sign", sign[0], start)
    end = start
    while end < len(text) and (is_name(text[end]) or _joins_names(text, start, end)):
        end += 1
    if end > start:
        word = text[start:end]
        return Token("word", ascii_digits(word) if word.isdecimal() else word, start)
    return Token(_PUNCTUATION.get(text[start], "stray"), text[start], start)


def _joins_names(text: str, start: int, position: int) -> bool:
    """Whether this is the dot of a term such as `room.cook`, and not a full stop."""
    return text[position] == "." and position > start and is_name(text[position + 1 : position + 2])
