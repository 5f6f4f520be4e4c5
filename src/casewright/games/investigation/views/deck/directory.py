"""The directory, in which players look up the codes that they have worked out.

A decoy is printed just as a true code is, with terms, minutes and a card. Only the back of that card tells them apart:
every back has a seal, and the seal beside a decoy is not that of its card.
"""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import all_of
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.mechanics.codes import code_key
from casewright.games.investigation.mechanics.leads import LOCKED, NOT_HELD
from casewright.games.investigation.views.deck.decoys import Decoys, in_order
from casewright.games.investigation.views.deck.templates import TEMPLATES
from casewright.games.investigation.views.deck.ways import limits_its_leads
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck.blocks import Passage, literal, marked
from casewright.render.deck.model import Leaf

_LETTERS = "ADEFGHJKLMNRTUWY"
"""None of them looks like a digit, or like another."""
_ENTRIES = 42
"""About as many as fill a page."""
_LEAST_FOR_A_CODE = 4


@dataclass(frozen=True)
class Entry:
    code: Passage
    notes: tuple[Passage, ...]
    number: str
    seal: str
    cost: str


@dataclass(frozen=True)
class Directory:
    legend: Passage
    entries: tuple[Entry, ...]


def has_codes(case: Compiled) -> bool:
    return any(lead.code is not None for card in case.model.cards.values() for lead in card.leads)


def seal(number: str) -> str:
    """It depends on the number alone, so that editing a case changes no back."""
    return _two_letters(random.Random(f"seal {number}"))


def directory(wording: Wording) -> Leaf | None:
    case = wording.case
    codes = {lead: code for lead in case.machine.leads if (code := case.written_lead(lead).code) is not None}
    if not codes:
        return None
    dice = random.Random(" ".join(sorted(map(code_key, codes.values()))))
    decoys = Decoys(wording, dice, codes.values())
    count = max(_LEAST_FOR_A_CODE, _ENTRIES // len(codes))
    entries = [
        entry for lead, code in codes.items() for entry in _entries(wording, lead, decoys.like(code, count - 1), dice)
    ]
    entries.sort(key=lambda entry: in_order(entry.code.plain))
    content = Directory(marked(wording.words("look-up")), tuple(entries))
    return Leaf(wording.words("directory"), TEMPLATES / "directory.typ", content)


def _entries(wording: Wording, lead: Lead, decoys: list[str], dice: random.Random) -> Iterator[Entry]:
    """The true terms stand beside as many decoys as each set of false terms does."""
    case, trail = wording.case, (*lead.trail, "code")
    sets = math.isqrt(len(decoys) + 1)
    terms = [_terms(each, lead) for each in (wording, *(_Disguise(case, dice) for _ in range(sets - 1)))]
    cost, number = wording.price(lead.cost), wording.number(lead.target)
    yield Entry(literal(str(case.written_lead(lead).code), trail), terms[0][0], number, seal(number), cost)
    likely = _likely_cards(case)
    for position, code in enumerate(decoys, 1):
        notes, origin = terms[position % sets]
        others = [card for card in likely if wording.number(card) != origin]
        number = wording.number(dice.choice(others or [lead.target]))
        while (letters := _two_letters(dice)) == seal(number):
            pass
        yield Entry(literal(code, trail), notes, number, letters, cost)


def _terms(wording: Wording, lead: Lead) -> tuple[tuple[Passage, ...], str]:
    """With the number of the card that the lead is on. Its label and `requires_text` would tell what the code opens."""
    case, origin = wording.case, wording.number(lead.origin)
    needed = all_of(clause.condition for clause in lead.guard if clause.reason in (NOT_HELD, LOCKED))
    is_a_choice = limits_its_leads(case.written_card(lead.origin))
    notes = (
        wording.window(case.written_lead(lead)),
        wording.condition(needed),
        *wording.demands(lead),
        wording.words("is-a-choice", card=origin) if is_a_choice else "",
        wording.arrival(lead),
    )
    return tuple(map(literal, filter(None, notes))), origin


class _Disguise(Wording):
    """Says the same of other cards and places."""

    def __init__(self, case: Compiled, dice: random.Random) -> None:
        super().__init__(case)
        cards, places = _likely_cards(case), [f"place:{name}" for name in case.model.places]
        self._cards = dict(zip(cards, dice.sample(cards, len(cards)), strict=True))
        self._places = dict(zip(places, dice.sample(places, len(places)), strict=True))

    def number(self, card: int) -> str:
        return super().number(self._cards.get(card, card))

    def name(self, subject: str) -> str:
        return super().name(self._places.get(subject, subject))


def _likely_cards(case: Compiled) -> list[int]:
    """Not those whose part the rules and the board tell."""
    machine = case.machine
    told = {machine.start, *machine.events.values(), *case.finale}
    return [card for card in range(len(machine.cards)) if card not in told]


def _two_letters(dice: random.Random) -> str:
    return "".join(dice.choices(_LETTERS, k=2))
