"""All that is needed to play a case on paper, as a game describes it. `printer.DeckPrinter` prints it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass, replace
from pathlib import Path
from typing import Any, Literal, TypeVar

from casewright.render.deck.blocks import (
    NOTHING,
    Block,
    Heading,
    Image,
    Item,
    Paper,
    Passage,
    Picture,
    Text,
    literal,
    marked,
)
from casewright.render.typography import SEAM, curly
from casewright.render.words import Words
from casewright.source.model.case_fields import CaseFields, PrintSettings, Theme
from casewright.source.prose.text import Run
from casewright.source.template import Template
from casewright.source.tree import Trail

T = TypeVar("T")
Shape = Literal["card", "half", "tile"]


@dataclass(frozen=True)
class Badge:
    """The type of a card."""

    name: Passage
    place: int
    """Among the case's types, from 0. It picks an emblem and a border, which tell types apart without colour."""


@dataclass(frozen=True)
class Front:
    title: Passage = NOTHING
    corner: Passage = NOTHING
    """The card's number, beside its title."""
    kicker: Passage = NOTHING
    """A few small words above the title."""
    body: tuple[Block, ...] = ()
    foot: tuple[Block, ...] = ()
    """Blocks that stand on the bottom edge."""
    tone: str = "main"
    """The colour behind the title: a name in the palette, or hex digits after `#`."""
    part: str = ""
    """Such as "2/3", on a card that continues."""
    badge: Badge | None = None

    @property
    def pictures(self) -> list[Picture]:
        return [block for block in self.body if isinstance(block, Picture)]


@dataclass(frozen=True)
class Back:
    """A medallion that holds a number or an emblem, with a caption below it."""

    sign: str | Image
    caption: str = ""
    tone: str = "main"
    picture: Image | None = None
    """Fills the back and its bleed, in place of our pattern and the title. `ink-saving` does without it."""


@dataclass(frozen=True)
class Card:
    name: str
    """Unique in the deck, and fit for a file's name."""
    front: Front
    back: Back
    trail: Trail
    number: int | None = None
    pile: str = "cards"
    """What it is stacked with on the table."""
    shape: Shape = "card"
    may_continue: bool = False
    """Whether going on to further cards is in its nature, and not a fault."""
    must_tell: bool = False
    """Whether the proof counts on players learning something from it."""
    is_aid: bool = False
    """Whether it is no part of the game, but helps to play it, as rules and hints do."""
    extras: Mapping[str, object] = field(default_factory=dict)
    """Its `x-` fields, if a template may read them."""


@dataclass(frozen=True)
class Space:
    label: str
    minute: int
    """What its clock shows."""
    caption: str = ""
    number: str = ""
    """The card that it calls for."""


@dataclass(frozen=True)
class Board:
    """A winding track, and a marker to cut out and move along it."""

    heading: str
    spaces: tuple[Space, ...]
    marker: str
    legend: Passage
    days: tuple[str, ...] = ()
    """If there are several, their names. They share the spaces equally, and each has pages of its own."""


@dataclass(frozen=True)
class Sheet:
    """A leaf to be read, which runs on to as many pages as it needs."""

    heading: str
    blocks: tuple[Block, ...]
    byline: tuple[Passage, ...] = ()
    is_secret: bool = False
    """Whether it is printed behind a warning, as the solution is."""


@dataclass(frozen=True)
class Leaf:
    """Whole pages that a template of the game's own draws."""

    heading: str
    template: Path
    """Defines `draw(heading, content)`, and may `#import "sheets.typ": *`. Its file name must differ from ours."""
    content: object
    """Dicts, dataclasses, tuples, numbers and strings. The designer's words are `Passage`s, and pictures `Image`s."""
    is_cut_up: bool = False
    """Whether it only supplies `Deck.pieces`, so that a table on a screen can do without it."""


@dataclass(frozen=True)
class Pawn:
    name: str


@dataclass(frozen=True)
class Stock:
    """Tokens of one kind."""

    name: str
    start: int


@dataclass(frozen=True)
class Slips:
    """Texts to be unfolded one at a time, each with its label."""

    name: str
    slips: tuple[tuple[str, str], ...]


Piece = Pawn | Stock | Slips


@dataclass(frozen=True)
class Handout:
    """A document on a page of its own."""

    card: str
    name: str
    paper: Paper


