"""Tells the stars that mark words from those in a sum, a masked word or number, or a footnote."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casewright.source.unspaced import is_korean, is_unspaced

_MOST_THAT_MARK = 3
_LONGEST_WORD = 60
_NEVER_FIRST = re.compile(r"[,;:/)\]]|\.[\d*]")
_NUMBER_BEFORE = r"(\d[-/.:]?|\w\))$"
_NUMBER_AFTER = r"\(?\d|\(\w"
_ONLY_SEPARATORS = r"[-/.:*]{0,2}|[-/.:* ]*[-/:*][-/.:* ]*"
_INSIDE_A_WORD = re.compile(r"(?<![^\W_])[^\W_]++(?:\*[^\W_]++(?:['’-][^\W_]++)*+){2,}")


class Stars(NamedTuple):
    """A run of stars in a line."""

    line: str
    start: int
    end: int

    @property
    def before(self) -> str:
        return self.line[max(self.start - 1, 0) : self.start]

    @property
    def after(self) -> str:
        return self.line[self.end : self.end + 1]

    def may_close(self) -> bool:
        """As in Markdown, stars hug the words that they mark, so `2 * 3` is literal."""
        if not self.before.strip():
            return False
        return self.before.isalnum() or not self.after.isalnum() or self._needs_no_space()

    def may_open(self, unclaimed: int) -> bool:
        if not self.after.strip() or _NEVER_FIRST.match(self.line, self.end) or unclaimed > _MOST_THAT_MARK:
            return False
        if self.before == self.after and self.before in "\"'":
            return False
        has_closed = unclaimed < self.end - self.start
        return has_closed or not self._is_in_a_number()

    def runs_past(self, closer: "Stars") -> bool:
        """Whether the later stars only belong to a sum within what these mark."""
        is_in_a_sum = closer.before.isdigit() and (closer.after.isdigit() or closer.after == "(")
        return is_in_a_sum and not self.line[self.end : min(closer.start, self.end + _LONGEST_WORD)].isdigit()

    def pairs_with(self, closer: "Stars") -> bool:
        """Stars that open inside a word mark a part of that word, or nothing."""
        marked = self.line[self.end : min(closer.start, self.end + _LONGEST_WORD)]
        if re.fullmatch(_ONLY_SEPARATORS, marked):
            return False
        if self._needs_no_space():
            return True
        if (self.before.isalnum() or self.before in (")", "]")) and self._multiplies(marked, closer):
            return False
        return not self.before.isalnum() or (bool(re.fullmatch(r"[^\s\d,;]+", marked)) and marked[0].isalpha())

    def _multiplies(self, between: str, closer: "Stars") -> bool:
        """Whether these and the later stars stand between the factors of what can only be a product."""
        if not (closer.after.isalnum() or closer.after == "("):
            return False
        word_before = re.split(r"\W", self.line[max(self.start - 2, 0) : self.start])[-1]
        is_within_letters = self.before.isalpha() and closer.after.isalpha()
        return not is_within_letters or len(word_before) == len(between) == 1 or bool(re.search(r"[+/^=()]", between))

    def _needs_no_space(self) -> bool:
        """Korean has spaces, but not before a particle."""
        return any(is_unspaced(each) or is_korean(each) for each in (self.before, self.after))

    def _is_in_a_number(self) -> bool:
        before, after = self.line[max(self.start - 2, 0) : self.start], self.line[self.end : self.end + 2]
        return bool(re.search(_NUMBER_BEFORE, before) and re.match(_NUMBER_AFTER, after))


@dataclass
class Marking:
    """What a run of stars does: it may end styles, print some stars that found no partner, and start styles."""

    printed: int
    ends_bold: int = 0
    ends_italic: int = 0
    starts_bold: int = 0
    starts_italic: int = 0


def markings(runs: Sequence[Stars]) -> list[Marking]:
    """Pairs the runs of stars of one paragraph, for a card's text and for a document alike."""
    every = [Marking(stars.end - stars.start) for stars in runs]
    openers: list[tuple[Stars, Marking]] = []
    for stars, marking in zip(runs, every, strict=True):
        if stars.may_close():
            _close(openers, stars, marking)
        if marking.printed and stars.may_open(marking.printed):
            openers.append((stars, marking))
    return every


def _close(openers: list[tuple[Stars, Marking]], stars: Stars, closer: Marking) -> None:
    while openers and closer.printed:
        opening, opener = openers[-1]
        if opening.runs_past(stars):
            return
        if not opening.pairs_with(stars):
            openers.pop()
            continue
        if min(opener.printed, closer.printed) >= 2:
            used, opener.starts_bold, closer.ends_bold = 2, opener.starts_bold + 1, closer.ends_bold + 1
        else:
            used, opener.starts_italic, closer.ends_italic = 1, opener.starts_italic + 1, closer.ends_italic + 1
        opener.printed -= used
        closer.printed -= used
        if not opener.printed:
            openers.pop()


def starred_words(text: str) -> Iterator[str]:
    """Those such as `width*height*depth`, which cannot be told from `un*believ*able`."""
    for word in _INSIDE_A_WORD.findall(text) if "*" in text else ():
        if not any(is_unspaced(letter) or is_korean(letter) for letter in word):
            yield word
