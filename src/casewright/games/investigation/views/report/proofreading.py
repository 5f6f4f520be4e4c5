"""Each card's text beside what the proof takes it to say."""

from collections.abc import Iterator
from dataclasses import replace

from casewright.games.investigation.machine.conditions import AtLeast, Condition, Not
from casewright.games.investigation.machine.effects import simple_effects
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.reasoning.phrases import Phrases
from casewright.games.investigation.views.report.faces import card_link, face
from casewright.render.report import Detail, Entry, Link, Part, Section, SideBySide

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
            ask = labels.words(case.model.questions[question.name].ask)
            for clue, helps in dict.fromkeys(_clues_in(question.needs)):
                verb = "Helps to answer" if helps else "Stands in the way of"
                self._uses[clue].append(Link(ask, f"question:{question.name}", verb))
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
