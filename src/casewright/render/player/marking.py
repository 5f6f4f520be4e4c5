"""Marks an answer where that is sure, and otherwise leaves it to the player. `marking.js` does the same in the page."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from casewright.source.names import caseless, closest
from casewright.source.times import DAY

_LONGEST_PART = 200
_DASHES = re.compile("[\u2010-\u2015\u2212]")
# A sign may be all that tells two answers apart, as in O- and O+, C and C#, or 1.5 and 15. These never are.
_PUNCTUATION = re.compile(
    r"[.,:](?![0-9])|(?<=[^\s0-9])[.,:]|[\s;!?¡¿'\"`\u02bc\u2018-\u201f«»‹›()\[\]。、「」\u00ad\u200b-\u200f]"
)
_HYPHENS_AND_SPACES = re.compile("(?<=[^ 0-9])-(?=[^ 0-9])|(?<![0-9]) | (?![0-9])")
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]([0-5][0-9])(?::00)?)?(am|pm|h|uhr)?")
_BETWEEN_PARTS = "[,;\n&、，；،]"
_AFTER_A_LABEL = re.compile(r"\s*[:：=]\s*|\s+[-–—]\s+|\s+")


@dataclass(frozen=True)
class Option:
    spellings: Sequence[str]
    minutes: Sequence[int]
    """The times of day that it stands for."""


@dataclass(frozen=True)
class Blank:
    """One thing that a question asks for."""

    options: Sequence[Option]
    truth: int
    labels: Sequence[str] = ()
    """What an answer may call it, as “Ada” in “Ada: the gate”."""


@dataclass(frozen=True)
class Marking:
    blanks: Sequence[Blank]
    answer: str
    """As the solution gives it."""
    articles: Sequence[str]
    joint: str
    """The word “and”."""
    is_ordered: bool = False
    """Whether parts without a label stand in the order of the blanks, because one could be taken for another."""

    def verdict(self, answer: str) -> bool | None:
        """None unless the answer is nothing but one option for each blank."""
        if not answer.strip():
            return False
        several = re.split(rf"{_BETWEEN_PARTS}|\s{self.joint}\s", answer, flags=re.IGNORECASE)
        parts = [part.strip() for part in (several if len(self.blanks) > 1 else [answer]) if _gist(part)]
        if len(parts) == len(self.blanks) and all(len(part) <= _LONGEST_PART for part in parts):
            readings = [set(self._readings(part, place)) for place, part in enumerate(parts)]
            marks = dict(each.pop() for each in readings if len(each) == 1)
            if len(marks) == len(self.blanks):
                return all(marks.values())
            if any(len(each) > 1 for each in readings):
                return None
        return _gist(answer) == _gist(self.answer) != "" or None

    def choice(self, answer: str) -> int | None:
        """The place of the one option that the answer to a single blank surely names."""
        named = self._options_named(answer[:_LONGEST_PART], self.blanks[0]) if len(self.blanks) == 1 else []
        return named[0] if len(named) == 1 else None

    def _readings(self, part: str, place: int) -> Iterator[tuple[int, bool]]:
        """Each blank that one part of an answer may fill, and whether it fills it rightly."""
        fillings = [(at, part) for at in ([place] if self.is_ordered else range(len(self.blanks)))]
        labels = [blank.labels for blank in self.blanks]
        for gap in _AFTER_A_LABEL.finditer(part):
            fillings += [(at, part[gap.end() :]) for at in self._named(part[: gap.start()], labels)]
        return ((at, mark) for at, text in fillings for mark in self._marks(text, self.blanks[at]))

    def _marks(self, text: str, blank: Blank) -> list[bool]:
        named = self._options_named(text, blank)
        if not named and (minute := minute_of(text)) is not None:
            truths = blank.options[blank.truth].minutes
            # Twelve hours off, one of the two may have left out its “pm”.
            if truths and all((minute - truth) % (DAY // 2) for truth in truths):
                return [False]
        return [at == blank.truth for at in named]

    def _options_named(self, text: str, blank: Blank) -> list[int]:
        named, minute = self._named(text, [option.spellings for option in blank.options]), minute_of(text)
        return named or [at for at, option in enumerate(blank.options) if minute in option.minutes]

    def _named(self, text: str, things: Sequence[Sequence[str]]) -> list[int]:
        return closest(text, things, _gist) or closest(_without_article(text, self.articles), things, _gist)


def with_bare_nouns(things: Sequence[Sequence[str]], articles: Sequence[str]) -> list[list[str]]:
    """Adds to each thing's spellings those without their article, but not “wing” for “A wing” beside “B wing”."""

    def bare_nouns(at: int) -> Iterator[str]:
        rivals = [f" {caseless(text)}" for other, texts in enumerate(things) if other != at for text in texts]
        for text in things[at]:
            noun = _without_article(text, articles)
            if not any(rival.endswith(f" {caseless(noun)}") for rival in rivals):
                yield noun

    return [list(dict.fromkeys([*texts, *bare_nouns(at)])) for at, texts in enumerate(things)]


def minutes_of(spellings: Iterable[str]) -> list[int]:
    """Beside “10 pm”, “10:00” is the same time written shorter."""
    minutes = {minute for minute in map(minute_of, spellings) if minute is not None}
    return sorted(minute for minute in minutes if minute + DAY // 2 not in minutes)


def minute_of(text: str) -> int | None:
    """Reads a time of day as players type it, such as `10pm`, `9.30 p.m.`, `21:00` or `21h`."""
    match = _TIME.fullmatch(_gist(text))
    if not match or not (match[2] or match[3]):
        return None
    hour, half = int(match[1]), {"am": 0, "pm": 12}.get(match[3])
    if hour > (24 if half is None else 12):
        return None
    return ((hour if half is None else hour % 12 + half) * 60 + int(match[2] or 0)) % DAY


def _gist(text: str) -> str:
    words = _PUNCTUATION.sub(" ", _DASHES.sub("-", caseless(text))).split()
    return _HYPHENS_AND_SPACES.sub("", " ".join(words))


def _without_article(text: str, articles: Sequence[str]) -> str:
    first, *rest = re.split(r"[\s'’]+", text.strip(), maxsplit=1)
    return rest[0] if rest and caseless(first) in articles else text
