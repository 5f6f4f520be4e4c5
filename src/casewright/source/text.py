"""The marks that printed text knows: `*italic*`, `**bold**`, backslash escapes and `[[30]]`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate

from casewright.source.stars import Stars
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


@dataclass
class _Piece:
    """Some text, then stars that no partner has yet claimed. The counts say how the style changes after it."""

    text: str = ""
    stars: int = 0
    bold: int = 0
    italic: int = 0


def _runs(line: str, number: Callable[[str], str]) -> list[Run]:
    pieces: list[_Piece] = []
    openers: list[tuple[Stars, _Piece]] = []
    position = 0
    for match in _TOKEN.finditer(line):
        before, position = line[position : match.start()], match.end()
        if not match["stars"]:
            name = (match["card"] or "").strip()
            pieces.append(_Piece(before + (number(name) if name else match["escaped"] or match[0])))
            continue
        pieces.append(_Piece(before))
        stars, piece = Stars(line, *match.span()), _Piece(stars=len(match["stars"]))
        if stars.may_close():
            _close(openers, stars, piece, pieces[-1])
        if piece.stars and stars.may_open(piece.stars):
            openers.append((stars, piece))
        pieces.append(piece)
    pieces.append(_Piece(line[position:]))
    return _merged(pieces)


def _close(openers: list[tuple[Stars, _Piece]], stars: Stars, closer: _Piece, last_marked: _Piece) -> None:
    while openers and closer.stars:
        opening, opener = openers[-1]
        if opening.runs_past(stars):
            return
        if not opening.pairs_with(stars):
            openers.pop()
            continue
        if min(opener.stars, closer.stars) >= 2:
            used, opener.bold, last_marked.bold = 2, opener.bold + 1, last_marked.bold - 1
        else:
            used, opener.italic, last_marked.italic = 1, opener.italic + 1, last_marked.italic - 1
        opener.stars -= used
        closer.stars -= used
        if not opener.stars:
            openers.pop()


def _merged(pieces: list[_Piece]) -> list[Run]:
    styled: list[tuple[tuple[bool, bool], list[str]]] = []
    bold = italic = 0
    for piece in pieces:
        if text := piece.text + "*" * piece.stars:
            if not styled or styled[-1][0] != (bold > 0, italic > 0):
                styled.append(((bold > 0, italic > 0), []))
            styled[-1][1].append(text)
        bold, italic = bold + piece.bold, italic + piece.italic
    return [Run("".join(texts), *style) for style, texts in styled]
