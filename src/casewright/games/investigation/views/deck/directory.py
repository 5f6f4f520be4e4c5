"""The directory, in which players look up the codes that they have worked out.

A decoy is printed just as a true code is, with terms, minutes and a card. Only the back of that card tells them apart:
every back has a seal, and the seal beside a decoy is not that of its card.
"""

import math
import random
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import permutations

from casewright.findings.finding import Subject
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import all_of
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.mechanics.choices import limits_its_leads
from casewright.games.investigation.mechanics.codes import code_key
from casewright.games.investigation.mechanics.leads import LOCKED, NOT_HELD
from casewright.games.investigation.views.deck.cards import TEMPLATES, literals, seal, two_letters
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck import Leaf
from casewright.render.deck.blocks import Passage, literal, marked
from casewright.source.prose.text import plain

_RUN = re.compile(r"(\d+|[^\W\d_]+)")
_VOWELS = "aeiouy"
_CONSONANTS = "bcdfghklmnprstvw"
_YEARS = range(1500, 2100)
_CLOCK_AND_CALENDAR = (12, 23, 31, 59)
_WORDS_BESIDE_A_NUMBER = 5
_LONGEST_PLAIN_WORD = 8
_TRIES_FOR_EACH = 30
_ENTRIES = 42
"""About as many as fill a page."""
_LEAST_FOR_A_CODE = 4

_Maker = Callable[[], str]


@dataclass(frozen=True)
class Entry:
    code: Passage
    notes: tuple[Passage, ...]
    number: str
    seal: str
    cost: str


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
    entries.sort(key=lambda entry: _in_order(entry.code.plain))
    content = {"legend": marked(wording.words("look_up")), "entries": tuple(entries)}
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
        while (letters := two_letters(dice)) == seal(number):
            pass
        yield Entry(literal(code, trail), notes, number, letters, cost)


def _terms(wording: Wording, lead: Lead) -> tuple[tuple[Passage, ...], str]:
    """With the number of the card that the lead is on. Its label and `requires_text` would tell what the code opens."""
    case, origin = wording.case, wording.number(lead.origin)
    needed = all_of(clause.condition for clause in lead.guard if clause.reason in (NOT_HELD, LOCKED))
    is_a_choice = limits_its_leads(case.written_card(lead.origin))
    notes = literals(
        wording.window(case.written_lead(lead)),
        wording.condition(needed),
        *wording.demands(lead),
        wording.words("is_a_choice", card=origin) if is_a_choice else "",
        wording.arrival(lead),
    )
    return notes, origin


class _Disguise(Wording):
    """Says the same of other cards and places."""

    def __init__(self, case: Compiled, dice: random.Random) -> None:
        cards, places = _likely_cards(case), [Subject.of("place", name) for name in case.model.places]
        others = dict(zip(cards, dice.sample(cards, len(cards)), strict=True))
        self._places: dict[str, str] = dict(zip(places, dice.sample(places, len(places)), strict=True))
        super().__init__(case, lambda card: case.number(others.get(card, card)))

    def name(self, subject: str) -> str:
        return super().name(self._places.get(subject, subject))


def _likely_cards(case: Compiled) -> list[int]:
    """Not those whose part the rules and the board tell."""
    machine = case.machine
    told = {machine.start, *machine.events.values(), *case.finale}
    return [card for card in range(len(machine.cards)) if card not in told]


def _in_order(code: str) -> list[tuple[int, str]]:
    """As in a directory: numbers by their size, and before words."""
    runs = _RUN.findall(unicodedata.normalize("NFKD", code_key(code)))
    return [(len(run.lstrip("0")) - 1000, run.lstrip("0")) if run.isdecimal() else (0, run) for run in runs]


