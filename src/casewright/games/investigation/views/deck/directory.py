"""The directory, in which players look up the codes that they have worked out and the cards that they show.

A decoy is printed just as a true entry is, with the same terms, a card and a seal. Only the back of that card tells
them apart: the seal beside a decoy is not the card's own.
"""

import math
import random
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import cycle, groupby, product
from string import ascii_lowercase
from typing import NamedTuple

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.mechanics.codes import code_key
from casewright.games.investigation.views.deck.cards import SEALS, TEMPLATES, PrintText, literals, seal
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck import Leaf
from casewright.render.deck.blocks import Passage, literal, marked
from casewright.source.model.fields import texts

_ENTRIES, _LEAST_FOR_A_CODE = 48, 12
"""The codes of a case share the first. Each has at least the second."""
_MOST_TO_SHOW = 200
_LEAST_OF_A_SCRIPT, _MOST_IN_THE_KEY = 20, 78
_YEARS = range(1500, 2100)
_CLOCK_AND_CALENDAR = (12, 23, 31, 59)
_TRIES = 30


@dataclass(frozen=True)
class Entry:
    guess: Passage
    """A code, or the number of the card that is shown."""
    number: str
    seal: str
    terms: str
    """The label of its terms. Blank if all of its list have the same."""


class _Hiding(NamedTuple):
    """A hidden lead, with the guess that is right and those that are listed beside it."""

    lead: Lead
    right: str
    decoys: Sequence[str]


