"""What cards and sheets are made of. `templates/blocks.typ` draws each by the name of its class."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from casewright.source.model.document_parts import Part, lines_of
from casewright.source.model.documents import Style
from casewright.source.prose.text import Run, paragraphs
from casewright.source.tree import Trail


@dataclass(frozen=True)
class Passage:
    """Styled text, and where the designer wrote it."""

    paragraphs: tuple[tuple[Run, ...], ...] = ()
    trail: Trail | None = None

    def __bool__(self) -> bool:
        return bool(self.paragraphs)

    @property
    def plain(self) -> str:
        return "\n".join("".join(run.text for run in runs) for runs in self.paragraphs)


NOTHING = Passage()


def marked(text: str, trail: Trail | None = None, number: Callable[[str], str] = str) -> Passage:
    """Text whose stars and `[[ ]]` are marks."""
    return Passage(tuple(map(tuple, paragraphs(text, number))), trail)


def literal(text: str, trail: Trail | None = None) -> Passage:
    return Passage(((Run(text),),) if text else (), trail)


@dataclass(frozen=True)
class Image:
    source: Path | str
    """A designer's file, or SVG of our own, in which the theme sets `currentColor` and may blank the class `area`."""
    trail: Trail = ()


@dataclass(frozen=True)
class Text:
    text: Passage
    style: Literal["body", "centred", "opening", "note"] = "body"
    runs_on: bool = False
    """Whether it is a later piece of a paragraph that was cut up to be shared among cards."""


@dataclass(frozen=True)
class Heading:
    text: Passage


@dataclass(frozen=True)
class Picture:
    """On a card, pictures share the room that the text leaves."""

    image: Image
    most: float = 1.0
    """The share of the column's width that its height may reach."""
    fit: Literal["contain", "cover", "full"] = "contain"
    """`cover` crops it to fill its room. `full` lays it behind all else on a card, and keeps its room clear."""
    caption: Passage = NOTHING
    is_illustration: bool = True
    """False for one that the rules need, which a template is given as part of the text."""


@dataclass(frozen=True)
class Paper:
    """A letter, a ledger or the like. On a card that cannot hold it, it gives way to a `Slip` and becomes a handout."""

    style: Style
    parts: tuple[Part, ...]
    trail: Trail
    is_handout: bool = False
    """Whether it is one even where it would fit."""

    @property
    def text(self) -> Passage:
        return Passage(tuple(filter(None, lines_of(self.parts))), self.trail)


@dataclass(frozen=True)
class Slip:
    """Names a handout, on a scrap of the same paper."""

    style: Style
    name: str
    instruction: str


@dataclass(frozen=True)
class Choice:
    """A label, its conditions, a boxed number, and a cost beside a clock."""

    label: Passage
    notes: tuple[Passage, ...]
    number: str
    cost: str = ""


@dataclass(frozen=True)
class Arrow:
    """Points at boxed numbers."""

    label: Passage
    numbers: tuple[str, ...]
    notes: tuple[Passage, ...] = ()
    """Its conditions."""


@dataclass(frozen=True)
class Order:
    """Something to do at once: a sign, a few words, and the boxed numbers that they speak of."""

    sign: Literal["plus", "minus", "cross", "stop", "fork", "look", "mark"]
    text: Passage
    numbers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Item:
    """An entry of a list: a marker, a text with a detail below it, and an aside at the far end."""

    marker: str
    text: Passage
    detail: Passage = NOTHING
    aside: str = ""
    options: tuple[Passage, ...] = ()
    """Each beside a ring to tick."""


@dataclass(frozen=True)
class Symbol:
    image: Image
    caption: Passage = NOTHING


@dataclass(frozen=True)
class Symbols:
    """A row of symbols. Captions stand below large ones, and beside small ones."""

    symbols: tuple[Symbol, ...]
    is_small: bool = False


@dataclass(frozen=True)
class Pairs:
    """Labelled signs to be read one by one, such as a cipher or its key."""

    pairs: tuple[tuple[Passage, Passage], ...]
    columns: int
    is_stacked: bool = True
    """Whether a label stands above its signs. Only one letter fits beside them."""


@dataclass(frozen=True)
class Mosaic:
    """A plan, made of square pictures."""

    rows: tuple[tuple[Image | None, ...], ...]


@dataclass(frozen=True)
class Blanks:
    """Empty squares to write in, or to put a piece on."""

    count: int
    side: float
    """In millimetres."""
    caption: Passage = NOTHING


@dataclass(frozen=True)
class Lines:
    """To write on. They take the room that a card has to spare."""


@dataclass(frozen=True)
class Portrait:
    """A name, beside any picture. Without a name there is a line to write it on."""

    name: Passage
    role: Passage
    image: Image | None


@dataclass(frozen=True)
class Panel:
    """Blocks in a frame."""

    blocks: tuple["Block", ...]


@dataclass(frozen=True)
class Columns:
    """Stacks of blocks, side by side."""

    columns: tuple[tuple["Block", ...], ...]


Block: TypeAlias = (
    Text
    | Heading
    | Picture
    | Paper
    | Slip
    | Choice
    | Arrow
    | Order
    | Item
    | Symbols
    | Pairs
    | Mosaic
    | Blanks
    | Lines
    | Portrait
    | Panel
    | Columns
)
