"""What players are told of a case, in print and on screen. Cards go by their numbers, and no clue is ever named.

A condition is first made a `Test`: one that players can make at a table, by their cards, tokens, clock and map.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from casewright.findings.finding import Subject
from casewright.findings.wording import capitalised
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import AtLeast, Compare, Condition, During, Exactly, Flag, Not
from casewright.games.investigation.machine.model import Action, Clause, Lead, Machine, Take
from casewright.games.investigation.machine.model import Question as AskedQuestion
from casewright.games.investigation.mechanics.leads import LOCKED
from casewright.games.investigation.mechanics.places import journey_ends
from casewright.games.investigation.model import Lead as WrittenLead
from casewright.games.investigation.model import Question
from casewright.games.investigation.syntax.expressions import (
    CONNECTIVES,
    OPPOSITE_SIGNS,
    Negation,
    Series,
    Tally,
    parts_of,
)
from casewright.games.investigation.views.live import live_values
from casewright.games.investigation.views.phrases import Phrases
from casewright.render.player import Text, prose, unstyled
from casewright.render.typography import Typography
from casewright.render.words import Words
from casewright.source.model.document_parts import Paper
from casewright.source.model.source import Names
from casewright.source.names import fold, number_of
from casewright.source.times import Moment, parse_time

UNKNOWN = "?"
_AFTERNOON = 13 * 60
_SIGNS = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "=": "eq", "!=": "ne"}


@dataclass(frozen=True)
class Has:
    card: int
    even_if_discarded: bool = False
    """A clue outlives the card that revealed it."""
    is_wanted: bool = True


Test: TypeAlias = Has | Compare | During | Series["Test"] | Tally["Test"] | Negation[Tally["Test"]]

YES: Test = Series("and", ())
NO: Test = Series("or", ())


class Wording:
    """All that it gives is plain text, but for `prose` and for options and answers, which keep their marks."""

    def __init__(self, case: Compiled, name_card: Callable[[int], str] | None = None) -> None:
        self.number = name_card or case.number
        self.case, self.machine, self.model = case, case.machine, case.model
        self.words = Words(case.model.language, "terms", "deck")
        self.typography = Typography.of(case.model)
        self._clues_with_facts = Names("clue", case.deduction.clues if case.deduction else ())

    def prose(self, text: str) -> Text:
        return prose(self.typography.quoted(text), self.case.printed)

    def line(self, text: str) -> str:
        return unstyled(self.prose(text))

    def is_hole(self, *trail: str) -> bool:
        return trail in self.case.source.document.holes

    def is_unwritten(self, card: int) -> bool:
        """Whether a card that is meant to be written has nothing on it yet, but perhaps a title."""
        written = self.case.written_card(card)
        is_meant = written.todo or (self.case.source.is_draft and not written.title)
        return bool(is_meant) and not (written.text or written.document or written.image)

    def heading(self, card: int) -> str:
        """Its title. A card that is still to write goes by its name."""
        name = self.case.card_name(card)
        return self.case.written_card(card).title or (name if self.is_unwritten(card) and not number_of(name) else "")

    def kicker(self, card: int) -> str:
        if card in self.case.finale:
            return self.words("finale")
        return self.words("event") if card in self.machine.events.values() else ""

    def name(self, subject: str) -> str:
        """The printed name of `token:favour` or `place:quay`."""
        return self._names.get(fold(subject), Subject(subject).name)

    def destination(self, move: Action) -> str:
        """Blank unless it is a journey."""
        return self.name(self.journeys[move][1]) if move in self.journeys else ""

    @cached_property
    def journeys(self) -> dict[Action, tuple[Subject, Subject]]:
        return journey_ends(self.machine)

    def paper(self, card: int) -> Paper | None:
        if (document := self.case.written_card(card).document) is None:
            return None
        from casewright.source.model import markdown

        parts = markdown.parse(self.typography.quoted(document.text), self.case.printed)
        return Paper(document.style, parts, document.page)

    def fact(self, clue: str) -> str:
        """What a clue states of the unknowns, if anything."""
        stated = self._clues_with_facts.defined(clue)
        return self.phrases.fact(stated) if stated else ""

    def time(self, moment: Moment) -> str:
        return self.typography.moment(moment, self.machine.clock.days)

    def clock(self, space: int) -> str:
        return self.time(self.machine.clock.moment(space))

    def minutes(self, minutes: int | None) -> str:
        return f"{UNKNOWN if minutes is None else minutes} {self.words('min')}"

    def price(self, spaces: int) -> str:
        """What a move costs on the clock."""
        clock = self.machine.clock
        return self.minutes(spaces * clock.step) if clock.is_timed else ""

    def price_of(self, move: Action) -> str:
        is_open = (
            isinstance(move, Lead) and self.machine.clock.is_timed and self.case.written_lead(move).minutes is None
        )
        return self.minutes(None) if is_open else self.price(move.cost)

    def delay(self, spaces: int) -> str:
        """In spaces, since a night counts as one of them."""
        return self.words.counted("delay", spaces)

    def points(self, question: Question) -> str:
        points = f"{question.points} {self.words('points')}"
        return f"{points}\n{self.words('bonus')}" if question.bonus else points

    def options(self, question: str) -> list[str]:
        """Those that a multiple choice offers."""
        offered, deduction = self.model.questions[question].options, self.case.deduction
        if isinstance(offered, tuple):
            return self._by_the_clock(question, offered)
        terms = deduction.mystery.finds.get(question, ()) if offered and deduction else ()
        return [capitalised(self.phrases.printed(option)) for term in terms for option in term.options]

    def givens(self) -> list[str]:
        liars = self.model.liars
        return self.phrases.givens(self.line(liars.text) if liars else "") if self.case.deduction else []

    def endings(self, question: AskedQuestion) -> list[tuple[str, int]]:
        """The options that have an ending, each with its card. A blank stands last, for any other answer."""
        answers: dict[int | None, str] = {**dict(enumerate(self.options(question.name))), None: ""}
        return [(answer, question.endings[at]) for at, answer in answers.items() if at in question.endings]

    def answer(self, question: str) -> str:
        """The written one, or else the truth."""
        written, deduction = self.model.questions[question], self.case.deduction
        if written.answer or deduction is None or question not in deduction.mystery.finds:
            listed = written.options if isinstance(written.options, tuple) else ()
            return self._by_the_clock(question, (written.answer or UNKNOWN, *listed))[0]
        return deduction.mystery.answer(question, self.phrases.printed)

    def _by_the_clock(self, question: str, texts: Sequence[str]) -> list[str]:
        """If they are surely times. Odds or scores such as 2:10 are not."""
        minutes = [minute for text in texts if ":" in text and (minute := parse_time(text)) is not None]
        is_sure = self.model.questions[question].finds or max(minutes, default=0) >= _AFTERNOON
        if self.typography.settings.clock == "12" and len(minutes) == len(texts) and is_sure:
            return list(map(self.typography.time, minutes))
        return list(texts)

    @cached_property
    def phrases(self) -> Phrases:
        """Only for a case with unknowns."""
        assert self.case.deduction
        return Phrases(self.case.deduction.mystery, self.model.language)

    def window(self, lead: WrittenLead) -> str:
        ends = (("from", lead.opens), ("until", lead.until))
        return " ".join(f"{self.words(word)} {self.time(at)}" for word, at in ends if at)

    def condition(self, condition: Condition, known: Mapping[Has, bool] | None = None) -> str:
        """Such as "with 16, and 10 or 23". It is empty if it always holds, given what is `known`."""
        return self.test(table_test(self.machine, condition, known or {}))

    def test(self, test: Test) -> str:
        return "" if test == YES else self._phrase(test, 0)

    def requirement(self, lead: Lead) -> str:
        """Its `requires`, in the designer's words if there are any. Whoever reads it holds the lead's own card."""
        if written := self.case.written_lead(lead).requires_text:
            return self.line(written)
        known = {Has(lead.origin): True, Has(lead.origin, even_if_discarded=True): True}
        return "".join(self.condition(clause.condition, known) for clause in lead.guard if clause.reason is LOCKED)

    def demands(self, lead: Lead) -> list[str]:
        """What else it asks than its window and its `requires`: each part of its guard that has a `term_` word."""
        clauses = ((f"term_{clause.reason.key}", clause.facts) for clause in lead.guard)
        return [self.words(key, **self.facts(facts)) for key, facts in clauses if key in self.words.all]

    def arrival(self, lead: Lead) -> str:
        """When its card comes, if not at once."""
        return "".join(self.delay(effect.delay) for effect in lead.effects if isinstance(effect, Take) and effect.delay)

    def terms(self, lead: Lead) -> str:
        """All that a card says of a lead, but for its label, its card and its minutes."""
        window = self.window(self.case.written_lead(lead))
        return dotted(window, self.requirement(lead), *self.demands(lead), self.arrival(lead))

    def why_shut(self, move: Action, clause: Clause) -> str:
        """For the part of a move's guard that does not hold."""
        condition = self.requirement(move) if isinstance(move, Lead) else ""
        return self.words(f"shut_{clause.reason.key}", **{"condition": condition, **self.facts(clause.facts)})

    def facts(self, given: Mapping[str, object] | None) -> dict[str, object]:
        """Ready to print. A fact whose key is a sort of subject, such as `place`, holds the id of one."""
        facts = dict(given or {})
        for key, fact in facts.items():
            if isinstance(fact, Moment):
                facts[key] = self.time(fact)
            elif fold(subject := f"{key}:{fact}") in self._names:
                facts[key] = self.name(subject)
        return facts

    @cached_property
    def _names(self) -> dict[str, str]:
        named = ((sort, *each) for sort in ("token", "place") for each in live_values(self.case.source, sort).items())
        return {fold(Subject.of(sort, name)): self.line(value.text) for sort, name, value in named}

    def _phrase(self, test: Test, depth: int) -> str:
        words = self.words
        match test:
            case _ if is_of_cards_held(test):
                return f"{words('with')} {self._numbers(test, depth)}"
            case Has():
                return f"{words('without')} {self._numbers(test, depth)}"
            case During(sign=sign, moment=Moment() as moment):
                return words(f"time_{_SIGNS[sign]}", time=self.time(moment))
            case Compare():
                return self._comparison(test)
            case Tally(limit, number, parts) | Negation(Tally(limit, number, parts)):
                key = "not_exactly" if isinstance(test, Negation) else limit.replace(" ", "_")
                return words(f"{key}_hold", count=number, parts="; ".join(self._phrase(part, 1) for part in parts))
        assert isinstance(test, Series)
        cards = tuple(part for part in test.parts if isinstance(part, Has) and part.is_wanted)
        shared = [self._phrase(Series(test.joint, cards), 1)] if cards else []
        others = [self._phrase(part, depth + 1) for part in test.parts if part not in cards]
        return self._joined(test, shared + others, depth)

    def _comparison(self, test: Compare) -> str:
        counter, sign, count = self.machine.counters[test.counter], test.sign, test.number
        if counter.values:
            return self.words(f"{counter.subject}_{_SIGNS[sign]}", name=self.name(counter.values[count]))
        token = self.name(counter.subject)
        if (sign, count) in (("=", 0), ("<=", 0), ("<", 1)):
            return self.words("count_none", token=token)
        return self.words(f"count_{_SIGNS[sign]}", tokens=self.words("so_many", count=count, token=token))

    def _numbers(self, test: Test, depth: int) -> str:
        if isinstance(test, Has):
            number = self.number(test.card)
            return self.words("ever_read", card=number) if test.even_if_discarded else number
        if isinstance(test, Tally):
            parts = ", ".join(self._numbers(part, 2) for part in test.parts)
            return self.words(f"{test.limit} of".replace(" ", "_"), count=test.number, parts=parts)
        assert isinstance(test, Series)
        if test == NO:
            return UNKNOWN
        return self._joined(test, [self._numbers(part, depth + 1) for part in test.parts], depth)

    def _joined(self, series: Series[Test], parts: list[str], depth: int) -> str:
        """A comma marks the outermost joint, and brackets those below the second."""
        comma = "," if depth == 0 and any(isinstance(part, Series) for part in series.parts) else ""
        text = f"{comma} {self.words(series.joint)} ".join(parts)
        return f"({text})" if depth > 1 else text


