"""The little that must be understood of a story's code: strings, arguments and links."""

import re
from collections.abc import Iterator

STRING = r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'"""
# The quote of `$bag's` opens no string. One that is never closed takes the rest, which keeps a search linear.
QUOTED = rf"(?!(?<=[\w)])'s\b)(?:{STRING}|[\"'].*)"
_BRACKETED = r"(?:[^\[\]]++|\[[^\[\]\n]*+\])"
LINK = rf"\[\[(?!\[){_BRACKETED}++(?:\]\[{_BRACKETED}*+)?\]\]"


def split_link(token: str) -> tuple[str, str, str]:
    """The label, the target and the setter of a `[[link]]`."""
    body, _, setter = token[2:-2].partition("][")
    if "->" in body:
        label, _, target = body.rpartition("->")
    elif "<-" in body:
        target, _, label = body.partition("<-")
    elif "|" in body:
        label, _, target = body.rpartition("|")
    else:
        label = target = body
    return label, target, setter


def literal(expression: str) -> str | None:
    """The text of an expression that is one quoted string."""
    expression = expression.strip()
    if not re.fullmatch(STRING, expression, re.DOTALL):
        return None
    return re.sub(r"(?s)\\(.)", lambda match: "\n" if match[1] == "n" else match[1], expression[1:-1])


def strings(code: str) -> Iterator[str]:
    return (literal(match[0]) or "" for match in re.finditer(QUOTED, code, re.DOTALL))


def arguments(code: str) -> list[str]:
    """Splits at the commas that lie outside strings and brackets."""
    cuts, depth = [-1], 0
    for token in re.finditer(rf"{QUOTED}|[(\[{{,}}\])]", code, re.DOTALL):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "," and not depth:
            cuts.append(token.start())
    parts = (code[start + 1 : end].strip() for start, end in zip(cuts, [*cuts[1:], len(code)], strict=True))
    return [part for part in parts if part]
