"""Tells the stars that mark words from those in a sum, a masked word or number, or a footnote."""

import re
from typing import NamedTuple

from casewright.source.unspaced import is_korean, is_unspaced

_MOST_THAT_MARK = 3
_LONGEST_WORD = 60
_NEVER_FIRST = re.compile(r"[,;:/)\]]|\.[\d*]")
_NUMBER_BEFORE = r"(\d[-/.:]?|\w\))$"
_NUMBER_AFTER = r"\(?\d|\(\w"
_ONLY_SEPARATORS = r"[-/.:*]{0,2}|[-/.:* ]*[-/:*][-/.:* ]*"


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
        if not self.before.isalnum() or self._needs_no_space():
            return True
        if not re.fullmatch(r"[^\s\d,;]+", marked) or not marked[0].isalpha():
            return False
        word_before = re.split(r"\W", self.line[max(self.start - 2, 0) : self.start])[-1]
        is_a_product = len(word_before) == len(marked) == 1 and closer.after.isalnum()
        return not is_a_product

    def _needs_no_space(self) -> bool:
        """Korean has spaces, but not before a particle."""
        return any(is_unspaced(each) or is_korean(each) for each in (self.before, self.after))

    def _is_in_a_number(self) -> bool:
        before, after = self.line[max(self.start - 2, 0) : self.start], self.line[self.end : self.end + 2]
        return bool(re.search(_NUMBER_BEFORE, before) and re.match(_NUMBER_AFTER, after))
