"""The cards of an investigation."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from casewright.games.investigation.machine.model import Either
from casewright.games.investigation.mechanics.mechanic import Stage
from casewright.games.investigation.model import Investigation
from casewright.games.investigation.syntax.looks import CardLook
from casewright.games.investigation.views.table_conditions import NO, YES, Has, table_test
from casewright.games.investigation.views.wording import UNKNOWN, Wording
from casewright.render.deck import Back, Badge, Card, Front
from casewright.render.deck.blocks import (
    NOTHING,
    Arrow,
    Block,
    Choice,
    Image,
    Item,
    Order,
    Paper,
    Passage,
    Picture,
    Text,
    literal,
    marked,
)
from casewright.render.typography import Typography, is_right_to_left
from casewright.source.model.documents import CardDocument
from casewright.source.names import fold
from casewright.source.tree import Trail

TEMPLATES = Path(__file__).with_name("templates")
_SEAL_LETTERS = "ADEFGHJKLMNRTUWY"
_ALL_THE_ROOM = 10
"""How tall a picture may be, in widths of the column."""


@dataclass(frozen=True)
class Looks:
    model: Investigation
    printed: Callable[[str], str]
    """How the name in `[[ ]]` prints."""

    def passage(self, text: str, trail: Trail) -> Passage:
        return marked(text, trail, self.printed)

    def sentence(self, text: str, trail: Trail) -> Passage:
        """Our words around the designer's names. Without a trail it runs as most of its words do, not as the case."""
        return literal(text, None if is_right_to_left(self.model.language) else trail)

    def body(self, card: CardLook, trail: Trail) -> Iterator[Block]:
        if picture := card.illustration:
            place = (*trail, "image") if card.image is not picture else (*trail, "image", "file")
            most = 1 if picture.fit == "contain" and (card.text or card.document) else _ALL_THE_ROOM
            caption = self.passage(picture.caption, (*trail, "image", "caption"))
            yield Picture(Image(picture.file, place), most, picture.fit, caption)
        if card.text:
            yield Text(self.passage(card.text, (*trail, "text")))
        if card.document:
            yield self._paper(card.document, (*trail, "document", "text"))

    def typed(self, front: Front, card: CardLook) -> Front:
        """The front with the name and the colour of its type."""
        if (key := self.model.type_of(card)) is None:
            return front
        kind = self.model.types[key]
        badge = Badge(self.passage(kind.name, ("types", key, "name")), list(self.model.types).index(key))
        return replace(front, badge=badge, tone=kind.colour or front.tone)

    def back(self, sign: str, card: CardLook | None = None) -> Back:
        """A type shows on the back only if it has a colour or a back of its own, since it might give something away."""
        shared = self.model.print.back if self.model.print else None
        back = Back(sign, picture=Image(shared, ("print", "back")) if shared else None)
        if card is None or (key := self.model.type_of(card)) is None:
            return back
        kind = self.model.types[key]
        if kind.back:
            back = replace(back, picture=Image(kind.back, ("types", key, "back")))
        if kind.back or kind.colour:
            back = replace(back, caption=self.passage(kind.name, ()).plain, tone=kind.colour or back.tone)
        return back

    def _paper(self, document: CardDocument, trail: Trail) -> Paper:
        from casewright.source.model import markdown

        parts = markdown.parse(Typography.of(self.model).quoted(document.text), self.printed)
        return Paper(document.style, parts, trail, document.page)


class _Drawn(NamedTuple):
    name: str
    condition: str = ""
    delay: int = 0


class CardFoot:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.case, self.words = wording, wording.case, wording.words
        self._leads = {(lead.origin, lead.position): lead for lead in wording.machine.leads}
        # An ending is chosen by the state in which play ended, when no card of the finale had been read.
        self._unread_at_the_end = {Has(card): False for card in self.case.finale}

    def of(self, card: int) -> Iterator[Block]:
        written, words = self.case.written_card(card), self.words
        yield from self._orders(card, "before draws")
        arrows = list(self._arrows(card))
        if arrows and card in self.case.machine.finale and self.case.model.questions:
            yield Order("stop", literal(words("answer_first")))
        yield from arrows
        yield from self._orders(card, "after draws")
        yield from self._orders(card, "leads")
        yield from (self._choice(card, at) for at, lead in enumerate(written.leads) if lead.code is None)

    def _orders(self, card: int, stage: Stage) -> Iterator[Order]:
        for term in self.case.terms(card):
            if term.sign and term.stage == stage:
                text = self.words(term.key, **self.wording.facts(term.facts))
                yield Order(term.sign, literal(text), tuple(map(self._number, term.cards)))

    def _arrows(self, card: int) -> Iterator[Arrow]:
        """Each condition has an arrow of its own, since one draw may change whether the next is made."""
        step = self.case.machine.clock.step
        for (condition, delay), run in groupby(self._draws(card), key=lambda each: (each.condition, each.delay)):
            numbers = tuple(self._number(each.name) for each in run)
            notes = tuple(map(literal, filter(None, (condition, delay and self.wording.delay(delay // step)))))
            label = literal(self.words("lay" if delay else "draw"))
            for group in [(number,) for number in numbers] if condition else [numbers]:
                yield Arrow(label, group, notes)

    def _draws(self, card: int) -> Iterator[_Drawn]:
        machine = self.case.machine
        known = self._unread_at_the_end
        if Has(card) not in known:
            known = {Has(card, even_if_discarded=machine.cards[card].gone is not None): True}
        conditions = (effect.condition for effect in machine.cards[card].effects if isinstance(effect, Either))
        for entry in self.case.written_card(card).draw:
            if isinstance(entry, str):
                yield _Drawn(entry)
                continue
            test = YES if entry.condition is None else table_test(machine, next(conditions), known)
            if test != NO:
                yield _Drawn(entry.card, self.wording.test(test), entry.delay or 0)
            if test != YES and entry.otherwise:
                yield _Drawn(entry.otherwise, "" if test == NO else self.words("otherwise"), entry.delay or 0)

    def _choice(self, card: int, position: int) -> Choice:
        wording, written = self.wording, self.case.written_card(card).leads[position]
        trail = (*self.case.card_trail(card), "leads", position)
        own_words = marked(written.requires_text, (*trail, "requires_text"), self.case.printed)
        notes = [literal(wording.window(written)), own_words]
        if lead := self._leads.get((card, position)):
            requirement = "" if own_words else wording.requirement(lead)
            notes += map(literal, (requirement, *wording.demands(lead), wording.arrival(lead)))
        cost = "" if written.minutes is None else wording.minutes(written.minutes)
        label = marked(written.label, (*trail, "label"), self.case.printed)
        return Choice(label, tuple(filter(None, notes)), self._number(written.card), cost)

    def _number(self, name: str) -> str:
        """Only a draft can point at a card that does not exist."""
        printed = self.case.printed(name)
        return printed if printed.isascii() and printed.isdigit() else UNKNOWN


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
        self._ways = CardFoot(wording)
        self._has_seals = "codes" in self.case.mechanics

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


def seal(number: str) -> str:
    """Two letters on a back that confirm a code. They depend on the number alone, so no edit changes a back."""
    return two_letters(random.Random(f"seal {number}"))


def two_letters(dice: random.Random) -> str:
    return "".join(dice.choices(_SEAL_LETTERS, k=2))
