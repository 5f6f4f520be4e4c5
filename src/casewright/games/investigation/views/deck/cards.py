"""The cards of an investigation."""

from collections.abc import Iterator
from dataclasses import replace

from casewright.games.investigation.views.deck.directory import has_codes, seal
from casewright.games.investigation.views.deck.looks import Looks
from casewright.games.investigation.views.deck.ways import Ways
from casewright.games.investigation.views.wording import UNKNOWN, Wording
from casewright.render.deck.blocks import NOTHING, Item, Passage, literal
from casewright.render.deck.model import Card, Front
from casewright.source.names import fold


def cards(wording: Wording) -> Iterator[Card]:
    machine, faces = wording.machine, _Faces(wording)
    yield from sorted(map(faces.card, range(len(machine.cards))), key=lambda card: card.number or 0)
    if wording.case.model.questions and not machine.finale:
        heading = wording.words("questions")
        front = Front(literal(heading), body=tuple(faces.questions()), tone="accent")
        back = replace(faces.looks.back(UNKNOWN), caption=heading, tone="accent")
        yield Card("questions", front, back, ("questions",), may_continue=True)


class _Faces:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.case = wording, wording.case
        self.looks = Looks(self.case.model, self.case.printed)
        self._ways = Ways(wording)
        self._has_seals = has_codes(self.case)

    def card(self, index: int) -> Card:
        written, trail = self.case.written_card(index), self.case.card_trail(index)
        number = self.wording.number(index)
        questions = tuple(self.questions()) if (index,) == self.case.machine.finale[:1] else ()
        title = self.looks.passage(written.title, (*trail, "title"))
        body = (*self.looks.body(written, trail), *questions)
        front = Front(title, literal(number), body=body, foot=tuple(self._ways.of(index)))
        if kicker := self.wording.kicker(index):
            front = replace(front, kicker=literal(kicker), tone="accent")
        front, back = self.looks.typed(front, written), self.looks.back(number, written)
        if front.badge and fold(front.badge.name.plain) == fold(kicker):
            front = replace(front, kicker=NOTHING)
        if self._has_seals:
            back = replace(back, caption=" · ".join(filter(None, (back.caption, seal(number)))))
        return Card(
            number, front, back, trail, int(number), may_continue=bool(questions), must_tell=bool(written.reveals)
        )

    def questions(self) -> Iterator[Item]:
        for position, (name, question) in enumerate(self.case.model.questions.items(), 1):
            ask = self.looks.passage(question.ask, ("questions", name, "ask"))
            yield Item(str(position), ask, aside=self.wording.points(question), options=tuple(self._options(name)))

    def _options(self, question: str) -> Iterator[Passage]:
        offered, trail = self.case.model.questions[question].options, ("questions", question, "options")
        for at, text in enumerate(self.wording.options(question)):
            yield self.looks.passage(text, (*trail, at) if isinstance(offered, tuple) else trail)
