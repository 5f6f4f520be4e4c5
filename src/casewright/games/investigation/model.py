"""An investigation as it is written: the fields of every mechanic, put together. A new mechanic is listed here.

Of the classes that a part is made of, the last gives the first fields. They are plain mixins, since pydantic would
otherwise work through the fields of each at every start.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from casewright.findings.finding import Subject
from casewright.games.investigation.mechanics import (
    accusations,
    choices,
    codes,
    days,
    delays,
    discards,
    endings,
    leads,
    places,
    tokens,
    windows,
)
from casewright.games.investigation.syntax.conditions import WrittenCondition
from casewright.games.investigation.syntax.looks import CardLook, CaseLook, QuestionLook
from casewright.games.investigation.syntax.unknowns import DeductionFields, QuestionFinds
from casewright.source import limits
from casewright.source.model import schema
from casewright.source.model.case_fields import CaseFields, LiveSort
from casewright.source.model.fields import Fields
from casewright.source.model.values import (
    BLANK,
    SINGLE_OR_MAP,
    Boolean,
    CardName,
    ClueName,
    Count,
    Duration,
    Integer,
    ListOf,
    MapBy,
    OptionalText,
    QuestionName,
    Text,
    one_of,
)
from casewright.source.names import fold
from casewright.source.tree import Table, Trail, as_items, match_key

MECHANICS = (
    days.Days,
    windows.Windows,
    places.Places,
    tokens.Tokens,
    choices.Choices,
    discards.Discards,
    delays.Delays,
    codes.HiddenLeads,
    endings.Endings,
    accusations.Accusations,
)
"""In the order in which they add to a card or a lead."""
_CARD = (("card",),)
_LIVE_SORTS = {
    "": LiveSort("card", "safe", "that card's number", "cards", _CARD),
    "cast": LiveSort("cast member", "cast:otto", "the printed name", "cast", (("option",),), rests_on=("unknowns",)),
    "place": LiveSort("place", "place:quay", "the printed name", "places", (("place",),)),
    "token": LiveSort("token", "token:favour", "the printed name", "tokens", (("token",),)),
    "time": LiveSort(
        "time",
        "time:cellar.until",
        "the `until` of the lead to that card. Other times are its `from`, `start`, `end` and the card of an event",
        "cards",
        _CARD,
        rests_on=("timeline",),
        keywords=("start", "end"),
    ),
    "code": LiveSort("lead with a code", "code:cellar", "the code of the lead to that card", "cards", _CARD),
    "truth": LiveSort(
        "unknown",
        "truth:culprit",
        "the name of the true option, and only in the `solution`, an `answer`, a hint or a card of the finale",
        "unknowns",
        (("unknown",), ("unknown", "option")),
        value=("option",),
    ),
}


class Lead(
    delays.DelayFields,
    tokens.LeadFields,
    days.LeadFields,
    leads.LeadFields,
    windows.LeadFields,
    places.LeadFields,
    codes.LeadFields,
    leads.LeadLabel,
    Fields,
):
    """A choice on a card, which costs minutes and gives another card."""

    schema_rules = schema.at_least_one(("label",), ("code",), ("show",))

    @property
    def is_hidden(self) -> bool:
        """Whether its card leaves it out, for players to work out."""
        return bool(self.code or self.show)

    def how_to_find(self, name_card: Callable[[str], str]) -> str:
        """What the designer knows a hidden lead by, if it has no label."""
        return f"Show card {name_card(self.show)}" if self.show else f"Code {self.code}"


class Draw(delays.DelayFields, leads.DrawFields, Fields):
    """A card that is drawn on a condition, or after a delay."""


DrawEntry = Annotated[CardName | Draw, SINGLE_OR_MAP]


class _Evidence(CardLook):
    assumes: WrittenCondition | None = Field(None, description="What the text takes for granted. Checked, not played.")
    reveals: ListOf[ClueName] = Field((), description="The clues that are known once this card has been read.")


class Card(
    places.CardFields, choices.CardFields, endings.CardFields, discards.CardFields, tokens.CardFields, _Evidence, Fields
):
    """One card of the deck."""

    may_be_blank: ClassVar[bool] = True

    draw: ListOf[DrawEntry] = Field((), description="Cards to read at once: names, or {card, if, else, delay}.")
    leads: ListOf[Lead] = Field((), description="The choices that this card offers.")

    @property
    def placed_leads(self) -> tuple[Lead, ...]:
        """With the card's own `at` on each that names no place."""
        if not self.at:
            return self.leads
        return tuple(lead.model_copy(update={"at": lead.at or self.at}) for lead in self.leads)


