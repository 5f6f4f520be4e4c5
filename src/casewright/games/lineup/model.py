"""A line-up as it is written."""

import unicodedata
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, model_validator

from casewright.findings.wording import listed, quoted
from casewright.source import limits
from casewright.source.model import schema
from casewright.source.model.case_fields import CaseFields, LiveSort
from casewright.source.model.fields import Fields
from casewright.source.model.values import (
    BLANK,
    SINGLE_OR_MAP,
    Boolean,
    ByShape,
    Count,
    File,
    Integer,
    ListOf,
    MapBy,
    Name,
    OptionalText,
    Parsed,
    Positive,
    Refused,
    Text,
    names_a,
    one_of,
    scalar,
)
from casewright.source.names import canonical, fold, number_of
from casewright.source.tree import Node, Table, Trail, as_items

PropName = Annotated[Name, names_a("prop")]
SuspectName = Annotated[Name, names_a("suspect")]
SceneName = Annotated[Name, names_a("scene")]
PuzzleName = Annotated[Name, names_a("puzzle")]


def _one_character(value: str) -> str:
    if len(value) != 1:
        raise Refused(f"{quoted(value)} is not a single letter.", "A key pairs letters, as in `{A: B, B: C}`.")
    return value


_KeyMark = Annotated[str, Parsed(lambda mark: _one_character(canonical(scalar(mark, "a letter"))), schema.LETTER)]
_KeyLetter = Annotated[Text, AfterValidator(_one_character), WithJsonSchema(schema.LETTER)]


class Chain(Fields):
    """Follows `next` from scene to scene."""

    chain: SceneName = Field(description="The first scene.")


class Cipher(Fields):
    """A code that replaces letter by letter."""

    schema_rules: ClassVar[dict[str, Any]] = schema.not_both("shift", "key")

    shift: Integer | None = Field(None, description="The answer's letter is the mark's, moved this many places on.")
    key: MapBy[_KeyMark, _KeyLetter] | None = Field(
        None, description="By mark, the letter that it means. Other letters mean themselves."
    )

    @model_validator(mode="after")
    def _one_way(self) -> "Cipher":
        if self.shift is not None and self.key is not None:
            raise Refused("A code takes either `shift` or `key`.", "Remove one of them.")
        return self


def _order_shape(value: object) -> int:
    if isinstance(value, Chain) or (isinstance(value, dict) and value):
        return 2
    return 0 if isinstance(value, str) and fold(value) in ("cost", "stars") else 1


def _not_bare(value: object) -> object:
    if isinstance(value, str) and fold(value) in ("shift", "key"):
        raise Refused(f"`{fold(value)}` needs more.", "Write it as in `{shift: 3}` or `{key: {A: B}}`.")
    return value


_Rank = Annotated[Literal["cost", "stars"], one_of("cost", "stars")]
_NamedCode = Annotated[Literal["plain", "morse"], one_of("plain", "morse")]
Order = Annotated[_Rank | ListOf[SceneName] | Chain, ByShape(_order_shape)]
Code = Annotated[_NamedCode | Cipher, SINGLE_OR_MAP, BeforeValidator(_not_bare)]


class Puzzle(Fields):
    """A question whose answer the scenes' marks spell."""

    ask: Text = Field(description="The question, printed on the puzzle panel.")
    answer: Text = Field(description="What the marks must spell. Only letters and digits count.")
    order: Order | None = Field(None, description="A list of scenes, `{chain: ID}`, `cost` or `stars`.")
    code: Code = Field("plain", description="`plain`, `morse`, `{shift: N}` or `{key: {A: B}}`.")
    hint: OptionalText = Field(BLANK, description="Printed on the puzzle panel.")
    image: File | None = Field(None, description="A picture for the puzzle panel.")


DICE = {"C": "camera", "L": "light", "S": "sound", "A": "actor", "D": "art department", "V": "visual effects"}
CAMERA, EMPTY = "C", "."
_DICE_HELP = f"Use the Latin capitals {listed(list(DICE))}, and `{EMPTY}` for an empty cell, as in `[C., LA]`."


def _shot_row(value: object) -> str:
    scalar(value, "a row of dice")
    row = str(value)
    if stray := next((each for each in row if each not in DICE and each != EMPTY), None):
        name = unicodedata.name(stray, "line break or control character").lower()
        raise Refused(f"A shot cannot hold {quoted(stray) + ' ' if stray.strip() else 'this '}({name}).", _DICE_HELP)
    return row


def _rectangular(rows: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(map(len, rows))) > 1:
        raise Refused("The rows of this shot are not equally long.", f"Fill the short ones with `{EMPTY}`.")
    return rows


Shot = Annotated[
    ListOf[Annotated[str, Parsed(_shot_row, {"type": "string", "pattern": "^[CLSADV.]+$"})]],
    AfterValidator(_rectangular),
]


class Prop(Fields):
    """A thing that suspects bear, and that a clue can find."""

    may_be_blank: ClassVar[bool] = True

    name: OptionalText = Field(BLANK, description="Printed on its tile. The default is its id.")
    icon: File | None = Field(None, description="A picture in the case's folder. Without it a symbol is chosen.")


class FilmSet(Fields):
    """The grid on which scenes are filmed."""

    rows: ListOf[PropName] = Field(description="The props on the right edge, top to bottom.")
    columns: ListOf[PropName] = Field(description="The props on the bottom edge, left to right.")
    rotate: Boolean = Field(True, description="Whether a shot may be turned by quarter turns.")
    mirror: Boolean = Field(False, description="Whether a shot may be flipped left to right.")


class Limits(Fields):
    """What players may spend. An absent limit is no limit."""

    budget: Count | None = Field(None, description="The most money.")
    schedule: Count | None = Field(None, description="The most turns.")