def directory(wording: PrintText) -> Leaf | None:
    case, words = wording.case, wording.words
    if not case.has_hidden_leads:
        return None
    codes = {lead: code for lead in case.machine.leads if (code := case.written_lead(lead).code)}
    dice = random.Random(" ".join(sorted(map(code_key, codes.values()))))
    key, lists = LetterKey(wording, dice, list(codes.values())), []
    if codes:
        decoys, count = Decoys(wording, key, dice, codes.values()), max(_LEAST_FOR_A_CODE, _ENTRIES // len(codes))
        hidings = [_Hiding(lead, key.listed(code), decoys.like(code, count - 1)) for lead, code in codes.items()]
        lists.append({**_list(wording, words("codes"), hidings), "key": key.rows})
    showings = [lead for lead in case.machine.leads if case.shown(lead) is not None]
    showings.sort(key=lambda lead: int(case.number(lead.origin)))
    for receiver, leads in groupby(showings, lambda lead: lead.origin):
        heading = words("shown_to", card=case.number(receiver))
        lists.append({**_list(wording, heading, _showings(case, list(leads))), "key": ()})
    legend = " ".join(words.each("look_up", bool(wording.marked_cards) and "look_up_marks"))
    content = {"legend": marked(legend), "key_legend": marked(words("letter_key")), "lists": tuple(lists)}
    return Leaf(words("directory"), TEMPLATES / "directory.typ", content)


def _showings(case: Compiled, leads: list[Lead]) -> list[_Hiding]:
    """Every card that players might hold is listed, so the list tells nothing of which to show."""
    shown = [case.number(card) for card in map(case.shown, leads) if card is not None]
    never = {leads[0].origin, *case.finale}
    others = [case.number(card) for card in range(len(case.machine.cards)) if card not in never]
    others = sorted(set(others).difference(shown))
    random.Random(" ".join(shown)).shuffle(others)
    return [_Hiding(lead, shown[at], others[at : _MOST_TO_SHOW : len(leads)]) for at, lead in enumerate(leads)]


def _list(wording: PrintText, heading: str, hidings: list[_Hiding]) -> dict[str, object]:
    case, terms = wording.case, {each.lead: wording.hidden_terms(each.lead) for each in hidings}
    kinds = sorted(set(terms.values()))
    labels = dict(zip(kinds, _labels() if kinds[1:] else [""], strict=False))
    entries: list[Entry] = []
    for lead, right, decoys in hidings:
        target = case.number(lead.target)
        ends = [(right, (target, seal(target))), *zip(decoys, _false_ends(case, lead), strict=False)]
        entries += (Entry(literal(guess, lead.trail), *end, labels[terms[lead]]) for guess, end in ends)
    entries.sort(key=lambda entry: _in_order(entry.guess.plain))
    notes = tuple({"label": label, "notes": literals(*kind)} for kind, label in labels.items() if any(kind))
    return {"heading": heading, "terms": notes, "entries": tuple(entries)}


def _labels() -> Iterator[str]:
    return ("".join(letters) for width in range(1, 5) for letters in product(ascii_lowercase, repeat=width))


def _false_ends(case: Compiled, lead: Lead) -> Iterator[tuple[str, str]]:
    """Cards, each as often as any other, with seals that are not theirs.

    Leads to one card get the same ones, since their true entries are alike too.
    """
    machine, target = case.machine, case.number(lead.target)
    dice = random.Random(f"decoys {target}")
    told = {machine.start, *machine.events.values(), *case.finale}
    cards = sorted({case.number(card) for card in range(len(machine.cards)) if card not in told} | {target})
    left, origin = [card for card in cards if card != target], case.number(lead.origin)

    @cache
    def false_seals(number: str) -> Iterator[str]:
        """Those of other cards come first, and none comes twice while there are others."""
        true = seal(number)
        spare = [true[:-2] + pair for pair in dice.sample(SEALS, _ENTRIES)]
        seals = dict.fromkeys([*map(seal, dice.sample(cards, min(len(cards), _ENTRIES))), *spare])
        return cycle(each for each in seals if each != true and len(each) == len(true))

    while True:
        for number in dice.sample(left, len(left)):
            if number != origin or number == target:
                yield number, next(false_seals(number))
        left = cards


def _in_order(guess: str) -> tuple[int, str]:
    """By size, whatever stands between the figures."""
    figures = code_key(guess)
    return len(figures), figures


class LetterKey:
    """Turns letters into figures, as the keys of a telephone do. Spelt out, a rare word would betray itself."""

    def __init__(self, wording: Wording, dice: random.Random, codes: Sequence[str]) -> None:
        keys = list(map(code_key, codes))
        self._bare = _without_accents if len(set(map(_without_accents, keys))) == len(keys) else str
        needed = {letter for key in keys for letter in key if _is_a_letter(letter)}
        ours = _of_like_script(needed, wording.words.all.values()) if needed else []
        told = _of_like_script(needed, (text for _, text in texts(wording.model))) if needed else []
        known = {*ours, *told, *_of_like_script(needed, [ascii_lowercase])}
        # If the case hardly uses a code's script, the key would show just the code's own letters.
        strange = [letter for letter in needed if len(_of_like_script(letter, known)) < _LEAST_OF_A_SCRIPT]
        blocks = (chr(ord(letter) // 64 * 64 + at) for letter in strange for at in range(64))
        others = sorted(known.union(_of_like_script(strange, blocks)) - needed)
        letters = [*needed, *dice.sample(others, min(len(others), max(0, _MOST_IN_THE_KEY - len(needed))))]
        counts = Counter(self._bare(code_key("".join(ours or told))))
        units = sorted(set(self._bare(code_key("".join(letters)))))
        self._dice, self._counts = dice, {unit: counts[unit] + 1 for unit in units}
        # With two figures no letters share any. It takes that to tell a lone letter, or codes that are nearly alike.
        has_a_lone_letter = any(sum(map(_is_a_letter, key)) == 1 for key in keys)
        for figures in [range(10)] * (0 if has_a_lone_letter else _TRIES) + [range(10, 100)]:
            self._key = _dealt(self._counts, list(map(str, figures)), dice)
            if len({code_key(self.listed(code)) for code in codes}) == len(codes):
                break
        printed = {letter.upper() if len(letter.upper()) == 1 else letter for letter in letters}
        in_order = sorted(printed, key=lambda letter: (_without_accents(letter.lower()), letter))
        self.rows = tuple((literal(letter), self.listed(letter)) for letter in in_order)

    def listed(self, code: str) -> str:
        """With its digits, its spaces and its punctuation as they are."""
        return "".join(self._listed(char) for char in unicodedata.normalize("NFKC", code))

    def like(self, word: str) -> str:
        """The figures of other letters, drawn as often as a text has them. They repeat where the word's do."""
        letters, left, swaps = self._bare(code_key(word)), dict(self._counts), {}
        for letter, times in Counter(letters).most_common():
            (swaps[letter],) = self._dice.choices(list(left), [count**times for count in left.values()])
            del left[swaps[letter]]
        return "".join(self._key[swaps[letter]] for letter in letters)

    def _listed(self, char: str) -> str:
        if not (key := code_key(char)):
            return char
        return "".join(self._key.get(unit, unit) for unit in self._bare(key))


def _dealt(counts: dict[str, int], figures: list[str], dice: random.Random) -> dict[str, str]:
    """Deals the letters in rounds, so that all figures get about as many, and in a text come about as often."""
    loads, key = dict.fromkeys(dice.sample(figures, len(figures)), 0), dict[str, str]()
    letters = sorted(counts, key=lambda letter: -counts[letter] * dice.uniform(1, 2))
    for first in range(0, len(letters), len(figures)):
        for letter, figure in zip(letters[first:], sorted(loads, key=loads.__getitem__), strict=False):
            key[letter] = figure
            loads[figure] += counts[letter]
    return key


def _is_a_letter(char: str) -> bool:
    return not char.isdecimal() and unicodedata.category(char)[0] in "LNS"


def _of_like_script(models: Iterable[str], sources: Iterable[str]) -> list[str]:
    """Each letter of some texts that is of the same script as one of the models."""

    def script(letter: str) -> str:
        return unicodedata.name(letter, "").partition(" ")[0]

    text, scripts = unicodedata.normalize("NFKC", "".join(sources)).lower(), set(map(script, models))
    wanted = {char for char in set(text) if char.isalpha() and script(char) in scripts}
    return [char for char in text if char in wanted]


def _without_accents(text: str) -> str:
    bare = "".join(char for char in unicodedata.normalize("NFD", text) if unicodedata.category(char)[0] != "M")
    return unicodedata.normalize("NFC", bare)


class Decoys:
    """Makes up false codes of the same shape as a true one, as they are listed."""

    def __init__(self, wording: Wording, key: LetterKey, dice: random.Random, codes: Iterable[str]) -> None:
        self._key, self._dice = key, dice
        self._taken = {code_key(key.listed(code)) for code in codes}
        self._kept = wording.words("decoy_keeps").split()

    def like(self, code: str, count: int) -> list[str]:
        """Fewer, if there are not so many of its shape. None is a true code, or is given twice.

        Each part has only a few variants, so that whoever knows one part cannot read off the rest.
        """
        parts = list(self._parts(unicodedata.normalize("NFKC", code)))
        varied = sum(make is not None for _, make in parts)
        most = math.ceil((1.5 * count + 1) ** (1 / varied))
        variants = [_distinct(true, make, most) if make else [true] for true, make in parts]
        found: list[str] = []
        for _ in range(count * _TRIES):
            decoy = "".join(map(self._dice.choice, variants))
            if len(found) < count and code_key(decoy) not in self._taken:
                self._taken.add(code_key(decoy))
                found.append(decoy)
        return found

    def _parts(self, code: str) -> Iterator[tuple[str, Callable[[], str] | None]]:
        """Each as it is listed, with what makes others like it. Punctuation and a word such as “Road” stay."""
        runs = ["".join(run) for _, run in groupby(code, lambda char: (char.isdecimal(), bool(code_key(char))))]
        has_own_word = any(code_key(run) and run.lower() not in self._kept for run in runs)
        for run in runs:
            if run.isdecimal():
                yield run, self._number(run, may_be_a_date=sum(map(str.isdecimal, runs)) > 1)
            elif not code_key(run) or (has_own_word and run.lower() in self._kept):
                yield self._key.listed(run), None
            else:
                # The `straße` of `Hafenstraße` stays, but not the `road` of `abroad`.
                ending = next((kept for kept in self._kept if len(kept) > 2 and run[3:].lower().endswith(kept)), "")
                stem = run[: len(run) - len(ending)]
                yield self._key.listed(stem), partial(self._key.like, stem)
                yield self._key.listed(run.removeprefix(stem)), None

    def _number(self, digits: str, may_be_a_date: bool) -> Callable[[], str]:
        dice, width, value = self._dice, len(digits), int(digits)
        least, most, step = 10 ** (width - 1) if width > 1 else 0, 10**width - 1, 1
        if width == 4 and value in _YEARS:
            least = value - dice.randrange(120)
            most = least + 120
        elif may_be_a_date and width <= 2:
            least, most = min(1, value), min(next((each for each in _CLOCK_AND_CALENDAR if value <= each), most), most)
        elif value < least:
            least, most = 0, most if width == 2 else least - 1
        elif width > 3 and value % 10 ** (width - 2) == 0:
            step = 10 ** (width - 2)
        zero = ord(digits[0]) - int(digits[0])
        same_digits = {ord("0") + digit: zero + digit for digit in range(10)}
        return lambda: str(dice.randrange(least, most + 1, step)).zfill(width).translate(same_digits)


def _distinct(first: str, make: Callable[[], str], count: int) -> list[str]:
    """With others that are made, as many as there are up to that count."""
    found = {first: None}
    for _ in range(count * _TRIES):
        if len(found) >= count:
            break
        found[make()] = None
    return list(found)