@dataclass(frozen=True)
class Deck:
    title: Passage
    language: str
    settings: PrintSettings
    cards: tuple[Card, ...]
    sheets: tuple[Sheet | Leaf, ...] = ()
    """What players may read before the start. Each begins on a leaf of its own."""
    board: Board | None = None
    solution: Sheet | None = None
    """Printed last, behind a warning."""
    sealed: tuple[Sheet | Leaf, ...] = ()
    """What is put aside until it is wanted, such as hints. Printed just before the solution's warning."""
    pieces: tuple[Piece, ...] = ()
    """What players cut out of leaves."""
    needs_backs: bool = False
    """Whether players look up something that only the backs of the cards say."""
    is_unfinished: bool = False
    """Whether every sheet and card is marked as a draft, even if that was not asked for."""
    is_for_printer: bool = False
    """Whether its cards are measured as a design sets them for a card printer."""
    template: Template | None = None
    """The designer's own, for the cards."""


@dataclass(frozen=True)
class Palette:
    main: str
    accent: str
    trim: str
    paper: str
    text: str


_PALETTES: dict[Theme, Palette] = {
    "classic": Palette(main="#1b2a3d", accent="#96302a", trim="#cfab6b", paper="#fcf8ee", text="#1d1b19"),
    "ink-saving": Palette(main="#000000", accent="#000000", trim="#8c8c8c", paper="#ffffff", text="#000000"),
}


def palette(settings: PrintSettings) -> Palette:
    """The designer's colours are made for filled areas, so the ink-saving theme does without them."""
    own = settings.palette if settings.theme == "classic" else None
    chosen = {each.name: colour for each in fields(Palette) if (colour := getattr(own, each.name, None))}
    return replace(_PALETTES[settings.theme], **chosen)


def parts_of(value: object, wanted: type[T]) -> Iterator[T]:
    """Every part of one type, however deep it lies, in reading order."""
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, wanted):
            yield part
        elif isinstance(part, (str, int, float, Passage)) or part is None:
            continue
        elif isinstance(part, (tuple, list)):
            waiting += reversed(part)
        elif isinstance(part, dict):
            waiting += reversed(part.values())
        elif isinstance(part, Paper):
            waiting.append(part.text)
        elif is_dataclass(part):
            waiting += reversed(vars(part).values())


def rules_sheet(case: CaseFields, rules: Sequence[Block], number: Callable[[str], str] = str) -> Sheet:
    """A game's rules and the designer's own, between the case's intro and its credits. `number` prints a `[[name]]`."""
    words = Words(case.language)
    author, intro, credits = (marked(getattr(case, key), (key,), number) for key in ("author", "intro", "credits"))
    version = marked(words.version(case.version), ("version",), number)
    opening = [Text(intro, "opening")] if intro else []
    closing = [Text(credits, "note")] if credits else []
    own = [Text(marked(text, ("rules", at), number)) for at, text in enumerate(getattr(case, "rules", ()))]
    blocks = (*opening, *rules, *section(words("own_rules"), own), *closing)
    return Sheet(words("rules"), blocks, tuple(filter(None, (author, version))))


def section(heading: str, blocks: Sequence[Block]) -> tuple[Block, ...]:
    """Nothing, if there are no blocks."""
    return (Heading(literal(heading)), *blocks) if blocks else ()


def steps(texts: Iterable[str]) -> list[Block]:
    return [Item(str(position), marked(text)) for position, text in enumerate(texts, 1)]


def with_quotes(deck: Deck) -> Deck:
    """Reaches every `Passage`. The text of a `Paper` is curled before it is parsed, by `Typography.quoted`."""
    curled: Deck = _curled(deck, deck.language) if deck.settings.quotes == "curly" else deck
    return curled


def _curled(value: Any, language: str) -> Any:
    if isinstance(value, Passage):
        return replace(value, paragraphs=tuple(_paragraph(runs, language) for runs in value.paragraphs))
    if isinstance(value, tuple):
        return tuple(_curled(part, language) for part in value)
    if isinstance(value, dict):
        return {name: _curled(part, language) for name, part in value.items()}
    if is_dataclass(value) and not isinstance(value, Paper | type):
        return replace(value, **_curled(vars(value), language))
    return value


def _paragraph(runs: tuple[Run, ...], language: str) -> tuple[Run, ...]:
    """A quotation may begin in one run and end in another."""
    texts = curly(SEAM.join(run.text.replace(SEAM, "") for run in runs), language).split(SEAM)
    return tuple(replace(run, text=text) for run, text in zip(runs, texts, strict=False))
