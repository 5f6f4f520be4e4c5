"""What the report shows of a card, a clue or a question that is chosen in a graph."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product

from casewright.findings.finding import Subject
from casewright.findings.wording import quoted
from casewright.games.investigation.analyses.proofs.routes import behind
from casewright.games.investigation.machine.conditions import AtLeast, Condition, Exactly, Flag, Not
from casewright.games.investigation.machine.model import Lead, simple_effects
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.diagrams.leads import draws
from casewright.games.investigation.views.diagrams.solution import FastestPlays
from casewright.games.investigation.views.reasoning.phrases import Phrases
from casewright.render.report import Detail, Entry, Link, Part, Section, SideBySide
from casewright.source.model.documents import Paper
from casewright.source.prose.text import paragraphs


def face(labels: Labels, card: int) -> Detail:
    case, written = labels.case, labels.case.written_card(card)
    key, picture, paper = case.model.type_of(written), written.illustration, None
    if document := written.document:
        from casewright.source.model import markdown

        paper = Paper(document.style, markdown.parse(document.text, case.printed), document.page)
    return Detail(
        labels.card_heading(card),
        paragraphs(written.text, case.printed),
        kind=labels.type_name(card),
        colour=case.model.types[key].colour if key else None,
        paper=paper,
        caption=labels.plain(picture.caption) if picture else "",
    )


def card_link(labels: Labels, card: int, before: str = "", after: str = "") -> Link:
    return Link(labels.card_heading(card), labels.card_id(card), before, after)


def answer_of(labels: Labels, question: str) -> str:
    """With its marks."""
    written, deduction = labels.case.model.questions[question], labels.case.deduction
    return deduction.mystery.answer(question) if deduction and not written.answer else written.answer


_INTRODUCTION = (
    "No proof can see whether a card’s words say what its clues do. Read each text, and check that it tells all that "
    "stands beside it, and gives away no more."
)
_WITHOUT_CLUES = "These cards reveal no clue, so the proof takes them to give nothing away."


class ClueWords:
    """What each clue states, and what it is good for."""

    def __init__(self, labels: Labels) -> None:
        case, machine = labels.case, labels.machine
        self.phrases = Phrases(case.deduction.mystery, case.model.language) if case.deduction else None
        self._uses: dict[str, list[Link]] = {clue: [] for clue in machine.clues}
        for question in machine.questions:
            ask = labels.plain(case.model.questions[question.name].ask)
            for clue, helps in dict.fromkeys(_clues_in(question.needs)):
                verb = "Helps to answer" if helps else "Stands in the way of"
                self._uses[clue].append(Link(ask, Subject.of("question", question.name), verb))
        for lead in machine.leads:
            for clue, helps in dict.fromkeys(_clues_in(lead.legal)):
                verb, where = "Helps to open" if helps else "Shuts", f"on card {labels.number(lead.origin)}"
                self._uses[clue].append(Link(labels.lead_label(lead), labels.card_id(lead.origin), verb, where))
        for card in labels.cards:
            for clue in dict.fromkeys(clue for test in _draw_tests(labels, card) for clue, _ in _clues_in(test)):
                self._uses[clue].append(card_link(labels, card, "Decides a draw of"))
        for card, assumed in machine.assumes.items():
            for clue in dict.fromkeys(clue for clue, _ in _clues_in(assumed)):
                self._uses[clue].append(card_link(labels, card, "Taken for granted by"))

    def fact(self, clue: str) -> str:
        return self.phrases.fact(clue) if self.phrases and clue in self.phrases.mystery.facts else ""

    def entries(self, clue: str) -> tuple[Entry, ...]:
        fact = self.fact(clue)
        return (fact, *self._uses[clue]) if fact else tuple(self._uses[clue]) or ("Nothing in play depends on it.",)


def _clues_in(condition: Condition, helps: bool = True) -> Iterator[tuple[str, bool]]:
    if isinstance(condition, Not):
        yield from _clues_in(condition.part, not helps)
    elif isinstance(condition, Exactly):
        yield from product(dict.fromkeys(clue for clue, _ in _clues_in(condition.at_least)), (helps, not helps))
    elif isinstance(condition, AtLeast):
        if condition.subject and condition.subject.startswith("clue:"):
            yield condition.subject.removeprefix("clue:"), helps
        for part in () if condition.subject else condition.parts:
            yield from _clues_in(part, helps)


def _draw_tests(labels: Labels, card: int) -> Iterator[Condition]:
    for _, tests in simple_effects(labels.machine.cards[card].effects):
        yield from tests


def proofreading_section(labels: Labels, clue_words: ClueWords) -> Section:
    if not labels.machine.clues:
        return Section("Proofreading", ())

    def detail(card: int) -> Detail:
        lists = [(f"Clue: {clue}", clue_words.entries(clue)) for clue in labels.clues(card)]
        if card in labels.machine.assumes:
            lists.append(("Takes for granted", (labels.condition_words(labels.machine.assumes[card]),)))
        return replace(face(labels, card), lists=tuple(lists))

    in_play = sorted(set(labels.cards) - labels.finale, key=lambda card: int(labels.number(card)))
    with_clues = {labels.card_id(card): detail(card) for card in in_play if labels.clues(card)}
    without = {labels.card_id(card): detail(card) for card in in_play if not labels.clues(card)}
    parts: list[Part] = [_INTRODUCTION, SideBySide(with_clues)]
    if without:
        parts += (_WITHOUT_CLUES, SideBySide(without))
    return Section("Proofreading", tuple(parts))


_LONGEST_ROUTE = 120
"""Of cards read. The routes of a long chain would otherwise fill the page with the square of its length."""


class Details:
    def __init__(self, labels: Labels, fastest: FastestPlays, clue_words: ClueWords) -> None:
        self.labels, self.machine, self.clock = labels, labels.machine, labels.clock
        self.fastest, self.clue_words = fastest, clue_words

    @cached_property
    def of_cards(self) -> dict[str, Detail]:
        labels = self.labels
        ways_in: dict[int, list[Entry]] = defaultdict(list)
        ways_on: dict[int, list[Entry]] = defaultdict(list)
        for card, times in labels.event_times.items():
            ways_in[card] += (f"The event at {time}" for time in times)
        for card in labels.cards:
            for draw in draws(labels, card):
                ways_in[draw.card].append(card_link(labels, card, "Drawn by", draw.terms))
                ways_on[card].append(card_link(labels, draw.card, "Draw", draw.terms))
        for lead in self.machine.leads:
            terms, label = labels.all_terms(lead), labels.lead_label(lead)
            terms = terms and f"({terms})"
            ways_in[lead.target].append(card_link(labels, lead.origin, after=f"{quoted(label, 200)} {terms}"))
            gives = f"→ {labels.number(lead.target)} {terms}"
            ways_on[lead.origin].append(Link(label, labels.card_id(lead.target), after=gives))
        return {labels.card_id(card): self._card(card, ways_in[card], ways_on[card]) for card in labels.cards}

    def of_clues(self) -> dict[str, Detail]:
        details: dict[str, Detail] = {}
        for clue in self.machine.clues:
            cards = tuple(card_link(self.labels, card) for card in self.labels.revealers(clue))
            lists = (("Meaning", self.clue_words.entries(clue)), ("Revealed by", cards))
            details[Subject.of("clue", clue)] = Detail(clue, lists=lists)
        return details

    def of_questions(self) -> dict[str, Detail]:
        labels = self.labels
        details: dict[str, Detail] = {}
        for question in self.machine.questions:
            written = labels.case.model.questions[question.name]
            lists = (
                ("Needs", (labels.condition_words(question.needs),)),
                self._fastest_route(question.needs, "answered"),
                ("Hints", tuple(map(labels.plain, written.hints))),
            )
            answer = paragraphs(answer_of(labels, question.name), labels.case.printed)
            details[Subject.of("question", question.name)] = Detail(labels.plain(written.ask), answer, lists)
        return details

    def solution(self, play: Play) -> Detail:
        heading = f"Solved at {self.clock.time(play.finish)}" if self.clock.is_timed else "Steps"
        return Detail(
            "Solution", lists=((heading, tuple(self._steps(play))),), route=self._passed(play, self.machine.solution)
        )

    def _card(self, card: int, ways_in: list[Entry], ways_on: list[Entry]) -> Detail:
        labels, is_finale = self.labels, card in self.labels.finale
        play = None if is_finale else self.fastest.best_known(Flag(card))
        clues = (Link(clue, Subject.of("clue", clue), after=self._fact(clue)) for clue in labels.clues(card))
        lists = (
            ("Reveals", tuple(clues)),
            ("Effects", tuple(line.text for line in labels.effects(card))),
            ("Finale", ("Read once play has ended.",)) if is_finale else self._fastest_route(Flag(card), "read"),
            ("Ways in", tuple(ways_in)),
            ("Ways on", tuple(ways_on)),
        )
        route = self._passed(play, Flag(card)) if play and _is_short(play) else ()
        return replace(face(labels, card), lists=lists, route=route)

    def _fact(self, clue: str) -> str:
        fact = self.clue_words.fact(clue)
        return fact and f"“{fact}”"

    def _fastest_route(self, goal: Condition, reached: str) -> tuple[str, tuple[Entry, ...]]:
        play = self.fastest.best_known(goal)
        if play is None:
            return "Route", (f"It is never {reached}." if self.fastest.is_settled(goal) else "Time ran out.",)
        heading = "A route"
        if self.clock.is_timed:
            route = "Fastest route" if self.fastest.is_settled(goal) else "A route, perhaps not the fastest"
            heading = f"{route}: {reached} at {self.clock.time(play.finish)}"
        if play.leads and not _is_short(play):
            return heading, ("It is too long to list. `casewright explain` gives it.",)
        return heading, tuple(self._steps(play)) or ("No lead is needed.",)

    def _steps(self, play: Play) -> Iterator[Entry]:
        labels = self.labels
        for turn in play.turns:
            move = turn.move
            if move is None or move is self.machine.wait:
                continue
            time = self.clock.time(turn.after.now - move.cost) if self.clock.is_timed else ""
            if isinstance(move, Lead):
                yield Link(
                    labels.lead_label(move), labels.card_id(move.target), time, f"→ {labels.number(move.target)}"
                )
            else:
                yield Link(labels.destination(move), "", f"{time} Go to")

    def _passed(self, play: Play, goal: Condition) -> tuple[str, ...]:
        """The leads of a play, and the cards that they or its goal rest on, but no event that it just meets."""
        cards = {*behind(self.machine, play, goal), *(end for lead in play.leads for end in (lead.origin, lead.target))}
        read = [self.labels.card_id(card) for card in play.read if card in cards]
        return *read, *(lead.subject for lead in play.leads)


def _is_short(play: Play) -> bool:
    return play.end.flags.bit_count() <= _LONGEST_ROUTE
