"""The one grammar of conditions and statements.

    expression := operand ("and" operand)* | operand ("or" operand)*
    operand    := "not" operand | "if" expression "then" expression | "(" expression ")"
                | ("at least" | "at most" | "exactly") NUMBER "of" "(" expression ("," expression)* ")"
                | side SIGN side | NAME
    side       := WORD (("+" | "-") NUMBER)?

A keyword beside a sign is a name, so that a token may be called `at` and an option `not`.
"""

from functools import lru_cache
from typing import Literal

from casewright.findings.wording import quoted
from casewright.games.investigation.syntax.expressions import (
    Comparison,
    Expression,
    Implication,
    Negation,
    Series,
    Tally,
    Unparsable,
    Word,
)
from casewright.games.investigation.syntax.grammar_help import help_for_phrase
from casewright.games.investigation.syntax.grammar_tokens import SIGNS, Token, tokens_of
from casewright.source.names import is_name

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
            raise self._slip("`and` or `or`", "Write `and` in place of the comma, or make it a list.")
        if self._peek().kind == ")":
            help = f"Remove it, or add its `(`. {_IN_QUOTES}"
            raise Unparsable("This bracket was never opened.", help, self._peek().start)
        if self._peek().kind != "end":
            raise self._slip("`and`, `or` or the end", _FORMS_HELP)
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
            raise self._slip("a name, a comparison, `not` or `(`", _FORMS_HELP)
        return self._comparison_or_name()

    def _tally(self, limit: Literal["at least", "at most", "exactly"], depth: int) -> Tally:
        number = self._number(_TALLY_HELP)
        self._expect("of", _TALLY_HELP)
        self._expect("(", _TALLY_HELP)
        parts = [self._expression(depth + 1)]
        while self._take(","):
            parts.append(self._expression(depth + 1))
        if not self._take(")"):
            raise self._slip("`,` or `)`", f"{_TALLY_HELP} {_IN_QUOTES}")
        return Tally(limit, number, tuple(parts))

    def _comparison_or_name(self) -> Expression:
        left = self._word()
        after_left = self._position
        left_shift = self._shift()
        if self._peek().kind != "sign":
            if self._position == after_left and is_name(left.text):
                return left
            raise self._slip("a sign such as `=`, `!=` or `<`", f"Say what {quoted(left.text)} is compared with.")
        sign = SIGNS[self._next().text]
        right = self._word()
        return Comparison(left, sign, right, self._shift() - left_shift)

    def _word(self) -> Word:
        if self._peek().kind != "word":
            raise self._slip("a name, a number or a time", "A sign stands between two things, as in `stress >= 3`.")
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
            raise self._slip(f"a number of up to {_MOST_DIGITS} digits" if self._peek().is_number else "a number", help)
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
            raise self._slip(f"`{text}`", help)

    def _slip(self, expected: str, help: str) -> Unparsable:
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
