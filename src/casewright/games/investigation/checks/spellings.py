"""Finds the names of a cast in the designer's prose."""

from collections.abc import Iterable, Iterator, Mapping

from casewright.source.names import fold, is_name
from casewright.source.text import plain
from casewright.source.unspaced import is_korean, is_unspaced


def comparable(text: str) -> str:
    """Without marks, letter case or kinds of space."""
    return fold(" ".join(plain(text).replace("’", "'").split()))


def spans(text: str, words: str) -> Iterator[tuple[int, int]]:
    """Where they stand as whole words. Both are `comparable`."""
    start = text.find(words) if words else -1
    while start >= 0:
        end = start + len(words)
        # Korean joins its particles to a name.
        is_cut_off = _run_together(words[-1], text[end : end + 1]) and not is_korean(words[-1])
        if not is_cut_off and not _run_together(text[max(start - 1, 0) : start], words[0]):
            yield start, end
        start = text.find(words, start + 1)


def named_in(text: str, spellings: Mapping[str, Iterable[str]]) -> list[str]:
    """The keys that a text names, in its order. A name within a longer one does not count: “cook” in “cook's boy”."""
    text = comparable(text)
    # One letter in a sentence is more likely an article than a name.
    found = (
        (span, key)
        for key, names in spellings.items()
        for name in set(map(comparable, names))
        if len(name) > 1 or name == text.rstrip(".") or (name and is_unspaced(name))
        for span in spans(text, name)
    )
    kept, reach = list[str](), (0, 0)
    for span, key in sorted(found, key=lambda each: (each[0][0], -each[0][1])):
        if span == reach or span[1] > reach[1]:
            kept.append(key)
            reach = span
    return list(dict.fromkeys(kept))


def _run_together(first: str, second: str) -> bool:
    """Whether two neighbouring characters are of one word."""
    return all(is_name(each) and each not in "-_" and not is_unspaced(each) for each in (first, second))
