"""Marks an answer by the options that it names. `marking.js` does the same in the page."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from casewright.render.words import Words

_ACCENTS = re.compile("[\u0300-\u036f]")
# Thai, Chinese, Japanese and Korean put no space after a name, so each of their signs counts as a word.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u1100-\u11ff\u2e80-\u9fff\uf900-\ufaff]")
_LABEL = re.compile(r"[^;,\n]*: ")


def words_in(text: str) -> list[str]:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.lower().upper()))
    letters = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in bare)
    return _UNSPACED.sub(r" \g<0> ", letters).split()


@dataclass(frozen=True)
class Marking:
    names: Sequence[tuple[Sequence[str], int]]
    """The words of every spelling, longest first, each with the option that it stands for."""
    truths: Sequence[int]
    is_ordered: bool
    """Whether the truths must be named in order, because one could be taken for another."""
    denials: Sequence[str]
    verbatim: Mapping[str, bool] = field(default_factory=dict)
    """Answers that are right or wrong just as they stand."""

    def is_right(self, answer: str) -> bool:
        """It must name the truths, no other option, and deny nothing."""
        if answer.strip() in self.verbatim:
            return self.verbatim[answer.strip()]
        words = words_in(_LABEL.sub(" ", answer) if self.is_ordered else answer)
        named: list[int] = []
        while words:
            found = next(((name, option) for name, option in self.names if words[: len(name)] == name), None)
            if found:
                named.append(found[1])
            elif words[0] in self.denials:
                return False
            del words[: len(found[0]) if found else 1]
        return named == list(self.truths) if self.is_ordered else set(named) == set(self.truths)


def marking(
    spellings: Sequence[Iterable[str]],
    truths: Sequence[int],
    words: Words,
    verbatim: Mapping[str, bool],
    *,
    is_ordered: bool = False,
) -> Marking:
    """`spellings` has those of each option. One that fits two options names neither."""
    articles = words_in(words("articles"))
    meanings: dict[tuple[str, ...], set[int]] = {}
    for option, texts in enumerate(spellings):
        for name in filter(None, map(words_in, texts)):
            meanings.setdefault(tuple(name), set()).add(option)
            if name[0] in articles and name[1:]:
                meanings.setdefault(tuple(name[1:]), set()).add(option)
    names = [(list(name), min(options)) for name, options in meanings.items() if len(options) == 1]
    names.sort(key=lambda each: -len(each[0]))
    return Marking(names, truths, is_ordered, words_in(words("denials")), verbatim)
