"""Wraps prose into the lines of a `|` block, and moves as few of the old lines as it can."""

import re
from collections.abc import Iterable
from textwrap import wrap

from casewright.source.prose.text import reflow
from casewright.source.tree import Block

_NARROWEST = 72


def as_block(text: str, old: str, width: int) -> str:
    """`text` has a line for each paragraph. `width` counts unless the `old` block shows one of its own.

    Gives the text as it is if no block would read the same.
    """
    width = width_of([old]) if "\n" in old.strip() else width
    olds = re.split(r"\n\s*\n", old.strip())
    wrapped = "\n\n".join(_wrapped(paragraph, olds, width) for paragraph in text.split("\n"))
    return Block(f"{wrapped}\n") if reflow(wrapped) == text else text


def width_of(blocks: Iterable[str]) -> int:
    """A few lines may be longer than their writer likes."""
    lengths = sorted(len(line) for block in blocks for line in block.split("\n") if line)
    return max(lengths[len(lengths) * 4 // 5], _NARROWEST) if lengths else 0


def _wrapped(paragraph: str, olds: list[str], width: int) -> str:
    """Keeps the old lines that the paragraph still begins and ends with."""
    lines = [line for old in olds for line in old.split("\n") if line]
    if same := next((old for old in olds if reflow(old) == paragraph), None):
        return same
    head: list[str] = []
    tail: list[str] = []
    for line in lines:
        if paragraph.startswith(f"{line} ") and len(line) > width * 0.8:
            head.append(line)
            paragraph = paragraph[len(line) + 1 :]

    def filled(text: str) -> list[str]:
        return wrap(text, width, break_long_words=False, break_on_hyphens=False)

    for line in reversed(lines):
        rest = paragraph.removesuffix(f" {line}")
        if rest != paragraph and (tail or len(line) > width / 2 or len(filled(rest)) < len(filled(paragraph))):
            tail.insert(0, line)
            paragraph = rest
    middle = filled(paragraph)
    if tail and len(middle[-1]) < width / 2:
        middle, tail = filled(" ".join([paragraph, *tail])), []
    return "\n".join([*head, *middle, *tail])
