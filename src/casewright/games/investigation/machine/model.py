"""A case reduced to what play depends on. It is plain data, and knows no mechanic by name."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from casewright.findings.finding import Subject
from casewright.games.investigation.machine.clock import Clock
from casewright.games.investigation.machine.conditions import ALWAYS, AtLeast, Condition, Not, Sieve, all_of, sieve
from casewright.games.memory import Known
from casewright.source.tree import Trail


@dataclass(frozen=True, slots=True)
class Take:
    """Reads a card that is in the deck or, with a delay, lays it that many spaces ahead."""

    card: int
    delay: int = 0


@dataclass(frozen=True, slots=True)
class Raise:
    """Sets a flag. No flag is ever cleared."""

    flag: int


@dataclass(frozen=True, slots=True)
class Add:
    """A counter stops at 0."""

    counter: int
    amount: int


@dataclass(frozen=True, slots=True)
class Put:
    counter: int
    value: int


@dataclass(frozen=True, slots=True)
class Either:
    condition: Condition
    then: tuple["Effect", ...]
    otherwise: tuple["Effect", ...] = ()


Simple: TypeAlias = Take | Raise | Add | Put
Effect: TypeAlias = Simple | Either


def simple_effects(
    effects: Iterable[Effect], conditions: tuple[Condition, ...] = ()
) -> Iterator[tuple[Simple, tuple[Condition, ...]]]:
    """All that some effects may do, each with the conditions on which it does."""
    for effect in effects:
        if isinstance(effect, Either):
            yield from simple_effects(effect.then, (*conditions, effect.condition))
            yield from simple_effects(effect.otherwise, (*conditions, Not(effect.condition)))
        else:
            yield effect, conditions


def taken(effects: Iterable[Effect]) -> list[int]:
    """The cards that some effects may read or lay."""
    return [effect.card for effect, _ in simple_effects(effects) if isinstance(effect, Take)]


@dataclass(frozen=True)
class Reason:
    """Why a part of a guard can shut a move."""

    key: str
    """Finds the players' words for it."""
    field: str
    """The field of the lead that it comes from."""
    never: str = ""
    """Ends the sentence "This lead…" for the designer, if no play gets past it. It may name a clause's `facts`."""
    help: str = ""
    is_final: bool = False
    """Whether it is past mending once it fails. Players are told of such a reason first."""


@dataclass(frozen=True, slots=True)
class Clause:
    """One part of a guard."""

    condition: Condition
    reason: Reason
    facts: Mapping[str, object] = field(default_factory=dict)
    """What words for it may name: a number, a name, a text or a `Moment`."""


@dataclass(frozen=True, eq=False)
class Action:
    """A move: if its guard holds, its effects are done in order, and then the investigator advances by its cost."""

    name: str
    """As it is written: `3.1`, `go:quay` or `wait`. Journeys from different places share a name."""
    guard: tuple[Clause, ...]
    effects: tuple[Effect, ...]
    cost: int
    trail: Trail

    @cached_property
    def legal(self) -> Condition:
        return all_of(clause.condition for clause in self.guard)

    @cached_property
    def sieve(self) -> Sieve:
        return sieve(self.legal)


@dataclass(frozen=True, eq=False)
class Lead(Action):
    """A move that a card offers. It takes its target out of the deck, so no play makes it twice."""

    origin: int
    position: int
    """Its place among the leads written on its card, from 0."""
    target: int

    @property
    def subject(self) -> Subject:
        return Subject.of("lead", self.name)

    @cached_property
    def open(self) -> Condition:
        """An open lead can be followed, unless its target has left the deck."""
        return all_of(clause.condition for clause in self.guard if clause.reason is not TARGET_IS_OUT)


TARGET_IS_OUT = Reason("already_read", "card", is_final=True)


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    effects: tuple[Effect, ...]
    """What reading it does. One of the first is to raise its own flag."""
    laid: int | None = None
    """The flag that is set once it has been laid on the timeline, if it can be."""
    gone: int | None = None
    """The flag that is set once it has left the game, read or not, if it can."""


@dataclass(frozen=True, slots=True)
class Counter:
    subject: Subject
    """Such as `token:favour`, or `place`."""
    start: int
    values: tuple[Subject, ...] = ()
    """If it stands for one of several things rather than a count: their subjects, by value."""


@dataclass(frozen=True, slots=True)
class Question:
    name: str
    needs: Condition
    points: int
    is_bonus: bool
    endings: Mapping[int | None, int] = field(default_factory=dict, hash=False)
    """By the place of the option that players choose, the card that they read. That of None is for any other answer."""

    @property
    def subject(self) -> Subject:
        return Subject.of("question", self.name)


@dataclass(frozen=True, slots=True)
class Missing:
    """A name that points at nothing. What it would have done is left out of the machine."""

    name: str
    holder: str
    """The subject of the place where it stands."""
    sort: Literal["card", "card or clue"]
    trail: Trail
    within: tuple[int, int] | None = None


@dataclass(frozen=True, eq=False)
class Machine:
    clock: Clock
    cards: tuple[Card, ...]
    flags: tuple[Subject, ...]
    """By index, the subject of what each flag tells of. Those of the cards come first."""
    counters: tuple[Counter, ...]
    start: int
    actions: tuple[Action, ...]
    """The leads in source order, then every other move."""
    events: Mapping[int, int]
    """By space, in time order, the card that is taken there."""
    finale: tuple[int, ...]
    """The cards that are taken once play has ended."""
    questions: tuple[Question, ...]
    clues: Mapping[str, AtLeast]
    ended: int | None = None
    """The flag that ends play before the last space, if anything can."""
    assumes: Mapping[int, Condition] = field(default_factory=dict)
    missing: tuple[Missing, ...] = ()
    wrong_guess: int = 0
    """The spaces that a wrong guess at a hidden lead costs."""
    has_loose_delays: bool = False
    """For a proof about many delays at once: its "no" must hold even if any laid card may come late, or never."""

    @cached_property
    def known(self) -> Known:
        """What has been proved of it, which all its provers share."""
        return {}

    @cached_property
    def leads(self) -> tuple[Lead, ...]:
        return tuple(action for action in self.actions if isinstance(action, Lead))

    @cached_property
    def wait(self) -> Action | None:
        """The move that does nothing but pass one space. An untimed case has none."""
        return next((action for action in reversed(self.actions) if not action.effects), None)

    @cached_property
    def journeys(self) -> tuple[Action, ...]:
        """The moves that are neither leads nor waiting."""
        return tuple(action for action in self.actions if action.effects and not isinstance(action, Lead))

    @cached_property
    def endings(self) -> tuple[int, ...]:
        """The cards that players can take once play has ended: the `finale`, and those of every answer."""
        return (*self.finale, *(card for question in self.questions for card in question.endings.values()))

    @cached_property
    def required(self) -> tuple[Question, ...]:
        return tuple(question for question in self.questions if not question.is_bonus)

    @cached_property
    def solution(self) -> Condition:
        """What holds at the end of a play that solves the case."""
        return all_of(question.needs for question in self.required) if self.required else ALWAYS
