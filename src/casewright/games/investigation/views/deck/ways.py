"""The foot of a card: what reading it does, in the order in which it is done, and then its leads."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from casewright.games.investigation.machine.effects import Either
from casewright.games.investigation.model import Card
from casewright.games.investigation.views.table_conditions import NO, YES, Has, table_test
from casewright.games.investigation.views.wording import UNKNOWN, Wording
from casewright.render.deck.blocks import Arrow, Block, Choice, Order, literal, marked


class _Drawn(NamedTuple):
    name: str
    condition: str = ""
    delay: int = 0


def limits_its_leads(card: Card) -> bool:
    return card.choose is not None and card.choose < len(card.leads)


class Ways:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.case, self.words = wording, wording.case, wording.words
        self._leads = {(lead.origin, lead.position): lead for lead in wording.machine.leads}
        # An ending is chosen by the state in which play ended, when no card of the finale had been read.
        self._unread_at_the_end = {Has(card): False for card in self.case.finale}

    def of(self, card: int) -> Iterator[Block]:
        written, words = self.case.written_card(card), self.words
        for token, change in written.gains.items():
            if change:
                key, tokens = "gain" if change > 0 else "lose", self.wording.tokens(token, abs(change))
                yield Order("plus" if change > 0 else "minus", literal(words(key, tokens=tokens)))
        if written.discards:
            yield Order("cross", literal(words("discard")), tuple(map(self._number, written.discards)))
        arrows = list(self._arrows(card))
        if arrows and card in self.case.machine.finale and self.case.model.questions:
            yield Order("stop", literal(words("answer-first")))
        yield from arrows
        if written.ends:
            yield Order("stop", literal(words("ends")))
        if limits_its_leads(written):
            yield Order("fork", literal(words("choose-at-most", count=written.choose)))
        yield from (self._choice(card, at) for at, lead in enumerate(written.leads) if lead.code is None)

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
