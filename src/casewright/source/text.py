"""The marks that printed text knows: `*italic*`, `**bold**`, backslash escapes and `[[30]]`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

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
    return "\n".join(" ".join(line.strip() for line in part.split("\n")) for part in parts)


def references(text: str) -> list[str]:
    """The names inside `[[ ]]`."""
    if "[[" not in text:
        return []
    return [match["card"].strip() for match in _TOKEN.finditer(text) if match["card"] and match["card"].strip()]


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
    openers: list[_Piece] = []
    position = 0
    for match in _TOKEN.finditer(line):
        before, position = line[position : match.start()], match.end()
        if not match["stars"]:
            name = (match["card"] or "").strip()
            pieces.append(_Piece(before + (number(name) if name else match["escaped"] or match[0])))
            continue
        pieces.append(_Piece(before))
        stars = _Piece(stars=len(match["stars"]))
        previous, following = line[max(match.start() - 1, 0) : match.start()], line[position : position + 1]
        # As in Markdown, stars hug the words that they mark, so `2 * 3` is literal.
        if previous.strip() and (previous.isalnum() or not following.isalnum()):
            _close(openers, stars, pieces[-1])
        if stars.stars and following.strip():
            openers.append(stars)
        pieces.append(stars)
    pieces.append(_Piece(line[position:]))
    return _merged(pieces)


def _close(openers: list[_Piece], closer: _Piece, last_marked: _Piece) -> None:
    while openers and closer.stars:
        opener = openers[-1]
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