class Question(accusations.QuestionFields, QuestionFinds, QuestionLook, Fields):
    """What players are asked when play has ended."""

    schema_rules = schema.at_least_one(("needs", "answer"), ("finds",))

    needs: WrittenCondition | None = Field(None, description="What it takes to answer it. Optional with `finds`.")
    points: Count = Field(1, description="What the right answer earns.")
    bonus: Boolean = Field(False, description="A bonus question is not needed to solve the case.")


class Timeline(codes.TimelineFields, days.TimelineFields, Fields):
    """The board that the investigator moves along."""


class SlackRange(Fields):
    """The minutes that a perfect play may have to spare."""

    min: Duration | None = Field(None, description="At least this many.")
    max: Duration | None = Field(None, description="At most this many.")


class Expectation(Fields):
    """Your own gate. `check` fails if the case is not like this."""

    cards: Count | None = Field(None, description="The number of cards.")
    slack: SlackRange | None = Field(None, description="The minutes that a perfect play has to spare.")


class _Setting:
    kind: Annotated[Literal["investigation"], one_of("investigation")] = Field(description="The game.")
    timeline: Timeline | None = Field(None, description="Without it the case is untimed.")
    rules: ListOf[Text] = Field((), description="Rules of your own, printed after ours.")


class Investigation(DeductionFields, CaseLook, places.CaseFields, tokens.CaseFields, _Setting, CaseFields):
    """A timed detective case."""

    subjects: ClassVar[dict[str, str]] = {"cards": "card", "questions": "question"}
    includable: ClassVar[tuple[str, ...]] = (
        *("cards", "questions", "tokens", "places"),
        *("types", "unknowns", "cast", "facts"),
    )
    live_sorts: ClassVar[dict[str, LiveSort]] = _LIVE_SORTS

    start: CardName = Field("1", description="The card that is read first.")
    finale: ListOf[CardName] = Field((), description="Cards that are read only once play has ended.")
    expect: Expectation | None = Field(None, description="Your own gate on the number of cards and the slack.")
    cards: MapBy[CardName, Card] = Field(description="The cards, by number or by name.")
    questions: MapBy[QuestionName, Question] = Field({}, description="What players must find out, by name.")
    solution: OptionalText = Field(BLANK, description="The story of what happened.")
    ratings: MapBy[Integer, Text] = Field({}, description="By lowest score, the rank it earns.")

    @classmethod
    def check_size(cls, root: Table) -> None:
        cards = root.get("cards")
        leads = 0
        for count, (key, card) in enumerate(cards.entries.values() if isinstance(cards, Table) else (), 1):
            offered = card.get("leads") if isinstance(card, Table) else None
            leads += len(as_items(offered)) if offered else 0
            if count > limits.MOST_CARDS:
                raise limits.exceeded(key.location, f"{limits.MOST_CARDS:,} cards")
            if leads > limits.MOST_LEADS:
                raise limits.exceeded(key.location, f"{limits.MOST_LEADS:,} leads")

    @classmethod
    def subject_of(cls, trail: Trail) -> Subject:
        steps = [fold(step) if isinstance(step, str) else step for step in trail[:4]]
        match steps:
            case ["cards", _, "leads", int(index)]:
                return Subject.of_lead(super().subject_of(trail).name, index)
            case ["timeline", "events", str(time), *_]:
                return Subject.of("event", match_key(time))
        return super().subject_of(trail)

    @cached_property
    def _ignored_of_clues(self) -> set[tuple[str, str]]:
        return {(rule, fold(clue)) for card in self.cards.values() for rule in card.ignore for clue in card.reveals}

    def is_taken(self, name: str) -> bool:
        return fold(name) in self._clues

    @cached_property
    def _clues(self) -> set[str]:
        return {fold(clue) for card in self.cards.values() for clue in card.reveals}

    def ignores(self, rule: str, subject: Subject) -> bool:
        owners: list[Fields | None] = []
        if subject.origin:
            name, position = subject.origin
            if card := self.cards.get(name):
                owners = [card, *card.leads[position : position + 1]]
        elif subject.sort == "clue":
            return (rule, fold(subject.name)) in self._ignored_of_clues or rule in self.ignore
        elif subject.sort == "event":
            owners = [self.timeline]
        elif rule == "expectation" and self.expect:
            owners = [self.expect, self.expect.slack]
        return super().ignores(rule, subject) or any(rule in owner.ignore for owner in owners if owner)
