"""Walks through markup, and calls the method whose pattern comes next."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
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
