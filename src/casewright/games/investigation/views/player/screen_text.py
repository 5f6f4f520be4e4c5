"""What both players show of a case's cards, moves, counters, cast and questions, beyond what is printed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import get_args

from casewright.findings.wording import capitalised, printable
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.deduction.mystery import Mystery
from casewright.games.investigation.deduction.statements import Term
from casewright.games.investigation.machine.model import Action, Clause, Lead
from casewright.games.investigation.mechanics.leads import LOCKED
from casewright.games.investigation.mechanics.mechanic import Stage
from casewright.games.investigation.views.wording import Wording, dotted
from casewright.render.player import Question, Text, plainly, unstyled
from casewright.render.player.marking import Blank, Marking, Option, minutes_of, with_bare_nouns
from casewright.render.words import Words
from casewright.source.names import caseless
from casewright.source.prose.text import Run, spelt_out
from casewright.source.times import format_with_half
from casewright.source.tree import match_key


@dataclass(frozen=True)
class ShownCounter:
    """A counter that players see: a count with its name, or the one of several things that it stands for."""

    index: int
    name: str
    values: tuple[str, ...]

    def shown(self, value: int) -> str:
        return self.values[value] if self.values else f"{self.name} {value}"


class ScreenText(Wording):
    def __init__(self, case: Compiled, say: Words) -> None:
        super().__init__(case)
        self.say = say
        """The players' own words."""
        self.articles = say("articles").split()
        # “Card 37”, since a screen has no rules sheet to tell what a bare number is.
        self._naming_cards = Wording(case, lambda card: say("card_named", number=case.number(card)))

    def guide(self) -> list[str]:
        """How to play, with a paragraph for each mechanic that the case has."""
        model, machine = self.model, self.machine
        basics = {
            "leads": True,
            "locks": any(lead.requires for card in model.cards.values() for lead in card.leads),
            "clock": machine.clock.is_timed,
            "events": bool(machine.events),
            "questions": bool(model.questions),
        }
        used = self.case.mechanics | {key for key, is_used in basics.items() if is_used}
        tokens = ", ".join(counter.name for counter in self.counters if not counter.values)
        facts = {"days": machine.clock.days, "tokens": tokens, "guess": self.price(machine.wrong_guess)}
        return self.say.among("guide", used, **facts)

    def requirement(self, lead: Lead) -> str:
        return self._naming_cards.requirement(lead)

    def why_shut(self, move: Action, clause: Clause) -> str:
        """The reason, then what else its card says of a lead: a deadline matters most before it has passed."""
        reason = super().why_shut(move, clause)
        if not isinstance(move, Lead):
            return reason
        written = self.case.written_lead(move)
        if clause.reason is LOCKED and not written.requires_text:
            reason = self.say("opens_only", condition=self.requirement(move))
        is_window_told = clause.reason.field in ("from", "until") and not (written.opens and written.until)
        told = reason + self.window(written) * is_window_told
        return " · ".join([reason, *(term for term in self.terms(move).split(" · ") if term not in told)])

    def day(self, day: int) -> str:
        return self.say("day_number", day=day, days=self.machine.clock.days)

    def onward(self, journey: Action) -> list[str]:
        """The farther places to which the quickest way begins with this journey."""
        if not (ends := self.journeys.get(journey)):
            return []
        import networkx as nx

        here, there = ends
        roads: nx.DiGraph[str] = nx.DiGraph()
        roads.add_weighted_edges_from((*pair, each.cost) for each, pair in self.journeys.items())
        ways = nx.single_source_dijkstra_path(roads, here)
        return [
            self.say("on_to", place=self.name(place), span=self._span(int(nx.path_weight(roads, way, "weight"))))
            for place, way in ways.items()
            if len(way) > 2 and way[1] == there
        ]

    def time_left(self, space: int) -> str:
        """Of its day."""
        clock = self.machine.clock
        return self.say("time_left", span=self._span(clock.width - 1 - space % clock.width))

    def delay(self, spaces: int) -> str:
        """On a screen nobody counts spaces."""
        return self.say("arrives_in", span=self._span(spaces))

    def _span(self, spaces: int) -> str:
        hours, minutes = divmod(spaces * self.machine.clock.step, 60)
        parts = [self.say("hours", hours=hours)] if hours else []
        if minutes or not hours:
            parts.append(self.minutes(minutes))
        return " ".join(parts)

    @cached_property
    def counters(self) -> list[ShownCounter]:
        """The place, then the tokens. What is left of a card's `choose` shows on its leads."""
        counters = [
            ShownCounter(index, self.name(counter.subject), tuple(map(self.name, counter.values)))
            for index, counter in enumerate(self.machine.counters)
            if counter.values or counter.subject.sort == "token"
        ]
        return sorted(counters, key=lambda counter: not counter.values)

    def kind(self, card: int) -> str:
        """Whether a card is an event or a part of the finale, and its type."""
        type_name = self.line(kind.name) if (kind := self.case.card_type(card)) else ""
        return dotted(*dict.fromkeys((self.kicker(card), type_name)))

    def effects(self, card: int, stages: Iterable[Stage] = get_args(Stage)) -> list[str]:
        """What reading a card does besides its draws, and how its leads are limited: a line for each field."""
        lines: dict[str, list[str]] = {}
        for stage, term in product(stages, self.case.terms(card)):
            if term.stage == stage and (key := f"effect_{term.key}") in self.say.all:
                cards = ", ".join(map(self.case.printed, term.cards))
                lines.setdefault(term.field, []).append(self.say(key, cards=cards, **self.facts(term.facts)))
        return [dotted(*parts) for parts in lines.values()]

    def option_name(self, option: str) -> str:
        return capitalised(self.line(self.phrases.printed(option)))

    def role(self, option: str) -> str:
        return self.line(self.model.cast[option].role) if option in self.model.cast else ""

    def hints(self, card: int) -> list[Text]:
        return list(map(self.prose, self.case.written_card(card).hints))

    def code(self, action: Action) -> str | None:
        return self.case.written_lead(action).code if isinstance(action, Lead) else None

    def label(self, action: Action) -> Text:
        if isinstance(action, Lead):
            shown = self.case.shown(action)
            guess = self.code(action) if shown is None else self.say("showing", number=self.number(shown))
            return self.prose(self.case.written_lead(action).label) or plainly(printable(guess or ""))
        return plainly(self.destination(action) or self.say("wait"))

    def sequel(self, action: Action) -> str:
        """What is said of a move whose cards do not tell what it did."""
        if isinstance(action, Lead):
            return self.say("sent_for", number=self.number(action.target))
        place = self.destination(action)
        return self.say("arrived", place=place) if place else self.say("nothing_new")


