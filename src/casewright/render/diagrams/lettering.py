"""Measures and wraps text in the typesetter's own font, so that no layout depends on the fonts of a system."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, Self

from casewright.findings.wording import printable
from casewright.render.diagrams import Font, Label
from casewright.render.typesetting import TypstDocument

# The first is the font that is measured. The others are close to it in width.
FAMILIES = "'Libertinus Serif','Linux Libertine','Times New Roman','Liberation Serif',Times,serif"

_MOST_LINES = 4
_PAGE = 256
_IDEOGRAPHIC = re.compile("[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f\U00020000-\U0003ffff]")
_OPENING, _CLINGING = ("Ps", "Pi"), ("Pe", "Pf", "Po", "Lm", "Mn")
_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_MEASURED = (range(0x20, 0x530), range(0x1E00, 0x2200))
"""Latin, Greek, Cyrillic, punctuation and arrows."""


def safe_line(text: str) -> str:
    """Text that XML, DOT and Mermaid can all hold."""
    return printable(" ".join(text.split())).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def is_measured(text: str) -> bool:
    """Whether `width` is exact. For other scripts it is a generous guess."""
    return text.isascii() or all(any(ord(letter) in span for span in _MEASURED) for letter in text)


def starts_right_to_left(text: str) -> bool:
    """As its first letter does."""
    directions = () if text.isascii() else map(unicodedata.bidirectional, text)
    return next((each != "L" for each in directions if each in ("L", "R", "AL")), False)


def width(text: str, font: Font) -> float:
    # The rounding of `sum` depends on the version of Python.
    return font.size * math.fsum(_advance(letter, font.bold, font.italic) for letter in text)


def shortened(text: str, font: Font, room: float) -> str:
    return wrap(text, font, room, 1)[0] if text.strip() else ""


def wrap(text: str, font: Font, room: float, most: int = _MOST_LINES) -> list[str]:
    """Breaks between words where it can. Text that takes more than `most` lines ends in an ellipsis."""
    rest, lines = safe_line(text), list[str]()
    while rest:
        fitting = _fitting(rest, font, room)
        if fitting < len(rest) and len(lines) + 1 == most:
            lines.append(rest[: _fitting(rest, font, room - width("…", font))].rstrip() + "…")
            break
        if fitting < len(rest):
            fitting = _last_break(rest, fitting) or rest.rfind("-", 0, fitting) + 1 or fitting
        lines.append(rest[:fitting].rstrip())
        rest = rest[fitting:].lstrip()
    return _in_one_direction(lines)


def _last_break(text: str, fitting: int) -> int:
    """Chinese and Japanese break between any two letters, but not after an opening mark or before a closing one."""
    for at in range(fitting, 0, -1):
        before, after = text[at - 1], text[at]
        if " " in (before, after):
            return at
        is_joined = unicodedata.category(before) in _OPENING or unicodedata.category(after) in _CLINGING
        if (_IDEOGRAPHIC.match(before) or _IDEOGRAPHIC.match(after)) and not is_joined:
            return at
    return 0


def _in_one_direction(lines: list[str]) -> list[str]:
    """A later line runs as the first does, even if it begins with a foreign word."""
    is_reversed = starts_right_to_left("".join(lines))
    mark = _RIGHT_TO_LEFT_MARK if is_reversed else _LEFT_TO_RIGHT_MARK
    return [line if starts_right_to_left(line) == is_reversed else mark + line for line in lines]


@dataclass(frozen=True)
class TextBlock:
    """Lines of text, one under the other, each with its font and ink."""

    lines: tuple[tuple[str, Font, str], ...]
    is_whole: bool
    """Whether no word had to be broken or left out."""

    @classmethod
    def wrapped(cls, parts: Iterable[tuple[str, Font, str]], room: float) -> Self:
        lines: list[tuple[str, Font, str]] = []
        is_whole = True
        for text, font, ink in parts:
            wrapped = _balanced(text, font, room)
            lines += ((line, font, ink) for line in wrapped)
            if _words(" ".join(wrapped)) != _words(safe_line(text)):
                is_whole = False
        return cls(tuple(lines), is_whole)

    @property
    def width(self) -> float:
        return max((width(text, font) for text, font, _ in self.lines), default=0)

    @property
    def height(self) -> float:
        return math.fsum(font.leading for _, font, _ in self.lines)

    @property
    def is_right_to_left(self) -> bool:
        return bool(self.lines) and starts_right_to_left(self.lines[0][0])

    def labels(self, x: float, top: float, anchor: Literal["start", "middle", "end"] = "start") -> Iterator[Label]:
        for text, font, ink in self.lines:
            yield Label(x, top + font.leading / 2, text, font, anchor, ink)
            top += font.leading


def _balanced(text: str, font: Font, room: float) -> list[str]:
    """Two lines are broken near their middle, so that no short word is left alone."""
    lines = wrap(text, font, room)
    if len(lines) != 2 or " ".join(lines) != (whole := safe_line(text)):
        return lines
    breaks = ([whole[:at], whole[at + 1 :]] for at, letter in enumerate(whole) if letter == " ")
    return _in_one_direction(min(breaks, key=lambda halves: max(width(half, font) for half in halves)))


def _words(text: str) -> list[str]:
    """Each Chinese or Japanese letter counts as a word."""
    spaced = _IDEOGRAPHIC.sub(r" \g<0> ", text)
    return re.split(f"[ \\-{_LEFT_TO_RIGHT_MARK}{_RIGHT_TO_LEFT_MARK}]+", f" {spaced} ")


def _fitting(text: str, font: Font, room: float) -> int:
    """How many letters fit, and at least one."""
    for count, letter in enumerate(text):
        room -= font.size * _advance(letter, font.bold, font.italic)
        if room < 0:
            return max(count, 1)
    return len(text)


@cache
def _advance(letter: str, bold: bool, italic: bool) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if not is_measured(letter):
        return 1.05 if unicodedata.east_asian_width(letter) in "WFA" else 0.75
    return _measure_page(ord(letter) // _PAGE, bold, italic)[ord(letter) % _PAGE]


@cache
def _measure_page(page: int, bold: bool, italic: bool) -> list[float]:
    """The widths, in ems, of a run of code points."""
    letters = [safe_line(chr(code)) or " " for code in range(page * _PAGE, (page + 1) * _PAGE)]
    document = TypstDocument(
        Path(__file__).with_name("widths.typ"), {"letters": letters, "bold": bold, "italic": italic}
    )
    return [thousandths / 1000 for thousandths in document.query("widths")[0]]
