"""Help for a condition or a statement that is written as one would say it."""

import re

from casewright.source.names import spelling_help

_NAME = r"([\w.-]+)"
_TIME = r"((?:day \d+ )?\d+[:.h]\d\d(?: ?[ap]m)?)"
_REWORDINGS = (
    (rf"(?:card|clue|has|have) {_NAME}", r"\1"),
    (rf"(?:no|without) {_NAME}", r"not \1"),
    (rf"(?:after|from) {_TIME}", r"time >= \1"),
    (rf"before {_TIME}", r"time < \1"),
    (rf"(?:at|in) (?!\d){_NAME}", r"place = \1"),
    (rf"(\d+) (?!\d){_NAME}", r"\2 >= \1"),
    (rf"{_NAME} is {_NAME}", r"\1 = \2"),
)


def help_for_phrase(text: str) -> str:
    """For words that make neither a name nor an expression."""
    for pattern, meant in _REWORDINGS:
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            return f"Did you mean `{match.expand(meant)}`?"
    return spelling_help(text)