def cast(screen: ScreenText) -> list[tuple[str, Sequence[str]]]:
    """The options who are listed, in groups. If there are several, each has the title of its unknown."""
    if screen.case.deduction is None:
        return []
    mystery = screen.case.deduction.mystery
    written = mystery.written_cast
    people = set(mystery.people(written))
    groups = mystery.cast_groups(option for option, member in written.items() if option in people or member.introduced)
    return [(screen.phrases.title(unknown) if unknown and groups[1:] else "", options) for unknown, options in groups]


def question(screen: ScreenText, name: str) -> Question:
    written, deduction = screen.model.questions[name], screen.case.deduction
    mystery = deduction.mystery if deduction and name in deduction.mystery.finds else None
    truth = written.answer or (mystery.answer(name) if mystery else "")
    hints = [screen.prose(hint) for hint in written.hints]
    options = [screen.line(option) for option in screen.options(name)]
    ask, answer = screen.prose(written.ask), screen.prose(screen.answer(name))
    asked = Question(ask, answer, written.points, options=options, hints=hints)
    if isinstance(written.options, tuple) and (right := written.place_among_options(truth)) is not None:
        spellings = list(zip(options, map(screen.line, written.options), strict=True))
        return replace(asked, marking=_marking(screen, asked, [Blank(_options(screen, spellings), right)]))
    return _finding(screen, asked, mystery, _in_an_order_that_tells_nothing(mystery.finds[name])) if mystery else asked


def _finding(screen: ScreenText, asked: Question, mystery: Mystery, terms: Sequence[Term]) -> Question:
    phrases = screen.phrases

    def blank(term: Term) -> Blank:
        unknown = term.unknown
        labels = [phrases.term(term)]
        if term.member is not None:
            labels += _spellings(screen, mystery, unknown.members)[term.member]
        elif not unknown.members:
            labels.append(phrases.title(unknown))
        options = _options(screen, _spellings(screen, mystery, term.options))
        return Blank(options, term.value(mystery.truth), labels)

    blanks = list(map(blank, terms))
    labels = with_bare_nouns([each.labels for each in blanks], screen.articles)
    blanks = [replace(each, labels=names) for each, names in zip(blanks, labels, strict=True)]
    keys = [match_key(option) for term in terms for option in term.options]
    timed = [each for each in blanks if any(option.minutes for option in each.options)]
    if is_ordered := len(set(keys)) < len(keys) or len(timed) > 1:
        order = screen.say("name_in_order", terms=", ".join(map(phrases.term, terms)))
        asked = replace(asked, aid=[[Run(order, italic=True)]])
    return replace(asked, marking=replace(_marking(screen, asked, blanks), is_ordered=is_ordered))


def _spellings(screen: ScreenText, mystery: Mystery, ids: Sequence[str]) -> list[list[str]]:
    """Players never see an id, so it gives way to anyone's name."""
    written = [list(map(screen.line, (screen.phrases.printed(each), *mystery.spellings(each)))) for each in ids]
    taken = {caseless(text) for texts in written for text in texts}
    return [
        texts if caseless(spelt_out(each)) in taken else [*texts, spelt_out(each)]
        for each, texts in zip(ids, written, strict=True)
    ]


def _options(screen: ScreenText, spellings: Sequence[Sequence[str]]) -> list[Option]:
    options = []
    for texts in with_bare_nouns(spellings, screen.articles):
        minutes = minutes_of(texts)
        if screen.typography.settings.clock == "12":
            # On such a clock “9:00” is the morning as much as the evening.
            texts += [format_with_half(minute).split()[0] for minute in minutes]
        options.append(Option(texts, minutes))
    return options


def _marking(screen: ScreenText, asked: Question, blanks: Sequence[Blank]) -> Marking:
    return Marking(blanks, unstyled(asked.answer), screen.articles, screen.say("and"))


def _in_an_order_that_tells_nothing(terms: Sequence[Term]) -> list[Term]:
    """A designer may well have listed the members of an unknown in the order of their true options."""
    unknowns = [term.unknown for term in terms]
    return sorted(terms, key=lambda term: (unknowns.index(term.unknown), str(term).casefold()))