class Decoys:
    """Makes up false codes of the same shape as a true one."""

    def __init__(self, wording: Wording, dice: random.Random, codes: Iterable[str]) -> None:
        model, words = wording.model, wording.words
        start = wording.case.written_card(wording.machine.start)
        texts = (model.title, model.intro, start.title, start.text, *(place.name for place in model.places.values()))
        self._dice = dice
        self._taken = set(map(code_key, codes))
        mystery = wording.case.deduction and wording.case.deduction.mystery
        held_back = {*_words_of(name for key in wording.case.introduced if mystery for name in mystery.spellings(key))}
        ours = words("decoy_words").split() if words.is_translated else []
        self._read = [word for word in _words_of(texts) if word not in held_back]
        self._ours = [word for word in ours if word not in held_back]
        self._kept = words("decoy_keeps").split()

    def like(self, code: str, count: int) -> list[str]:
        """Fewer, if there are not so many of its shape. None is a true code, or is given twice."""
        parts = _RUN.split(code)
        numbers = [part for part in parts if part.isdecimal()]
        choice = _WORDS_BESIDE_A_NUMBER if numbers else count
        is_a_date = len(numbers) > 1
        makers = [
            self._number(part, is_a_date) if part.isdecimal() else self._word(part, choice, code) for part in parts
        ]
        found: list[str] = []
        for _ in range(count * _TRIES_FOR_EACH):
            decoy = "".join(make() for make in makers)
            if len(found) < count and code_key(decoy) not in self._taken:
                self._taken.add(code_key(decoy))
                found.append(decoy)
        return found

    def _number(self, digits: str, may_be_a_date: bool) -> _Maker:
        dice, width = self._dice, len(digits)
        least = 0 if width == 1 or int(digits[0]) == 0 else 10 ** (width - 1)
        most = 10**width - 1
        if width == 4 and int(digits) in _YEARS:
            least = int(digits) - dice.randrange(120)
            most = least + 120
        elif may_be_a_date and width <= 2:
            most = min(next((limit for limit in _CLOCK_AND_CALENDAR if int(digits) <= limit), most), most)
            least = min(1, int(digits))
        elif int(digits[0]) == 0 and width > 1:
            most //= 5
        zero = ord(digits[0]) - int(digits[0])
        same_digits = {ord("0") + digit: zero + digit for digit in range(10)}
        return lambda: str(dice.randint(least, most)).zfill(width).translate(same_digits)

    def _word(self, written: str, count: int, code: str) -> _Maker:
        """The true word is one of those that it chooses from, so that it is no rarer than they are."""
        word = written.lower()
        if not _RUN.fullmatch(word) or (word in self._kept and written != code):
            return lambda: written
        # The `straße` of `Hafenstraße` stays, but not the `road` of `abroad`.
        ending = next((kept for kept in self._kept if len(kept) > 2 and word[3:].endswith(kept)), "")
        others = self._others(word.removesuffix(ending), count)
        return partial(self._dice.choice, [written, *(_cased_like(written, other + ending) for other in others)])

    def _others(self, word: str, count: int) -> list[str]:
        read = [each for each in self._read if _script(each) == _script(word)]
        if unicodedata.east_asian_width(word[0]) == "W":
            # No spaces part these words.
            known = [run[at : at + len(word)] for run in read for at in range(len(run) - len(word) + 1)]
        elif len(word) < 3 or (word.isascii() and not set(word) & set(_VOWELS)):
            known = []
        else:
            ours = [each for each in self._ours if _script(each) == _script(word)]
            if len(word) > _LONGEST_PLAIN_WORD:
                ours = [one + other for one, other in permutations(ours, 2) if abs(len(one + other) - len(word)) < 3]
            known = ours or [each for each in read if len(each) >= min(len(word), 4)]
        known = [each for each in dict.fromkeys(known) if each != word]
        letters = "".join(read) + word
        made_up = [self._made_up(word, letters) for _ in range(count - len(known))]
        return self._dice.sample(known, min(count, len(known))) + made_up

    def _made_up(self, word: str, letters: str) -> str:
        if not word.isascii():
            return "".join(self._dice.choices(letters, k=len(word)))
        return "".join(self._dice.choice(_VOWELS if letter in _VOWELS else _CONSONANTS) for letter in word)


def _words_of(texts: Iterable[str]) -> list[str]:
    return [run for text in texts for run in _RUN.findall(plain(text).lower()) if not run.isdecimal()]


def _script(word: str) -> str:
    return unicodedata.name(word[0], "").partition(" ")[0]


def _cased_like(model: str, word: str) -> str:
    if model.isupper():
        return word.upper()
    return word.capitalize() if model[0].isupper() else word
