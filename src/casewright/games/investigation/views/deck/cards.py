"""The cards of an investigation."""

from collections.abc import Iterator
from dataclasses import replace

from casewright.games.investigation.model import Lead as WrittenLead
from casewright.games.investigation.views.deck.looks import Looks
from casewright.games.investigation.views.telling import UNKNOWN, Telling
from casewright.render.deck.blocks import Arrow, Block, Choice, Item, literal
from casewright.render.deck.model import Card, Front


def cards(telling: Telling) -> Iterator[Card]:
    story, faces = telling.story, _Faces(telling)
    yield from sorted(map(faces.card, range(len(story.plot.cards))), key=lambda card: card.number or 0)
    if story.model.questions and not story.plot.finale:
        heading = telling.words("questions")
        front = Front(literal(heading), body=tuple(faces.questions()), tone="accent")
        back = replace(faces.looks.back(UNKNOWN), caption=heading, tone="accent")
        yield Card("questions", front, back, ("questions",), may_continue=True)


class _Faces:
    def __init__(self, telling: Telling) -> None:
        self.telling, self.story = telling, telling.story
        self.looks = Looks(self.story.model, self.story.printed)
        self.leads = {(lead.origin, lead.position): lead for lead in self.story.plot.leads}

    def card(self, index: int) -> Card:
        written, trail = self.story.written_card(index), self.story.card_trail(index)
        number = self.telling.number(index)
        foot: list[Block] = [self._choice(index, at, lead) for at, lead in enumerate(written.leads)]
        if written.draw:
            foot.insert(0, Arrow(literal(self.telling.words("draw")), tuple(map(self._number, written.draw))))
        questions = tuple(self.questions()) if (index,) == self.story.plot.finale[:1] else ()
        title = self.looks.passage(written.title, (*trail, "title"))
        front = Front(title, literal(number), body=(*self.looks.body(written, trail), *questions), foot=tuple(foot))
        if kicker := self.telling.kicker(index):
            front = replace(front, kicker=literal(kicker), tone="accent")
        front, back = self.looks.typed(front, written), self.looks.back(number, written)
        return Card(
            number, front, back, trail, int(number), may_continue=bool(questions), must_tell=bool(written.reveals)
        )

    def questions(self) -> Iterator[Item]:
        for position, (name, question) in enumerate(self.story.model.questions.items(), 1):
            ask = self.looks.passage(question.ask, ("questions", name, "ask"))
            offered = question.options if isinstance(question.options, tuple) else ()
            options = (self.looks.passage(text, ("questions", name, "options", at)) for at, text in enumerate(offered))
            yield Item(str(position), ask, aside=self.telling.points(question), options=tuple(options))

    def _choice(self, card: int, position: int, written: WrittenLead) -> Choice:
        trail = (*self.story.card_trail(card), "leads", position)
        notes = [
            literal(self.telling.window(written)),
            self.looks.passage(written.requires_text, (*trail, "requires_text")),
        ]
        if not written.requires_text and (lead := self.leads.get((card, position))):
            notes.append(literal(self.telling.condition(lead)))
        cost = "" if written.minutes is None else self.telling.minutes(written.minutes)
        label = self.looks.passage(written.label, (*trail, "label"))
        return Choice(label, tuple(filter(None, notes)), self._number(written.card), cost)

    def _number(self, name: str) -> str:
        """Only a draft can point at a card that does not exist."""
        printed = self.story.printed(name)
        return printed if printed.isascii() and printed.isdigit() else UNKNOWN
