"""The marks that printed text knows: `*italic*`, `**bold**`, backslash escapes and `[[30]]`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby

from casewright.source.stars import Stars, markings, starred_words
from casewright.source.unspaced import rejoined

_TOKEN = re.compile(r"\\(?P<escaped>[\\*\[\]])|\[\[(?P<card>[^\[\]\n]{1,200})\]\]|(?P<stars>\*+)")


class Prose(str):
    """Text that players read, marks included. Each newline starts a paragraph."""

    __slots__ = ()


@dataclass(frozen=True)
class Run:
    text: str
    bold: bool = False
    italic: bool = False


def reflow(block: str) -> str:
    """Turns a `|` block, whose paragraphs lie between blank lines, into one paragraph a line."""
    parts = re.split(r"\n\s*\n", block.strip())
    return "\n".join(_unwrapped([line.strip() for line in part.split("\n")]) for part in parts)


def _unwrapped(lines: list[str]) -> str:
    return rejoined(" ".join(lines), lambda: {end - 1 for end in accumulate(len(line) + 1 for line in lines)})


def references(text: str) -> list[str]:
    """The names inside `[[ ]]`."""
    return [name for _, name in placed_references(text)]


def placed_references(text: str) -> Iterator[tuple[int, str]]:
    """The names inside `[[ ]]`, each after its position."""
    for link in _TOKEN.finditer(text) if "[[" in text else ():
        if link["card"] and link["card"].strip():
            yield link.end("card") - len(link["card"].lstrip()), link["card"].strip()


def escape(text: str) -> str:
    """Marks nothing: what `paragraphs` gives back as it is."""
    return re.sub(r"\*|\\(?=[\\*\[\]])|\[(?=\[)", r"\\\g<0>", text)


def paragraphs(text: str, number: Callable[[str], str] = str) -> list[list[Run]]:
    """The styled runs of each paragraph. `number` says how the name in `[[ ]]` prints."""
    return [_runs(line.strip(), number) for line in text.split("\n") if line.strip()]


def plain(text: str, number: Callable[[str], str] = str) -> str:
    """The text without its marks."""
    return "\n".join("".join(run.text for run in runs) for runs in paragraphs(text, number))


def ambiguous_stars(text: str, as_printed: Callable[[str], str] = plain) -> str | None:
    """The first word whose stars mark a part of it, though they may be meant to multiply or to mask letters."""
    words = list(starred_words(text))
    kept = set(starred_words(as_printed(text))) if words else set()
    return next((word for word in words if word not in kept), None)


def _runs(line: str, number: Callable[[str], str]) -> list[Run]:
    tokens = list(_TOKEN.finditer(line))
    marks = iter(markings([Stars(line, *token.span()) for token in tokens if token["stars"]]))
    pieces: list[tuple[str, bool, bool]] = []
    position = bold = italic = 0
    for token in tokens:
        pieces.append((line[position : token.start()], bold > 0, italic > 0))
        position = token.end()
        if token["stars"]:
            mark = next(marks)
            bold, italic = bold - mark.ends_bold, italic - mark.ends_italic
            pieces.append(("*" * mark.printed, bold > 0, italic > 0))
            bold, italic = bold + mark.starts_bold, italic + mark.starts_italic
        else:
            name = (token["card"] or "").strip()
            pieces.append((number(name) if name else token["escaped"] or token[0], bold > 0, italic > 0))
    pieces.append((line[position:], False, False))
    styled = groupby((piece for piece in pieces if piece[0]), lambda piece: piece[1:])
    return [Run("".join(text for text, _, _ in same), *style) for style, same in styled]
