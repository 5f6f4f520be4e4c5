"""Small turns of phrase that messages share."""

import re
from collections.abc import Container, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

# Terminal escapes, and the marks that would reorder what a reader sees.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LONG_NAME = 6
_SHORTEST_WORD = 4
_VOWELS = set("aeiouy")
_COMMAND = re.compile(r"(?P<lead>(?:^|\r)(?:[^\S\n]|\x1b\[[0-9;]*m)*:)(?P<colon>:)|(?<=#)#(?=(?:vso)?\[)", re.MULTILINE)


def printable(text: str) -> str:
    """Makes a user's text safe to show: a control character becomes a visible stand-in."""
    return _UNPRINTABLE.sub("\ufffd", text)


def one_line(text: str) -> str:
    """Printable, and unable to begin a line of its own, which a CI log might obey."""
    return printable(text).replace("\n", "\ufffd")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(parts: Sequence[str], joint: str = "and", most: int = 12) -> str:
    """Writes "a, b and c", and cuts a long list short."""
    if len(parts) > most:
        parts = [*parts[: most - 1], f"{len(parts) - most + 1:,} more"]
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def with_number(name: str, printed: object) -> str:
    """How a designer reads of a card or a lead: `safe [12]`, or just `12` if that is its name too."""
    return name if printed is None or name == str(printed) else f"{name} [{printed}]"


def quoted(text: str, most: int = 60) -> str:
    line = " ".join(text.split())
    return f"“{line}”" if len(line) <= most else f"“{line[: most - 1]}…”"


def nearest(name: str, known: Iterable[str], likeness: int = 50) -> str | None:
    """The known name that `name` is most likely a slip for. `likeness` is the least that will do, in per cent."""
    ranked = _ranked(name, known, likeness)
    return ranked[0][0] if ranked else None


def _ranked(name: str, known: Iterable[str], likeness: int) -> list[tuple[str, bool]]:
    """The likeliest few, each with whether it is only a slip of the finger away."""
    candidates = list(known)
    if not candidates:
        return []
    from rapidfuzz import fuzz, process
    from rapidfuzz.distance import OSA

    typed = name.casefold()[:100]
    alike = process.extract(typed, candidates, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=likeness)

    def is_a_slip(candidate: str) -> bool:
        most = 1 if min(len(typed), len(candidate)) < _LONG_NAME else 2
        return bool(OSA.distance(typed, candidate.casefold(), score_cutoff=most) <= most)

    return sorted(((match, is_a_slip(match)) for match, _, _ in alike), key=lambda each: not each[1])


class Suggestion(NamedTuple):
    """A help that proposes one word in place of another, so that its finding can carry the edit."""

    text: str
    written: str
    meant: str
    rivals: tuple[str, ...] = ()
    """Other words that are as near."""
    is_sure: bool = True
    """Whether nothing else can well be meant."""

    def __str__(self) -> str:
        return self.text


Help: TypeAlias = str | Suggestion


def did_you_mean(name: str, known: Iterable[str], otherwise: str, likeness: int = 50) -> Help:
    """A `Suggestion` if a known name is near. The designer may yet write a thing of the other name."""
    ranked = _ranked(name, known, likeness)
    if not ranked:
        return otherwise
    (meant, _), *others = ranked
    rivals = tuple(rival for rival, is_as_near in others if is_as_near)
    is_sure = not rivals and _is_a_misspelling(name.casefold(), meant.casefold())
    return Suggestion(f"Did you mean `{meant}`?", name, meant, rivals, is_sure)


def _is_a_misspelling(typed: str, meant: str) -> bool:
    """One slip inside a word. Names that differ at an end or in a number are those of two things."""
    words, others = (re.split(r"[\W_]|(\d+)", name) for name in (typed, meant))
    differing = [(word, other) for word, other in zip_longest(words, others, fillvalue="") if word != other]
    if len(differing) != 1 or not all(word and word.isalpha() for word in differing[0]):
        return False
    short, long = sorted(differing[0], key=len)
    if len(long) < _SHORTEST_WORD or short[0] != long[0]:
        return False
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    is_swapped = short == long[:at] + long[at : at + 2][::-1] + long[at + 2 :]
    is_dropped = short == long[:at] + long[at + 1 :] and (at < len(short) or long[-1] == long[-2])
    is_misheard = 3 <= at < len(short) - 1 and {short[at], long[at]} <= _VOWELS and short[at + 1 :] == long[at + 1 :]
    return is_swapped or is_dropped or is_misheard


def did_you_mean_one_of(name: str, known: Iterable[str], choices: str, likeness: int = 50) -> Help:
    """For a short, fixed list. `choices` is a sentence that names them all, and is left out only after a plain slip."""
    ranked = _ranked(name, known, likeness)
    if not ranked:
        return choices
    (meant, is_a_slip), *others = ranked
    rivals = tuple(rival for rival, is_as_near in others if is_as_near)
    is_sure = is_a_slip and len(name) > 2 and not rivals
    question = f"Did you mean `{meant}`?"
    return Suggestion(question if is_sure else f"{question} {choices}", name, meant, rivals, is_sure)


def columns(rows: Sequence[Sequence[str]], right: Container[int] = (), centred: Container[int] = ()) -> list[str]:
    """Lines up a table for the terminal. Columns are aligned left, but for those named by their index."""
    widths = [max(map(terminal_width, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        spare = widths[index] - terminal_width(cell)
        before = spare if index in right else spare // 2 if index in centred else 0
        return " " * before + cell + " " * (spare - before)

    return ["  ".join(padded(index, cell) for index, cell in enumerate(row)).rstrip() for row in rows]


def terminal_width(text: str) -> int:
    """A Chinese letter takes two columns, and an accent none."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return wcswidth(one_line(text).replace("\t", " "))


def defused(text: str, escape: str = " {character}") -> str:
    """Rewrites the second character of each command that a CI log would obey, to `escape` if a format has one."""

    def rewritten(command: re.Match[str]) -> str:
        character = command["colon"] or "#"
        return (command["lead"] or "") + escape.format(character=character, code=ord(character))

    return _COMMAND.sub(rewritten, text)
