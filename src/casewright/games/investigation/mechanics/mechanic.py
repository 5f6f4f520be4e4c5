"""What a mechanic is: a class with a method for each part of a case that it adds to."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from casewright.findings.finding import Finding, Gap, Subject
from casewright.findings.rule import Rule, investigation
from casewright.findings.source_rules import BAD_TIME, DANGLING_REFERENCE, INVALID_FIELD
from casewright.findings.wording import Help
from casewright.games.investigation.machine.clock import Clock
from casewright.games.investigation.machine.conditions import AtLeast, Condition, Flag, Not, all_of
from casewright.games.investigation.machine.model import Clause, Counter, Effect, Lead, Machine, Missing, Reason
from casewright.games.investigation.syntax.expressions import Comparison
from casewright.source.model.source import MOST_DANGLING, Names, Source
from casewright.source.times import DAY, Moment, format_time, format_with_half
from casewright.source.tree import Trail

FINALE_IN_PLAY = Rule(
    "finale-in-play",
    "error",
    "A lead, an event, a draw or a discard points at the finale.",
    "The finale, and all that it may draw, is read only once play has ended, and is not evidence. Analysis goes on "
    "without that lead, event, draw or discard.",
    investigation("""
        finale: 3
        cards:
          1: {draw: [2, 3]}
          2: {text: A whistle lies on the floor.}
          3: {text: Name the thief.}
    """),
)
NO_TIMELINE = Gap(Subject("case"), "timeline")
Stage = Literal["before draws", "after draws", "leads"]
"""The parts of a card, in the order in which players go through them."""
Within = tuple[int, int] | None


@dataclass
class MoveDraft:
    """A lead, another move or a draw, while the mechanics add to it."""

    name: str
    trail: Trail
    cost: int = 0
    guard: list[Clause] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    delay: int = 0
    """For a lead or a draw: how far ahead its card is laid."""

    def require(self, condition: Condition, reason: Reason, **facts: object) -> None:
        self.guard.append(Clause(condition, reason, facts))


class CardDraft(NamedTuple):
    card: int
    trail: Trail
    effects: list[Effect]


class Build:
    """The parts of a machine and the findings so far, while the mechanics add to them."""

    def __init__(self, source: Source[Any], cards: Names, written_clock: Clock | None = None) -> None:
        self.source, self.cards = source, cards
        self._written_clock = written_clock
        """In an edited copy, that of the original. Its times stay valid though a shorter day never reaches them."""
        self.findings: list[Finding] = []
        self.missing: list[Missing] = []
        self._has_unlisted_names = False
        self.clock = Clock()
        self.flags = [Subject.of("card", name) for name in cards.names]
        self.counters: list[Counter] = []
        self.events: dict[int, int] = {}
        self.moves: list[MoveDraft] = []
        """Those that are not leads."""
        self.finale: set[int] = set()
        self.laid: dict[int, int] = {}
        self.gone: dict[int, int] = {}
        """By card, the flags of `Card.laid` and `Card.gone`."""
        self.ended: int | None = None
        self.wrong_guess = 0
        self.used: set[str] = set()
        """The mechanics that players must be told of. Their paragraphs are the words `rule_NAME` and `guide_NAME`."""
        self.comparisons: dict[str, Callable[[Comparison, Trail], Condition]] = {}
        """By the folded word that can stand on the left of a sign, what such a comparison compiles to."""

    def new_flag(self, subject: Subject) -> int:
        self.flags.append(subject)
        return len(self.flags) - 1

    def new_counter(self, counter: Counter) -> int:
        self.counters.append(counter)
        return len(self.counters) - 1

    def written_cards(self) -> Iterator[tuple[int, Trail, Any]]:
        for index, (name, card) in enumerate(self.source.model.cards.items()):
            yield index, ("cards", name), card

    def held(self, card: int) -> Condition:
        if card not in self.gone:
            return Flag(card)
        return AtLeast(2, (Flag(card), Not(Flag(self.gone[card]))), self.flags[card])

    def in_deck(self, card: int) -> Condition:
        flags = (card, self.laid.get(card), self.gone.get(card))
        return all_of(Not(Flag(flag)) for flag in flags if flag is not None)

    def card(self, name: str, trail: Trail) -> int | None:
        card = self.cards.index(name)
        if card is None:
            self.miss(name, "card", trail)
        return card

    def playable(self, name: str, trail: Trail) -> int | None:
        """The card of this name, unless there is none or it belongs to the finale."""
        card = self.card(name, trail)
        if card not in self.finale:
            return card
        message = f"Card {name} belongs to the finale, which is read only once play has ended."
        self.report(FINALE_IN_PLAY, trail, message, "Point at another card, or take this one out of the finale.")
        return None

    def declared(
        self, names: Names, example: str, name: str, trail: Trail, *, key: bool = False, within: Within = None
    ) -> int | None:
        """The index of a token or a place. If there is none, the help shows how to add it, with an `example` value."""
        index, section = names.index(name), f"{names.noun}s"
        if index is None and not self.source.may_hide((section,)):
            help = names.did_you_mean(name, self.source.how_to_add(section, f"{section}: {{{name}: {example}}}"))
            self.report(INVALID_FIELD, trail, f"There is no {names.noun} `{name}`.", help, key=key, within=within)
        return index

    def miss(self, name: str, sort: Literal["card", "card or clue"], trail: Trail, within: Within = None) -> None:
        if len(self.missing) < MOST_DANGLING:
            holder = self.source.model.subject_of(self.source.dropped.written(trail))
            self.missing.append(Missing(name, holder, sort, trail, within))
        elif not self._has_unlisted_names:
            self._has_unlisted_names = True
            message = "From here on, more names point at nothing than are listed."
            self.report(DANGLING_REFERENCE, trail, message, "Mend the others, and check again.", within=within)

    def report(
        self, rule: Rule, trail: Trail, message: str, help: Help, *, key: bool = False, within: Within = None
    ) -> None:
        self.findings.append(self.source.finding(rule, trail, message, help, key=key, within=within))

    def refuse_in_finale(self, card: int, trail: Trail) -> None:
        """For a field that has no meaning once play is over."""
        if card in self.finale:
            name, key = self.cards.names[card], trail[-1]
            message = f"Card {name} belongs to the finale, where play is over, so it cannot have `{key}`."
            self.report(INVALID_FIELD, trail, message, "Remove that, or take the card out of the finale.", key=True)

    def has_timeline_for(self, trail: Trail, within: Within = None) -> bool:
        """Whether there is a timeline. If not, the field or the `time` that needs one is refused."""
        if not self.clock.is_timed and not self.source.may_hide(("timeline",)):
            message = f"`{'time' if within else trail[-1]}` has no meaning in a case without a timeline."
            help = "Remove it, or give the case a `timeline` with a `start` and an `end`."
            finding = self.source.finding(INVALID_FIELD, trail, message, help, key=not within, within=within)
            self.findings.append(replace(finding, gap=NO_TIMELINE))
        return self.clock.is_timed

    def spaces(self, minutes: int, trail: Trail, *, least: int = 0) -> int:
        """A duration, counted in spaces."""
        if not self.has_timeline_for(trail):
            return 0
        step = self.clock.step
        if extra := minutes % step:
            message = f"{minutes} minutes is not a whole number of {step}-minute spaces."
            choices = [each for each in (minutes - extra, minutes - extra + step) if each >= least * step]
            self.report(BAD_TIME, trail, message, f"Write {' or '.join(map(str, choices))}.")
        elif minutes < least * step:
            self.report(BAD_TIME, trail, "This must take at least one space.", f"Write {step} or more.")
        return minutes // step

    def is_on_timeline(self, moment: Moment, trail: Trail, *, key: bool = False, within: Within = None) -> bool:
        """Whether a time falls on a space. If not, it is refused."""
        if not self.has_timeline_for(trail, within):
            return False
        clock = max(self.clock, self._written_clock or self.clock, key=lambda each: each.width)
        if fault := _off_the_timeline(clock, moment):
            self.report(BAD_TIME, trail, *fault, key=key, within=within)
        return not fault


def _off_the_timeline(clock: Clock, moment: Moment) -> tuple[str, str] | None:
    start, length = clock.first_minute or 0, (clock.width - 1) * clock.step
    if moment.day is not None and not 1 <= moment.day <= clock.days:
        has = "only one day" if clock.days == 1 else f"days 1 to {clock.days}"
        mend = "Leave out the day" if clock.days == 1 else "Name one of them"
        return f"There is no day {moment.day}: the timeline has {has}.", f"{mend}, or give the timeline more `days`."
    since_start = (moment.minute - start) % DAY
    if since_start > length:
        afternoon = moment.minute + DAY // 2
        meant_pm = afternoon < DAY and (afternoon - start) % DAY <= length
        help = f"Did you mean `{format_with_half(afternoon)}`?" if meant_pm else "Choose a time on it, or extend it."
        hours = f"{format_time(start)} to {format_time(start + length)}"
        return f"{moment} is not on the timeline, which runs from {hours}.", help
    return off_the_grid(clock, moment)


def off_the_grid(clock: Clock, moment: Moment) -> tuple[str, str] | None:
    extra = (moment.minute - (clock.first_minute or 0)) % DAY % clock.step
    if not extra:
        return None
    before, after = (Moment(moment.minute - extra + more, moment.day) for more in (0, clock.step))
    return f"{moment} falls between two spaces of the timeline.", f"Write {before} or {after}."


class Knob(NamedTuple):
    """A value that a repair or a sweep may change."""

    subject: str
    field: str
    trail: Trail
    sort: Literal["end", "time", "minutes", "count"]
    """`end` is the end of the day, which unlike a `time` names no day."""
    before: object
    values: Sequence[object]
    """From the smallest change to the largest. Each prints as it can be pasted into the source."""
    is_monotone: bool = True
    """A larger change allows every play that a smaller one does, so the values can be bisected."""
    shown: Sequence[str] = ()
    """How `before` and each of the values must be written, where that is not how they print."""


class Term(NamedTuple):
    """Something that a mechanic says of a card or a lead. Players learn a lead's terms from its guard's `Reason`s."""

    field: str
    """The field that it comes from. The terms of one field share a line, except in print."""
    summary: str
    """For the designer, in diagrams and the report."""
    facts: Mapping[str, object] | None = None
    """What the words and the summary may name, besides `{cards}`."""
    cards: Sequence[str] = ()
    key: str = ""
    """Finds the words for a card: `KEY` in print, and `effect_KEY`, if there is one, in the players."""
    sign: Literal["plus", "minus", "cross", "stop", "fork", "look"] | None = None
    """Printed before the words. Without one, the term is left off the printed card."""
    stage: Stage = "before draws"
    tone: Literal["amber", "gold", "blue"] | None = "amber"


class Mechanic:
    """The compiler calls `declare` on every mechanic, and then the other methods for each card, draw and lead.

    Each is given the part of the case as written, of which it reads just the fields that its own module defines.
    """

    def __init__(self, build: Build) -> None:
        self.build = build

    def declare(self, case: Any) -> None:
        """Adds counters, flags, comparisons, events, and moves that are not leads."""

    def card(self, card: Any, draft: CardDraft) -> None:
        """Adds to what reading a card does, before its draws."""

    def draw(self, entry: Any, draft: MoveDraft) -> None:
        """Changes how an entry of `draw` is taken."""

    def lead(self, lead: Any, origin: int, draft: MoveDraft) -> None:
        """Adds to a lead's guard, cost and effects."""

    def move(self, draft: MoveDraft) -> None:
        """Adds to every move, leads included, once its cost is known."""

    @staticmethod
    def card_terms(card: Any) -> Iterable[Term]:
        return ()

    @staticmethod
    def lead_terms(lead: Any) -> Iterable[Term]:
        return ()

    @staticmethod
    def lead_knobs(written: Any, lead: Lead, machine: Machine) -> Iterable[Knob]:
        return ()

    @staticmethod
    def case_knobs(case: Any, machine: Machine) -> Iterable[Knob]:
        return ()
