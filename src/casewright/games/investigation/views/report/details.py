"""What the report shows of a card, a clue or a question that is chosen in a graph."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product

from casewright.findings.finding import Subject
from casewright.findings.wording import quoted
from casewright.games.investigation.analyses.proofs.routes import behind
from casewright.games.investigation.machine.conditions import AtLeast, Condition, Exactly, Flag, Not, all_of
from casewright.games.investigation.machine.model import Lead, simple_effects
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.views.diagrams.labels import FastestPlays, Labels
from casewright.games.investigation.views.diagrams.leads import draws
from casewright.render.report import Detail, Entry, Link, Part, SideBySide
from casewright.source.prose.text import paragraphs

_INTRODUCTION = (
    "No proof can see whether a card’s words say what its clues do. Read each text, and check that it tells all that "
    "stands beside it, and gives away no more."
)
_WITHOUT_CLUES = "These cards reveal no clue, so the proof takes them to give nothing away."
_LONGEST_ROUTE = 120
"""Of cards read. The routes of a long chain would otherwise fill the page with the square of its length."""


def face(labels: Labels, card: int) -> Detail:
    written, kind = labels.case.written_card(card), labels.case.card_type(card)
    return Detail(
        labels.card_heading(card),
        paragraphs(written.text, labels.case.printed),
        kind=labels.type_name(card),
        colour=kind.colour if kind else None,
        paper=labels.wording.paper(card),
        caption=labels.plain(written.illustration.caption) if written.illustration else "",
    )


def card_link(labels: Labels, card: int, before: str = "", after: str = "") -> Link:
    return Link(labels.card_heading(card), labels.card_id(card), before, after)


def lead_link(labels: Labels, lead: Lead, before: str = "") -> Link:
    return Link(
        labels.lead_label(lead), labels.card_id(lead.origin), before, f"on card {labels.case.card_label(lead.origin)}"
    )


class Details:
    def __init__(self, labels: Labels, fastest: FastestPlays) -> None:
        self.labels, self.machine, self.clock = labels, labels.machine, labels.clock
        self.fastest = fastest
        self._uses: dict[str, list[Entry]] = {clue: [] for clue in self.machine.clues}
        for clue, use in _uses_of_clues(labels):
            self._uses[clue].append(use)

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
            gives = f"→ {labels.case.card_label(lead.target)} {terms}"
            ways_on[lead.origin].append(Link(label, labels.card_id(lead.target), after=gives))
        return {labels.card_id(card): self._card(card, ways_in[card], ways_on[card]) for card in labels.cards}

    def of_evidence(self) -> dict[str, Detail]:
        """Of the cards, the clues and the questions."""
        labels, details = self.labels, dict(self.of_cards)
        for clue in self.machine.clues:
            cards = tuple(card_link(labels, card) for card in labels.case.revealers(clue))
            meaning = ("Meaning", self._meaning(clue))
            details[Subject.of("clue", clue)] = Detail(clue, lists=(meaning, ("Revealed by", cards)))
        for question in self.machine.questions:
            lists = (
                ("Needs", (labels.condition_words(question.needs),)),
                self._fastest_route(question.needs, "answered"),
                ("Hints", tuple(map(labels.plain, labels.case.model.questions[question.name].hints))),
            )
            answer = paragraphs(labels.wording.answer(question.name), labels.case.printed)
            details[question.subject] = Detail(labels.ask(question.name), answer, lists)
        return details

    def solution(self, play: Play) -> Detail:
        heading = f"Solved at {self.clock.time(play.finish)}" if self.clock.is_timed else "Steps"
        route = self._passed(play, self.machine.solution)
        return Detail("Solution", lists=((heading, tuple(self._steps(play))),), route=route)

    def proofreading(self) -> Iterator[Part]:
        labels, assumes = self.labels, self.machine.assumes
        with_clues, without = dict[str, Detail](), dict[str, Detail]()
        for card in sorted(set(labels.cards) - labels.finale, key=lambda card: int(labels.number(card))):
            lists = [(f"Clue: {clue}", self._meaning(clue)) for clue in labels.clues(card)]
            group = with_clues if lists else without
            if card in assumes:
                lists.append(("Takes for granted", (labels.condition_words(assumes[card]),)))
            group[labels.card_id(card)] = replace(face(labels, card), lists=tuple(lists))
        yield from (_INTRODUCTION, SideBySide(with_clues))
        if without:
            yield from (_WITHOUT_CLUES, SideBySide(without))

    def _meaning(self, clue: str) -> tuple[Entry, ...]:
        """What a clue states, and what it is good for."""
        entries = filter(None, (self.labels.wording.fact(clue), *self._uses[clue]))
        return tuple(entries) or ("Nothing in play depends on it.",)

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
            ("Hints", tuple(map(labels.plain, labels.case.written_card(card).hints))),
        )
        route = self._passed(play, Flag(card)) if play and _is_short(play) else ()
        return replace(face(labels, card), lists=lists, route=route)

    def _fact(self, clue: str) -> str:
        fact = self.labels.wording.fact(clue)
        return fact and f"“{fact}”"

    def _fastest_route(self, goal: Condition, reached: str) -> tuple[str, tuple[Entry, ...]]:
        if self.labels.case.source.is_draft:
            return "Route", ()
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
                gives = f"→ {labels.case.card_label(move.target)}"
                yield Link(labels.lead_label(move), labels.card_id(move.target), time, gives)
            else:
                yield Link(labels.destination(move), "", f"{time} Go to")

    def _passed(self, play: Play, goal: Condition) -> tuple[str, ...]:
        """The leads of a play, and the cards that they or its goal rest on, but no event that it just meets."""
        cards = {*behind(self.machine, play, goal), *(end for lead in play.leads for end in (lead.origin, lead.target))}
        read = [self.labels.card_id(card) for card in play.read if card in cards]
        return *read, *(lead.subject for lead in play.leads)


def _is_short(play: Play) -> bool:
    return play.end.flags.bit_count() <= _LONGEST_ROUTE


def _uses_of_clues(labels: Labels) -> Iterator[tuple[str, Link]]:
    machine = labels.machine
    for question in machine.questions:
        for clue, helps in dict.fromkeys(_clues_in(question.needs)):
            verb = "Helps to answer" if helps else "Stands in the way of"
            yield clue, Link(labels.ask(question.name), question.subject, verb)
    for lead in machine.leads:
        for clue, helps in dict.fromkeys(_clues_in(lead.legal)):
            yield clue, lead_link(labels, lead, "Helps to open" if helps else "Shuts")
    draw_tests = {
        card: all_of(test for _, tests in simple_effects(machine.cards[card].effects) for test in tests)
        for card in labels.cards
    }
    for verb, conditions in (("Decides a draw of", draw_tests), ("Taken for granted by", machine.assumes)):
        for card, condition in conditions.items():
            for clue in dict(_clues_in(condition)):
                yield clue, card_link(labels, card, verb)


def _clues_in(condition: Condition, helps: bool = True) -> Iterator[tuple[str, bool]]:
    if isinstance(condition, Not):
        yield from _clues_in(condition.part, not helps)
    elif isinstance(condition, Exactly):
        yield from product(dict.fromkeys(clue for clue, _ in _clues_in(condition.at_least)), (helps, not helps))
    elif isinstance(condition, AtLeast):
        if condition.subject and (named := Subject(condition.subject)).sort == "clue":
            yield named.name, helps
        for part in () if condition.subject else condition.parts:
            yield from _clues_in(part, helps)