def dotted(*parts: str) -> str:
    """Those that are not blank, on one line."""
    return " · ".join(filter(None, parts))


def table_test(machine: Machine, condition: Condition, known: Mapping[Has, bool]) -> Test:
    """The same condition with no `not` around it, and without what is `known` wherever it is printed."""
    match condition:
        case Flag(card) | AtLeast(parts=(Flag(card), Not()), subject=str()):
            has = Has(card, even_if_discarded=isinstance(condition, Flag) and machine.cards[card].gone is not None)
            if has in known:
                return YES if known[has] else NO
            return has
        case Compare() | During():
            return condition
        case Not(part):
            return opposite(table_test(machine, part, known))
        case Exactly(number, parts):
            return _exactly(number, [table_test(machine, part, known) for part in parts])
        case AtLeast(number, parts):
            return _at_least(number, [table_test(machine, part, known) for part in parts])
    raise TypeError(f"players cannot test {condition}")


def opposite(test: Test) -> Test:
    if isinstance(test, Negation):
        denied: Test = test.part
        return denied
    match test:
        case Has():
            return replace(test, is_wanted=not test.is_wanted)
        case Compare():
            return replace(test, sign=OPPOSITE_SIGNS[test.sign])
        case During():
            return During(~test.spaces, OPPOSITE_SIGNS[test.sign], test.moment)
        case Series(joint, parts):
            return _series("or" if joint == "and" else "and", map(opposite, parts))
        case Tally("at least", number, parts):
            return Tally("at most", number - 1, parts)
        case Tally("at most", number, parts):
            return Tally("at least", number + 1, parts)
        case Tally() if _depth(test) > 2:
            # "Fewer or more" names each part twice, and would do so at every level.
            return Negation(test)
    fewer, more = opposite(_at_least(test.number, list(test.parts))), _at_least(test.number + 1, list(test.parts))
    return _series("or", (fewer, more))


