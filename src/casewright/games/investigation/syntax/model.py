"""An investigation as it is written."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    Tag,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_serializer,
    field_validator,
    model_validator,
)
from typing_extensions import TypeAliasType

from casewright.findings.catalogue.investigation import BAD_TIME
from casewright.games.investigation.syntax.looks import CardLook, CaseLook, QuestionLook
from casewright.source import limits
from casewright.source.case_fields import CaseFields
from casewright.source.fields import Fields
from casewright.source.names import fold
from casewright.source.times import DAY, format_time, format_with_half, names_its_half
from casewright.source.tree import Table, Trail, as_items, match_key
from casewright.source.values import (
    AS_MAP,
    BLANK,
    AnyShape,
    Boolean,
    Count,
    Duration,
    Integer,
    ListOf,
    MapOf,
    Name,
    OptionalText,
    Refused,
    Text,
    Time,
    one_of,
)

_HALF_A_DAY = DAY // 2
_CONDITION_HELP = "Name a card or a clue, or write a list of them, `{all: [...]}` or `{any: [...]}`."


def _not_empty(value: object) -> object:
    if value in ([], {}):
        raise Refused("A condition cannot be empty.", _CONDITION_HELP)
    if isinstance(value, dict) and "not" in map(fold, value):
        raise Refused("There is no `not`: a card that is held can only open leads.", _CONDITION_HELP)
    return value


def _shape(value: object) -> str:
    return "<list>" if isinstance(value, list | tuple) else "<map>" if isinstance(value, dict | Joined) else "<name>"


Condition = TypeAliasType(
    "Condition",
    'Annotated[Annotated[Name, Tag("<name>")] | Annotated[tuple[Condition, ...], Tag("<list>")]'
    ' | Annotated[Joined, Tag("<map>")], Discriminator(_shape), AnyShape(), BeforeValidator(_not_empty)]',
)


class Joined(Fields):
    """A condition made of others."""

    all: Annotated[ListOf[Condition], BeforeValidator(_not_empty)] = Field((), description="Every one must hold.")
    any: Annotated[ListOf[Condition], BeforeValidator(_not_empty)] = Field((), description="One is enough.")

    @model_validator(mode="after")
    def _one_word(self) -> "Joined":
        if bool(self.all) == bool(self.any):
            raise Refused("A condition takes either `all` or `any`.", "To combine them, put one in the other's list.")
        return self


class Lead(Fields):
    """A choice on a card, which costs minutes and gives another card."""

    label: Text = Field(description="What the players do, such as “Question the cook”.")
    opens: Time | None = Field(None, alias="from", description="The first time at which it can be followed.")
    until: Time | None = Field(None, description="The last time at which it can be followed.")
    requires: Condition | None = Field(None, description="The cards or clues without which it stays closed.")
    requires_text: OptionalText = Field(BLANK, description="How `requires` is printed, instead of card numbers.")
    card: Name = Field(description="The card that it gives.")
    minutes: Duration | None = Field(None, description="What it costs: a multiple of `step`. Required with a timeline.")


class Card(CardLook):
    """One card of the deck."""

    may_be_blank: ClassVar[bool] = True

    assumes: Condition | None = Field(None, description="What the text takes for granted. Checked, never played.")
    reveals: ListOf[Name] = Field((), description="The clues that are known once this card is held.")
    draw: ListOf[Name] = Field((), description="Cards to take and read at once.")
    leads: ListOf[Lead] = Field((), description="The choices that this card offers.")


class Question(QuestionLook):
    """What players are asked when play has ended."""

    needs: Condition = Field(description="The cards or clues from which it can be answered.")
    points: Count = Field(1, description="What the right answer earns.")
    bonus: Boolean = Field(False, description="A bonus question is not needed to solve the case.")


def span(start: int, end: int) -> int:
    """The minutes from one time to the next time that the clock shows another."""
    return (end - start) % DAY


def written_end(start: int, end: int) -> str:
    """The timeline's end as it must be written."""
    if span(start, end) <= _HALF_A_DAY or start % DAY < end % DAY:
        return format_time(end)
    return format_with_half(end)


