"""Walks through markup, and calls the method whose pattern comes next."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

# Each search for a missing end runs over the rest of the passage, so only a few are made.
_MOST_MISSES = 8
_DEEPEST = 4

Handler = Callable[[Any, str], bool | None]
H = TypeVar("H", bound=Handler)


def on(pattern: str) -> Callable[[H], H]:
    """Has a method called with each token that matches. If it returns False, the token is plain text after all."""

    def register(handler: H) -> H:
        vars(handler)["on"] = pattern
        return handler

    return register


class Scanner(ABC):
    """Of two patterns that match at one place, the inherited or earlier one wins."""

    def __init__(self) -> None:
        self.text, self.position = "", 0
        self._depth = 0
        self._misses = Counter[str]()

    @abstractmethod
    def write(self, text: str) -> None:
        """Takes what is no token."""

    def scan(self, text: str) -> None:
        """A method may call this in turn, for the markup of a label or of a printed string."""
        if self._depth == _DEEPEST:
            self.write(text)
            return
        outer = self.text, self.position
        self.text, self.position, self._depth = text, 0, self._depth + 1
        tokens, handlers = _table(type(self))
        while match := tokens.search(text, self.position):
            self.write(text[self.position : match.start()])
            self.position = match.end()
            if handlers[match.lastgroup or ""](self, match[0]) is False:
                self.write(match[0])
        self.write(text[self.position :])
        (self.text, self.position), self._depth = outer, self._depth - 1

    def take(self, pattern: str) -> re.Match[str] | None:
        """Moves past the rest of a construct, if it is there."""
        match = None if self.gave_up(pattern) else self.peek(pattern)
        if match:
            self.position = match.end()
        else:
            self.miss(pattern)
        return match

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.DOTALL).match(self.text, self.position)

    def miss(self, construct: str) -> None:
        self._misses[construct] += 1

    def gave_up(self, construct: str) -> bool:
        return self._misses[construct] > _MOST_MISSES


@cache
def _table(scanner: type[Scanner]) -> tuple[re.Pattern[str], dict[str, Handler]]:
    methods = (each for kind in reversed(scanner.__mro__) for each in vars(kind).values() if hasattr(each, "on"))
    handlers = {f"token{index}": method for index, method in enumerate(methods)}
    patterns = (f"(?P<{name}>{method.on})" for name, method in handlers.items())
    return re.compile("|".join(patterns), re.MULTILINE), handlers


STRING = r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'"""
# The quote of `$bag's` opens no string. One that is never closed takes the rest, which keeps a search linear.
QUOTED = rf"(?!(?<=[\w)])'s\b)(?:{STRING}|[\"'].*)"
_BRACKETED = r"(?:[^\[\]]++|\[[^\[\]\n]*+\])"
LINK = rf"\[\[(?!\[){_BRACKETED}++(?:\]\[{_BRACKETED}*+)?\]\]"
NESTING = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
_STRING_OR_TEMPLATE = re.compile(rf"`((?:[^`\\]++|\\.)*+)`|{QUOTED}", re.DOTALL)


def literal(expression: str) -> str | None:
    """The text of an expression that is one quoted string."""
    expression = expression.strip()
    if not re.fullmatch(STRING, expression, re.DOTALL):
        return None
    return re.sub(r"(?s)\\(.)", lambda match: "\n" if match[1] == "n" else match[1], expression[1:-1])


def strings(code: str) -> Iterator[str]:
    for match in _STRING_OR_TEMPLATE.finditer(code):
        yield match[1] or literal(match[0]) or ""


def arguments(code: str) -> list[str]:
    """Splits at the commas that lie outside strings and brackets."""
    cuts, depth = [-1], 0
    for token in re.finditer(rf"{QUOTED}|[(\[{{,}}\])]", code, re.DOTALL):
        depth += NESTING.get(token[0], 0)
        if token[0] == "," and not depth:
            cuts.append(token.start())
    parts = (code[start + 1 : end].strip() for start, end in zip(cuts, [*cuts[1:], len(code)], strict=True))
    return [part for part in parts if part]
