"""What a passage shows and where it leads, whatever its story format."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias

from casewright.source.prose.text import ambiguous_stars, escape, plain

Style = Literal["bold", "italic", "struck", "none"]
_LONGEST_NOTE = 160
_LONGEST_LABEL = 1000
_OR = re.compile(r"(?i)\b(?:or|oder|ou|o|oppure|of|eller|lub|nebo|или)\b")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


class Loss(Enum):
    """What a card cannot hold. The value is how the import reports it."""

    CONDITION = "Conditions were left out, so every branch is printed and every link is open"
    VARIABLE = "Variables were left out, and one that is printed reads [name]"
    CODE = "Other macros and scripts were left out"
    PICTURE = "Pictures and sounds were left out"
    STRUCK = "Words that are struck out were left out"
    ADDRESS = "Links to the web were not followed"
    HISTORY = "Links that go back or restart were not followed"
    TARGET = "is an expression, and was not followed"


@dataclass(eq=False)
class Link:
    """Starts the words that a reader clicks. A jump that the story makes by itself has none."""

    targets: list[str] = field(default_factory=list)
    is_choice: bool = False
    """Whether it would take the reader away even though it has no target, as a link back does."""
    is_hidden: bool = False
    """Whether its words stand elsewhere than in the prose."""
    label: str = ""
    """Known once the page is finished."""


@dataclass(eq=False)
class Mark:
    """One of two equal tokens that style what lies between them. Without a partner it prints as `text`."""

    token: str
    style: Style
    text: str = ""
    may_open: bool = True
    may_close: bool = True


class Sign(Enum):
    LINK_END = auto()
    BRANCH = auto()
    """Lies between texts of which the story would show only one."""
    HEADING = auto()
    """The rest of the line is one."""
    SOFT_BREAK = auto()
    """A space, unless it ends a heading."""
    JOIN = auto()
    """What follows goes on with the last paragraph."""


Piece: TypeAlias = str | Link | Mark | Sign


class _Span(NamedTuple):
    text: str | None
    """None between two branches."""
    stars: str = ""
    link: Link | None = None

    @property
    def is_choice(self) -> bool:
        return self.link is not None and (self.link.is_choice or bool(self.link.targets))


@dataclass
class Content:
    pieces: list[Piece] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    draws: list[str] = field(default_factory=list)
    calls: list[tuple[str, list[str]]] = field(default_factory=list)
    """The macros that may be the story's own widgets, with their arguments."""
    losses: dict[tuple[Loss, str], None] = field(default_factory=dict)

    @cached_property
    def has_computed_target(self) -> bool:
        return any(loss is Loss.TARGET for loss, _ in self.losses)

    def lose(self, loss: Loss, code: str) -> None:
        self.losses[loss, _clipped(code, _LONGEST_NOTE)] = None

    def finish(self) -> str:
        """Labels the links, and gives the prose in casewright's marks, without the lines that only offer links."""
        lines = self._lines()
        words: dict[Link | None, list[str]] = {}
        for span in (span for line in lines for span in line if span.link):
            words.setdefault(span.link, []).append(" / " if span.text is None else span.text)
        for link in self.links:
            link.label = as_label("".join(words.get(link, ())))
        shown = ([span for span in line if not (span.link and span.link.is_hidden)] for line in lines)
        return "\n".join(filter(None, (_marked(line) for line in shown if not _is_menu(line))))

    def _lines(self) -> list[list[_Span]]:
        lines: list[list[_Span]] = [[]]
        changes, depth = self._style_changes(), Counter[Style]()
        link, is_heading = None, False
        for piece in self.pieces:
            if isinstance(piece, Link) or piece is Sign.LINK_END:
                link = piece if isinstance(piece, Link) else None
            elif isinstance(piece, Mark) and piece in changes:
                depth[piece.style] += changes[piece]
            elif piece is Sign.HEADING:
                is_heading = True
            elif piece is Sign.BRANCH:
                lines[-1].append(_Span(None, link=link))
            elif piece is Sign.JOIN:
                while len(lines) > 1 and not lines[-1]:
                    lines.pop()
            elif depth["struck"] and not link:
                if (text := _text_of(piece, is_heading)).strip():
                    self.lose(Loss.STRUCK, text)
            else:
                text = _text_of(piece, is_heading)
                for number, part in enumerate(_CONTROL.sub("", text).split("\n")):
                    is_heading = is_heading and not number
                    if number and lines[-1]:
                        lines[-1].append(_Span(" ", link=link))
                        lines.append([])
                    if lines[-1] or part.strip():
                        stars = ("**" if is_heading or depth["bold"] > 0 else "") + ("*" if depth["italic"] > 0 else "")
                        lines[-1].append(_Span(part, stars, link))
        return lines

    def _style_changes(self) -> dict[Mark, int]:
        changes: dict[Mark, int] = {}
        openers: dict[str, Mark] = {}
        for mark in (piece for piece in self.pieces if isinstance(piece, Mark)):
            if mark.may_close and mark.token in openers:
                changes[openers.pop(mark.token)], changes[mark] = 1, -1
            elif mark.may_open:
                openers[mark.token] = mark
        return changes


def _text_of(piece: str | Mark | Sign, is_in_a_heading: bool) -> str:
    """The only sign that prints is a soft break."""
    if isinstance(piece, Sign):
        return "\n" if is_in_a_heading else " "
    return piece.text if isinstance(piece, Mark) else piece


def _clipped(text: str, most: int) -> str:
    line = " ".join(_CONTROL.sub(" ", text[: 10 * most]).split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


def as_label(text: str) -> str:
    """A title or the label of a lead, which may be repeated on many cards and so cannot be of any length."""
    return escape(_clipped(text, _LONGEST_LABEL))


def _is_menu(line: list[_Span]) -> bool:
    """Whether the leads say all that the line does."""
    rest = " ".join(span.text for span in line if span.text and not span.is_choice)
    has_choice = any(span.is_choice for span in line) or not rest.strip("• \t")
    return has_choice and not any(map(str.isalpha, _OR.sub("", rest)))


def _marked(line: list[_Span]) -> str:
    """One paragraph, with its emphasis unless stars cannot express it."""
    runs = [(stars, "".join(words for _, words in same)) for stars, same in groupby(_spaced(line), itemgetter(0))]
    text = "".join(words for _, words in runs)
    marked = "".join(stars + escape(words) + stars for stars, words in runs)
    is_faithful = marked == text or (plain(marked) == text and not ambiguous_stars(marked))
    return marked if is_faithful else escape(text)


def _spaced(line: list[_Span]) -> Iterator[tuple[str, str]]:
    """The stars and the words of each span. Gaps are single, and lie outside the stars."""
    gap, last = "", None
    for text, stars, _ in line:
        if text is None or text[:1].isspace():
            gap = " / " if text is None else gap or " "
        if text and (words := " ".join(text.split())):
            if gap and last is not None:
                yield stars if stars == last else "", gap
            yield stars, words
            gap = " " if text[-1].isspace() else ""
            last = stars