def _step(minutes: int) -> int:
    if not minutes:
        raise Refused("A space cannot last 0 minutes.", "Write the minutes of one space, such as `15`.", BAD_TIME)
    return minutes


class Timeline(Fields):
    """The board that the investigator moves along."""

    start: Time = Field(description="The time on the first space.")
    end: Time = Field(description="The time on the last space, where play ends.")
    step: Annotated[Duration, AfterValidator(_step)] = Field(15, description="The minutes of one space.")
    events: Annotated[dict[Time, Name], *AS_MAP] = Field({}, description="By time, the card that is read then.")

    @field_validator("end", mode="wrap")
    @classmethod
    def _is_meant(cls, written: object, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> int:
        end: int = handler(written)
        start: int | None = info.data.get("start")
        if start is not None and not span(start, end):
            raise Refused("The timeline ends when it starts.", "Give `end` a later time.", BAD_TIME)
        if start and end < start % DAY and span(start, end) > _HALF_A_DAY and not names_its_half(str(written)):
            message = f"From {format_time(start)} to {format_time(end)} runs through the night, for over 12 hours."
            noon = f"write `{format_with_half(end + _HALF_A_DAY)}` for the same day, or " * (
                start < end + _HALF_A_DAY < DAY
            )
            help = f"Say `am` or `pm`: {noon}`{format_with_half(end)}` if the next day is meant."
            raise Refused(message, help, BAD_TIME)
        return end

    @field_serializer("end")
    def _written_end(self, end: int) -> str:
        return written_end(self.start, end)


class SlackRange(Fields):
    """The minutes that a perfect play may have to spare."""

    min: Duration | None = Field(None, description="At least this many.")
    max: Duration | None = Field(None, description="At most this many.")


class Expectation(Fields):
    """Your own gate. `check` fails if the case is not like this."""

    cards: Count | None = Field(None, description="The number of cards.")
    slack: SlackRange | None = Field(None, description="The minutes that a perfect play has to spare.")


class Investigation(CaseLook, CaseFields):
    """A timed detective case."""

    subjects: ClassVar[dict[str, str]] = {"cards": "card", "questions": "question"}
    includable: ClassVar[tuple[str, ...]] = ("cards", "questions")

    kind: Annotated[Literal["investigation"], one_of("investigation")] = Field(description="The game.")
    timeline: Timeline | None = Field(None, description="Without it the case is untimed.")
    start: Name = Field("1", description="The card that is read first.")
    finale: ListOf[Name] = Field((), description="Cards that are read only once play has ended.")
    expect: Expectation | None = Field(None, description="Your own gate on the number of cards and the slack.")
    cards: MapOf[Card] = Field(description="The cards, by number or by name.")
    questions: MapOf[Question] = Field({}, description="What players must find out, by name.")
    solution: OptionalText = Field(BLANK, description="The story of what happened.")
    ratings: Annotated[dict[Integer, Text], *AS_MAP] = Field({}, description="By lowest score, the rank it earns.")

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
    def subject_of(cls, trail: Trail) -> str:
        steps = [fold(step) if isinstance(step, str) else step for step in trail[:4]]
        match steps:
            case ["cards", _, "leads", int(index)]:
                return f"lead:{super().subject_of(trail).removeprefix('card:')}.{index + 1}"
            case ["timeline", "events", str(time), *_]:
                return f"event:{match_key(time)}"
        return super().subject_of(trail)

    @cached_property
    def _ignored_of_clues(self) -> set[tuple[str, str]]:
        return {(rule, fold(clue)) for card in self.cards.values() for rule in card.ignore for clue in card.reveals}

    def ignores(self, rule: str, subject: str) -> bool:
        word, _, name = subject.partition(":")
        owners: list[Fields | None] = []
        if word == "lead":
            origin, _, number = name.rpartition(".")
            if card := self.cards.get(origin):
                owners = [card, *card.leads[int(number) - 1 : int(number)]]
        elif word == "clue":
            return (rule, fold(name)) in self._ignored_of_clues or rule in self.ignore
        elif word == "event":
            owners = [self.timeline]
        elif rule == "expectation" and self.expect:
            owners = [self.expect, self.expect.slack]
        return super().ignores(rule, subject) or any(rule in owner.ignore for owner in owners if owner)