def _depth(test: Test) -> int:
    return 1 + max(map(_depth, parts_of(test)), default=0) if isinstance(test, CONNECTIVES) else 0


def is_of_cards_held(test: Test) -> bool:
    """Whether it names nothing but cards to have, so that one "with" will do for all of it."""
    if isinstance(test, Series | Tally):
        return all(map(is_of_cards_held, test.parts))
    return isinstance(test, Has) and test.is_wanted


def _undecided(number: int, parts: list[Test]) -> tuple[int, list[Test]]:
    return number - parts.count(YES), [part for part in parts if part not in (YES, NO)]


def _at_least(number: int, parts: list[Test]) -> Test:
    number, parts = _undecided(number, parts)
    if number <= 0:
        return YES
    if number > len(parts):
        return NO
    if number in (1, len(parts)):
        return _series("or" if number == 1 else "and", parts)
    return Tally("at least", number, tuple(parts))


def _exactly(number: int, parts: list[Test]) -> Test:
    number, parts = _undecided(number, parts)
    if 0 < number < len(parts):
        return Tally("exactly", number, tuple(parts))
    return _series("and", (_at_least(number, parts), opposite(_at_least(number + 1, parts))))


def _series(joint: Literal["and", "or"], parts: Iterable[Test]) -> Test:
    flat: dict[Test, None] = {}
    for part in parts:
        flat |= dict.fromkeys(part.parts if isinstance(part, Series) and part.joint == joint else [part])
    if (decisive := NO if joint == "and" else YES) in flat:
        return decisive
    # "8, and 8 or 9" is just "8".
    kept = [part for part in flat if not isinstance(part, Series) or flat.keys().isdisjoint(part.parts)]
    return kept[0] if len(kept) == 1 else Series(joint, tuple(kept))
