"""The cards of an investigation."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

from casewright.games.investigation.machine.conditions import Flag, all_of, atoms
from casewright.games.investigation.machine.model import Either, Lead
from casewright.games.investigation.mechanics.choices import limits_its_leads
from casewright.games.investigation.mechanics.leads import LOCKED, NOT_HELD
from casewright.games.investigation.mechanics.mechanic import Stage
from casewright.games.investigation.views.wording import NO, UNKNOWN, YES, Has, Wording, dotted, table_test
from casewright.render.deck import Back, Badge, Card, Front, Leaf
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
from casewright.render.typography import is_right_to_left
from casewright.source.names import fold
from casewright.source.tree import Trail

TEMPLATES = Path(__file__).with_name("templates")
SEALS = sorted(map("".join, product("ADEFGHJKLMNRTUWY", repeat=2)), key=lambda pair: sha256(pair.encode()).digest())
"""Pairs of letters in no order. None of the letters looks like a digit, or like another."""
_MARKS = sorted(SEALS, key=lambda pair: sha256(pair.lower().encode()).digest())
_ALL_THE_ROOM = 10
"""How tall a picture may be, in widths of the column."""


class _Drawn(NamedTuple):
    name: str
    condition: str = ""
    delay: int = 0


class PrintText(Wording):
    """What is printed of a case: its prose with the marks, and the body and the foot of each card."""

    def passage(self, text: str, trail: Trail) -> Passage:
        return marked(text, trail, self.case.printed)

    def sentence(self, text: str, trail: Trail) -> Passage:
        """Our words around the designer's names. Without a trail it runs as most of its words do, not as the case."""
        return literal(text, None if is_right_to_left(self.model.language) else trail)

    def ask(self, question: str) -> Passage:
        return self.passage(self.model.questions[question].ask, ("questions", question, "ask"))

    def title(self, card: int) -> Passage:
        return self.passage(self.heading(card), (*self.case.card_trail(card), "title"))

    def body(self, card: int) -> Iterator[Block]:
        written, trail = self.case.written_card(card), self.case.card_trail(card)
        if picture := written.illustration:
            place = (*trail, "image") if written.image is not picture else (*trail, "image", "file")
            most = 1 if picture.fit == "contain" and (written.text or written.document) else _ALL_THE_ROOM
            caption = self.passage(picture.caption, (*trail, "image", "caption"))
            yield Picture(Image(picture.file, place), most, picture.fit, caption)
        if written.text:
            yield Text(self.passage(written.text, (*trail, "text")))
        if paper := self.paper(card):
            yield Paper(paper.style, paper.parts, (*trail, "document", "text"), paper.is_handout)

    def foot(self, card: int) -> Iterator[Block]:
        if card in self.marked_cards:
            yield Order("mark", literal(self.words("mark", mark=mark(self.number(card)))))
        yield from self._orders(card, "before draws")
        arrows = list(self._arrows(card))
        if arrows and card in self.machine.finale and self.model.questions:
            yield Order("stop", literal(self.words("answer_first")))
        yield from arrows
        yield from self._orders(card, "after draws")
        yield from self._orders(card, "leads")
        leads = self.case.written_card(card).leads
        yield from (self._choice(card, at) for at, lead in enumerate(leads) if not lead.is_hidden)

    def hidden_terms(self, lead: Lead, name_card: Callable[[int], str] | None = None) -> tuple[str, ...]:
        """Cards go by their marks, since a number would tell where the clue is. The label would tell what it opens."""
        case = self.case
        veiled = Wording(case, name_card or (lambda card: mark(case.number(card))))
        shown = case.shown(lead)
        in_hand = [] if shown is None else [shown, lead.origin]
        if self.machine.cards[self.machine.start].gone is None:
            in_hand.append(self.machine.start)
        known = {Has(card, ever): True for card in in_hand for ever in (False, True)}
        needed = all_of(clause.condition for clause in lead.guard if clause.reason in (NOT_HELD, LOCKED))
        is_a_choice = limits_its_leads(case.written_card(lead.origin))
        return (
            self.window(case.written_lead(lead)),
            veiled.condition(needed, known),
            *self.demands(lead),
            self.words("is_a_choice", card=veiled.number(lead.origin)) if is_a_choice else "",
            self.arrival(lead),
            self.price_of(lead),
        )

    @cached_property
    def marked_cards(self) -> dict[int, str]:
        """Those that the directory's terms speak of."""
        named: dict[int, str] = {}
        for lead in self.machine.leads:
            if self.case.written_lead(lead).is_hidden:
                self.hidden_terms(lead, lambda card: named.setdefault(card, ""))
        return named

    def _orders(self, card: int, stage: Stage) -> Iterator[Order]:
        for term in self.case.terms(card):
            if term.sign and term.stage == stage:
                text = self.words(term.key, **self.facts(term.facts))
                yield Order(term.sign, literal(text), tuple(map(self._number_of, term.cards)))

    def _arrows(self, card: int) -> Iterator[Arrow]:
        """Each condition has an arrow of its own, since one draw may change whether the next is made."""
        for (condition, delay), run in groupby(self._draws(card), key=lambda each: (each.condition, each.delay)):
            numbers = tuple(self._number_of(each.name) for each in run)
            notes = literals(condition, self.delay(delay // self.machine.clock.step) if delay else "")
            label = literal(self.words("lay" if delay else "draw"))
            for group in [(number,) for number in numbers] if condition else [numbers]:
                yield Arrow(label, group, notes)

    def _draws(self, card: int) -> Iterator[_Drawn]:
        machine, known = self.machine, {Has(card, even_if_discarded=self.machine.cards[card].gone is not None): True}
        if card in self.case.finale:
            # An ending is chosen by the state in which play ended, when no card of the finale had been read.
            known = {Has(each): False for each in self.case.finale}
        conditions = (effect.condition for effect in machine.cards[card].effects if isinstance(effect, Either))
        for entry in self.case.written_card(card).draw:
            if isinstance(entry, str):
                yield _Drawn(entry)
                continue
            test = YES if entry.condition is None else table_test(machine, next(conditions), known)
            if test != NO:
                yield _Drawn(entry.card, self.test(test), entry.delay or 0)
            if test != YES and entry.otherwise:
                yield _Drawn(entry.otherwise, "" if test == NO else self.words("otherwise"), entry.delay or 0)

    def _choice(self, card: int, position: int) -> Choice:
        written, trail = self.case.written_card(card).leads[position], (*self.case.card_trail(card), "leads", position)
        own_words = self.passage(written.requires_text, (*trail, "requires_text"))
        notes = [literal(self.window(written)), own_words]
        if lead := self._leads.get(trail):
            notes += literals("" if own_words else self.requirement(lead), *self.demands(lead), self.arrival(lead))
        cost = self.minutes(written.minutes) if self.machine.clock.is_timed else ""
        label = self.passage(written.label, (*trail, "label"))
        return Choice(label, tuple(filter(None, notes)), self._number_of(written.card), cost)

    @cached_property
    def _leads(self) -> dict[Trail, Lead]:
        return {lead.trail: lead for lead in self.machine.leads}

    def _number_of(self, name: str) -> str:
        """Only a draft can point at a card that does not exist."""
        printed = self.case.printed(name)
        return printed if printed.isascii() and printed.isdigit() else UNKNOWN


def cards(wording: PrintText) -> Iterator[Card]:
    yield from (_card(wording, card) for card in by_number(wording))
    if wording.model.questions and not wording.machine.finale:
        heading = wording.words("questions")
        front = Front(literal(heading), body=tuple(_questions(wording)), tone="accent")
        back = replace(_back(wording, UNKNOWN), caption=heading, tone="accent")
        yield Card("questions", front, back, ("questions",), may_continue=True)


def by_number(wording: Wording) -> list[int]:
    return sorted(range(len(wording.machine.cards)), key=lambda card: int(wording.number(card)))


def _card(wording: PrintText, card: int) -> Card:
    case, model, number = wording.case, wording.model, wording.number(card)
    written, is_asking = case.written_card(card), bool(model.questions) and (card,) == case.machine.finale[:1]
    body = (*wording.body(card), *(_questions(wording) if is_asking else ()))
    front = Front(wording.title(card), literal(number), body=body, foot=tuple(wording.foot(card)))
    back = _back(wording, number)
    if kicker := wording.kicker(card):
        front = replace(front, kicker=literal(kicker), tone="accent")
    if (key := model.type_of(written)) is not None:
        kind = model.types[key]
        name = wording.passage(kind.name, ("types", key, "name"))
        front = replace(front, badge=Badge(name, list(model.types).index(key)), tone=kind.colour or front.tone)
        if fold(name.plain) == fold(kicker):
            front = replace(front, kicker=NOTHING)
        if kind.is_on_backs:
            picture = Image(kind.back, ("types", key, "back")) if kind.back else back.picture
            back = replace(back, picture=picture, caption=name.plain, tone=kind.colour or back.tone)
    if case.has_hidden_leads:
        back = replace(back, caption=dotted(back.caption, seal(number)))
    trail = case.card_trail(card)
    return Card(number, front, back, trail, int(number), may_continue=is_asking, must_tell=bool(written.reveals))


def _back(wording: Wording, sign: str) -> Back:
    shared = wording.model.print.back if wording.model.print else None
    return Back(sign, picture=Image(shared, ("print", "back")) if shared else None)


def _questions(wording: PrintText) -> Iterator[Item]:
    for position, (name, question) in enumerate(wording.model.questions.items(), 1):
        trail, is_listed = ("questions", name, "options"), isinstance(question.options, tuple)
        offered = enumerate(wording.options(name))
        options = tuple(wording.passage(text, (*trail, at) if is_listed else trail) for at, text in offered)
        yield Item(str(position), wording.ask(name), aside=wording.points(question), options=options)


def literals(*texts: str) -> tuple[Passage, ...]:
    """Of those that are not blank."""
    return tuple(map(literal, filter(None, texts)))


def seal(number: str) -> str:
    """Letters that one card has on its back, and no other. They depend on its number alone, so no edit changes them."""
    higher, last = divmod(int(number), len(SEALS))
    return (seal(str(higher)) if higher else "") + SEALS[last]


def mark(number: str) -> str:
    """What the directory calls a card. It is like no seal, and on the front alone, where nobody can search."""
    higher, last = divmod(int(number), len(_MARKS))
    return (seal(str(higher)) if higher else "") + "X".join(_MARKS[last])


def proof_sheet(wording: PrintText) -> Leaf:
    """No proof can see whether a card's prose says what its facts do, so a person must."""
    rows = tuple(_proof_row(wording, card) for card in by_number(wording))
    content = {"legend": marked(wording.words("proofread")), "rows": rows}
    return Leaf(wording.words("proofreading"), TEMPLATES / "proofs.typ", content)


def _proof_row(wording: PrintText, card: int) -> dict[str, object]:
    name, number, blocks = (
        wording.case.card_name(card),
        wording.number(card),
        (*wording.body(card), *wording.foot(card)),
    )
    return {
        "number": number,
        "name": literal("" if name == number else name, wording.case.card_trail(card)),
        "title": wording.title(card),
        "blocks": tuple(
            replace(each, most=0.18, fit="contain") if isinstance(each, Picture) else each for each in blocks
        ),
        "claims": tuple({"label": literal(label), "text": text} for label, text in _claims(wording, card)),
    }


def _claims(wording: PrintText, card: int) -> Iterator[tuple[str, Passage]]:
    """What the reader is to tick off, each with its label."""
    case, words = wording.case, wording.words
    for clue in case.written_card(card).reveals:
        yield words("reveals", clue=clue), wording.sentence(wording.fact(clue), case.card_trail(card))
    for question in case.machine.questions:
        if (Flag(card), True) in atoms(question.needs):
            written, trail = case.model.questions[question.name], ("questions", question.name)
            ask, answer = (wording.passage(text, trail) for text in (written.ask, written.answer))
            yield words("helps_to_answer"), Passage(ask.paragraphs + answer.paragraphs, trail)
    if assumed := case.machine.assumes.get(card):
        yield words("assumes"), literal(wording.condition(assumed))
    for lead in case.machine.leads:
        if lead.origin == card and (code := case.written_lead(lead).code) is not None:
            yield words("hides_code", code=code, card=wording.number(lead.target)), literal(wording.terms(lead))
        elif lead.origin == card and (shown := case.shown(lead)) is not None:
            label = words("hides_showing", shown=wording.number(shown), card=wording.number(lead.target))
            yield label, literal(wording.terms(lead))
    for question in case.machine.questions:
        for option, ending in wording.endings(question):
            if ending == card:
                text = f"{case.model.questions[question.name].ask}\n{option or words('other_answer')}"
                yield words("assumes"), wording.passage(text, ("questions", question.name))
