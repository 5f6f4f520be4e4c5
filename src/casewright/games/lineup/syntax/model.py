"""A line-up as it is written."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from casewright.games.lineup.syntax.dice import Shot
from casewright.games.lineup.syntax.names import PropName, PuzzleName, SceneName, SuspectName
from casewright.games.lineup.syntax.puzzles import Puzzle
from casewright.source import limits
from casewright.source.case_fields import CaseFields
from casewright.source.fields import Fields
from casewright.source.names import canonical, number_of
from casewright.source.tree import Node, Table, Trail, as_items
from casewright.source.values import BLANK, Boolean, Count, File, ListOf, MapBy, OptionalText, Positive, one_of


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
        return {
            "idea": self.idea,
            "problem": self.problem,
            "equipment": self.equipment,
            "script-top": self.script_top,
            "script-bottom": self.script_bottom,
        }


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
    def check_size(cls, root: Table) -> None:
        count = 0
        for card, copies in _cards(root):
            if (count := count + copies) > limits.MOST_CARDS:
                raise limits.exceeded(card.location, f"{limits.MOST_CARDS:,} cards")


def is_literal(trail: Trail) -> bool:
    """Whether the text at the end of a trail into the model is a mark or a key's letter, which know no markup."""
    return (trail[0], *trail[2:3]) in (("scenes", "marks"), ("puzzles", "code"))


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
