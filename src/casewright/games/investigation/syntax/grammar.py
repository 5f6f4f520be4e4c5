"""The one grammar of conditions and statements.

    expression := operand ("and" operand)* | operand ("or" operand)*
    operand    := "not" operand | "if" expression "then" expression | "(" expression ")"
                | ("at least" | "at most" | "exactly") NUMBER "of" "(" expression ("," expression)* ")"
                | side SIGN side | NAME
    side       := WORD (("+" | "-") NUMBER)?

A keyword beside a sign is a name, so that a token may be called `at` and an option `not`.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, get_args

from casewright.findings.wording import quoted
from casewright.games.investigation.syntax.expressions import (
    Comparison,
    Expression,
    Implication,
    Negation,
    Series,
    Sign,
    Tally,
    Unparsable,
    Word,
)
from casewright.source.names import ascii_digits, is_name, spelling_help

Kind: TypeAlias = Literal["word", "sign", "+", "(", ")", ",", "stray", "end"]

SIGNS: dict[str, Sign] = {**{sign: sign for sign in get_args(Sign)}, "≠": "!=", "≤": "<=", "≥": ">="}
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
_NAME = r"([\w.-]+)"
_TYPED_TIME = r"((?:day \d+ )?\d+[:.h]\d\d(?: ?[ap]m)?)"
_REWORDINGS = (
    (rf"(?:card|clue|has|have) {_NAME}", r"\1"),
    (rf"(?:no|without) {_NAME}", r"not \1"),
    (rf"(?:after|from) {_TYPED_TIME}", r"time >= \1"),
    (rf"before {_TYPED_TIME}", r"time < \1"),
    (rf"(?:at|in) (?!\d){_NAME}", r"place = \1"),
    (rf"(\d+) (?!\d){_NAME}", r"\2 >= \1"),
    (rf"{_NAME} is {_NAME}", r"\1 = \2"),
)
MOST_CHARACTERS = 100_000
MOST_DEPTH = 40
_MOST_DIGITS = 9
_KEYWORDS = {"and", "or", "not", "if", "then"}
_TALLY_HELP = "Write it like `at least 2 of (knife, rope, poison)`."
_FORMS_HELP = "Join the parts with `and`, `or`, `not` and brackets, as in `knife and not (alarm or dog)`."
_IN_QUOTES = "Inside `[ ]` or `{ }`, put it in quotes, or YAML cuts it at each comma."
_HELP_FOR_STRAYS = {
    "&": "Write `and`.",
    "|": "Write `or`.",
    "!": "Write `not`, or `!=` to compare.",
    ":": "Leave out the colon, as in `not alarm`, or compare with a sign, as in `stress >= 3`.",
    "is": "Write `=` for “is”, and `!=` for “is not”.",
}


class Token(NamedTuple):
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


def help_for_phrase(text: str) -> str:
    """For words that make neither a name nor an expression."""
    for pattern, meant in _REWORDINGS:
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            return f"Did you mean `{match.expand(meant)}`?"
    return spelling_help(text)


@lru_cache(maxsize=16_384)
def parse(text: str) -> Expression:
    """Raises `Unparsable`. A `Word` that stands by itself in the result is always a well-spelt name."""
    alone = text.strip()
    if is_name(alone):
        return Word(alone, text.index(alone))
    if len(text) > MOST_CHARACTERS:
        raise Unparsable(f"This has over {MOST_CHARACTERS:,} characters.", "Split it into a list.", MOST_CHARACTERS)
    tokens = tokens_of(text)
    if alone and not any(map(_shows_an_expression, tokens)):
        raise Unparsable(f"{quoted(alone)} is not a name.", help_for_phrase(alone), text.index(alone), len(alone))
    return _Parser(tokens).whole()


def _shows_an_expression(token: Token) -> bool:
    if token.kind == "stray":
        return token.text in ("&", "|")
    return token.kind in ("sign", "(", ")") or token.keyword in (*_KEYWORDS, "least", "most", "exactly")


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._position = 0

    def whole(self) -> Expression:
        expression = self._expression(0)
        if self._peek().kind == ",":
            raise self._unexpected("`and` or `or`", "Write `and` in place of the comma, or make it a list.")
        if self._peek().kind == ")":
            help = f"Remove it, or add its `(`. {_IN_QUOTES}"
            raise Unparsable("This bracket was never opened.", help, self._peek().start)
        if self._peek().kind != "end":
            raise self._unexpected("`and`, `or` or the end", _FORMS_HELP)
        return expression

    def _expression(self, depth: int) -> Expression:
        parts = [self._operand(depth)]
        joint: Literal["and", "or"] = "and" if self._peek().keyword == "and" else "or"
        while self._take(joint):
            parts.append(self._operand(depth))
        other = self._peek()
        if other.keyword in ("and", "or"):
            help = "Add brackets to say which is meant: `(a and b) or c`, or `a and (b or c)`."
            raise Unparsable("Mixing `and` with `or` takes brackets.", help, other.start, len(other.text))
        return Series(joint, tuple(parts)) if len(parts) > 1 else parts[0]

    def _operand(self, depth: int) -> Expression:
        first, second = self._peek(), self._peek(1)
        if depth > MOST_DEPTH:
            raise Unparsable(f"This is nested over {MOST_DEPTH} deep.", "Say it more simply.", first.start)
        if first.kind == "word" and second.kind == "sign":
            return self._comparison_or_name()
        if self._take("not"):
            return Negation(self._operand(depth + 1))
        if self._take("if"):
            premise = self._expression(depth + 1)
            self._expect("then", "Write it like `if knife then not alarm`.")
            return Implication(premise, self._expression(depth + 1))
        if self._take("("):
            inner = self._expression(depth + 1)
            self._expect(")", "Close each bracket, and join the parts inside with `and` or `or`.")
            return inner
        if first.keyword == "at" and second.keyword in ("least", "most"):
            self._position += 2
            return self._tally("at least" if second.keyword == "least" else "at most", depth)
        if first.keyword == "exactly" and second.kind == "word" and second.keyword not in _KEYWORDS:
            self._position += 1
            return self._tally("exactly", depth)
        if first.kind != "word" or first.keyword in _KEYWORDS:
            raise self._unexpected("a name, a comparison, `not` or `(`", _FORMS_HELP)
        return self._comparison_or_name()

    def _tally(self, limit: Literal["at least", "at most", "exactly"], depth: int) -> Expression:
        number = self._number(_TALLY_HELP)
        self._expect("of", _TALLY_HELP)
        self._expect("(", _TALLY_HELP)
        parts = [self._expression(depth + 1)]
        while self._take(","):
            parts.append(self._expression(depth + 1))
        if not self._take(")"):
            raise self._unexpected("`,` or `)`", f"{_TALLY_HELP} {_IN_QUOTES}")
        return Tally(limit, number, tuple(parts))

    def _comparison_or_name(self) -> Expression:
        left = self._word()
        after_left = self._position
        left_shift = self._shift()
        if self._peek().kind != "sign":
            if self._position == after_left and is_name(left.text):
                return left
            raise self._unexpected("a sign such as `=`, `!=` or `<`", f"Say what {quoted(left.text)} is compared with.")
        sign = SIGNS[self._next().text]
        right = self._word()
        return Comparison(left, sign, right, self._shift() - left_shift)

    def _word(self) -> Word:
        if self._peek().kind != "word":
            raise self._unexpected(
                "a name, a number or a time", "A sign stands between two things, as in `stress >= 3`."
            )
        token = self._next()
        return Word(token.text, token.start)

    def _shift(self) -> int:
        help = "Write it like `seat.ann = seat.bob + 1`."
        if self._take("+"):
            return self._number(help)
        if self._take("-"):
            return -self._number(help)
        # `-` is also a letter of names, so `-1` arrives as one word.
        sign, digits = self._peek().text[:1], self._peek().text[1:]
        if sign == "-" and digits.isascii() and digits.isdigit() and len(digits) <= _MOST_DIGITS:
            return int(self._next().text)
        return 0

    def _number(self, help: str) -> int:
        if not self._peek().is_number or len(self._peek().text) > _MOST_DIGITS:
            raise self._unexpected(
                f"a number of up to {_MOST_DIGITS} digits" if self._peek().is_number else "a number", help
            )
        return int(self._next().text)

    def _peek(self, ahead: int = 0) -> Token:
        return self._tokens[min(self._position + ahead, len(self._tokens) - 1)]

    def _next(self) -> Token:
        token = self._peek()
        self._position += 1
        return token

    def _take(self, text: str) -> bool:
        if self._peek().text.lower() != text:
            return False
        self._position += 1
        return True

    def _expect(self, text: str, help: str) -> None:
        if not self._take(text):
            raise self._unexpected(f"`{text}`", help)

    def _unexpected(self, expected: str, help: str) -> Unparsable:
        found = self._peek()
        if found.kind != "end":
            help = _HELP_FOR_STRAYS.get(found.text, help)
            return Unparsable(
                f"Expected {expected}, but found {quoted(found.text)}.", help, found.start, len(found.text)
            )
        if not self._position:
            return Unparsable(f"Expected {expected}, but found nothing.", help, 0)
        last = self._tokens[self._position - 1]
        return Unparsable(f"Expected {expected} after {quoted(last.text)}.", help, last.start, len(last.text))
