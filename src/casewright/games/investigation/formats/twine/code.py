"""The little that must be understood of a story's code: strings, arguments and links."""

import re
from collections.abc import Iterator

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