class Alibi(Fields):
    """The price of one Check Alibi action."""

    cost: Count = Field(0, description="Its money.")
    turns: Count = Field(1, description="Its turns.")


class Suspect(Fields):
    """A card of the line-up."""

    name: OptionalText = Field(BLANK, description="The card's heading. The default is its id.")
    props: ListOf[PropName] = Field((), description="A clue that finds any of these clears the suspect.")
    text: OptionalText = Field(BLANK, description="Printed on the card.")
    image: File | None = Field(None, description="A picture in the case's folder.")


class Scene(Fields):
    """A card that players may film."""

    title: OptionalText = Field(BLANK, description="The card's heading.")
    shot: Shot = Field(description="Rows of dice: Camera, Light, Sound, Actor, art Department, Visual effects or `.`.")
    cost: Count = Field(0, description="The money that filming takes.")
    turns: Count = Field(1, description="The turns that filming takes.")
    stars: Count = Field(0, description="The printed quality.")
    marks: MapBy[PuzzleName, OptionalText] = Field(
        {}, description="By puzzle, this scene's fragment. Printed as it is written."
    )
    next: SceneName | None = Field(None, description="The scene that follows in a puzzle's `chain`.")
    text: OptionalText = Field(BLANK, description="Printed on the card.")
    image: File | None = Field(None, description="A picture in the case's folder.")


class Extra(Fields):
    """A card for one of the base game's decks. It is printed, and never analysed."""

    title: OptionalText = Field(BLANK, description="The card's heading.")
    text: OptionalText = Field(BLANK, description="Printed on the card.")
    image: File | None = Field(None, description="A picture in the case's folder.")
    copies: Positive = Field(1, description="How many are printed.")


class Extras(Fields):
    """Cards for the base game's decks."""

    idea: ListOf[Extra] = Field((), description="Idea cards.")
    problem: ListOf[Extra] = Field((), description="Problem cards.")
    equipment: ListOf[Extra] = Field((), description="Equipment cards.")
    script_top: ListOf[Extra] = Field((), alias="script-top", description="The top halves of scripts.")
    script_bottom: ListOf[Extra] = Field((), alias="script-bottom", description="The bottom halves of scripts.")

    @property
    def decks(self) -> dict[str, tuple[Extra, ...]]:
        """Each deck by its key."""
        fields = type(self).model_fields.items()
        return {field.alias or name: getattr(self, name) for name, field in fields if name not in Fields.model_fields}


class Expectation(Fields):
    """Your own gate. `check` fails if the pack is not like this."""

    suspects: Count | None = Field(None, description="The number of suspects.")
    scenes: Count | None = Field(None, description="The number of scenes.")
    alibis: Count | None = Field(None, description="No deal may need more alibis than this, with any scenes.")


class Lineup(CaseFields):
    """A suspect-elimination pack."""

    subjects: ClassVar[dict[str, str]] = {
        "suspects": "suspect",
        "scenes": "scene",
        "props": "prop",
        "puzzles": "puzzle",
    }
    includable: ClassVar[tuple[str, ...]] = ("suspects", "scenes")
    linked: ClassVar[str] = "scene"
    live_sorts: ClassVar[dict[str, LiveSort]] = {
        "": LiveSort("scene", "2", "that scene's id", "scenes", (("scene",),)),
        "cast": LiveSort("suspect", "cast:cook", "that suspect's name", "suspects", (("suspect",),)),
        "prop": LiveSort("prop", "prop:hat", "that prop's name", "props", (("prop",),)),
    }

    kind: Annotated[Literal["lineup"], one_of("lineup")] = Field(description="The game.")
    props: MapBy[PropName, Prop] = Field(description="The props, by name.")
    set: FilmSet = Field(description="Which props line the edges of the set.")
    deal: Positive = Field(12, description="How many suspects are laid face up.")
    film: Positive = Field(5, description="How many scenes are filmed.")
    limits: Limits = Field(default_factory=Limits, description="The budget and the schedule.")
    alibi: Alibi = Field(default_factory=Alibi, description="The price of one Check Alibi action.")
    expect: Expectation | None = Field(None, description="Your own gate on the suspects, scenes and alibis.")
    suspects: MapBy[SuspectName, Suspect] = Field(description="The suspects, by name.")
    scenes: MapBy[SceneName, Scene] = Field(description="The scenes, by number or by name.")
    puzzles: MapBy[PuzzleName, Puzzle] = Field({}, description="What the scenes' marks spell, by name.")
    extras: Extras = Field(default_factory=Extras, description="Cards that are printed, and never analysed.")

    @classmethod
    def is_literal(cls, trail: Trail) -> bool:
        """A mark and a key's letter know no markup."""
        return (trail[0], *trail[2:3]) in (("scenes", "marks"), ("puzzles", "code"))

    @classmethod
    def check_size(cls, root: Table) -> None:
        count = 0
        for card, copies in _cards(root):
            if (count := count + copies) > limits.MOST_CARDS:
                raise limits.exceeded(card.location, f"{limits.MOST_CARDS:,} cards")


def _cards(root: Table) -> Iterator[tuple[Node, int]]:
    """Each card or tile that is written, and how many of it are printed."""
    for section in map(root.get, ("props", "suspects", "scenes")):
        if isinstance(section, Table):
            yield from ((key, 1) for key, _ in section.entries.values())
    extras = root.get("extras")
    for _, deck in extras.entries.values() if isinstance(extras, Table) else ():
        for card in as_items(deck):
            if isinstance(card, Table):
                yield card, number_of(canonical(card.text_of("copies") or "")) or 1
