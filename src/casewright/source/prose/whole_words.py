"""Finds names and codes in a text, as whole words."""

import re
from collections.abc import Iterable, Iterator, Mapping

from casewright.findings.wording import quoted
from casewright.source.names import fold, is_name
from casewright.source.prose.text import plain
from casewright.source.prose.unspaced import is_korean, is_unspaced
from casewright.source.tree import Trail

Span = tuple[int, int]


def comparable(text: str) -> str:
    """Without marks, letter case or kinds of space."""
    return fold(" ".join(plain(text).replace("’", "'").split()))


def spans(text: str, words: str) -> Iterator[Span]:
    """Where they stand as whole words. Both are `comparable`."""
    start = text.find(words) if words else -1
    while start >= 0:
        if _is_whole(text, start, start + len(words)):
            yield start, start + len(words)
        start = text.find(words, start + 1)


def named_in(text: str, spellings: Mapping[str, Iterable[str]]) -> list[str]:
    """The keys that a text names, in its order. A name within a longer one does not count: “cook” in “cook's boy”."""
    text = comparable(text)
    # One letter in a sentence is more likely an article than a name.
    found = [
        (span, key)
        for key, names in spellings.items()
        for name in set(map(comparable, names))
        if len(name) > 1 or name == text.rstrip(".") or (name and is_unspaced(name))
        for span in spans(text, name)
    ]
    kept = set(outermost(span for span, _ in found))
    return list(dict.fromkeys(key for span, key in sorted(found, key=lambda each: each[0]) if span in kept))


def outermost(found: Iterable[Span]) -> Iterator[Span]:
    """Those that lie within no other, in order."""
    reach = 0
    for start, end in sorted(found, key=lambda span: (span[0], -span[1])):
        if end > reach:
            yield start, end
            reach = end


def typed_name(name: str, typed: str) -> Iterator[Span]:
    """Where a text has this name as it was typed: in any letter case, over a line's end or with marks within."""
    words = (re.sub("['’]", "['’]", re.escape(word)) for word in plain(name).split())
    return _whole_matches(r"[*_~]{0,3}\s++[*_~]{0,3}".join(words), typed)


def typed_code(code: str, typed: str) -> Iterator[Span]:
    """Where a text has this code, even as `3-4-2` or `3, 4, 2`, but not as a part of a longer number."""
    signs = [re.escape(sign) for sign in code if sign.isalnum()] or [re.escape(code)]
    return _whole_matches(r"(?<!\d[-.,:])" + r"[\W_]{0,3}?".join(signs) + r"(?![-.,:]\d)", typed)


def surname(name: str) -> str:
    """The last of several words, if it has a capital. Otherwise blank."""
    _, *others = plain(name).split() or [""]
    return others[-1] if others and others[-1][0].isupper() and len(others[-1]) > 1 else ""


def _whole_matches(pattern: str, text: str) -> Iterator[Span]:
    found = re.finditer(pattern, text, re.IGNORECASE) if pattern else ()
    return (each.span() for each in found if _is_whole(text, *each.span()))


def _is_whole(text: str, start: int, end: int) -> bool:
    # Korean joins its particles to a name.
    is_cut_off = _run_together(text[end - 1], text[end : end + 1]) and not is_korean(text[end - 1])
    return not is_cut_off and not _run_together(text[max(start - 1, 0) : start], text[start])


def _run_together(first: str, second: str) -> bool:
    """Whether two neighbouring characters are of one word."""
    return all(is_name(each) and each not in "-_" and not is_unspaced(each) for each in (first, second))


PrintedName = tuple[str, Trail, str]
"""An id, where its printed name stands, and that name."""


def printed_alike(sets: Iterable[Iterable[PrintedName]]) -> Iterator[tuple[Trail, str, str]]:
    """The trail, message and help for each name that players could not tell from another of its set."""
    reported = set()
    for names in sets:
        firsts: dict[str, str] = {}
        for name, trail, printed in names:
            first = firsts.setdefault(comparable(printed), name)
            if first != name and trail not in reported:
                reported.add(trail)
                message = f"`{first}` and `{name}` both print as {quoted(plain(printed))}."
                yield trail, message, "Give each a name of its own."
